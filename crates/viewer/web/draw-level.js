// The level: ground under everything that moves, and walls over the sound and the cones.

import { drawLight } from "./draw-light.js";
import { drawStoreys } from "./draw-storeys.js";
import { clamp, roundStep } from "./format.js";
import { materialLooks, texture } from "./materials.js";
import { Pen } from "./pen.js";
import { themeName } from "./theme.js";

/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./stage.js" */

/**
 * The cells of a floor that are on the screen. Cells under 2 pixels are taken every `step`.
 * @param {Camera} camera @param {number} floor
 */
function visibleCells(camera, floor) {
  const { cell } = camera.level.data;
  const bounds = camera.level.bounds[floor];
  const [[left, top], size] = [camera.corner(floor), cell * camera.scale];
  /** @param {number} corner @param {number} side @param {number} axis */
  const span = (corner, side, axis) =>
    [-corner / size, (side - corner) / size + 1].map((at) =>
      clamp(Math.floor(at), bounds[axis], bounds[axis + 2]),
    );
  const step = Math.ceil(2 / size);
  return {
    left,
    top,
    size,
    step,
    across: span(left, camera.width, 0),
    down: span(top, camera.height, 1),
  };
}

/**
 * Calls `paint` for each value in a floor's cells, with a path round all that have it.
 * @param {Pen} pen @param {Camera} camera @param {number} floor @param {ArrayLike<number>} values
 * @param {(value: number) => void} paint
 */
export function paintCells(pen, camera, floor, values, paint) {
  const { left, top, size, step, across, down } = visibleCells(camera, floor);
  const { columns } = camera.level.data;
  /** @type {Map<number, number[]>} */
  const runs = new Map();
  for (let row = down[0]; row < down[1]; row += step) {
    for (let column = across[0]; column < across[1];) {
      const [start, value] = [column, values[row * columns + column]];
      while (column < across[1] && values[row * columns + column] === value) column += step;
      if (!runs.has(value)) runs.set(value, []);
      runs.get(value)?.push(start, column, row);
    }
  }
  for (const [value, list] of runs) {
    pen.begin();
    for (let at = 0; at < list.length; at += 3) {
      const [x, right] = [
        Math.round(left + list[at] * size),
        Math.round(left + list[at + 1] * size),
      ];
      const [y, bottom] = [
        Math.round(top + list[at + 2] * size),
        Math.round(top + (list[at + 2] + step) * size),
      ];
      pen.box(x, y, right - x, bottom - y);
    }
    paint(value);
  }
}

/** Both layers change seldom, so each is kept as a picture. */
export class LevelPainter {
  ground = new Pen();
  walls = new Pen();
  key = "";

  /** @param {Scene} scene */
  update({ camera, run, tick, layers }) {
    const { level } = run;
    level.seek(tick);
    const light = layers.has("light") ? level.lightAt(tick) : undefined;
    const key = [camera.key, level.applied, light?.tick, themeName(), devicePixelRatio].join();
    if (key === this.key) return;
    this.key = key;
    this.ground.reset(camera.width, camera.height);
    this.walls.reset(camera.width, camera.height);
    if (run.mesh) return drawStoreys(this, camera, run.mesh, light);
    if (!level.hasMap) drawPlain(this.ground, camera);
    const looks = materialLooks(level);
    level.cells.forEach((cells, floor) => {
      for (const pen of [this.ground, this.walls]) {
        paintCells(pen, camera, floor, cells, (material) => {
          const look = looks[material];
          if (look.stands !== (pen === this.walls)) return;
          pen.fill(look.colour);
          if (look.texture !== "plain") pen.fill(texture(look.texture, look.ink));
        });
      }
      this.drawLines(camera, floor, (at) => looks[cells[at]].stands);
      if (light) drawLight(this.ground, camera, floor, light);
    });
  }

  /** The grid, and the faces of walls. @param {Camera} camera @param {number} floor @param {(at: number) => boolean} stands */
  drawLines(camera, floor, stands) {
    const { left, top, size, across, down } = visibleCells(camera, floor);
    if (size < 7) return;
    const { columns } = camera.level.data;
    /** @param {number} column @param {number} row */
    const corner = (column, row) => [
      Math.round(left + column * size),
      Math.round(top + row * size),
    ];
    this.ground.begin();
    this.walls.begin();
    for (let row = down[0]; row < down[1]; row++) {
      for (let column = across[0]; column < across[1]; column++) {
        const [at, here] = [row * columns + column, corner(column, row)];
        /** @param {number} other */
        const penFor = (other) => (stands(at) === stands(other) ? this.ground : this.walls);
        if (column > 0) penFor(at - 1).line([here, corner(column, row + 1)]);
        if (row > 0) penFor(at - columns).line([here, corner(column + 1, row)]);
      }
    }
    this.ground.stroke("grid", 1);
    this.walls.stroke("wall-ink", size < 16 ? 1 : 2);
  }
}

/** @param {Pen} pen @param {Camera} camera */
function drawPlain(pen, camera) {
  const { width, height, scale } = camera;
  const [size, [x, y]] = [roundStep(36 / scale) * scale, camera.spot([0, 0, 0])];
  pen.begin().box(0, 0, width, height).fill("floor").begin();
  for (let at = (x % size) - size; at < width; at += size)
    pen.line([
      [at, 0],
      [at, height],
    ]);
  for (let at = (y % size) - size; at < height; at += size)
    pen.line([
      [0, at],
      [width, at],
    ]);
  pen.stroke("grid", 1);
}

/** @param {Scene} scene */
export function drawScaleBar({ pen, camera, labels }) {
  const length = roundStep(48 / camera.scale);
  const [right, y, text] = [camera.width - 14, camera.height - 6, `${+length.toPrecision(1)} m`];
  const left = right - length * camera.scale;
  labels.reserve([left, y - 16, right - left, 18]);
  pen
    .begin()
    .line([
      [left, y - 4],
      [left, y],
      [right, y],
      [right, y - 4],
    ])
    .stroke("muted", 1.25);
  pen.text(text, [(left + right - pen.measure(text, 11, 500)) / 2, y - 9], "muted", 11, 500);
}
