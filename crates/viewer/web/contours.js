// Rings of equal distance in a sound field, which bend round walls as the sound did.

import { stencil } from "./pen.js";
import { themeName } from "./theme.js";
import { unpack } from "./unpack.js";

/** @import { FieldData, Point } from "./data.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Pen } from "./pen.js" */

export class Field {
  /** @param {FieldData} data @param {Point} origin */
  constructor({ first, spacing, columns, detours }, origin) {
    this.first = first;
    this.columns = columns;
    this.spacing = spacing;
    /** Lengths here are in samples, from the top-left corner. */
    this.source = [0.5 + (origin[0] - first[0]) / spacing, 0.5 + (origin[2] - first[2]) / spacing];
    this.rise = (origin[1] - first[1]) / spacing;
    this.detours = unpack(detours).map((twentieths) => (twentieths < 0 ? NaN : twentieths / 20));
    this.rows = this.detours.length / columns;
    this.distances = this.detours.map(
      (detour, at) => detour + this.straight((at % columns) + 0.5, Math.floor(at / columns) + 0.5),
    );
    /** @type {Map<string, HTMLCanvasElement>} */
    this.glows = new Map();
  }

  /** @param {number} x @param {number} y */
  straight(x, y) {
    return Math.sqrt((x - this.source[0]) ** 2 + (y - this.source[1]) ** 2 + this.rise ** 2);
  }

  /** @param {Camera} camera */
  box(camera) {
    const [[x, y], size] = [camera.spot(this.first), this.spacing * camera.scale];
    return [x - size / 2, y - size / 2, this.columns * size, this.rows * size];
  }

  /** A picture of its power, which falls to nothing at `radius`. @param {number} radius @param {string} colour */
  glow(radius, colour) {
    const key = [radius, colour, themeName()].join();
    const power = () => this.distances.map((distance) => 1 - (distance * this.spacing) / radius);
    const glow = this.glows.get(key) ?? stencil(power(), this.columns, colour);
    this.glows.set(key, glow);
    return glow;
  }

  /**
   * The detour at a corner of a sample: the mean of those round it that are on the same side of any wall.
   * @param {number} column @param {number} row @param {number} dx @param {number} dy
   */
  corner(column, row, dx, dy) {
    const own = this.detours[row * this.columns + column];
    /** @param {number} x @param {number} y */
    const akin = (x, y) => {
      const detour = x >= 0 && x < this.columns ? this.detours[y * this.columns + x] : NaN;
      return Math.abs(detour - own) < 3 ? [detour] : [];
    };
    const sides = [...akin(column + dx, row), ...akin(column, row + dy)];
    const all = [own, ...sides, ...(sides.length ? akin(column + dx, row + dy) : [])];
    return all.reduce((sum, detour) => sum + detour) / all.length;
  }

  /** Adds the ring at some metres to the pen's path, by marching squares. @param {Pen} pen @param {Camera} camera @param {number} metres */
  trace(pen, camera, metres) {
    const [level, size, [left, top]] = [
      metres / this.spacing,
      this.spacing * camera.scale,
      this.box(camera),
    ];
    const parts = Math.min(Math.ceil(size / 9), 6);
    this.distances.forEach((distance, at) => {
      if (!(Math.abs(distance - level) < 2)) return;
      const [column, row] = [at % this.columns, Math.floor(at / this.columns)];
      const [a, b, c, d] = [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ].map(([dx, dy]) => this.corner(column, row, dx, dy));
      /** @param {number} u @param {number} v */
      const sample = (u, v) => {
        const detour = (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v;
        return [
          left + (column + u) * size,
          top + (row + v) * size,
          detour + this.straight(column + u, row + v) - level,
        ];
      };
      for (let part = 0; part < parts * parts; part++) {
        const [u, v, step] = [(part % parts) / parts, Math.floor(part / parts) / parts, 1 / parts];
        crossSquare(pen, [
          sample(u, v),
          sample(u + step, v),
          sample(u + step, v + step),
          sample(u, v + step),
        ]);
      }
    });
  }
}

/** @param {Pen} pen @param {number[][]} corners In order round a square: x, y and a height. */
function crossSquare(pen, corners) {
  let isDrawing = false;
  corners.forEach(([x, y, height], index) => {
    const [nextX, nextY, next] = corners[(index + 1) % 4];
    if (height < 0 === next < 0) return;
    const share = height / (height - next);
    pen.context[isDrawing ? "lineTo" : "moveTo"](x + (nextX - x) * share, y + (nextY - y) * share);
    isDrawing = !isDrawing;
  });
}
