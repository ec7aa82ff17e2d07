// A named layer from outside the run: classes of cell, and lines that are walked in time.

import { paintCells } from "./draw-level.js";
import { alongArch, arch, drawArch, hopWords, splitWay } from "./draw-ways.js";
import { between } from "./format.js";
import { classLook, texture } from "./materials.js";
import { countWhile, unpack } from "./unpack.js";

/** @import { Spot } from "./camera.js" */
/** @import { Overlay, Point } from "./data.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./stage.js" */
/** @typedef {Overlay["lines"][number]} Line */

/** @param {number} index A line's place in its overlay. */
export const lineDashes = (index) => [[], [10, 7], [1, 7], [12, 6, 1, 6]][index % 4];

/** @param {Line} line */
export const lineColour = ({ hasFailed }) => (hasFailed ? "attacking" : "route");

/** Fills the pen's path as one class. @param {Pen} pen @param {number} index */
export function paintClass(pen, index) {
  const look = classLook(index);
  pen.fill(look.colour, 0.2).fill(texture(look.texture, look.colour), 0.6);
}

/** @param {Scene} scene @param {Overlay} overlay */
export function drawOverlayCells({ pen, camera, run, tick, storey }, overlay) {
  run.level.cells.forEach((_, floor) => {
    if ((storey ?? floor) !== floor) return;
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

/** The first line is drawn last, over any ground that they share. @param {Scene} scene @param {Overlay} overlay */
export function drawOverlayLines(scene, { lines, marks }) {
  const { pen, camera, labels } = scene;
  /** Each hop is named once, however many lines take it. @type {Set<string>} */
  const named = new Set();
  for (const [index, line] of [...lines.entries()].reverse()) {
    if (!line.points.length) continue;
    const { stretches, hops } = splitWay(camera, line.points);
    pen.begin();
    stretches.forEach((spots) => pen.line(spots));
    pen.stroke("panel", 6, 0.7).stroke(lineColour(line), 2.5, 1, lineDashes(index));
    for (const hop of hops) {
      drawHop(scene, hop, lineColour(line));
      if (!named.has(String(hop))) nameHop(scene, hop);
      named.add(String(hop));
    }
    drawWaits(scene, line);
    drawGoal(pen, camera.spot(line.points[line.points.length - 1]), lineColour(line));
    drawWalker(scene, line);
  }
  for (const { label, at, isBarrier } of marks.toSorted((a, b) => +a.isBarrier - +b.isBarrier)) {
    const spot = camera.spot(at);
    (isBarrier ? drawBarrier : drawNotice)(pen, spot);
    const words = isBarrier ? { text: label, note: "" } : { text: "", note: label };
    labels.add({
      spot,
      clearance: isBarrier ? 13 : 8,
      ...words,
      colour: "attacking",
      rank: isBarrier ? 0 : 3,
    });
  }
}

/** @param {Scene} scene @param {[Point, Point]} hop @param {string} colour */
function drawHop({ pen, camera }, hop, colour) {
  const [from, to] = hop.map((point) => camera.spot(point));
  pen.begin().line(arch(from, to)).stroke("panel", 5, 0.35);
  drawArch(pen, from, to, colour, 3);
  pen.begin().circle(from, 11).circle(to, 11).stroke(colour, 2);
}

/** @param {Scene} scene @param {[Point, Point]} hop */
function nameHop({ camera, run, labels }, [from, to]) {
  const text = run.level.linkBetween(from, to)?.name ?? "";
  [from, to].forEach((end) => labels.dropCaption(camera.spot(end)));
  const label = { clearance: 13, text, colour: "text", rank: 1 };
  labels.add({ ...label, spot: camera.spot(from), note: hopWords(camera, from, to) });
  const floor = run.level.floorAt(from[1]);
  const note = floor === run.level.floorAt(to[1]) ? "" : `from ${run.level.floorWord} ${floor}`;
  labels.add({ ...label, spot: camera.spot(to), note, rank: 2 });
}

/** @param {Scene} scene @param {Line} line */
function drawWaits({ pen, camera, run, labels }, line) {
  const { ticks, points } = line;
  const colour = lineColour(line);
  points.forEach((point, at) => {
    const wait = ticks[at + 1] - ticks[at];
    if (!(wait >= run.rate / 5) || String(point) !== String(points[at + 1])) return;
    const spot = camera.spot(point);
    drawWait(pen, spot, colour);
    labels.add({ spot, clearance: 7, text: "", note: `wait ${run.time(wait)}`, colour, rank: 5 });
  });
}

/** How far along a line has been walked. @param {Scene} scene @param {Line} line */
function drawWalker({ pen, camera, run, tick, labels }, line) {
  const { label, ticks, points } = line;
  const from = Math.max(countWhile(ticks, (reached) => reached <= tick) - 1, 0);
  const to = Math.min(from + 1, ticks.length - 1);
  const share = Math.max(tick - ticks[from], 0) / (ticks[to] - ticks[from] || Infinity);
  const [start, end] = [camera.spot(points[from]), camera.spot(points[to])];
  const spot =
    !run.mesh && run.level.isHop(points[from], points[to])
      ? alongArch(start, end, share)
      : camera.spot(between(points[from], points[to], share));
  pen.begin().circle(spot, 6).fill(lineColour(line)).stroke("panel", 2);
  labels.add({ spot, clearance: 8, text: label, note: "", colour: lineColour(line), rank: 4 });
}

/** @param {Pen} pen @param {Spot} spot @param {string} colour */
export function drawWait(pen, spot, colour) {
  pen.begin().circle(spot, 4.5).fill("panel").stroke(colour, 2);
}

/** @param {Pen} pen @param {Spot} spot @param {string} colour */
export function drawGoal(pen, spot, colour) {
  pen
    .begin()
    .polygon(spot, 7, 4, Math.PI / 4)
    .fill(colour)
    .stroke("panel", 1.5);
}

/** @param {Pen} pen @param {Spot} spot */
export function drawNotice(pen, spot) {
  pen.begin().circle(spot, 6).fill("panel").stroke("attacking", 1.5);
  pen.icon("fail", spot, 11, "attacking");
}

/** A "no entry" sign. @param {Pen} pen @param {Spot} spot */
export function drawBarrier(pen, [x, y]) {
  pen.begin().circle([x, y], 9).stroke("panel", 4).fill("attacking");
  pen
    .begin()
    .box(x - 6, y - 1.75, 12, 3.5)
    .fill("on-colour");
}
