// A fresh project outside the checkout, with the tarball that `PACKAGE` names installed in it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { folder, runProgram } from "../../viewer/tests/browser/harness.js";

export { folder };

/** Runs a program in the project, where it must succeed. */
export function inProject(program, ...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const importFromProject = (name) => import(pathToFileURL(join(folder, name)));

assert.ok(process.env.PACKAGE, "set PACKAGE to what `just npm-package` made, or run `just web`");
write("package.json", '{ "name": "game", "private": true, "type": "module" }');
inProject("npm", "install", "--offline", "--no-audit", "--no-fund", resolve(process.env.PACKAGE));
copyFileSync("crates/js/examples/kern-tavi.js", join(folder, "kern-tavi.js"));
write("all.js", 'export * from "earwitness"; export { default } from "earwitness";');

/** The package, not yet loaded. */
export const earwitness = await importFromProject("all.js");

/** Every file of the gallery, by its path from the repository's root. */
export const gallery = Object.fromEntries(
  readdirSync("scenarios", { recursive: true })
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => [`scenarios/${path}`, readFileSync(join("scenarios", path))]),
);

export const KERN_AND_TAVI = "scenarios/kern-tavi.toml";

/** What the native program makes of a scenario: its event lines, its checksum and its replay's path. */
export function nativeRun(scenario) {
  const replay = join(folder, `${scenario.replaceAll("/", "-")}.replay`);
  const { stdout } = runProgram("earwitness", ["run", scenario, "--json", "--record", replay]);
  const rows = stdout.trimEnd().split("\n");
  const { checksum } = JSON.parse(rows.pop());
  assert.match(checksum, /^[0-9a-f]{16}$/);
  return { lines: rows.map((row) => `${row}\n`).join(""), checksum, replay };
}

/** A world with the actors of a tuning's text in it. */
export function worldOf(text) {
  const tuning = new earwitness.Tuning("game.toml", { "game.toml": text });
  const world = new earwitness.World(tuning);
  world.spawnActors(tuning);
  world.step();
  return world;
}

export const YARD = `edition = 2
level.map = ["....#....", "....#....", "........."]
actors.guard = { profile = "guard", at = [7.5, 0.5], facing = [1, 0] }
actors.thief = { at = [1.5, 0.5], footsteps = {} }`;

export const stepFor = (world, ticks) => Array.from({ length: ticks }, () => world.step()).flat();
