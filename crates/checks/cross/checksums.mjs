// Prints the checksums of a WebAssembly build: node checksums.mjs earwitness_cross.wasm

/// <reference types="node" />

import { readFile } from "node:fs/promises";
import { argv, stdout } from "node:process";

/** @typedef {{ memory: WebAssembly.Memory, earwitness_report: () => number }} Exports */

const { instance } = await WebAssembly.instantiate(await readFile(argv[2] ?? ""));
const { memory, earwitness_report: report } = /** @type {Exports} */ (instance.exports);
// The call can grow the memory, so the buffer is taken after it.
const start = report();
const bytes = new Uint8Array(memory.buffer, start);
stdout.write(bytes.subarray(0, bytes.indexOf(0)));
