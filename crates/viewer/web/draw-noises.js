// Noises: where each was made, how far it carried, and the way that it reached an ear.

import { Reading } from "./cards.js";
import { Field } from "./contours.js";
import { drawArch, isOnStorey, splitWay } from "./draw-ways.js";
import { during } from "./unpack.js";

/** @import { FieldData } from "./data.js" */
/** @import { Noise } from "./run.js" */
/** @import { Scene } from "./stage.js" */

/** Hearing takes no time. A noise lingers on the map only so that it can be seen. */
export const LINGER_SECONDS = 0.7;
const MAX_DRAWN_FIELDS = 16;
const MAX_KEPT_FIELDS = 200;

/** @type {Map<FieldData[], Field[]>} */
const knownFields = new Map();

/** @param {Noise} noise */
export const noiseColour = (noise) =>
  noise.caption.icon === "masking" ? "masking" : noise.isHeard ? "heard" : "unheard";

/** One for each floor that it reaches, if they were kept. @param {Scene} scene @param {Noise} noise */
function fieldsOf(scene, noise) {
  const { run, tick } = scene;
  const number = during(noise.fields, 0, tick).at(-1)?.field;
  if (number === undefined || !run.isDetailed(tick)) return null;
  if (knownFields.size > MAX_KEPT_FIELDS) knownFields.clear();
  const floors = run.fields[number];
  const fields = knownFields.get(floors) ?? floors.map((data) => new Field(data, noise.at));
  knownFields.set(floors, fields);
  return fields.filter((field) => isOnStorey(scene, field.first));
}

/** The noises to draw, each with its seconds since it began and how much of it is left to see. @param {Scene} scene */
function showing({ run, tick }) {
  return run.noisesAt(tick, run.ticks(LINGER_SECONDS)).map((noise) => {
    const age = (tick - noise.tick) / run.rate;
    return { noise, age, life: tick <= noise.last ? 1 : Math.max(1 - age / LINGER_SECONDS, 0) };
  });
}

/** @param {Scene} scene */
export function drawSound(scene) {
  const { pen, camera, run } = scene;
  const noises = showing(scene).filter(
    ({ noise }) =>
      camera.shows(camera.spot(noise.at), noise.radius * camera.scale) ||
      run.level.cells.length > 1,
  );
  const drawn = noises.filter(({ noise }) => noise.fields.length || !run.level.hasMap || noise.end);
  drawn.sort((a, b) => b.life * b.noise.radius - a.life * a.noise.radius);
  for (const { noise, age, life } of drawn.slice(0, MAX_DRAWN_FIELDS)) {
    const [fields, colour] = [fieldsOf(scene, noise), noiseColour(noise)];
    if (!fields && run.level.hasMap && !noise.end) continue;
    if (!fields && !isOnStorey(scene, noise.at)) continue;
    const isFaint = colour === "unheard" && noise.last === noise.tick;
    for (const field of fields ?? []) {
      pen.image(
        field.glow(noise.radius, colour),
        field.box(camera),
        life * (isFaint ? 0.06 : 0.14),
      );
    }
    for (const radius of isFaint
      ? [noise.radius * Math.sqrt(Math.max(age, 0.01) / LINGER_SECONDS)]
      : ripples(scene, noise, age)) {
      const power = isFaint ? 0.75 : 0.2 + 0.7 * (1 - radius / noise.radius);
      pen.begin();
      if (fields) fields.forEach((field) => field.trace(pen, camera, radius));
      else
        pen.capsule(
          camera.spot(noise.at),
          camera.spot(noise.end ?? noise.at),
          radius * camera.scale,
        );
      pen.stroke(
        colour,
        colour === "heard" ? 0.75 + 2 * power : 1.25,
        life * power * (colour === "masking" ? 0.7 : 1),
      );
    }
  }
}

/** Radii that fill a noise's whole reach at once, and drift outwards. @param {Scene} scene @param {Noise} noise @param {number} age */
function ripples({ camera }, noise, age) {
  const gap = Math.max(
    noise.radius / 24,
    Math.min(noise.radius / 3, (noise.caption.icon === "masking" ? 38 : 70) / camera.scale),
  );
  const phase = (0.5 + age * (noise.last > noise.tick ? 0.7 : 1.6)) % 1;
  return Array.from(
    { length: Math.ceil(noise.radius / gap - phase) || 0 },
    (_, ring) => (ring + phase) * gap,
  );
}

/** @param {Scene} scene */
export function drawSources(scene) {
  const { pen, camera, labels, tick, markerRadius, isThrong } = scene;
  for (const { noise, life } of showing(scene)) {
    const [spot, colour] = [camera.spot(noise.at), noiseColour(noise)];
    if (noise.end)
      pen
        .begin()
        .line([spot, camera.spot(noise.end)])
        .stroke(colour, 2.5, life);
    const isAside = noise.isStep || (noise.owner?.isNpc && !noise.isHeard);
    if (isAside || (isThrong && markerRadius < 9)) {
      pen
        .begin()
        .circle(spot, Math.min(3, markerRadius / 3))
        .fill(colour, life);
      continue;
    }
    pen
      .begin()
      .circle(spot, 11)
      .fill("panel", 0.85 * life)
      .stroke(colour, 1.5, life);
    pen.icon(noise.caption.icon, spot, 14, colour, life);
    const left =
      noise.last > tick ? `${((noise.last + 1 - tick) / scene.run.rate).toFixed(1)} s left` : "";
    if (life > 0.5)
      labels.add({ spot, clearance: 13, text: noise.caption.text, note: left, colour, rank: 3 });
  }
}

/** The way that each noise just heard came to its listener. @param {Scene} scene */
export function drawRoutes({ pen, camera, run, tick, present, labels, markerRadius }) {
  const linger = run.ticks(LINGER_SECONDS);
  for (const { actor } of present.filter(({ mind, isFeatured }) => mind && isFeatured)) {
    const cards = actor.cards.between(tick - linger, tick);
    for (const card of cards.filter(({ form }) => form.outcome === "heard").slice(-2)) {
      const life = 1 - (tick - card.tick) / (linger + 1);
      const { stretches, hops } = splitWay(camera, new Reading(card, tick).route);
      const spots = stretches.pop() ?? [];
      for (const [from, to] of hops)
        drawArch(pen, camera.spot(from), camera.spot(to), "heard", 2, 0.8 * life ** 2);
      pen.begin();
      stretches.forEach((stretch) => pen.line(stretch));
      pen.stroke("heard", 2.5, life ** 2);
      if (spots.length < 2) continue;
      const [[fromX, fromY], [x, y]] = spots.slice(-2);
      const [angle, back] = [
        Math.atan2(y - fromY, x - fromX),
        Math.min(markerRadius + 14, Math.hypot(x - fromX, y - fromY)),
      ];
      /** @type {[number, number]} */
      const tip = [x - back * Math.cos(angle), y - back * Math.sin(angle)];
      pen
        .begin()
        .line([...spots.slice(0, -1), tip])
        .stroke("heard", 2.5, life ** 2);
      pen
        .begin()
        .polygon(tip, 7, 3, angle)
        .fill("heard", life ** 2);
      labels.reserveRound(tip, 8);
    }
  }
}
