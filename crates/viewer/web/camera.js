// Where the world falls on the screen.

import { clamp } from "./format.js";
import { Sheet } from "./sheet.js";

/** @import { Point } from "./data.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Run } from "./run.js" */
/** @typedef {[number, number]} Spot Pixels on the stage, or metres on the sheet. */

export class Camera {
  isPlan = true;

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.level = run.level;
    this.width = 1;
    this.height = 1;
    /** The middle of the view on the sheet, and pixels to the metre. */
    this.x = 0;
    this.z = 0;
    this.scale = 1;
    this.sheet = new Sheet(run.level, 1);
    /** Until the reader pans or zooms, it keeps everything in view as the window changes. */
    this.isFitted = true;
  }

  /** Changes whenever the picture would. */
  get key() {
    return [
      this.width,
      this.height,
      this.x,
      this.z,
      this.scale,
      this.sheet.across,
      this.isFitted,
    ].join();
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    [this.width, this.height] = [width, height];
    if (this.isFitted) this.fit();
  }

  /** @param {Point} point @returns {Spot} */
  spot([x, y, z]) {
    const [dx, dz] = this.sheet.shifts[this.level.floorAt(y)] ?? [0, 0];
    return [
      (x + dx - this.x) * this.scale + this.width / 2,
      (z + dz - this.z) * this.scale + this.height / 2,
    ];
  }

  /** The point on a floor that is drawn at a spot, if a floor is. @param {Spot} spot */
  groundAt([x, y]) {
    const isInside = (/** @type {number[]} */ [left, top, width, height]) =>
      x >= left && y >= top && x < left + width && y < top + height;
    const { floors } = this.level.data;
    const floor = floors.findIndex((_, at) => this.showsFloor(at) && isInside(this.box(at)));
    if (!this.isPlan || (floor < 0 && this.level.hasMap)) return null;
    const height = floors[floor]?.y ?? 0;
    const [left, top] = this.spot([0, height, 0]);
    /** @type {Point} */
    const point = [(x - left) / this.scale, height, (y - top) / this.scale];
    return { point, floor };
  }

  /** Where something is that stands at a point, some metres up. @param {Point} point @param {number} metres @returns {Spot} */
  spotOver(point, metres) {
    return this.spot([point[0], point[1] + metres * Number(!this.isPlan), point[2]]);
  }

  /** The angle on the screen of a heading on the ground. @param {number} heading */
  bearing(heading) {
    return heading;
  }

  /** Begins a path round a circle on the ground. @param {Pen} pen @param {Point} centre @param {number} radius */
  disc(pen, centre, radius) {
    return pen.begin().circle(this.spot(centre), radius * this.scale);
  }

  /** Whether two points are drawn on different floors of the sheet. @param {Point} from @param {Point} to */
  parts(from, to) {
    return this.isPlan && this.level.floorAt(from[1]) !== this.level.floorAt(to[1]);
  }

  /** Which way a point lies from the storey that is looked into, or 0 if it is in plain view. @type {(point: Point) => number} */
  away = () => 0;

  /** The top-left corner of a floor. @param {number} floor */
  corner(floor) {
    const { origin, floors } = this.level.data;
    return this.spot([origin[0], floors[floor].y, origin[2]]);
  }

  /** The left, top, width and height of what is drawn of a floor. @param {number} floor */
  box(floor) {
    const [left, top, right, bottom] = this.sheet.boxes[floor];
    return [
      (left - this.x) * this.scale + this.width / 2,
      (top - this.z) * this.scale + this.height / 2,
      (right - left) * this.scale,
      (bottom - top) * this.scale,
    ];
  }

  /** @param {Spot} spot @param {number} margin */
  shows([x, y], margin) {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** Until the reader moves the map, a storey on which nothing happens stays out of it. @param {number} floor */
  showsFloor(floor) {
    if (this.isFitted && !this.level.featured.includes(floor)) return false;
    const [x, y, width, height] = this.box(floor);
    return x < this.width && y < this.height && x + width > 0 && y + height > 0;
  }

  /** Shows one floor, or everything. @param {number} [floor] */
  fit(floor) {
    this.isFitted = floor === undefined;
    if (!this.level.hasMap) return this.frame(this.extentOfPlain());
    if (floor !== undefined) return this.frame(this.sheet.boxes[floor]);
    /** @param {number} across */
    const arrange = (across) => {
      this.sheet = new Sheet(this.level, across);
      this.frame(this.sheet.whole);
      return this.scale;
    };
    const scales = this.level.featured.map((_, index) => arrange(index + 1));
    arrange(scales.indexOf(Math.max(...scales)) + 1);
  }

  extentOfPlain() {
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    /** @param {number} x @param {number} z */
    const add = (x, z) =>
      box.splice(
        0,
        4,
        Math.min(box[0], x),
        Math.min(box[1], z),
        Math.max(box[2], x),
        Math.max(box[3], z),
      );
    for (const noise of this.run.noises) add(noise.at[0], noise.at[2]);
    for (const actor of this.run.actors) {
      for (const tick of actor.tracks.body.ticks) {
        const body = actor.shape("body", tick);
        if (body) add(body.at[0], body.at[2]);
      }
    }
    if (box[0] === Infinity) add(0, 0);
    const pad = 4 + 0.08 * Math.max(box[2] - box[0], box[3] - box[1]);
    return [box[0] - pad, box[1] - pad, box[2] + pad, box[3] + pad];
  }

  /** @param {number[]} box */
  frame([left, top, right, bottom]) {
    // The margins are for the floors' titles and the scale bar.
    const [sides, ends] = [20, 46];
    const [width, height] = [Math.max(this.width - sides, 1), Math.max(this.height - ends, 1)];
    [this.x, this.z] = [(left + right) / 2, (top + bottom) / 2];
    this.scale = Math.min(
      width / (right - left),
      height / (bottom - top),
      110 / this.level.data.cell,
    );
  }

  /** @param {number} dx @param {number} dy Pixels that the picture moves by. */
  pan(dx, dy) {
    this.x -= dx / this.scale;
    this.z -= dy / this.scale;
    this.isFitted = false;
  }

  /** @param {number} factor @param {Spot} [about] */
  zoom(factor, about = [this.width / 2, this.height / 2]) {
    const [dx, dy] = [about[0] - this.width / 2, about[1] - this.height / 2];
    this.pan(-dx, -dy);
    this.scale = clamp(this.scale * factor, 1e-4, 400 / this.level.data.cell);
    this.pan(dx, dy);
  }

  /** @param {Point} point */
  centreOn(point) {
    const [x, y] = this.spot(point);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }
}
