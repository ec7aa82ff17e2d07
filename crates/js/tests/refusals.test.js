// Bad input throws an error that names the cause, and leaves the world as it was.

import assert from "node:assert/strict";
import { test } from "node:test";
import { YARD, earwitness, stepFor, worldOf } from "./project.js";

const { FileError, Recording, Replay, Replica, Tuning, World } = earwitness;
await earwitness.default();

const tuningOf = (text, options) => new Tuning("a.toml", { "a.toml": text }, options);
const cycle = [];
cycle.push(cycle);

function freed(object) {
  object.free();
  return object;
}

/** Whether it goes on as a world would that nothing had happened to. */
function assertUntouched(world) {
  const ends = [world, worldOf(YARD)].map((it) => {
    it.give("emit", { sound: "collision", owner: "thief" });
    return [stepFor(it, 30), it.checksum()];
  });
  assert.deepEqual(ends[0], ends[1]);
}

const MISTAKES = [
  [(w) => w.give("spwan", {}), /no command `spwan`.*`spawn`/],
  [(w) => w.give("pose", { actor: "thief" }), /`at`/],
  [(w) => w.give("pose", { actor: "thief", att: [1, 1] }), /`att`.*`at`/],
  [(w) => w.give("pose", { actor: "thief", at: [NaN, 1] }), /`at`/],
  [(w) => w.give("pose", { actor: "thief", at: [1e300, 1] }), /`at`/],
  [(w) => w.give("pose", { actor: "thief", at: { x: 1, y: 2 } }), /`at`.*y is up/],
  [(w) => w.give("pose", { actor: "thief", at: cycle }), /`at`/],
  [(w) => w.give("set_keys", { actor: "thief", keys: new Array(2 ** 32 - 1) }), /4096/],
  [(w) => w.give("set_alert", { actor: "guard", alert: "cross" }), /`alert`/],
  [(w) => w.give("remove", { actor: -1n }), /`actor`/],
  [(w) => w.give("remove", "thief"), /`args` must be an object/],
  [(w) => w.give(), /`command` must be a string/],
  [(w) => w.step(1 / 60), /`geometry` must be an object/],
  [(w) => w.subscribe(["herd"]), /no event `herd`.*`heard`/],
  [(w) => w.learnNames({ actors: "bob" }), /`actors` must be an array/],
  [(w) => w.mind(), /`npc`/],
  [(w) => w.route([0, 0], "exit"), /`to` must be a finite point/],
  [(w) => w.shapes({ cone: true }), /no option `cone`.*`cones`/],
  [(w) => w.explanation("guard"), /call `explain`/],
  [(w) => w.load(new Uint8Array(40)), /not an Earwitness saved game/],
  [(w) => w.load(w.save().slice(0, -1)), /cut short/],
  [(w) => w.load("saved"), /Uint8Array/],
  [(w) => w.restore({}), /Snapshot/],
  [(w) => w.restore(freed(w.snapshot())), /freed/],
  [(w) => w.spawnActors(freed(tuningOf(YARD))), /freed/],
  [(w) => w.retune(w), /Tuning/],
  [(w) => new Recording(w).record(w), /tick|step/],
  [(w) => freed(new Recording(w)).finish(), /freed/],
  [(w) => new Replay(w.save()), /not an Earwitness replay/],
  [(w) => new Replica(tuningOf(YARD)).apply(w.save()), /not an Earwitness broadcast/],
  [() => new World(tuningOf(YARD), { seed: 0.5 }), /`seed` must be a whole number/],
  [() => new World(), /Tuning/],
  [() => tuningOf("include = ['b.toml']"), /b\.toml/],
  [() => tuningOf(YARD, { set: ["level.lihgt=1"] }), /`light`/],
  [() => tuningOf(`a = ${"[".repeat(100_000)}`), /a\.toml/],
  [() => new Tuning("a.gltf", { "a.gltf": "[".repeat(100_000) }), /a\.gltf/],
  [() => new Tuning("a.tmx", { "a.tmx": `<map>${"<group>".repeat(100_000)}` }), /a\.tmx/],
  [() => new Tuning("a.toml", { "a.toml": 7 }), /`a\.toml` must be a string/],
];

for (const [mistake, message] of MISTAKES) {
  test(String(mistake), () => {
    const world = worldOf(YARD);
    assert.throws(
      () => mistake(world),
      (error) => error instanceof Error && !assert.match(error.message, message),
    );
    assertUntouched(world);
  });
}

test("so many mistakes that leaked stack would run out", () => {
  const world = worldOf(YARD);
  const gone = freed(world.snapshot());
  for (let count = 0; count < 30_000; count++) {
    assert.throws(() => world.give("pose", {}));
    assert.throws(() => world.restore(gone));
  }
  assertUntouched(world);
});

test("a mistake in a file has its place", () => {
  assert.throws(
    () => tuningOf("edition = 2\n[level]\nlihgt = 1"),
    (error) => {
      const { file, line, column, message } = error.problem;
      assert.ok(error instanceof FileError);
      assert.deepEqual([file, line, column], ["a.toml", 3, 1]);
      return /`light`/.test(message);
    },
  );
});

test("a command that the world cannot carry out is an event", () => {
  const world = worldOf(YARD);
  world.give("remove", { actor: "nobody" });
  const [{ event, command, reason }] = world.step();
  assert.deepEqual([event, command, reason], ["rejected", "remove", "unknown_actor"]);
});

test("a geometry that throws, or uses the world, ends its tick and can be rolled back", () => {
  const world = worldOf(YARD);
  const snapshot = world.snapshot();
  const fault = new RangeError("the game's own");
  const faults = [
    [() => assert.fail(fault), fault],
    [() => "far", /`distance\(\)` must be a finite number/],
    [() => world.step(), /middle of another call/],
  ];
  for (const [distance, expected] of faults) {
    world.give("emit", { sound: "collision", owner: "thief" });
    assert.throws(() => world.step({ distance, lineOfSight: () => true }), expected);
    assert.equal(world.tick, snapshot.tick + 1);
    world.restore(snapshot);
  }
  assertUntouched(world);
});
