// Uses the playground as a person would. `PLAYGROUND` names the built site.

import assert from "node:assert/strict";
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { folder, runProgram, serve, withPage } from "../../../viewer/tests/browser/harness.js";
import { drawingOf, tickOf } from "../../../viewer/tests/browser/reading.js";

assert.ok(process.env.PLAYGROUND, "set PLAYGROUND to the built site, or run `just web`");

/** Waits until an element's text matches. */
export const until = (page, selector, pattern) =>
  page
    .waitForFunction(
      (it, source) => new RegExp(source).test(document.querySelector(it)?.textContent ?? ""),
      {},
      selector,
      pattern.source,
    )
    .catch(async () => assert.match(await page.$eval(selector, (it) => it.textContent), pattern));

export const untilReady = (page) => until(page, "#hint", /You are|Watching|Drag|does not run/);

/** Each visit has an origin of its own, and so nothing stored. */
export async function withPlayground(browser, options, use) {
  const address = await serve(process.env.PLAYGROUND);
  return withPage(browser, { address, ...options }, async (page) => {
    await untilReady(page);
    return use(page);
  });
}

export const untilTick = (page, tick) =>
  page.waitForFunction((it) => document.getElementById("scrubber").ariaValueNow >= it, {}, tick);

/** Holds keys for at least so many ticks of the game. */
export async function hold(page, keys, ticks) {
  const start = await tickOf(page);
  for (const key of keys) await page.keyboard.down(key);
  await untilTick(page, start + ticks);
  for (const key of keys) await page.keyboard.up(key);
}

let kept = 0;

/** Chooses an item of the File menu by keyboard, and returns the path of the file that arrives. */
export async function download(page, item, name) {
  for (const selector of ["#file-menu summary", `#${item}`]) {
    await page.focus(selector);
    await page.keyboard.press("Enter");
  }
  const path = join(folder, name);
  for (let tries = 0; !existsSync(path) || !statSync(path).size; tries++) {
    assert.ok(tries < 600, `${name} was not downloaded`);
    await sleep(50);
  }
  const own = join(folder, `download-${kept++}-${name}`);
  renameSync(path, own);
  return own;
}

export const scenarioText = async (page, name = "start.toml") =>
  readFileSync(await download(page, "get-scenario", name), "utf8");

/** The events of a replay, which the native program must verify. */
export function verifiedEvents(replay) {
  const { status, stdout, stderr } = runProgram("earwitness", ["replay", replay, "--json"]);
  assert.equal(status, 0, stderr);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

/** Opens files through the File menu. Each is a path, or a name and its content. */
export async function openFiles(page, ...files) {
  const written = ([name, content]) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const paths = files.map((file) => (Array.isArray(file) ? written(file) : file));
  await (await page.$("#picker")).uploadFile(...paths);
}

/** Finds the cells of the first scenario on the page, from the corners of its yard's patrol. */
export async function cellFinder(page) {
  const { lines } = await drawingOf(page);
  const isPatrol = ({ dashes, corners: [first, second, third] }) =>
    dashes.length && third && first[0] === second[0] && second[1] === third[1];
  const [first, second] = lines.find(isPatrol).corners;
  const size = (second[1] - first[1]) / 7;
  return (column, row) => [first[0] + size * (column - 5), first[1] + size * (row - 2)];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}
