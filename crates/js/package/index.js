// The package's entry in a browser. The build writes engine.js beside it.

import load, * as engine from "./engine.js";

export { Recording, Replica, Snapshot, World } from "./engine.js";

let isLoaded = false;

// The generated code finds a freed object only once it is in WebAssembly, where throwing loses stack
// for good. So the field that it reads first is made to throw.
for (const [name, kind] of Object.entries(engine)) {
  const { free } = "prototype" in kind ? kind.prototype : {};
  if (!free) continue;
  /** @this {object} */
  function freeOnce() {
    free.call(this);
    Object.defineProperties(this, {
      free: { value() {} },
      __wbg_ptr: {
        enumerable: false,
        get() {
          throw new Error(`this ${name} has been freed`);
        },
      },
    });
  }
  kind.prototype.free = freeOnce;
  if (Symbol.dispose)
    kind.prototype[Symbol.dispose] = function () {
      this.free();
    };
}

/** @param {import("./index.d.ts").WasmSource} [source] */
export default async function init(source) {
  await load({ module_or_path: source ?? new URL("./engine_bg.wasm", import.meta.url) });
  isLoaded = true;
}

/** Everything else is made from a tuning or a replay, so only those two need to ask. */
function checkLoaded() {
  if (!isLoaded) throw new Error("Earwitness is not loaded yet: `await init()` first");
}

export class FileError extends Error {
  name = "FileError";

  /** @param {string} message @param {import("./types.js").Problem} problem */
  constructor(message, problem) {
    super(message);
    this.problem = problem;
  }
}

export class Tuning extends engine.Tuning {
  /** @param {ConstructorParameters<typeof engine.Tuning>} given */
  constructor(...given) {
    checkLoaded();
    try {
      super(...given);
    } catch (error) {
      const { message, problem } = /** @type {FileError} */ (error);
      throw problem ? new FileError(message, problem) : error;
    }
  }
}

export class Replay extends engine.Replay {
  /** @param {ConstructorParameters<typeof engine.Replay>} given */
  constructor(...given) {
    checkLoaded();
    super(...given);
  }
}
