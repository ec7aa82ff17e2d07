// Options and views. A key is named as in Rust and in event lines. `just web` holds these types to
// real values.

import type * as G from "./generated.js";

export type * from "./generated.js";

/** Metres: x, y (up) and z. */
export type Point = [x: number, y: number, z: number];
/** A point as it may be given. `[x, z]` and `{ x, z }` have y at 0. */
export type PointLike =
  readonly number[] | Float32Array | Float64Array | { x: number; y?: number; z: number };
export type Cell = [column: number, row: number, floor: number];
/** It is a `bigint` only if a number cannot hold it. */
export type Id = number | bigint;
/** An actor's name, or its id. Events and views always give a name, which for the id 42 is `#42`. */
export type Actor = string | Id;

export type CommandName = keyof G.Commands;
export type EventName = keyof G.Events;
/** Any event. Its `event` says which kind, and so which other fields it has. */
export type WorldEvent = {
  [Name in EventName]: { tick: number; time: number; event: Name } & G.Events[Name];
}[EventName];

/** The content of each file, by its path. */
export type Files = Record<string, FileContent> | Map<string, FileContent>;
export type FileContent = string | Uint8Array | ArrayBuffer;

/** The names that a world knows. `others` has factions, squads, keys and the names in its rules and level. */
export interface Names {
  actors: string[];
  objects: string[];
  others: string[];
}

export interface TuningOptions {
  /** Changes to make as it loads, each written as for `earwitness run --set`. */
  set?: readonly string[];
}

export interface WorldOptions {
  /** By default, the tuning's. */
  seed?: Id;
}

export interface LoadOptions {
  /** Whether to take a game that was saved under other settings, or in a retouched level. */
  allow_changes?: boolean;
}

export interface Presentation {
  /** How long a noise's ring lasts. */
  ring_seconds?: number;
  /** The factor on the strength of haptics. */
  haptic_scale?: number;
}

/** What to draw, besides bodies, beliefs and attacks. */
export interface ShapeOptions {
  cones?: boolean;
  evidence?: boolean;
  searched?: boolean;
}

/** A game's own answers, such as from its physics. Each pair of points is asked about once a tick. */
export interface Geometry {
  /** How far sound travels between two points, with any loss on the way, or `null` if it cannot. */
  distance(from: Point, to: Point): number | null;
  lineOfSight(from: Point, to: Point): boolean;
}

/** An error or a warning about a file. */
export interface Problem {
  file: string;
  /** From 1, or 0 if it is about the whole file. */
  line: number;
  column: number;
  message: string;
}

export interface ActorView {
  position: Point;
  /** 1 long, or zero if it sees all round. */
  facing: Point;
  speed: number;
  radius: number;
  profile: string | null;
  faction: string;
  squad: string | null;
  stance: string;
  equipment: string[];
  keys: string[];
  hiding_in: string | null;
  disguise: string | null;
  /** What it carries. Each has one of the three. */
  loads: { lamp: string | null; object: string | null; body: string | null }[];
  eye_height: number | null;
  footsteps: { sound: string; stride: number } | null;
  charges: number;
  surface: string;
  light: number;
  concealment: number;
  has_senses: boolean;
}

export interface Evidence {
  point: Point;
  /** Metres by which the point may be out. */
  uncertainty: number;
  confidence: number;
  tick: number;
  expires: number;
  sense: G.Sense;
  alert: G.Alert;
  second_hand: boolean;
  /** Who it is of, if the NPC saw or touched them. */
  label: string | null;
  contact: G.Contact;
  heading: Point;
  sound: string | null;
  category: G.Category | null;
}

export interface Mind {
  profile: string;
  alert: G.Alert;
  /** The level below which it does not calm down, and until which tick. */
  alert_floor: { alert: G.Alert; until: number } | null;
  /** The evidence that it acts on. */
  belief: Evidence | null;
  /** Whom it has spotted and is still following. */
  target: string | null;
  evidence: Evidence[];
  awareness: { target: string; meter: number; tier: G.Tier }[];
  pan: G.PanMotion | null;
  /** `null` if it has no hunter. */
  state: G.State | null;
  state_since: number;
  state_until: number | null;
  /** What a hunter wants to do, for a game that moves the body itself. */
  intent: { destination: Point | null; speed: number; facing: Point; door: string | null };
  strike: { point: Point; radius: number; from: Point | null } | null;
  patrol: string | null;
  search_target: Point | null;
  searched: Point[];
  leash: { centre: Point; radius: number } | null;
}

export interface ReplicaMind {
  actor: string;
  alert: G.Alert;
  state: G.State | null;
  belief: Evidence | null;
}

export interface Noise {
  id: number;
  tick: number;
  sound: string;
  category: G.Category;
  owner: string | null;
  origin: Point;
  end: Point | null;
  real: Point | null;
  loudness: number;
  radius: number;
  material: string;
  lifetime_ticks: number;
  cost: number;
}

export interface MaskingWindow {
  noise: number;
  sound: string;
  origin: Point;
  radius: number;
  since: number;
  until: number;
  seconds_left: number;
}

export interface Surroundings {
  noises: Noise[];
  masking: MaskingWindow[];
  objects: { object: string; at: Point; alert: G.Alert | null; carrier: string | null }[];
  empty_posts: { actor: string; at: Point }[];
}

export interface Cue {
  actor: string | null;
  target: string | null;
  point: Point;
  ring: { radius: number; seconds: number };
  icon: G.Icon;
  /** English text, and a key to translate it by. */
  caption: { key: string; text: string };
  haptic: { strength: number; seconds: number };
}

export interface NoiseMeter {
  loudness: number;
  /** The least loudness that anybody would hear, or `null` if nobody could. */
  limit: number | null;
  /** The loudness as a share of the limit. */
  fill: number;
  listener: string | null;
  masking: number;
  masked_by: number | null;
  is_heard: boolean;
}

export interface SurfaceWarning {
  material: string;
  point: Point;
  distance: number;
  loudness: number;
  underfoot: number;
}

export interface Visibility {
  /** How fast the awareness meter would fill: the product of the other factors. */
  product: number;
  nearness: number;
  centrality: number;
  light: number;
  movement: number;
  stance: number;
  exposure: number;
  is_instant: boolean;
}

export interface Preview {
  hearers: { listener: string; noise: number; distance: number; power: number; alert: G.Alert }[];
  watchers: { watcher: string; distance: number; meter: number; tier: G.Tier }[];
  meter: NoiseMeter | null;
  events: WorldEvent[];
}

export interface Shape {
  role: G.Role;
  actor: string | null;
  /** A disc, a disc swept between two points, a closed outline, or separate marks. */
  form: "circle" | "capsule" | "fan" | "points";
  points: Point[];
  radius: number;
  strength: number;
}

export interface SoundField {
  /** The first sample. The rest follow along x and then z, `spacing` apart. */
  first: Point;
  spacing: number;
  columns: number;
  distances: (number | null)[];
}

export interface LevelView {
  /** The least and the greatest corner, or `null` on the open plain. */
  bounds: Point[] | null;
  doors: { door: string; is_open: boolean; is_locked: boolean }[];
  pieces: { piece: string; is_broken: boolean }[];
  lamps: { lamp: string; is_lit: boolean; lamp_pose: { at: Point; facing: Point } }[];
}

export interface Line {
  /** The share of a target that shows, or `null` if the view is blocked. */
  sight: number | null;
  sight_stop: Point;
  blocker: string | null;
  is_unobstructed: boolean;
  can_walk_straight: boolean;
  stop_short_of_walls: Point;
}

export interface Spot {
  contains: boolean;
  light: number;
  surface: string;
  ground_below: Point | null;
  door: string | null;
  /** `null` on a mesh, and off the map. */
  cell: { cell: Cell; centre: Point; material: string | null; is_walkable: boolean } | null;
}

export interface Route {
  /** Without the start. */
  waypoints: Point[];
  reaches_goal: boolean;
}

export interface SoundRoute {
  /** With the loss of what it crosses. */
  distance: number;
  /** The way that it comes from, at the listener. */
  direction: Point;
  straight: number;
  points: Point[];
}
