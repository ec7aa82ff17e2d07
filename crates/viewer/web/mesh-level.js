// A level of triangles at any tick. Its floors are storeys: bands of height, each with its own plan.

import { between, clamp } from "./format.js";
import { Level, switchedAt } from "./level.js";
import { countWhile, unpack, unpackTable } from "./unpack.js";

/** @import { LevelData, MeshData, Point, StoreyData } from "./data.js" */

/** Ground that rises less than this for each metre is not marked as a slope. */
const LEAST_SLOPE = 0.15;

/** The least and the greatest x, y and z. @param {Point[]} points @returns {[Point, Point]} */
export function extentOf(points) {
  const [low, high] = [Infinity, -Infinity].map((far) => /** @type {Point} */ ([far, far, far]));
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return [low, high];
}

export class Storey {
  /** @param {LevelData} level @param {StoreyData[]} all @param {number} index */
  constructor({ floors, columns, cell, origin }, all, index) {
    const data = all[index];
    this.data = data;
    this.y = floors[index].y;
    this.base = data.base ?? -Infinity;
    this.top = all[index + 1]?.base ?? Infinity;
    this.ground = unpack(data.ground);
    const heights = unpack(data.rises).map((rise) => (rise % 2 ? NaN : this.y + rise / 200));
    /** The height of each sample, or NaN. */
    this.heights = heights;
    const sorted = Float64Array.from([this.y, ...heights.filter(Number.isFinite)]).sort();
    /** Its lowest and highest ground, and the height that nearly all of it is under. */
    this.low = sorted[0];
    this.high = sorted[sorted.length - 1];
    this.usual = sorted[Math.floor(0.9 * (sorted.length - 1))];
    /** Ground is tinted as it rises or falls from the main height, and fully at this many metres. */
    this.tinted = Math.max(this.high - this.y, this.y - this.low, 2.5);
    /** Each sample that is on a ramp, stairs or a hill, and the heading that leads up it. */
    this.slopes = heights.flatMap((y, at) => {
      const [column, row] = [at % columns, Math.floor(at / columns)];
      const dx = column % (columns - 1) ? gradient(heights, at, 1, cell) : 0;
      const dz = gradient(heights, at, columns, cell);
      if (Math.hypot(dx, dz) < LEAST_SLOPE) return [];
      /** @type {Point} */
      const point = [origin[0] + (column + 0.5) * cell, y, origin[2] + (row + 0.5) * cell];
      return [{ point, heading: Math.atan2(dz, dx) }];
    });
  }
}

/** 0 unless the ground rises both to a sample and from it. @param {number[]} heights @param {number} at @param {number} step @param {number} spacing */
function gradient(heights, at, step, spacing) {
  const rises = [heights[at] - heights[at - step], heights[at + step] - heights[at]];
  const [least, most] = rises.map(Math.abs).sort((a, b) => a - b);
  const isSteady = rises[0] * rises[1] > 0 && most < 1.3 * spacing && most < 4 * least;
  return isSteady ? (rises[0] + rises[1]) / (2 * spacing) : 0;
}

export class MeshLevel extends Level {
  /** @type {Set<number>} */
  #visited = new Set();
  floorWord = "storey";

  /** @param {LevelData} data @param {MeshData} mesh */
  constructor(data, mesh) {
    super(data);
    const { x, y, z } = unpackTable(mesh.points);
    /** @type {Point[]} */
    this.points = x.map((_, at) => [x[at] / 1000, y[at] / 1000, z[at] / 1000]);
    this.faces = unpackTable(mesh.faces);
    this.kinds = mesh.kinds.map(([material, door, piece]) => ({ material, door, piece }));
    /** For each kind, whether it is an open door or a broken piece now. */
    this.gone = this.kinds.map(() => false);
    this.storeys = mesh.storeys.map((_, index) => new Storey(data, mesh.storeys, index));
    this.used = new Set(this.kinds.map(({ material }) => material));
    this.bounds = this.storeys.map((storey) => this.boundsOfStorey(storey));
    this.gates = this.findGates();
  }

  /** @param {number} face */
  cornersOf(face) {
    const { a, b, c } = this.faces;
    return [this.points[a[face]], this.points[b[face]], this.points[c[face]]];
  }

  /** The samples that hold its ground and its walls. @param {Storey} storey */
  boundsOfStorey({ ground, data: plan }) {
    const { origin, cell, columns, rows } = this.data;
    const { x, z } = unpackTable(plan.walls);
    /** @type {Point[]} */
    const walls = x.map((_, at) => [x[at] / 1000, 0, z[at] / 1000]);
    const [low, high] = extentOf([...ground.flatMap((face) => this.cornersOf(face)), ...walls]);
    if (low[0] > high[0]) return [0, 0, columns, rows];
    /** @param {Point} point @param {(samples: number) => number} round */
    const sample = (point, round) => [
      clamp(round((point[0] - origin[0]) / cell), 0, columns),
      clamp(round((point[2] - origin[2]) / cell), 0, rows),
    ];
    return [
      ...sample(low, (it) => Math.floor(it - 0.5)),
      ...sample(high, (it) => Math.ceil(it + 0.5)),
    ];
  }

  /** Where each door and piece stands, and how wide it is. */
  findGates() {
    /** @type {Map<string, {door: number, piece: number, corners: Point[]}>} */
    const gates = new Map();
    this.faces.kind.forEach((kind, face) => {
      const { door, piece } = this.kinds[kind];
      if (door < 0 && piece < 0) return;
      const gate = gates.get(`${door} ${piece}`) ?? { door, piece, corners: [] };
      gate.corners.push(...this.cornersOf(face));
      gates.set(`${door} ${piece}`, gate);
    });
    return [...gates.values()].map(({ door, piece, corners }) => {
      const [low, high] = extentOf(corners);
      const at = between(low, high, 0.5);
      // A door may be sunk into its floor.
      at[1] = Math.min(low[1] + 0.3, at[1]);
      return { door, piece, at, width: Math.hypot(high[0] - low[0], high[2] - low[2]) };
    });
  }

  /** @param {{door: number, piece: number}} part @param {number} tick */
  isGone({ door, piece }, tick) {
    const histories = [this.data.doors[door]?.open, this.data.pieces?.[piece]?.broken];
    return histories.some((history) => history && switchedAt(history, tick));
  }

  /** @param {number} tick */
  gatesAt(tick) {
    return this.gates.map((gate) => {
      const door = this.data.doors[gate.door];
      const isGone = this.isGone(gate, tick);
      const isLocked = door && !isGone && switchedAt(door.locked, tick);
      const name = door?.name ?? this.data.pieces?.[gate.piece].name;
      return { ...gate, name, isGone, icon: isLocked ? "padlock" : door ? "door" : "piece" };
    });
  }

  /** Has the map show only the storeys that hold one of these heights, or of earlier ones. @param {number[]} heights */
  feature(heights) {
    for (const y of heights) this.#visited.add(this.floorAt(y));
    if (this.#visited.size) this.featured = [...this.#visited].sort((a, b) => a - b);
  }

  /** @param {number} tick */
  seek(tick) {
    const gone = this.kinds.map((kind) => this.isGone(kind, tick));
    if (gone.some((isGone, kind) => isGone !== this.gone[kind])) this.applied++;
    this.gone = gone;
  }

  /** @param {number} y */
  floorAt(y) {
    return countWhile(this.storeys, ({ base }) => base <= y) - 1;
  }

  /** @param {Point} point @returns {Point} */
  groundUnder([x, y, z]) {
    const { origin, cell, columns, rows } = this.data;
    const column = clamp(Math.floor((x - origin[0]) / cell), 0, columns - 1);
    const row = clamp(Math.floor((z - origin[2]) / cell), 0, rows - 1);
    const heights = this.storeys.map(({ heights }) => heights[row * columns + column]);
    // Just under a floor is the ceiling of the room below. On a ramp, it is the ramp.
    const isUnder = (/** @type {number} */ height, /** @type {number} */ storey) =>
      height < y + (height === this.storeys[storey].y ? 0.05 : cell);
    return [x, heights.findLast(isUnder) ?? y, z];
  }

  /** A way up a ramp is walked on one plan as far as that goes, and then on the next. @param {Point[]} points */
  withCrossings(points) {
    return points.flatMap((to, at) => {
      const from = points[at - 1];
      if (!from || this.linkBetween(from, to)) return [to];
      const [first, last] = [from, to].map((point) => this.floorAt(point[1]));
      const way = Math.sign(last - first);
      /** @type {Point[]} */
      const crossings = [];
      for (let storey = first; storey !== last; storey += way) {
        const y = this.storeys[storey][way > 0 ? "top" : "base"];
        const [x, , z] = between(from, to, (y - from[1]) / (to[1] - from[1]));
        crossings.push([x, y - way * 1e-4, z], [x, y + way * 1e-4, z]);
      }
      return [...crossings, to];
    });
  }
}
