// A named layer from outside the run: classes of cell, and lines that are walked in time.

import { paintCells } from "./draw-level.js";
import { classLook, texture } from "./materials.js";
import { countWhile, unpack } from "./unpack.js";

/** @import { Overlay } from "./data.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./stage.js" */

/** @param {number} index A line's place in its overlay. */
export const lineDashes = (index) => [[], [10, 7], [1, 7], [12, 6, 1, 6]][index % 4];

/** Fills the pen's path as one class. @param {Pen} pen @param {number} index */
export function paintClass(pen, index) {
  const look = classLook(index);
  pen.fill(look.colour, 0.2).fill(texture(look.texture, look.colour), 0.6);
}

/** @param {Scene} scene @param {Overlay} overlay */
export function drawOverlayCells({ pen, camera, run, tick }, overlay) {
  run.level.cells.forEach((_, floor) => {
    const span = overlay.cells.findLast(
      (span) => span.floor === floor && span.ticks[0] <= tick && tick <= span.ticks[1],
    );
    if (span)
      paintCells(
        pen,
        camera,
        floor,
        unpack(span.values),
        (value) => value && paintClass(pen, value - 1),
      );
  });
}

/** @param {Scene} scene @param {Overlay} overlay */
export function drawOverlayLines({ pen, camera, run, tick, labels }, overlay) {
  overlay.lines.forEach(({ label, ticks, points }, index) => {
    if (!points.length) return;
    const spots = points.map((point) => camera.spot(point));
    pen.begin().line(spots).stroke("panel", 6, 0.7).stroke("route", 2.5, 1, lineDashes(index));
    spots.forEach((spot, at) => {
      const wait = ticks[at + 1] - ticks[at];
      if (!(wait >= run.rate / 5) || String(points[at]) !== String(points[at + 1])) return;
      pen.begin().circle(spot, 4.5).fill("panel").stroke("route", 2);
      labels.add({
        spot,
        clearance: 7,
        text: "",
        note: `wait ${run.time(wait)}`,
        colour: "route",
        rank: 5,
      });
    });
    pen
      .begin()
      .polygon(spots[spots.length - 1], 7, 4, Math.PI / 4)
      .fill("route")
      .stroke("panel", 1.5);
    const from = Math.max(countWhile(ticks, (reached) => reached <= tick) - 1, 0);
    const to = Math.min(from + 1, ticks.length - 1);
    const share = Math.max(tick - ticks[from], 0) / (ticks[to] - ticks[from] || Infinity);
    /** @type {[number, number]} */
    const spot = [0, 0];
    spots[from].forEach((start, axis) => (spot[axis] = start + (spots[to][axis] - start) * share));
    pen.begin().circle(spot, 6).fill("route").stroke("panel", 2);
    labels.add({ spot, clearance: 8, text: label, note: "", colour: "route", rank: 3 });
  });
}
