// The types, held to real values: each value is written out as a literal for TypeScript to check,
// which finds a key too many as well as one too few.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { declarations } from "./declarations.js";
import { earwitness, folder, gallery, inProject, nativeRun, worldOf, write } from "./project.js";

const { Replay, Replica, Tuning } = earwitness;
await earwitness.default();

const HALL = `edition = 2
level.shapes.ground = { shape = "floor", points = [[0, 0], [12, 12]] }
level.shapes.gate = { shape = "wall", points = [[4, 0], [4, 2]] }
level.shapes.pane = { shape = "wall", points = [[4, 4], [4, 6]] }
level.doors.gate.object = "name:gate"
level.pieces.pane.object = "name:pane"
level.lamps.torch.at = [1, 1, 1]
level.hiding_places.box.at = [1, 2]
sounds.siren = { base = "voice", lifetime = 5 }
patrols.round.stops = [[8, 8], [10, 8]]
actors.guard = { profile = "guard", at = [8, 8] }
actors.thief = { at = [1, 1], footsteps = {} }`;

const actor = "thief";
const npc = { actor: "guard" };
/** In an order in which each can be carried out. */
const COMMANDS = {
  spawn: { actor: 9, at: [2, 9], profile: "civilian" },
  pose: { actor, at: [1, 0, 1.5], on_ground: true },
  emit: { sound: "siren", owner: actor },
  stop_sound: { sound: "siren", owner: actor },
  stop_noise: { noise: 1000 },
  damage: { target: "guard", from: [9, 9] },
  searched: npc,
  trigger: { ...npc, point: [9, 9], alert: "alert" },
  alarm: { seconds: 5 },
  teleport: { actor, to: [1, 2] },
  set_stance: { actor, stance: "crouching" },
  set_equipment: { actor, equipment: [] },
  set_faction: { actor, faction: "thieves" },
  set_squad: { ...npc, squad: "night" },
  set_profile: { ...npc, profile: "soldier" },
  set_senses: { ...npc, on: true },
  set_patrol: { ...npc, patrol: "round" },
  set_charges: { actor, charges: 2 },
  set_alert: { ...npc, alert: "alert" },
  forget: { ...npc, piece: 0 },
  forget_all: npc,
  out_of_place: { object: "vase", at: [2, 2] },
  out_of_place_as: { object: "vase", at: [2, 2], alert: "alert" },
  in_place: { object: "vase" },
  set_door: { door: "gate", open: true },
  use_door: { actor, door: "gate", open: false },
  set_lock: { door: "gate", locked: true },
  set_keys: { actor, keys: ["brass"] },
  set_lamp: { lamp: "torch", on: false },
  move_lamp: { lamp: "torch", to: [2, 1, 2] },
  carry: { lamp: "torch", carrier: actor },
  set_cell: { cell: [1, 1], material: "wall" },
  set_footsteps: { actor, stride: 1 },
  hide: { actor, place: "box" },
  set_disguise: { actor, disguise: "guards" },
  set_broken: { piece: "pane", broken: true },
  remove: { actor: 9 },
};

const literal = (value) =>
  inspect(value, { depth: null, maxArrayLength: 4 }).replace(/\.\.\. \d+ more items?/g, "");

/** Statements to check, one for each shape of value that each method has returned. */
const statements = new Map();

function note(type, value) {
  const blank = (_, it) => (["number", "bigint"].includes(typeof it) ? 0 : it);
  statements.set(type + JSON.stringify(value, blank), `is<${type}>(${literal(value)});`);
}

const answered = new Set();

function ask(world, method, ...given) {
  const answer = world[method](...given);
  if (answer !== null && answer.length !== 0) answered.add(method);
  note(`ReturnType<World["${method}"]>`, answer);
  return answer;
}

function askEverything(world) {
  const names = world.actors();
  const player = names.find((name) => !world.mind(name));
  const { position } = world.actor(player ?? names[0]);
  for (const method of ["level", "cues", "names"]) ask(world, method);
  ask(world, "shapes", { evidence: true, searched: true });
  for (const { id } of ask(world, "surroundings").noises.slice(0, 1))
    for (const method of ["noiseCue", "soundField"]) ask(world, method, id);
  for (const name of names) {
    const at = ask(world, "actor", name).position;
    ask(world, "mind", name);
    ask(world, "spot", at);
    for (const method of ["line", "route", "soundRoute"]) ask(world, method, position, at);
    if (!player) continue;
    for (const method of ["wouldSee", "judgeDisguise"]) ask(world, method, name, player, position);
    ask(world, "noiseMeter", player, at, 5);
    ask(world, "surfaceAhead", player, at);
  }
  if (player) ask(world, "preview", player, "emit", { sound: "gunshot", owner: player });
}

test("every command can be given, and every event and view has its type", () => {
  const world = worldOf(HALL);
  const replica = new Replica(new Tuning("hall.toml", { "hall.toml": HALL }));
  const rejected = [];
  for (const [name, given] of Object.entries(COMMANDS)) {
    world.give(name, given);
    for (const event of world.step()) {
      note("T.WorldEvent", event);
      if (event.event === "rejected") rejected.push(event.command);
    }
    askEverything(world);
    replica.apply(world.briefing());
    note("T.ReplicaMind[]", replica.minds());
  }
  // There is no such noise, and a mesh has no cells.
  assert.deepEqual(rejected, ["stop_noise", "set_cell"]);
  for (const name of ["kern-tavi", "house", "mint/loud", "rules/masking"]) {
    const path = `scenarios/${name}.toml`;
    const replay = new Replay(readFileSync(nativeRun(path).replay));
    for (const event of replay.events()) note("T.WorldEvent", event);
    for (const share of [0.25, 0.45, 0.7])
      askEverything(replay.worldAt(Math.floor(replay.end * share)));
    note('Tuning["places"]', new Tuning(path, gallery).places);
  }
  assert.equal(answered.size, 18, [...answered].join());

  const program = `import type { Tuning, World } from "earwitness";
    import type * as T from "earwitness";
    declare function is<Type>(value: Type): void;
    declare const world: World;
    is<T.Commands>(${literal(COMMANDS)});
    for (const event of world.step()) if (event.event === "heard") is<number>(event.distance);
    // @ts-expect-error
    world.give("pose", { actor: "thief" });
    // @ts-expect-error
    world.step()[0].distance;
    ${[...statements.values()].join("\n")}`;
  write("values.ts", program);
  const options = ["--strict", "--noEmit", "--checkJs", "--allowJs", "--target", "es2022"];
  const tsc = resolve("crates/viewer/node_modules/.bin/tsc");
  inProject(tsc, ...options, "--module", "nodenext", "values.ts", "kern-tavi.js");
});

test("no released class, method, key or word is gone", () => {
  const found = declarations(join(folder, "node_modules/earwitness"));
  const released = readFileSync("crates/js/tests/released.txt", "utf8").trimEnd().split("\n");
  assert.deepEqual(
    released.filter((line) => !found.has(line)),
    [],
  );
});
