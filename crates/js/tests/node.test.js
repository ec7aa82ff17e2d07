// The installed package in Node.js, held to the native program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runProgram } from "../../viewer/tests/browser/harness.js";
import * as project from "./project.js";

const { KERN_AND_TAVI, YARD, earwitness, gallery, nativeRun, stepFor, worldOf } = project;
const { Recording, Replay, Replica, Tuning, World } = earwitness;

assert.throws(() => new Tuning("a.toml", { "a.toml": "" }), /await init\(\)/);
await earwitness.default();

test("Kern and Tavi has the Rust run's events, checksum and replay", async () => {
  const { playKernAndTavi } = await project.importFromProject("kern-tavi.js");
  const { lines, checksum, replay } = await playKernAndTavi(String(gallery[KERN_AND_TAVI]));
  const native = nativeRun(KERN_AND_TAVI);
  assert.equal(lines, native.lines);
  assert.equal(checksum, native.checksum);
  const file = project.write("js.replay", replay);
  assert.equal(runProgram("earwitness", ["replay", "--quiet", file]).status, 0);
  assert.equal(runProgram("earwitness", ["diff", native.replay, file]).status, 0);
});

for (const name of ["house", "mint/loud", "depot/window", "quarry/kern-tavi"]) {
  test(`${name} loads from memory to the same set-up, and its replay has the same events`, () => {
    const path = `scenarios/${name}.toml`;
    const native = nativeRun(path);
    const replay = new Replay(readFileSync(native.replay));
    assert.equal(replay.verify(), native.checksum);
    const world = new World(new Tuning(path, gallery));
    assert.equal(world.setupChecksum(), replay.worldAt(replay.start).setupChecksum());
    const summary = ({ tick, event, actor, state }) => [tick, event, actor ?? null, state];
    const lines = native.lines.trimEnd().split("\n");
    assert.deepEqual(
      replay.events().map(summary),
      lines.map((line) => summary(JSON.parse(line))),
    );
  });
}

test("a Tiled map and a glTF mesh load from bytes, and measure as the program's probe does", () => {
  const fixtures = "crates/import/tests/import";
  for (const path of [`${fixtures}/fixtures/yard.tmx`, `${fixtures}/meshes/fixtures/hall.gltf`]) {
    const world = new World(new Tuning(path, new Map([[path, readFileSync(path)]])));
    const [low, high] = world.level().bounds;
    const ends = [0.3, 0.7].map((share) =>
      low.map((at, i) => (i === 1 ? 0 : at + share * (high[i] - at))),
    );
    const { stdout } = runProgram("earwitness", ["probe", path], ends.flat().join(" "));
    assert.equal(
      world.soundRoute(...ends).distance.toFixed(2),
      JSON.parse(stdout).distance.toFixed(2),
    );
  }
});

test("a guard hears round a wall, believes it, and says why", () => {
  const world = worldOf(YARD);
  world.explain("guard");
  world.give("emit", { sound: "collision", owner: "thief" });
  const heard = stepFor(world, 30).find(({ event }) => event === "heard");
  // Down to the wall's end, along it and up again.
  const wayRound = 2 * Math.hypot(2.5, 1.5) + 1;
  assert.ok(heard.distance >= wayRound && heard.distance < 1.1 * wayRound, heard.distance);
  assert.equal(world.mind("guard").state, "noticed");
  assert.equal(world.mind("guard").belief.sound, "collision");
  assert.match(world.explanation("guard"), /collision/);
  assert.equal(world.mind("thief"), null);
});

test("points and ids may be given in each of their forms", () => {
  const world = worldOf(YARD);
  const forms = [[2, 1.5], { x: 2, z: 1.5 }, { x: 2, y: 0, z: 1.5 }, Float32Array.of(2, 0, 1.5)];
  const ids = [1, 2n ** 63n + 5n, "名前", 2 ** 53 - 1];
  forms.forEach((at, index) => world.give("spawn", { actor: ids[index], at }));
  world.step();
  for (const id of ids) assert.deepEqual(world.actor(id).position, [2, 0, 1.5]);
  assert.ok(world.actors().includes(`#${ids[1]}`));
  assert.ok(world.actors().includes("名前"));
  for (const name of world.actors()) assert.ok(world.actor(name), name);
});

test("names come back from a file and from commands, also in another world, by way of JSON", () => {
  const text = `${YARD}\nactors.mate = { profile = "dog", at = [8, 2], squad = "night", faction = "watch" }`;
  const [world, loaded] = [worldOf(text), worldOf(text)];
  const replica = new Replica(new Tuning("a.toml", { "a.toml": text }));
  world.give("spawn", { actor: "bob", profile: "guard", at: [2, 2], squad: "red", keys: ["tin"] });
  for (const object of ["vase", 7]) world.give("out_of_place", { object, at: [3, 2] });
  world.step();
  loaded.load(world.save());
  replica.apply(world.briefing());
  for (const it of [loaded, replica]) it.learnNames(JSON.parse(JSON.stringify(world.names())));
  for (const it of [world, loaded]) {
    const views = [it.actor("mate"), it.actor("bob"), it.surroundings()];
    const [mate, bob, { objects }] = JSON.parse(JSON.stringify(views));
    assert.deepEqual([mate.squad, mate.faction], ["night", "watch"]);
    assert.deepEqual([bob.squad, bob.keys, it.actors().includes("bob")], ["red", ["tin"], true]);
    assert.deepEqual(objects.map(({ object }) => object).sort(), ["#7", "vase"]);
  }
  assert.equal(replica.mind("bob").actor, "bob");
  loaded.give("in_place", { object: "#7" });
  loaded.step();
  assert.equal(loaded.surroundings().objects.length, 1);
});

test("a subscription leaves out other events, and changes no result", () => {
  const [all, few] = [worldOf(YARD), worldOf(YARD)];
  few.subscribe(["state"]);
  const [everything, states] = [all, few].map((world) => {
    world.give("emit", { sound: "gunshot", owner: "thief" });
    return stepFor(world, 90);
  });
  assert.ok(states.length > 0 && states.length < everything.length);
  assert.deepEqual(
    states,
    everything.filter(({ event }) => event === "state"),
  );
  assert.equal(few.hash(), all.hash());
});

test("a game's own geometry answers, and its replay verifies without it", () => {
  const world = worldOf(YARD);
  const recording = new Recording(world);
  world.give("emit", { sound: "collision", owner: "thief" });
  const events = world.step({ distance: () => 11, lineOfSight: () => false });
  recording.record(world);
  assert.equal(events.find(({ event }) => event === "heard").distance, 11);
  assert.equal(new Replay(recording.finish()).verify(), world.checksum());
});

test("a replica follows a server, and catches up from a briefing", () => {
  const tuning = new Tuning("yard.toml", { "yard.toml": YARD });
  const [world, replica] = [worldOf(YARD), new Replica(tuning)];
  stepFor(world, 2);
  assert.throws(() => replica.apply(world.broadcast()), /tick/);
  replica.apply(world.briefing());
  world.give("emit", { sound: "gunshot", owner: "thief" });
  for (let tick = 0; tick < 40; tick++) {
    const events = world.step();
    assert.deepEqual(replica.apply(world.broadcast()), events);
  }
  assert.notEqual(replica.mind("guard").state, "idle");
  assert.equal(replica.mind("guard").state, world.mind("guard").state);
});

test("a game carries on under new settings, which a plain load refuses", () => {
  const world = worldOf(YARD);
  const saved = world.save();
  const snapshot = world.snapshot();
  world.give("teleport", { actor: "thief", to: [2, 2] });
  world.step();
  assert.match(world.difference(snapshot), /tick/);
  world.retune(new Tuning("y.toml", { "y.toml": YARD }, { set: ["level.light=0.25"] }));
  assert.equal(world.spot([2, 2]).light, 0.25);
  assert.throws(() => world.load(saved), /level|settings/);
  world.load(saved, { allow_changes: true });
  assert.deepEqual(world.actor("thief").position, [1.5, 0, 0.5]);
});

test("the manual's code runs", () => {
  const page = readFileSync("docs/javascript.md", "utf8");
  const blocks = [...page.matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);
  assert.ok(blocks.length > 2);
  project.write("manual.js", blocks.join(""));
  assert.match(project.inProject(process.execPath, "manual.js"), /guard is now noticed/);
});
