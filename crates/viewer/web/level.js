// The level at any tick.

import { countWhile, unpack, unpackTable } from "./unpack.js";

/** @import { LevelData } from "./data.js" */

/** The state of a door or a lamp. @param {[number, boolean][]} history @param {number} tick */
export function switchedAt(history, tick) {
  return history[Math.max(0, countWhile(history, ([since]) => since <= tick) - 1)][1];
}

export class Level {
  /** @param {LevelData} data */
  constructor(data) {
    this.data = data;
    this.hasMap = data.floors.length > 0;
    this.width = data.columns * data.cell;
    this.depth = data.rows * data.cell;
    this.planned = data.floors.map((floor) => Uint8Array.from(unpack(floor.cells)));
    this.cells = this.planned.map((cells) => cells.slice());
    this.changes = unpackTable(data.changes);
    /** How many of the changes `cells` has had. */
    this.applied = 0;
    /** The materials that are ever on the map. */
    this.used = new Set(this.changes.material);
    for (const cells of this.planned) cells.forEach((material) => this.used.add(material));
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
    const { light } = this.data;
    return light.at(countWhile(light, (sample) => sample.tick <= tick) - 1);
  }
}
