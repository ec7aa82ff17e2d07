// The selected NPC's mind, and the player's noise meter.

import { bar, byId, element, fill, icon, tinted } from "./dom.js";
import { noiseColour } from "./draw-noises.js";
import { distance, metres, place, spaced } from "./format.js";
import { moodLook } from "./theme.js";
import { during } from "./unpack.js";

/** @import { Actor } from "./actor.js" */
/** @import { Point } from "./data.js" */
/** @import { Child } from "./dom.js" */
/** @import { Noise, Run } from "./run.js" */
/** @import { View } from "./view.js" */

const METER_SECONDS = 1;

/** @param {string} label @param {Child[]} value */
const fact = (label, ...value) => [element("dt", {}, label), element("dd", {}, ...value)];

/** @param {string} text */
const aside = (text) => element("small", {}, text);

/** Who is really behind a belief, and where they are now. @param {Run} run @param {Actor} npc @param {Point} believed @param {number} tick */
function truthFact(run, npc, believed, tick) {
  const origin = run.actors[npc.origin(tick)];
  const truth = origin?.shape("body", tick);
  /** @param {string} text @param {string} note */
  const row = (text, note) => fact("Truth", element("span", { id: "truth" }, text), aside(note));
  if (truth)
    return row(
      place(truth.at),
      `${origin.name}, ${metres(distance(truth.at, believed))} from there`,
    );
  if (origin) return row("gone", `${origin.name} is not in the world now`);
  const player = run.players.length === 1 && run.players[0].shape("body", tick);
  const note =
    player && `${run.players[0].name} is ${metres(distance(player.at, believed))} from there`;
  return row("points to nobody", note || "");
}

/** @param {Run} run @param {Actor} npc @param {number} tick */
function beliefFacts(run, npc, tick) {
  const [belief, source] = [npc.shape("belief", tick), npc.tracks.source.at(tick)];
  if (!belief || !source) return fact("Belief", element("span", { id: "belief" }, "none"));
  const sense = `${spaced(run.data.senses[source.sense])}${source.secondHand ? ", reported" : ""}`;
  // Tracks are a few millimetres out, which can round the other way.
  const exact = npc.tracks.written.at(tick);
  /** @type {Point} */
  const at = exact ? [exact.x / 10, exact.y / 10, exact.z / 10] : belief.at;
  const radius = exact ? exact.radius / 10 : belief.radius;
  const strength = exact ? exact.strength / 100 : belief.strength;
  return [
    ...fact(
      "Belief",
      element("span", { id: "belief" }, place(at)),
      aside(`± ${metres(radius)} · ${sense}`),
    ),
    ...fact("Confidence", bar(strength, "belief"), strength.toFixed(2)),
    ...truthFact(run, npc, belief.at, tick),
  ];
}

/** @param {Run} run @param {Actor} actor @param {number} tick */
function mindCard(run, actor, tick) {
  const [body, mind] = [actor.shape("body", tick), actor.mind(tick)];
  const name = element("h2", {}, actor.name);
  if (!body || !mind)
    return [
      element(
        "header",
        {},
        name,
        aside(body ? "has no profile, so it perceives nothing" : "is not in the world now"),
      ),
    ];
  const [look, watch] = [moodLook(mind.mood), actor.tracks.watch.at(tick)];
  const timer = mind.timer && element("span", { class: "timer" }, run.time(mind.timer.left));
  const state = tinted(
    element(
      "span",
      { class: "state" },
      icon(look.icon),
      element("span", { id: "state" }, spaced(mind.mood)),
      timer,
    ),
    look.colour,
  );
  const rungs = run.data.alerts
    .slice(1)
    .map((_, rung) => element("i", rung < mind.alert ? { class: "on" } : {}));
  const ladder = tinted(
    element("span", { class: "ladder" }, ...rungs),
    moodLook(run.data.alerts[mind.alert]).colour,
  );
  const exact = actor.tracks.written.at(tick);
  const meter = exact ? exact.meter / 100 : (watch?.meter ?? 0) / 1000;
  const awareness = fact(
    "Awareness",
    bar(meter, meter > 0.99 ? "attacking" : "noticed", { mark: 0.5 }),
    meter.toFixed(2),
    watch && aside(run.actors[watch.target]?.name),
  );
  const floor = actor.tracks.floor.at(tick);
  const facts = [
    ...fact("Alert", ladder, spaced(run.data.alerts[mind.alert])),
    ...(floor
      ? fact(
          "Stays at",
          spaced(run.data.alerts[floor.alert]),
          aside(`until ${run.time(floor.until)}`),
        )
      : []),
    ...(mind.profile.fov === null ? [] : awareness),
    ...(mind.profile.pitch
      ? fact("Pitch", `${mind.profile.pitch[0]}°`, aside(`± ${mind.profile.pitch[1] / 2}°`))
      : []),
    ...beliefFacts(run, actor, tick),
  ];
  return [
    element("header", {}, name, aside(mind.profile.name), state),
    element("dl", {}, ...facts),
  ];
}

/** @param {Noise} noise */
function meterVerdict({ isHeard, limit, listener }) {
  if (limit === undefined) return isHeard ? "heard" : "unheard";
  return limit === null ? "no way to any ear" : `${listener?.name} hears from ${limit.toFixed(2)}`;
}

/** @param {Run} run @param {Actor} player @param {number} tick */
function meterCard(run, player, tick) {
  const noise = during(player.noises, tick - run.ticks(METER_SECONDS), tick).at(-1);
  const [looks, warning] = [player.tracks.looks.at(tick), player.tracks.warning.at(tick)];
  const { loudness = 0, limit, masking = 0 } = noise ?? {};
  const full = Math.max(1, 1.1 * loudness, Math.min(1.1 * (limit ?? 0), 2));
  const colour = noise ? noiseColour(noise) : "muted";
  const verdict = noise
    ? [icon(noise.isHeard ? "heard" : "unheard"), noise.isHeard ? "heard" : "unheard"]
    : ["silent"];
  /** @param {number} index */
  const ground = (index) =>
    `${run.level.data.materials[index].name} ×${run.level.data.materials[index].loudness}`;
  const gauge = bar(loudness / full, colour, {
    mark: typeof limit === "number" ? limit / full : undefined,
    masked: masking / full,
  });
  const ahead =
    warning &&
    element("small", { class: "warning" }, icon("alert"), `${ground(warning.material)} ahead`);
  return [
    element(
      "header",
      {},
      element("h2", {}, player.name),
      aside("noise meter"),
      tinted(element("span", { class: "state quiet", id: "verdict" }, ...verdict), colour),
    ),
    gauge,
    element(
      "p",
      {},
      noise ? `${noise.caption.text} ${loudness.toFixed(2)}` : "No noise just now",
      noise && aside(meterVerdict(noise)),
    ),
    looks &&
      looks.surface >= 0 &&
      element("p", {}, aside(`standing on ${ground(looks.surface)}`), ahead),
  ];
}

/** @param {View} view */
export function showInspector(view) {
  view.painters.push(() => {
    const { run, tick, selected, played } = view;
    const noisiest = () => run.players.toSorted((a, b) => b.noises.length - a.noises.length).at(0);
    const player = selected && !selected.isNpc ? selected : (played ?? noisiest());
    const hasMeter = player && (player === played || player.noises.length > 0);
    fill(byId("mind"), ...(selected ? mindCard(run, selected, tick) : []));
    fill(byId("meter"), ...(hasMeter ? meterCard(run, player, tick) : []));
  });
}
