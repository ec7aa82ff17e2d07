// What the orbit view draws, as lists of vertices: a place from the level's corner, and then a normal.

/** @import { Point } from "./data.js" */
/** @import { MeshLevel } from "./mesh-level.js" */

/**
 * Vertices that are drawn alike.
 * @typedef {object} Batch
 * @property {number} kind
 * @property {"ground" | "overhead" | "steep" | "crease"} role `overhead` is level, but no storey's ground.
 * @property {number} first
 * @property {number} count
 */

export const VERTEX_FLOATS = 6;
/** Faces meet in a crease if the cosine between them is under this. */
const CREASE = 0.8;
const FIGURE_SIDES = 12;

/** @param {Point[]} corners */
function normalOf([a, b, c]) {
  const [u, v] = [b, c].map((corner) => corner.map((part, axis) => part - a[axis]));
  const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const length = Math.hypot(...cross) || 1;
  return cross.map((part) => part / length);
}

/** @param {MeshLevel} level */
export function levelShapes(level) {
  const { faces, points, data } = level;
  const isGround = new Set(level.storeys.flatMap((storey) => storey.ground));
  /** @type {Map<string, number[]>} */
  const lists = new Map();
  /** @param {string} key @param {Point[]} corners @param {number[]} normal */
  const add = (key, corners, normal) => {
    const list = lists.get(key) ?? [];
    const [left, bottom, top] = data.origin;
    for (const [x, y, z] of corners) list.push(x - left, y - bottom, z - top, ...normal);
    lists.set(key, list);
  };
  /** The normal of the last face on each edge. @type {Map<number, number[]>} */
  const edges = new Map();
  faces.kind.forEach((kind, face) => {
    const corners = level.cornersOf(face);
    const normal = normalOf(corners);
    const role = isGround.has(face) ? "ground" : faces.isLevel[face] ? "overhead" : "steep";
    add(`${kind} ${role}`, corners, normal);
    // A roof that is cut away must leave no lines.
    if (role === "overhead") return;
    [faces.a[face], faces.b[face], faces.c[face]].forEach((from, at, numbers) => {
      const to = numbers[(at + 1) % 3];
      const edge = Math.min(from, to) * points.length + Math.max(from, to);
      const cosine = edges.get(edge)?.reduce((sum, part, axis) => sum + part * normal[axis], 0);
      if (Math.abs(cosine ?? 1) < CREASE) add(`${kind} crease`, [points[from], points[to]], normal);
      edges.set(edge, normal);
    });
  });
  /** @type {Batch[]} */
  const batches = [];
  const vertices = new Float32Array([...lists.values()].reduce((sum, it) => sum + it.length, 0));
  let first = 0;
  for (const [key, list] of lists) {
    const [kind, role] = key.split(" ");
    const count = list.length / VERTEX_FLOATS;
    batches.push({ kind: Number(kind), role: /** @type {Batch["role"]} */ (role), first, count });
    vertices.set(list, first * VERTEX_FLOATS);
    first += count;
  }
  return { vertices, batches };
}

/** A pawn of radius 1 and height 1, standing at the origin. */
export function figureShape() {
  const profile = [
    [1, 0],
    [0.7, 0.72],
    [0.25, 0.8],
    [0.5, 0.86],
    [0.5, 0.95],
    [0, 1],
  ];
  /** @param {number} ring @param {number} side */
  const vertex = (ring, side) => {
    const [[radius, y], angle] = [profile[ring], (2 * Math.PI * side) / FIGURE_SIDES];
    const [x, z] = [Math.cos(angle), Math.sin(angle)];
    return [radius * x, y, radius * z, 0.8 * x, 0.6, 0.8 * z];
  };
  const vertices = [];
  for (let ring = 0; ring + 1 < profile.length; ring++) {
    for (let side = 0; side < FIGURE_SIDES; side++) {
      const [a, b] = [vertex(ring, side), vertex(ring, side + 1)];
      const [c, d] = [vertex(ring + 1, side), vertex(ring + 1, side + 1)];
      vertices.push(...a, ...b, ...c, ...b, ...d, ...c);
    }
  }
  return new Float32Array(vertices);
}
