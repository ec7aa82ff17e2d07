// The pictures in the timeline: the ruler, and a lane for each actor and for the level.

import { noiseColour } from "./draw-noises.js";
import { roundStep, spaced } from "./format.js";
import { CUES } from "./icons.js";
import { texture } from "./materials.js";
import { moodLook } from "./theme.js";
import { during } from "./unpack.js";

/** @import { Actor } from "./actor.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Run } from "./run.js" */
/** @typedef {{pen: Pen, run: Run, first: number, last: number, width: number, height: number, x: (tick: number) => number}} Strip */

export const LANE_HEIGHT = 38;
/** In a crowd, so that a whole mission's lanes are in view at once. */
export const SLIM_LANE_HEIGHT = 16;
export const RULER_HEIGHT = 30;

/** @param {Strip} strip */
export function drawRuler({ pen, run, first, last, width, x }) {
  const { detailed } = run;
  const { failures } = run.data;
  pen.begin();
  if (!run.isDetailed(run.first)) pen.box(0, 0, detailed ? x(detailed[0]) : width, RULER_HEIGHT);
  if (detailed && !run.isDetailed(run.last))
    pen.box(x(detailed[1]), 0, x(run.last) - x(detailed[1]), RULER_HEIGHT);
  pen.fill(texture("rising", "line"));

  const step = roundStep(Math.max((64 * (last - first)) / width, 1) / run.rate);
  for (let count = Math.ceil(first / run.rate / step); count * step * run.rate <= last; count++) {
    const [at, text] = [
      Math.round(x(count * step * run.rate)) + 0.5,
      `${+(count * step).toFixed(3)} s`,
    ];
    pen
      .begin()
      .line([
        [at, 4],
        [at, RULER_HEIGHT],
      ])
      .stroke("line", 1);
    if (at + 5 + pen.measure(text, 10.5, 500) < width)
      pen.text(text, [at + 5, 10], "muted", 10.5, 500);
  }
  let drawnTo = -Infinity;
  for (const cue of during(run.cues, first, last)) {
    if (x(cue.tick) < drawnTo + 3 || cue.caption.icon === "alert") continue;
    drawnTo = x(cue.tick);
    pen
      .begin()
      .box(drawnTo - 1, 20, 2, 8, 1)
      .fill(CUES[cue.caption.icon].colour);
  }
  for (const tick of failures.flatMap((failure) => failure.tick ?? [])) {
    pen
      .begin()
      .circle([x(tick), 22], 7)
      .fill("attacking");
    pen.icon("fail", [x(tick), 22], 11, "on-colour");
  }
}

/**
 * A bar from one tick to another, with as much of its icon and its word as fits.
 * @param {Strip} strip @param {number[]} ticks @param {{colour: string, icon: string}} look @param {string} word
 */
function drawSpan({ pen, width, height, x }, [from, until], { colour, icon }, word) {
  const [left, right] = [Math.max(x(from), -4), Math.min(x(until), width + 4)];
  const [room, isCalm] = [right - left, colour === "idle"];
  if (room <= 0) return;
  const [top, thickness, size] = height < LANE_HEIGHT ? [1, SLIM_LANE_HEIGHT - 2, 10] : [3, 19, 11];
  const middle = top + thickness / 2;
  pen
    .begin()
    .box(left, top, Math.max(room - 1, 1), thickness, room > 8 ? 4 : 0)
    .fill(colour, isCalm ? 0.18 : 1);
  const ink = isCalm ? "muted" : "on-colour";
  const hasWord = room > 30 && room > 28 + pen.measure(word, size);
  if (room > 13)
    pen.icon(icon, [hasWord ? left + 12 : left + room / 2 - 0.5, middle], size + 2, ink);
  if (hasWord) pen.text(word, [left + 22, middle + 0.5], ink, size);
}

/** Small icons under the bars, or dots where they would crowd. @param {Strip} strip @param {{tick: number, icon: string, colour: string}[]} marks */
function drawMarks({ pen, height, x }, marks) {
  const y = height - (height < LANE_HEIGHT ? 6 : 8);
  let [iconsTo, dotsTo] = [-Infinity, -Infinity];
  for (const { tick, icon, colour } of marks) {
    if (x(tick) >= iconsTo) {
      pen.icon(icon, [x(tick), y], 12, colour);
      [iconsTo, dotsTo] = [x(tick) + 13, x(tick) + 7];
    } else if (x(tick) >= dotsTo) {
      pen
        .begin()
        .box(x(tick) - 0.5, y - 2, 1, 4)
        .fill(colour);
      dotsTo = x(tick) + 3;
    }
  }
}

/** @param {Strip} strip @param {Actor} actor */
export function drawActorLane(strip, actor) {
  const { run, first, last } = strip;
  const moods = actor.tracks.mind.changes((row) => actor.mood(row));
  moods.forEach(({ tick, value }, at) => {
    if (value)
      drawSpan(strip, [tick, moods[at + 1]?.tick ?? run.last + 1], moodLook(value), spaced(value));
  });
  if (!actor.isNpc) drawLoudness(strip, actor);
  if (strip.height < LANE_HEIGHT && actor.isNpc) return drawPips(strip, actor);
  const cues = during(actor.cues, first, last).filter((cue) => CUES[cue.caption.icon].isInLane);
  drawMarks(
    strip,
    cues.map((cue) => ({
      tick: cue.tick,
      icon: cue.caption.icon,
      colour: CUES[cue.caption.icon].colour,
    })),
  );
}

/** A slim lane has no room for icons. It has a notch for hearing, and a dot for sight. @param {Strip} strip @param {Actor} npc */
function drawPips({ pen, first, last, height, x }, npc) {
  const cues = during(npc.cues, first, last);
  /** @param {string[]} icons @param {number} gap */
  const places = (icons, gap) => {
    const all = cues.filter((cue) => icons.includes(cue.caption.icon)).map((cue) => x(cue.tick));
    return all.filter((at, index) => Math.floor(at / gap) !== Math.floor(all[index - 1] / gap));
  };
  pen.begin();
  places(["heard"], 3).forEach((at) => pen.box(at - 0.5, height - 3, 1, 3));
  pen.fill("text", 0.8).begin();
  places(["glimpsed", "spotted"], 5).forEach((at) => pen.circle([at, height - 3], 1.75));
  pen.stroke("panel", 1.5).fill("text");
}

/** Each noise as a column, under a dash at the loudness that would be heard. @param {Strip} strip @param {Actor} player */
function drawLoudness({ pen, first, last, width, height, x }, player) {
  const noises = during(player.noises, first, last);
  const loudest = noises.reduce((most, noise) => Math.max(most, noise.loudness), 0.5) * 1.15;
  const [base, half] = [height - 4, noises.length > width / 12 ? 0.75 : 2.5];
  /** @param {number} loudness */
  const y = (loudness) => base - (base - 2) * Math.min(loudness / loudest, 1);
  pen
    .begin()
    .line([
      [0, base + 0.5],
      [width, base + 0.5],
    ])
    .stroke("line", 1);
  for (const noise of noises) {
    const [at, top, colour] = [x(noise.tick), y(noise.loudness), noiseColour(noise)];
    pen
      .begin()
      .box(at - half, top, 2 * half, base - top)
      .fill(colour, noise.isHeard ? 1 : 0.7);
    if (noise.isHeard)
      pen
        .begin()
        .circle([at, top], 1.6 * half + 0.5)
        .fill(colour);
    if (typeof noise.limit !== "number" || noise.limit > loudest) continue;
    pen
      .begin()
      .box(at - 2 * half, y(noise.limit) - 0.75, 4 * half, 1.5)
      .fill("text");
  }
}

/** Masking windows, noises with no owner, doors and lamps. @param {Run} run */
function levelEvents(run) {
  const { doors, lamps, pieces = [] } = run.level.data;
  const unowned = run.noises.filter((noise) => !noise.owner && noise.last === noise.tick);
  const marks = [
    ...unowned.map((noise) => ({
      tick: noise.tick,
      icon: noise.caption.icon,
      colour: noiseColour(noise),
    })),
    ...doors.flatMap((door) =>
      door.open.slice(1).map(([tick]) => ({ tick, icon: "door", colour: "door" })),
    ),
    ...pieces.flatMap((piece) =>
      piece.broken.slice(1).map(([tick]) => ({ tick, icon: "piece", colour: "door" })),
    ),
    ...lamps.flatMap((lamp) =>
      lamp.on.slice(1).map(([tick]) => ({ tick, icon: "lamp", colour: "noticed" })),
    ),
  ];
  return { spans: run.lasting, marks: marks.sort((a, b) => a.tick - b.tick) };
}

/** @param {Strip} strip */
export function drawLevelLane(strip) {
  const { spans, marks } = levelEvents(strip.run);
  for (const noise of spans) {
    drawSpan(
      strip,
      [noise.tick, noise.last + 1],
      { colour: noiseColour(noise), icon: noise.caption.icon },
      noise.caption.text,
    );
  }
  drawMarks(strip, marks);
}
