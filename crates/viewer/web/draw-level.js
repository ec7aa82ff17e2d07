// The level: ground under everything that moves, and walls over the sound and the cones.

import { clamp, roundStep } from "./format.js";
import { switchedAt } from "./level.js";
import { materialLooks, texture } from "./materials.js";
import { Pen, stencil } from "./pen.js";
import { themeName } from "./theme.js";
import { unpack } from "./unpack.js";

/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./stage.js" */

/**
 * The cells of a floor that are on the screen. Cells under 2 pixels are taken every `step`.
 * @param {Camera} camera @param {number} floor
 */
function visibleCells(camera, floor) {
  const { cell, columns, rows } = camera.level.data;
  const [[left, top], size] = [camera.corner(floor), cell * camera.scale];
  /** @param {number} corner @param {number} side @param {number} count */
  const span = (corner, side, count) =>
    [-corner / size, (side - corner) / size + 1].map((at) => clamp(Math.floor(at), 0, count));
  const step = Math.ceil(2 / size);
  return {
    left,
    top,
    size,
    step,
    across: span(left, camera.width, columns),
    down: span(top, camera.height, rows),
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
    if (!level.hasMap) drawPlain(this.ground, camera);
    const looks = materialLooks(level);
    level.cells.forEach((cells, floor) => {
      const box = [...camera.corner(floor), level.width * camera.scale, level.depth * camera.scale];
      for (const pen of [this.ground, this.walls]) {
        paintCells(pen, camera, floor, cells, (material) => {
          const look = looks[material];
          if (look.stands !== (pen === this.walls)) return;
          pen.fill(look.colour);
          if (look.texture !== "plain") pen.fill(texture(look.texture, look.ink));
        });
      }
      this.drawLines(camera, floor, (at) => looks[cells[at]].stands);
      if (!light) return;
      const shade = unpack(light.fiftieths[floor]).map((lit) => 1 - lit / 50);
      this.ground.image(
        stencil(
          shade.map((dark) => 1 - dark),
          light.columns,
          "lit",
        ),
        box,
      );
      this.ground.image(stencil(shade, light.columns, "shadow"), box);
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

/** Patrols, doors, links, hiding places, lamps and the floors' names. @param {Scene} scene */
export function drawFixtures({ pen, camera, run, tick, labels }) {
  const { patrols, doors, links, hidingPlaces, lamps, floors, cell } = run.level.data;
  const size = cell * camera.scale;
  const iconSize = Math.min(0.7 * size, 20);
  for (const { stops, isLoop } of patrols) {
    const spots = stops.map((stop) => camera.spot(stop));
    pen.begin().line(spots, isLoop).stroke("muted", 1, 0.35, [2, 6]).begin();
    spots.forEach((spot) => pen.circle(spot, Math.min(3, size / 4)));
    pen.stroke("muted", 1, 0.6);
  }
  for (const door of doors) {
    const isOpen = switchedAt(door.open, tick);
    for (const [floor, column, row] of door.cells) {
      const [left, top] = camera.corner(floor);
      const [x, y] = [left + column * size, top + row * size];
      pen
        .begin()
        .box(x + 1, y + 1, size - 2, size - 2, 2)
        .fill("door", isOpen ? 0.08 : 0.9);
      pen.stroke("door", 1.5, 1, isOpen ? [3, 4] : []);
      pen.icon(
        !isOpen && switchedAt(door.locked, tick) ? "padlock" : "door",
        [x + size / 2, y + size / 2],
        iconSize,
        isOpen ? "door" : "on-colour",
        isOpen ? 0.6 : 1,
      );
    }
  }
  for (const link of links) {
    const ends = [camera.spot(link.from), camera.spot(link.to)];
    pen.begin().line(ends).stroke("muted", 1, 0.4, [1, 5]);
    for (const [x, y] of ends) {
      pen
        .begin()
        .box(x - 0.42 * size, y - 0.42 * size, 0.84 * size, 0.84 * size, 3)
        .fill("panel", 0.8)
        .stroke("muted", 1);
      pen.icon(link.walkable ? "stairs" : "vent", [x, y], iconSize, "text");
    }
  }
  for (const place of hidingPlaces)
    pen.icon("locker", camera.spot(place), Math.max(iconSize, 16), "door");
  for (const [index, lamp] of lamps.entries()) {
    const [spot, isOn] = [camera.spot(run.props.lampAt(index, tick)), switchedAt(lamp.on, tick)];
    pen.icon("lamp", spot, iconSize, isOn ? "noticed" : "muted");
    labels.reserveRound(spot, iconSize / 2);
    if (!isOn) pen.icon("fail", spot, iconSize, "muted");
  }
  floors.forEach(({ y }, floor) => {
    if (floors.length === 1) return;
    const [[left, top], text] = [camera.corner(floor), `Floor ${floor} · ${y} m`];
    pen.text(text, [left, top - 10], "muted", 11);
    labels.reserve([left, top - 18, pen.measure(text, 11), 16]);
  });
}

/** @param {Scene} scene */
export function drawScaleBar({ pen, camera }) {
  const length = roundStep(48 / camera.scale);
  const [right, y, text] = [camera.width - 14, camera.height - 12, `${+length.toPrecision(1)} m`];
  const left = right - length * camera.scale;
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
