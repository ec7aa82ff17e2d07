// The floors of a level, laid out next to each other on one sheet. The top floor comes first,
// and storeys on which nothing happens come last.

/** @import { Level } from "./level.js" */

/** The gaps between floors, as shares of the level's longer side. A row's gap holds its titles. */
const GAP_ACROSS = 0.04;
const GAP_DOWN = 0.11;

/** @param {number[]} floors @param {number} across */
const inRows = (floors, across) =>
  floors.flatMap((_, at) => (at % across ? [] : [floors.slice(at, at + across)]));

export class Sheet {
  /** @param {Level} level @param {number} across How many floors share a row. */
  constructor(level, across) {
    this.across = across;
    const side = Math.max(level.width, level.depth);
    const boxes = level.cells.map((_, floor) => level.boxOf(floor));
    const others = [...boxes.keys()].filter((floor) => !level.featured.includes(floor));
    const rows = [level.featured, others].flatMap((floors) => inRows(floors.toReversed(), across));
    /** How far each floor is moved, in metres. @type {number[][]} */
    this.shifts = [];
    let top = 0;
    for (const row of rows) {
      const dz = top - Math.min(...row.map((floor) => boxes[floor][1]));
      let left = 0;
      for (const floor of row) {
        // Floors stay in line along the axis that they share.
        const dx = across > 1 ? left - boxes[floor][0] : 0;
        this.shifts[floor] = [dx, dz];
        left = boxes[floor][2] + dx + GAP_ACROSS * side;
      }
      top = dz + Math.max(...row.map((floor) => boxes[floor][3])) + GAP_DOWN * side;
    }
    /** Each floor's left, top, right and bottom on the sheet. */
    this.boxes = boxes.map((box, floor) =>
      box.map((edge, at) => edge + this.shifts[floor][at % 2]),
    );
    this.whole = [Math.min, Math.min, Math.max, Math.max].map((extreme, at) =>
      extreme(...level.featured.map((floor) => this.boxes[floor][at])),
    );
  }
}
