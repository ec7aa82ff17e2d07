// Makes pages with the real program, and opens them from files in Chromium or Firefox.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const folder = mkdtempSync(join(tmpdir(), "earwitness-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const LAPTOP = { width: 1360, height: 820 };
export const PHONE = { width: 360, height: 640 };

const built = join(process.env.CARGO_TARGET_DIR ?? "target", process.env.BUILD ?? "cross");
let files = 0;

/** Runs a program that `just viewer` has built. `BUILD=debug` chooses another profile's. */
export function runProgram(program, words, input) {
  const options = { encoding: "utf8", maxBuffer: 2 ** 29, input };
  const result = spawnSync(join(built, program), words, options);
  assert.ifError(result.error);
  return result;
}

/** Runs `program` with the arguments that `write` gives for a new page. */
export function makePage(program, write) {
  const file = join(folder, `${files++}.html`);
  const { stderr } = runProgram(program, write(file));
  assert.ok(existsSync(file), `no page was written: ${stderr}`);
  return file;
}

export const scenarioPage = (...words) =>
  makePage("earwitness", (file) => ["run", "--quiet", ...words, "--html", file]);

export function writeScenario(text) {
  const file = join(folder, `${files++}.toml`);
  writeFileSync(file, text);
  return file;
}

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** Serves a folder on loopback, below the root as GitHub Pages does, and returns its address. */
export async function serve(root) {
  const server = createServer(async (request, response) => {
    const path = request.url.replace(/^\/site\//, "") || "index.html";
    const body = await readFile(join(root, path)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/html" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  return `http://127.0.0.1:${server.address().port}/site/`;
}

/** The program that an environment variable names, or else the first on the path. */
function findBrowser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const places = names.flatMap((name) => folders.map((dir) => join(dir, name)));
  const found = process.env[variable] ?? places.find(existsSync);
  assert.ok(found, `install ${names[0]}, or set ${variable} to its path`);
  return found;
}

export const launchChromium = () =>
  puppeteer.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    downloadBehavior: { policy: "allow", downloadPath: folder },
    args: [
      // WebGL in software, which is for trusted pages only.
      "--enable-unsafe-swiftshader",
      // Its sandbox cannot start as root, nor on a runner that has no user namespaces.
      ...(process.getuid?.() === 0 || process.env.CI ? ["--no-sandbox"] : []),
    ],
  });

/** Firefox cannot emulate a preference for one page, so all of its pages have reduced motion. */
export const launchFirefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: {
      "ui.prefersReducedMotion": 1,
      "network.dns.disabled": true,
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      // The panel would take the keyboard from the page.
      "browser.download.alwaysOpenPanel": false,
    },
  });

/** Opens a `file` or an `address`, uses it, and checks that it neither complained nor asked for anything else. */
export async function withPage(browser, options, use) {
  const { file, fragment = "", viewport = LAPTOP, motion = "reduce", theme = "light" } = options;
  const address = options.address ?? pathToFileURL(file).href;
  const page = await browser.newPage();
  const faults = [];
  // Reading pixels back, as the tests and software WebGL do, earns a hint about speed.
  page.on(
    "console",
    (message) =>
      /willReadFrequently|GPU stall due to ReadPixels/.test(message.text()) ||
      faults.push(message.text()),
  );
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    const url = request.url();
    const isOwn = [address, "data:", "blob:"].some((start) => url.startsWith(start));
    if (!isOwn) faults.push(url);
  });
  try {
    await page.setViewport(viewport);
    if (/chrome/i.test(await browser.version())) {
      await page.emulateMediaFeatures([
        { name: "prefers-reduced-motion", value: motion },
        { name: "prefers-color-scheme", value: theme },
      ]);
    }
    await page.goto(address + fragment);
    await nextFrames(page);
    assert.deepEqual(faults, []);
    const result = await use(page);
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await page.close();
  }
}

export const nextFrames = (page, count = 2) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
