// The package's size, and what a tick costs through it beside the same tick in Rust.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { runProgram } from "../../viewer/tests/browser/harness.js";
import { earwitness, folder, gallery, write } from "../tests/project.js";

const RUNS = 5;
const TICKS = 1200;
const LEAN = ["state", "alert", "rejected"];
const SCENES = [
  { level: "scenarios/mint/mint.toml", guards: 10, thieves: 1 },
  { level: "scenarios/mint/mint.toml", guards: 200, thieves: 20 },
  { level: "scenarios/depot/depot.toml", guards: 50, thieves: 5 },
];

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Places on the ground, spread evenly, from each of which a metre's walk is clear. */
function places(world, count) {
  const [low, high] = world.level().bounds;
  const found = [];
  for (let index = 1; found.length < count; index++) {
    const along = (axis, step) => low[axis] + ((index * step) % 1) * (high[axis] - low[axis]);
    const [x, z] = [along(0, 0.7549), along(2, 0.5698)];
    if (world.line([x, z], [x + 1, z]).can_walk_straight) found.push([x, z]);
  }
  return found;
}

/** Thieves pace up and down among guards. The time includes giving commands and getting events. */
function play({ level, guards, thieves }, { kinds, isRecorded }) {
  const world = new earwitness.World(new earwitness.Tuning(level, gallery));
  const spots = places(world, guards + thieves);
  const recording = isRecorded && new earwitness.Recording(world);
  world.subscribe(kinds);
  spots.forEach((at, index) => {
    const rest = index < thieves ? { stride: 0.75 } : { profile: "guard" };
    world.give("spawn", { actor: index + 1, at, ...rest });
  });
  const start = performance.now();
  for (let tick = 0; tick < TICKS; tick++) {
    const gone = Math.abs((tick % 40) - 20) / 20;
    for (let index = 0; tick > 0 && index < thieves; index++)
      world.give("pose", { actor: index + 1, at: [spots[index][0] + gone, spots[index][1]] });
    world.step();
    if (recording) recording.record(world);
  }
  const microseconds = (1000 * (performance.now() - start)) / TICKS;
  return { microseconds, checksum: world.checksum(), replay: recording && recording.finish() };
}

await earwitness.default();
const wasm = readFileSync(join(folder, "node_modules/earwitness/engine_bg.wasm"));
const sizes = [wasm, gzipSync(wasm), brotliCompressSync(wasm)].map((it) =>
  (it.length / 1e6).toFixed(1),
);
console.log(`engine.wasm: ${sizes[0]} MB; ${sizes[1]} MB with gzip, ${sizes[2]} MB with Brotli\n`);
// Node compiles hot code again in the background, which would slow the first scene on both sides.
for (const scene of SCENES) play(scene, { kinds: null });
console.log("| level | guards | thieves | events | Rust | JavaScript | ratio |");
for (const scene of SCENES) {
  const file = write("bench.replay", play(scene, { isRecorded: true }).replay);
  for (const kinds of [LEAN, null]) {
    const runs = Array.from({ length: RUNS }, () => {
      const { microseconds, checksum } = play(scene, { kinds });
      const words = kinds ? [file, "lean"] : [file];
      const [nanoseconds, native] = runProgram("examples/time_steps", words).stdout.split(/\s/);
      assert.equal(checksum, native);
      return [nanoseconds / 1000 / TICKS, microseconds];
    });
    const [rust, script] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    const times = [rust, script].map((time) => `${time.toFixed(0)} µs`);
    const cells = [...Object.values(scene), kinds ? "lean" : "all", ...times];
    console.log(`| ${cells.join(" | ")} | ${(script / rust).toFixed(1)} |`);
  }
}
