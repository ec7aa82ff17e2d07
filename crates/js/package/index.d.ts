/// <reference lib="esnext.disposable" />

import type { InitInput } from "./engine.js";
import type { Problem } from "./types.js";

export { Recording, Replay, Replica, Snapshot, Tuning, World } from "./engine.js";
export type * from "./types.js";

/** What `new Tuning` throws for a mistake in a file. */
export class FileError extends Error {
  private constructor();
  readonly problem: Problem;
}

/** The address of `engine.wasm`, a response with it, its bytes, or the compiled module. */
export type WasmSource = InitInput | Promise<InitInput>;

/** Loads the engine. Await it once, before anything else. By default it finds `engine.wasm` itself. */
export default function init(source?: WasmSource): Promise<void>;
