// Makes pages with the real program, and opens them from files in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "earwitness-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const built = join(process.env.CARGO_TARGET_DIR ?? "target", "debug");
let pages = 0;

/** Runs `program`, from cargo's debug folder, with the arguments that `write` gives for a new page. */
export function makePage(program, write) {
  const file = join(folder, `${pages++}.html`);
  const { stderr, error } = spawnSync(join(built, program), write(file), { encoding: "utf8" });
  assert.ok(existsSync(file), `no page was written: ${error ?? stderr}`);
  return file;
}

export const scenarioPage = (...words) =>
  makePage("earwitness", (file) => ["run", "--quiet", ...words, "--html", file]);

/** The browser in `$CHROMIUM`, or else the first on the path. */
export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((dir) =>
    names.map((name) => join(dir, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(executablePath, "install Chromium, or set CHROMIUM to a browser's path");
  return chromium.launch({ executablePath });
}

/** Opens a page, uses it, and checks that it neither complained nor asked for anything. */
export async function withPage(browser, { file, fragment = "", ...options }, use) {
  const address = pathToFileURL(file).href;
  const defaults = {
    viewport: { width: 1360, height: 820 },
    reducedMotion: "reduce",
    offline: true,
  };
  const [page, faults] = [await browser.newPage({ ...defaults, ...options }), []];
  // Reading pixels back, as the tests do, earns a hint about speed.
  page.on(
    "console",
    (message) => /willReadFrequently/.test(message.text()) || faults.push(message.text()),
  );
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  try {
    await page.goto(address + fragment);
    assert.deepEqual(faults, []);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

export const nextFrames = (page, count = 2) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
