// The level at any tick.

import { distance } from "./format.js";
import { appendTable, countWhile, unpack } from "./unpack.js";

/** @import { LevelData, Light, Material, Point, Update } from "./data.js" */

/** The state of a door or a lamp. @param {[number, boolean][]} history @param {number} tick */
export function switchedAt(history, tick) {
  return history[Math.max(0, countWhile(history, ([since]) => since <= tick) - 1)][1];
}

/** @param {Material} material */
const isBedrock = ({ solid, opaque, height, soundLoss }) =>
  solid && opaque && height === null && soundLoss === null;

export class Level {
  /** What one of its floors is called. */
  floorWord = "floor";

  /** @param {LevelData} data */
  constructor(data) {
    this.data = data;
    this.hasMap = data.floors.length > 0;
    this.width = data.columns * data.cell;
    this.depth = data.rows * data.cell;
    this.planned = data.floors.map((floor) => Uint8Array.from(unpack(floor.cells)));
    this.cells = this.planned.map((cells) => cells.slice());
    /** @type {Record<string, number[]>} */
    this.changes = { tick: [], floor: [], column: [], row: [], material: [] };
    /** @type {Light[]} */
    this.light = [];
    /** How many of the changes `cells` has had. */
    this.applied = 0;
    /** The materials that are ever on the map. */
    this.used = /** @type {Set<number>} */ (new Set());
    for (const cells of this.planned) cells.forEach((material) => this.used.add(material));
    /** The cells of each floor that are drawn: the first column and row, and those past the last. */
    this.bounds = data.mesh ? [] : this.planned.map((_, floor) => this.boundsOf(floor));
    /** The floors that the map shows until the reader moves it. */
    this.featured = [...data.floors.keys()];
  }

  /** @param {Update} update */
  append({ cellChanges, switches, light }) {
    for (const [list, index, key, tick, state] of switches) {
      const things = /** @type {Record<string, unknown>[]} */ (this.data[list]);
      /** @type {[number, boolean][]} */ (things[index][key]).push([tick, state]);
    }
    for (const sample of light) this.light.push(sample);
    if (!cellChanges.tick) return;
    appendTable(this.changes, cellChanges);
    unpack(cellChanges.material).forEach((material) => this.used.add(material));
    if (!this.data.mesh) this.bounds = this.planned.map((_, floor) => this.boundsOf(floor));
  }

  /** An upper floor is often smaller than the ground, and the solid round it is left out. @param {number} floor */
  boundsOf(floor) {
    const { columns, rows, materials, floors, doors } = this.data;
    const box = [columns, rows, 0, 0];
    /** @param {number} column @param {number} row */
    const keep = (column, row) => {
      box[0] = Math.min(box[0], Math.max(column - 1, 0));
      box[1] = Math.min(box[1], Math.max(row - 1, 0));
      box[2] = Math.max(box[2], Math.min(column + 2, columns));
      box[3] = Math.max(box[3], Math.min(row + 2, rows));
    };
    if (floors.length > 1) {
      const isKept = materials.map((material) => !isBedrock(material));
      const { changes } = this;
      this.planned[floor].forEach((material, at) => {
        if (isKept[material]) keep(at % columns, Math.floor(at / columns));
      });
      changes.floor.forEach((on, at) => on === floor && keep(changes.column[at], changes.row[at]));
      for (const [on, column, row] of doors.flatMap((door) => door.cells))
        if (on === floor) keep(column, row);
    }
    return box[2] ? box : [0, 0, columns, rows];
  }

  /** A floor's bounds in metres. @param {number} floor */
  boxOf(floor) {
    const { origin, cell } = this.data;
    return this.bounds[floor].map((edge, at) => origin[at % 2 ? 2 : 0] + edge * cell);
  }

  /** The link that leads from near one point to near another, if any. @param {Point} from @param {Point} to */
  linkBetween(from, to) {
    /** @param {Point} start @param {Point} end */
    const gap = (start, end) => Math.max(distance(from, start), distance(to, end));
    const gaps = this.data.links.map((link) =>
      Math.min(gap(link.from, link.to), gap(link.to, link.from)),
    );
    const least = Math.min(...gaps);
    const isOnOneFloor = this.floorAt(from[1]) === this.floorAt(to[1]);
    const slack = isOnOneFloor ? 0.1 : 1.5;
    return least < slack * this.data.cell ? this.data.links[gaps.indexOf(least)] : undefined;
  }

  /** The stairs that a point is on, if it is between floors. @param {Point} point */
  stairsAt(point) {
    return this.data.links.find(
      ({ from, to }) =>
        Math.min(Math.abs(point[1] - from[1]), Math.abs(point[1] - to[1])) > 0.05 &&
        distance(from, point) + distance(point, to) < distance(from, to) + 0.05,
    );
  }

  /** Whether a leg changes floor or takes a link. @param {Point} from @param {Point} to */
  isHop(from, to) {
    return this.floorAt(from[1]) !== this.floorAt(to[1]) || Boolean(this.linkBetween(from, to));
  }

  /** A point on the floor that a lamp lights. On a grid, any height on a floor will do. @param {Point} point */
  groundUnder(point) {
    return point;
  }

  /** A way with a point on each side of wherever it changes floor. On a grid it has them already. @param {Point[]} points */
  withCrossings(points) {
    return points;
  }

  /** @param {number} tick */
  seek(tick) {
    const { tick: ticks, floor, column, row, material } = this.changes;
    const due = countWhile(ticks, (since) => since <= tick);
    if (due < this.applied) {
      this.cells.forEach((cells, index) => cells.set(this.planned[index]));
      this.applied = 0;
    }
    for (let at = this.applied; at < due; at++) {
      this.cells[floor[at]][row[at] * this.data.columns + column[at]] = material[at];
    }
    this.applied = due;
  }

  /** The highest floor at or below a height. @param {number} y */
  floorAt(y) {
    return Math.max(0, countWhile(this.data.floors, (floor) => floor.y <= y + 0.02) - 1);
  }

  /** @param {number} tick */
  lightAt(tick) {
    const { light } = this;
    return light.at(countWhile(light, (sample) => sample.tick <= tick) - 1);
  }
}
