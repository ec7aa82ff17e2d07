// The shapes of the JSON that the Rust half writes and reads. Types only.

/** @import { Point, Remark, Setup, Update } from "../../viewer/web/data.js" */

/** @typedef {Record<string, string | Uint8Array>} FileSet By path. What the editor can show is text. */
/** @typedef {{file: string, line: number, column: number, message: string}} Problem */

/**
 * @typedef {{do: "set", keys: string[], value: string}
 *   | {do: "remove", keys: string[]}
 *   | {do: "paint", keys: string[], cells: number[][], mark: string}} Edit
 */

/** @typedef {{file: string, keys: string[], first: Edit[]}} Target Where a value goes, and what the file needs first. */
/** @typedef {{name: string, mark: string, first: Edit[]}} Brush */
/** @typedef {{name: string, kind: "actor" | "place" | "lamp" | "stop", at: Point, isCell: boolean, target: Target}} Handle */
/** @typedef {{group: string, label: string, unit: string, range: number[], value: number, target: Target}} Setting */
/** @typedef {{maps: (Target | null)[], brushes: Brush[], handles: Handle[], settings: Setting[]}} Outline */

/**
 * @typedef {object} About
 * @property {number} end The last tick that the run can have.
 * @property {string | null} player Whom the reader is playing.
 * @property {string[]} playable
 * @property {Point | null} goal
 * @property {string[]} files Those that were read, the scenario's own first.
 * @property {Problem[]} warnings
 * @property {Outline | null} outline Null for a replay.
 */

/**
 * @typedef {object} Progress
 * @property {Update} update
 * @property {boolean} isOver
 * @property {{throws: number | null, landing: Point, usable: string | null} | null} [status]
 * @property {"caught" | "reached_goal" | null} [ending]
 */

/** @typedef {Progress & {setup: Setup, about: About}} Opening */
/** @typedef {{expectations: number, failures: Remark[], problems: Problem[]}} Findings */

/**
 * @typedef {object} Input
 * @property {number[]} [way] As x and z.
 * @property {"sneak" | "walk" | "run"} [gait]
 * @property {boolean} [throws]
 * @property {number[]} [aim] As x and z.
 * @property {boolean} [uses]
 */

/** @typedef {[ticks: number, input: Input][]} History */

export {};
