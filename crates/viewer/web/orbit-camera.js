// Where the world falls on the screen, seen from an angle. There is no perspective, so one scale
// holds everywhere, and what is level stays in proportion.

import { Camera } from "./camera.js";
import { between, clamp } from "./format.js";
import { extentOf } from "./mesh-level.js";

/** @import { Spot } from "./camera.js" */
/** @import { Point } from "./data.js" */
/** @import { MeshLevel } from "./mesh-level.js" */
/** @import { Pen } from "./pen.js" */
/** @import { View } from "./view.js" */

const RADIANS_A_PIXEL = Math.PI / 360;
const FIRST_YAW = Math.PI / 6;
const FIRST_PITCH = Math.PI / 4;
const LEAST_PITCH = Math.PI / 18;
/** Room for walls and actors over the highest ground, in metres. */
const HEADROOM = 2.5;

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export class OrbitCamera extends Camera {
  isPlan = false;
  yaw = FIRST_YAW;
  pitch = FIRST_PITCH;
  /** The point in the middle of the screen. @type {Point} */
  target = [0, 0, 0];

  /** @param {View} view @param {MeshLevel} mesh */
  constructor(view, mesh) {
    super(view.run);
    this.view = view;
    this.mesh = mesh;
    /** @param {Point} point */
    this.away = (point) =>
      view.storey < mesh.storeys.length ? Math.sign(mesh.floorAt(point[1]) - view.storey) : 0;
  }

  get key() {
    return [this.width, this.height, this.target, this.scale, this.yaw, this.pitch].join();
  }

  /** The ways in the world that lead right on the screen, up it and out of it. */
  get axes() {
    const [sin, cos] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    const [rise, run] = [Math.sin(this.pitch), Math.cos(this.pitch)];
    return [
      [cos, 0, -sin],
      [-sin * rise, run, -cos * rise],
      [sin * run, rise, cos * run],
    ];
  }

  /** @param {Point} point @returns {Spot} */
  spot(point) {
    const [right, up] = this.axes;
    const offset = point.map((part, axis) => part - this.target[axis]);
    return [
      this.width / 2 + dot(offset, right) * this.scale,
      this.height / 2 - dot(offset, up) * this.scale,
    ];
  }

  /** The point at a height that falls on a spot. @param {Spot} spot @param {number} y @returns {Point} */
  pointAt([across, down], y) {
    const [sin, cos] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    const right = (across - this.width / 2) / this.scale;
    const up = (this.height / 2 - down) / this.scale;
    const back = (up - (y - this.target[1]) * Math.cos(this.pitch)) / Math.sin(this.pitch);
    const [x, , z] = this.target;
    return [x + right * cos - back * sin, y, z - right * sin - back * cos];
  }

  /** @param {number} heading */
  bearing(heading) {
    const turned = heading + this.yaw;
    return Math.atan2(Math.sin(turned) * Math.sin(this.pitch), Math.cos(turned));
  }

  /** @param {Pen} pen @param {Point} centre @param {number} radius */
  disc(pen, centre, radius) {
    const across = radius * this.scale;
    const down = across * Math.sin(this.pitch);
    pen.begin().context.ellipse(...this.spot(centre), across, down, 0, 0, 2 * Math.PI);
    return pen;
  }

  /** Shows the ground of the storey that the reader chose, or else of those on which something happens. */
  fit() {
    const { mesh, view } = this;
    const chosen = mesh.storeys[view.chosenStorey ?? -1];
    const shown = mesh.storeys.filter(
      (storey, index) => storey === chosen || mesh.featured.includes(index),
    );
    const corners = shown.flatMap(({ ground }) => ground.flatMap((face) => mesh.cornersOf(face)));
    const points =
      corners.length && view.chosenStorey !== mesh.storeys.length ? corners : mesh.points;
    const [[left, bottom], [right, top]] = extentOf(this.seen(points));
    const [width, height] = [right - left + 2, top - bottom + HEADROOM + 2];
    this.target = between(...extentOf(points), 0.5);
    this.scale = clamp(Math.min(this.width / width, (this.height - 30) / height), 1e-3, 110);
    const [[x, y]] = this.seen([this.target]);
    const middle = [(left + right) / 2, (bottom + top + HEADROOM) / 2];
    this.pan((x - middle[0]) * this.scale, (middle[1] - y) * this.scale);
    this.isFitted = true;
  }

  /** Points along its own axes. @param {Point[]} points */
  seen(points) {
    const { axes } = this;
    return points.map((point) => /** @type {Point} */ (axes.map((axis) => dot(point, axis))));
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.target = this.pointAt([this.width / 2 - dx, this.height / 2 - dy], this.target[1]);
    this.isFitted = false;
  }

  /** @param {Point} point */
  centreOn(point) {
    this.target = point;
    this.isFitted = false;
  }

  /** Turns the level as if it were dragged so many pixels. @param {number} dx @param {number} dy */
  turn(dx, dy) {
    this.yaw -= dx * RADIANS_A_PIXEL;
    this.pitch = clamp(this.pitch + dy * RADIANS_A_PIXEL, LEAST_PITCH, Math.PI / 2);
  }
}
