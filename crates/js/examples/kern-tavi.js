// Plays Kern and Tavi from JavaScript. The rules and the quarry come from the scenario file, and this
// module moves Tavi as its timeline does. It runs in Node.js and in a browser.

import init, { Recording, Tuning, World } from "earwitness";

const LAST_TICK = 325;
const SWORD_TICK = 68;
const COUNTER_TICK = 214;
const WALKS = [
  { start: 26, end: 68, from: [5.5, 9.5], to: [8.5, 9.5] },
  { start: 75, end: 129, from: [8.5, 9.5], to: [11.4, 10.6] },
  { start: 186, end: 214, from: [11.4, 10.6], to: [8.6, 8.2] },
];

// To match the scenario's bits, a walk is worked out in whole numbers of 2^-32 m.
const fixed = (/** @type {number} */ metres) => Math.round(metres * 2 ** 32);
const metres = (/** @type {number} */ whole) => whole / 2 ** 32;

/** @param {World} world */
function playTavi(world) {
  const { tick } = world;
  for (const { start, end, from, to } of WALKS) {
    if (tick <= start || tick > end) continue;
    const way = from.map((part, axis) => fixed(to[axis]) - fixed(part));
    const gone = way.map((whole) => Math.trunc((whole * (tick - start)) / (end - start)));
    const at = from.map((part, axis) => metres(fixed(part) + gone[axis]));
    world.give("pose", { actor: "tavi", at, facing: way.map(metres) });
  }
  if (tick === SWORD_TICK)
    world.give("emit", { sound: "sword", owner: "tavi", origin: [8.5, 8.5] });
  if (tick === COUNTER_TICK) world.give("damage", { target: "kern", attacker: "tavi" });
}

/** @param {string} scenario The text of scenarios/kern-tavi.toml. */
export async function playKernAndTavi(scenario) {
  await init();
  const tuning = new Tuning("kern-tavi.toml", { "kern-tavi.toml": scenario });
  const world = new World(tuning);
  const snapshot = world.snapshot();
  const recording = new Recording(world, tuning.name);
  let lines = "";

  while (world.tick <= LAST_TICK) {
    // As rollback netcode would: guess that Tavi does nothing, then go back for the real input.
    world.snapshotInto(snapshot);
    world.step();
    recording.capture(world);
    world.restore(snapshot);

    if (world.tick === 0) world.spawnActors(tuning);
    playTavi(world);
    world.step();
    recording.capture(world);
    recording.confirm(world.tick - 1);
    lines += world.eventLines();
  }

  // The checksum is that of a saved game, loaded into another world.
  const loaded = new World(tuning);
  loaded.load(world.save());
  const result = { lines, checksum: loaded.checksum(), replay: recording.finish() };
  for (const object of [loaded, recording, snapshot, world, tuning]) object.free();
  return result;
}
