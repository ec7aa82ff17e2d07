// Lines that may change floor. Floors lie side by side, so a straight line between two would cross
// rooms that it never enters. Such a leg is a hop: a dotted arch from one floor to the other.

/** @import { Camera, Spot } from "./camera.js" */
/** @import { Point } from "./data.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./stage.js" */

const HOP_DASHES = [0.1, 7];
/** In pixels, so that a long arch stays on the map. */
const MAX_RISE = 48;

/** Whether a point is on the storey that is being drawn. @param {Scene} scene @param {Point} point */
export const isOnStorey = ({ storey, run }, point) =>
  storey === undefined || storey === run.level.floorAt(point[1]);

/** Where a share of an arch falls. @param {Spot} from @param {Spot} to @param {number} share @returns {Spot} */
export function alongArch([x, y], [toX, toY], share) {
  const rise = Math.min(0.2, MAX_RISE / Math.hypot(toX - x, toY - y));
  const bulge = 4 * rise * share * (1 - share) * (toX < x ? -1 : 1);
  return [x + (toX - x) * share + (toY - y) * bulge, y + (toY - y) * share - (toX - x) * bulge];
}

/** @param {Spot} from @param {Spot} to */
export const arch = (from, to) =>
  Array.from({ length: 25 }, (_, at) => alongArch(from, to, at / 24));

/** A way as the stretches that are walked, and the hops between them. @param {Camera} camera @param {Point[]} points */
export function splitWay(camera, points) {
  return splitLegs(camera, camera.isPlan ? camera.level.withCrossings(points) : points);
}

/** The same, with any leg between floors as one hop. @param {Camera} camera @param {Point[]} points */
export function splitLegs(camera, points) {
  /** @type {Spot[][]} */
  const stretches = [];
  /** @type {[Point, Point][]} */
  const hops = [];
  points.forEach((point, at) => {
    const isHop = at > 0 && camera.isPlan && camera.level.isHop(points[at - 1], point);
    if (isHop) hops.push([points[at - 1], point]);
    if (isHop || at === 0) stretches.push([]);
    stretches[stretches.length - 1].push(camera.spot(point));
  });
  return { stretches, hops };
}

/** @param {Pen} pen @param {Spot} from @param {Spot} to @param {string} colour @param {number} width */
export function drawArch(pen, from, to, colour, width, alpha = 1) {
  pen.begin().line(arch(from, to)).stroke(colour, width, alpha, HOP_DASHES);
}

/**
 * A line that ties two things together, such as an NPC and its belief. Returns its middle.
 * @param {Scene} scene @param {[Point, Point]} ends
 * @param {[colour: string, width: number, alpha: number, dashes: number[]]} style On one floor.
 * @param {number[]} heights How far above each end it is tied, where that shows.
 * @returns {Spot}
 */
export function drawTie({ pen, camera }, [from, to], style, heights = [0, 0]) {
  const [start, end] = [camera.spotOver(from, heights[0]), camera.spotOver(to, heights[1])];
  if (camera.parts(from, to)) {
    drawArch(pen, start, end, style[0], style[1] + 0.5, style[2]);
    return alongArch(start, end, 0.5);
  }
  pen
    .begin()
    .line([start, end])
    .stroke(...style);
  return [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
}

/** Such as "up to floor 1". @param {Camera} camera @param {Point} from @param {Point} to */
export function hopWords({ level }, from, to) {
  const [here, there] = [level.floorAt(from[1]), level.floorAt(to[1])];
  return here === there ? "" : `${there > here ? "up" : "down"} to ${level.floorWord} ${there}`;
}
