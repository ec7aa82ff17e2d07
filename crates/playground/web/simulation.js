// The page's end of the worker.

/** @import { Problem } from "./messages.js" */
/** @typedef {typeof import("./worker.js").calls} Calls */

/** The engine would not do something, and says why. */
export class Refusal extends Error {
  /** @param {Partial<Problem> & {message: string}} problem */
  constructor(problem) {
    super(problem.message);
    /** @type {Problem} */
    this.problem = { file: "", line: 0, column: 0, ...problem };
  }
}

/** A call was given up for a later one. Nobody needs telling. */
export class Superseded extends Error {}

export class Simulation {
  /** The calls under way, which are answered in order. @type {{resolve: (result: never) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Worker | undefined} */
  #worker;

  /** @param {WebAssembly.Module} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name @param {Parameters<Calls[Name]>} given
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, ...given) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ name, given });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Stops whatever it is working on. There is no way to interrupt a worker but to end it. */
  interrupt() {
    if (this.#waiting.length) this.#end(new Superseded());
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(this.engine);
    worker.onmessage = ({ data: { result, problem, isBroken } }) => {
      const call = this.#waiting.shift();
      if (problem) call?.reject(new Refusal(problem));
      else call?.resolve(/** @type {never} */ (result));
      if (isBroken) this.#end(new Superseded());
    };
    worker.onerror = () => this.#end(new Refusal({ message: "the engine's worker has stopped" }));
    return worker;
  }

  /** @param {Error} cause */
  #end(cause) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#waiting.splice(0)) call.reject(cause);
  }
}
