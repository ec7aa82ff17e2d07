// Runs the engine off the page's thread, so that nothing it does can freeze the page.

import init, { Files, Session, asOneFile, scenarioFor } from "./generated/engine.js";

/** @import { FileSet, History, Input } from "./messages.js" */

/** How long it plays a script for, before it sends what it has. */
const BATCH_MILLISECONDS = 60;

/** @type {Session | undefined} */
let current;

function session() {
  if (!current) throw new Error("there is no run, because the scenario has an error");
  return current;
}

/** @template T @param {FileSet} set @param {(files: Files) => T} use */
function withFiles(set, use) {
  const files = new Files();
  for (const [path, content] of Object.entries(set))
    files.add(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  try {
    return use(files);
  } finally {
    files.free();
  }
}

/** What the page can ask for. Those that give text give JSON, or a file. */
export const calls = {
  /** It plays the first tick, and then any `history`. @param {FileSet} set @param {string} path @param {string | undefined} player @param {History} history */
  open(set, path, player, history) {
    current?.free();
    current = undefined;
    const content = set[path];
    current =
      path.endsWith(".replay") && typeof content !== "string"
        ? Session.replay(content)
        : withFiles(set, (files) => Session.open(files, path, player));
    current.advance(1, "{}");
    for (const [ticks, input] of history) current.advance(ticks, JSON.stringify(input));
    return current.take();
  },

  /** @param {number} ticks @param {Input} input */
  play(ticks, input) {
    session().advance(ticks, JSON.stringify(input));
    return session().take();
  },

  runOn() {
    const until = performance.now() + BATCH_MILLISECONDS;
    while (session().advance(1, "{}") && performance.now() < until);
    return session().take();
  },

  check: () => session().check(),
  replayFile: () => session().replayFile(),
  scenarioTest: () => session().scenarioTest(),
  /** @param {FileSet} set @param {string} path */
  asOneFile: (set, path) => withFiles(set, (files) => asOneFile(files, path)),
  /** @param {FileSet} set @param {string} path */
  scenarioFor: (set, path) => withFiles(set, (files) => scenarioFor(files, path)),
};

/** @type {Promise<unknown>} */
let loaded;

// The first message is the compiled engine.
addEventListener("message", async ({ data }) => {
  if (data instanceof WebAssembly.Module) return (loaded = init({ module_or_path: data }));
  /** @type {{name: keyof typeof calls, given: never[]}} */
  const { name, given } = data;
  try {
    await loaded;
    postMessage({ result: /** @type {Function} */ (calls[name])(...given) });
  } catch (error) {
    // The engine refuses with JSON. Anything else may have left its memory in a mess.
    const isRefusal = typeof error === "string";
    const problem = isRefusal ? JSON.parse(error) : { message: String(error) };
    postMessage({ problem, isBroken: !isRefusal });
  }
});
