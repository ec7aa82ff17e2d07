// Numbers and keywords as people read them.

/** @import { Point } from "./data.js" */

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {string} keyword */
export const spaced = (keyword) => keyword.replaceAll("_", " ");

/** @param {number} length */
export const metres = (length) => `${length.toFixed(1)} m`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A point as a scenario would write it. @param {Point} point */
export function place([x, y, z]) {
  return `[${(y === 0 ? [x, z] : [x, y, z]).map((part) => part.toFixed(1)).join(", ")}]`;
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** The point a share of the way from one to another. @param {Point} a @param {Point} b @param {number} share */
export const between = (a, b, share) =>
  /** @type {Point} */ (a.map((from, axis) => from + (b[axis] - from) * share));

/** The least of 1, 2, 5, 10, 20 and so on that is at least `size`. @param {number} size */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((step) => step * power >= size) ?? 10);
}
