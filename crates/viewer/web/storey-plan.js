// One storey's plan as paths in metres, made once and drawn at any scale.

import { between, clamp, roundStep } from "./format.js";
import { unpackTable } from "./unpack.js";

/** @import { Point, Table } from "./data.js" */
/** @import { MeshLevel, Storey } from "./mesh-level.js" */

/** Ground is tinted by height in steps, of which there are about this many at most. */
const HEIGHT_STEPS = 16;
const LEAST_HEIGHT_STEP = 0.2;

/** The part of a polygon to one side of a height. @param {Point[]} corners @param {number} y @param {1 | -1} side */
function keepSide(corners, y, side) {
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const [isIn, isNextIn] = [from, to].map((corner) => side * (corner[1] - y) >= 0);
    const crossing =
      isIn === isNextIn ? [] : [between(from, to, (y - from[1]) / (to[1] - from[1]))];
    return isIn ? [from, ...crossing] : crossing;
  });
}

/** @template Key @param {Map<Key, Path2D>} paths @param {Key} key */
function pathFor(paths, key) {
  const path = paths.get(key) ?? new Path2D();
  paths.set(key, path);
  return path;
}

export class StoreyPlan {
  /** @param {MeshLevel} level @param {Storey} storey */
  constructor(level, storey) {
    // Paths hold single precision, so they are measured from the level's corner.
    this.origin = level.data.origin;
    /** All of its ground that no door or piece takes away. */
    this.whole = new Path2D();
    /** Lines of equal height on slopes. */
    this.contours = new Path2D();
    this.ground = this.sliceGround(level, storey);
    this.edges = this.linesOf(storey.data.edges).get(0) ?? new Path2D();
    /** By kind. */
    this.walls = this.linesOf(storey.data.walls);
    /** @type {Map<number, Path2D>} */
    this.thinSolids = new Map();
    /** @type {Map<number, Path2D>} */
    this.thickSolids = new Map();
    this.addSolids(storey);
  }

  /** All outlines go one way round, and holes the other, so that overlaps fill. @param {Path2D} path @param {Point[]} corners */
  addOutline(path, corners, isHole = false) {
    const area = corners.reduce((sum, [x, , z], at) => {
      const [nextX, , nextZ] = corners[(at + 1) % corners.length];
      return sum + (x - nextX) * (z + nextZ - 2 * this.origin[2]);
    }, 0);
    // Filling closes it, and `closePath` is slow in a long path.
    this.addLine(path, area > 0 === isHole ? corners.toReversed() : corners);
  }

  /** @param {Path2D} path @param {Point[]} points */
  addLine(path, points) {
    points.forEach(([x, , z], at) =>
      path[at ? "lineTo" : "moveTo"](x - this.origin[0], z - this.origin[2]),
    );
  }

  /** The ground in slices of one height and one kind, lowest first. @param {MeshLevel} level @param {Storey} storey */
  sliceGround(level, { ground, y: main, low, high, base, top, tinted }) {
    const step = Math.max(roundStep((high - low) / HEIGHT_STEPS || 1e-9), LEAST_HEIGHT_STEP);
    /** @param {number} y */
    const sliceAt = (y) => Math.round((Math.min(Math.max(y, base), top) - main) / step);
    /** @type {Map<string, Path2D>} */
    const paths = new Map();
    for (const face of ground) {
      const [corners, kind] = [level.cornersOf(face), level.faces.kind[face]];
      if (level.kinds[kind].door < 0 && level.kinds[kind].piece < 0)
        this.addOutline(this.whole, keepSide(keepSide(corners, base, 1), top, -1));
      const slices = corners.map((corner) => sliceAt(corner[1]));
      for (let slice = Math.min(...slices); slice <= Math.max(...slices); slice++) {
        const [from, to] = [-0.5, 0.5].map((side) => main + (slice + side) * step);
        const part = keepSide(keepSide(corners, Math.max(from, base), 1), Math.min(to, top), -1);
        if (part.length < 3) continue;
        this.addOutline(pathFor(paths, `${slice} ${kind}`), part);
        const contour = part.filter((corner) => Math.abs(corner[1] - from) < 1e-6);
        if (contour.length === 2) this.addLine(this.contours, contour);
      }
    }
    /** A carpet lies over the bare floor of its own height. @param {number} kind */
    const layer = (kind) =>
      ["wall", "floor"].includes(level.data.materials[level.kinds[kind].material].name) ? 0 : 1;
    const slices = [...paths].map(([key, path]) => {
      const [slice, kind] = key.split(" ").map(Number);
      return { slice, kind, path, tint: clamp((slice * step) / tinted, -1, 1) };
    });
    return slices.sort((a, b) => a.slice - b.slice || layer(a.kind) - layer(b.kind));
  }

  /** @param {Table} table */
  linesOf(table) {
    const { x, z, dx, dz, kind } = unpackTable(table);
    /** @type {Map<number, Path2D>} */
    const paths = new Map();
    kind.forEach((own, at) =>
      this.addLine(pathFor(paths, own), [
        [x[at] / 1000, 0, z[at] / 1000],
        [(x[at] + dx[at]) / 1000, 0, (z[at] + dz[at]) / 1000],
      ]),
    );
    return paths;
  }

  /** @param {Storey} storey */
  addSolids({ data }) {
    const { points, kind, isHole, isThin } = unpackTable(data.rings);
    const { x, z } = unpackTable(data.corners);
    let next = 0;
    points.forEach((count, ring) => {
      /** @type {Point[]} */
      const corners = Array.from({ length: count }, () => [x[next] / 1000, 0, z[next++] / 1000]);
      const paths = isThin[ring] ? this.thinSolids : this.thickSolids;
      this.addOutline(pathFor(paths, kind[ring]), corners, isHole[ring] > 0);
    });
  }
}

/** @type {WeakMap<Storey, StoreyPlan>} */
const knownPlans = new WeakMap();

/** @param {MeshLevel} level @param {number} index */
export function planOf(level, index) {
  const storey = level.storeys[index];
  const plan = knownPlans.get(storey) ?? new StoreyPlan(level, storey);
  knownPlans.set(storey, plan);
  return plan;
}
