// Actors where they truly are, and what has just happened to them.

import { Reading } from "./cards.js";
import { LINGER_SECONDS } from "./draw-noises.js";
import { shouldered } from "./draw-props.js";
import { drawTie } from "./draw-ways.js";
import { spaced } from "./format.js";
import { CUES } from "./icons.js";
import { moodLook } from "./theme.js";
import { during } from "./unpack.js";

/** @import { Spot } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Present, Scene } from "./stage.js" */

const TRAIL_SECONDS = 1.6;
const TRAIL_STEPS = 24;
const NEAR_MISSES = ["masked", "below_threshold", "blocked", "out_of_reach"];
const IN_VIEW = ["in_view", "sighted", "seen"];

/** An NPC is a hexagon, and anybody else a disc. @param {Pen} pen @param {Spot} spot @param {number} radius @param {string} mood */
export function drawMarker(pen, spot, radius, mood) {
  const look = mood ? moodLook(mood) : { colour: "player", icon: "player" };
  if (mood) pen.begin().polygon(spot, 1.1 * radius, 6, Math.PI / 6);
  else pen.begin().circle(spot, radius);
  pen.stroke("panel", Math.min(4, radius / 2));
  // Too small for an icon, a calm NPC is told from a roused one by being hollow.
  if (radius < 7 && look.colour === "idle") pen.stroke(look.colour, 1.25);
  else pen.fill(look.colour);
  if (radius >= 7) pen.icon(look.icon, spot, 1.3 * radius, "on-colour");
  else if (mood === "senses_off") pen.icon("fail", spot, 2 * radius, look.colour);
}

/** @param {Scene} scene */
export function drawTrails({ pen, camera, run, tick, present, markerRadius }) {
  const step = Math.max(1, run.ticks(TRAIL_SECONDS / TRAIL_STEPS));
  for (const { actor, body, mind } of present.filter(({ isFeatured }) => isFeatured)) {
    let newer = body.at;
    for (let back = 1; back <= TRAIL_STEPS; back++) {
      const older = actor.shape("body", tick - back * step)?.at;
      if (!older) break;
      const [ends, life] = [[camera.spot(older), camera.spot(newer)], 1 - back / TRAIL_STEPS];
      const length = Math.hypot(ends[0][0] - ends[1][0], ends[0][1] - ends[1][1]);
      const isOnOneFloor = !camera.parts(older, newer);
      // Anything faster than 30 m/s is a teleport.
      if (isOnOneFloor && length > 0.1 && length < (30 * camera.scale * step) / run.rate) {
        pen.context.lineCap = "butt";
        pen
          .begin()
          .line(ends)
          .stroke(mind ? "muted" : "player", 1 + (life * markerRadius) / 4, 0.55 * life);
        pen.context.lineCap = "round";
      }
      newer = older;
    }
  }
}

/** @param {Scene} scene */
export function drawActors(scene) {
  const { pen, camera, tick, present, selected, isCrowd, isThrong, labels } = scene;
  /** @param {Present} one */
  const height = ({ actor, isFeatured }) =>
    !actor.isNpc ? 3 : actor === selected ? 2 : Number(isFeatured);
  const inView = present.filter(({ spot }) => camera.shows(spot, 60));
  for (const one of inView.sort((a, b) => height(a) - height(b))) {
    const { actor, body, spot, mind, isFeatured } = one;
    const radius = isFeatured ? scene.markerRadius : scene.backgroundRadius;
    const guise = actor.tracks.guise.at(tick);
    if (guise?.carried) {
      drawCarried(scene, one);
      continue;
    }
    const [colour, heading] = [mind ? moodLook(mind.mood).colour : "player", actor.heading(tick)];
    const bodyRadius = body.radius * camera.scale;
    if (camera.isPlan && bodyRadius > radius + 2)
      pen.begin().circle(spot, bodyRadius).fill(colour, 0.18).stroke(colour, 1, 0.7);
    if (heading !== null) {
      const [out, angle] = [1.3 * radius, camera.bearing(heading)];
      pen
        .begin()
        .polygon(
          [spot[0] + out * Math.cos(angle), spot[1] + out * Math.sin(angle)],
          0.42 * radius,
          3,
          angle,
        )
        .fill(colour);
    }
    drawMarker(pen, spot, radius, mind?.mood ?? "");
    if (guise?.hiding) drawHiding(pen, spot, radius);
    if (guise?.disguised) drawDisguise(pen, spot, radius);
    if (mind?.timer && isFeatured)
      pen
        .begin()
        .dial(spot, radius + 6, mind.timer.left / mind.timer.whole)
        .stroke(colour, 2.5);
    if (actor === selected && isCrowd)
      pen
        .begin()
        .circle(spot, radius + 9)
        .stroke("text", 2);
    if (isFeatured || radius >= 11) labelActor(scene, one, colour, radius);
    else if (!isThrong)
      labels.addCaption({ spot, clearance: radius + 1, text: actor.name, rank: 6 });
    if (mind && (isFeatured || radius >= 11)) drawSensing(scene, one);
  }
}

/** @param {Scene} scene @param {Present} one @param {string} colour @param {number} radius */
function labelActor(scene, { actor, body, spot, mind }, colour, radius) {
  const { camera, tick, selected, isCrowd, labels } = scene;
  const guise = actor.tracks.guise.at(tick);
  const stance = scene.run.data.stances[actor.tracks.looks.at(tick)?.stance ?? -1];
  const doing = spaced(mind?.mood ?? (stance === "standing" ? "" : (stance ?? "")));
  const decided = during(actor.cues, tick - scene.run.ticks(LINGER_SECONDS), tick).findLast(
    (cue) => cue.caption.icon === "decided",
  );
  const stairs = scene.run.level.stairsAt(body.at);
  const note = [
    doing,
    ["below", "", "above"][camera.away(body.at) + 1],
    stairs && `taking ${stairs.name}`,
    guise?.hiding && "hiding",
    guise?.disguised && "disguised",
    (!isCrowd || actor === selected) && decided?.caption.text.toLowerCase(),
  ]
    .filter(Boolean)
    .join(", ");
  const rank = actor === selected || !mind ? 0 : 1;
  labels.add({
    spot,
    clearance: Math.max(radius + (isCrowd ? 5 : 8), Math.min(body.radius * camera.scale, 40)),
    text: actor.name,
    note,
    colour,
    rank,
  });
}

/** Somebody in a hiding place shows faintly through its door. @param {Pen} pen @param {Spot} spot @param {number} radius */
function drawHiding(pen, [x, y], radius) {
  const half = 1.25 * radius;
  pen
    .begin()
    .box(x - half, y - half, 2 * half, 2 * half, 3)
    .fill("panel", 0.6)
    .stroke("door", 2);
}

/** A disguise is an NPC's outline round the wearer. @param {Pen} pen @param {Spot} spot @param {number} radius */
export function drawDisguise(pen, spot, radius) {
  pen
    .begin()
    .polygon(spot, 1.45 * radius, 6, Math.PI / 6)
    .stroke("idle", 2.5);
}

/** @param {Scene} scene @param {Present} one */
function drawCarried({ pen, labels, markerRadius }, { actor, spot, mind }) {
  const at = shouldered(spot, markerRadius);
  drawMarker(pen, at, 0.75 * markerRadius, mind?.mood ?? "");
  labels.add({
    spot: at,
    clearance: markerRadius,
    text: actor.name,
    note: "carried",
    colour: "idle",
    rank: 2,
  });
}

/** A watcher's meter and line of sight, or else a bubble for what it has just heard or missed. @param {Scene} scene @param {Present} npc */
function drawSensing(scene, { actor, body, spot }) {
  const { pen, run, tick, labels, markerRadius, isCrowd } = scene;
  const since = tick - run.ticks(LINGER_SECONDS);
  const cards = run.isDetailed(tick) ? actor.cards.between(since, tick) : [];
  const watch = actor.tracks.watch.at(tick);
  const cue = during(actor.cues, since, tick).findLast((cue) => CUES[cue.caption.icon].hasBubble);
  // In a mission somebody is always out of earshot, which is not worth a bubble.
  const isMiss =
    (!isCrowd || actor === scene.selected) &&
    cards.some(({ form }) => NEAR_MISSES.includes(form.outcome));
  const isFooled = cards.some(({ form }) => form.outcome === "fooled");
  if (!watch && !cue && !isMiss && !isFooled) return;

  const seen = watch && run.actors[watch.target]?.shape("body", tick);
  const look = cards.findLast((card) => card.target === watch?.target);
  const isInView = look && IN_VIEW.includes(look.form.outcome);
  const meterColour = watch && watch.meter >= 995 ? "attacking" : "noticed";
  if (seen && isInView) {
    const { shown } = new Reading(look, tick);
    const dashes = shown < 1 ? [12 * shown, 12 * (1 - shown)] : [];
    const heights = [actor, run.actors[watch.target]].map((it) => 0.85 * it.height(tick));
    const middle = drawTie(scene, [body.at, seen.at], [meterColour, 1.5, 0.85, dashes], heights);
    const note = `${Math.round(100 * shown)}% shows`;
    if (shown < 1)
      labels.add({ spot: middle, clearance: 4, text: "", note, colour: meterColour, rank: 3 });
  }

  const quiet = isFooled ? "disguise" : "unheard";
  const name = cue?.caption.icon ?? (watch ? (isInView ? "spotted" : "lost_sight") : quiet);
  const colour = cue ? CUES[name].colour : isInView ? meterColour : "muted";
  const size = isCrowd ? 9 : 12;
  /** @type {Spot} */
  const at = [spot[0] + markerRadius + size - 1, spot[1] - markerRadius - size + 3];
  pen
    .begin()
    .circle(at, size)
    .fill("panel")
    .stroke(colour, 1.25, watch ? 0.35 : 1);
  if (watch)
    pen
      .begin()
      .dial(at, size, watch.meter / 1000)
      .stroke(meterColour, size / 4);
  pen.icon(name, at, 1.25 * size, colour);
  labels.reserveRound(at, size + 1);
}

/** Hits and counters. @param {Scene} scene */
export function drawBlows(scene) {
  const { pen, camera, run, tick, labels, markerRadius } = scene;
  const linger = run.ticks(LINGER_SECONDS);
  for (const cue of during(run.cues, tick - linger, tick)) {
    const { icon } = cue.caption;
    if (icon !== "hit" && icon !== "countered") continue;
    const [spot, age] = [camera.spot(cue.at), (tick - cue.tick) / (linger + 1)];
    const [colour, striker] = [
      icon === "hit" ? "attacking" : "player",
      cue.actor?.shape("body", cue.tick),
    ];
    if (striker) drawTie(scene, [striker.at, cue.at], [colour, 5, (1 - age) ** 2, []]);
    const points = Array.from({ length: 20 }, (_, at) => {
      const reach = markerRadius * (at % 2 ? 1.6 : 2.7) * (1 + age / 2);
      return [
        spot[0] + reach * Math.cos((at * Math.PI) / 10),
        spot[1] + reach * Math.sin((at * Math.PI) / 10),
      ];
    });
    pen
      .begin()
      .line(points, true)
      .fill(colour, 0.35 * (1 - age))
      .stroke(colour, 2, 1 - age);
    labels.add({
      spot,
      clearance: 2.7 * markerRadius,
      text: icon === "hit" ? "Hit!" : "Countered!",
      note: "",
      colour,
      rank: 1,
    });
  }
}
