// The package's entry in Node.js, which cannot fetch a file.

import { readFile } from "node:fs/promises";
import initFrom from "./index.js";

export * from "./index.js";

/** @param {import("./index.d.ts").WasmSource} [source] */
export default async function init(source) {
  await initFrom(source ?? (await readFile(new URL("./engine_bg.wasm", import.meta.url))));
}
