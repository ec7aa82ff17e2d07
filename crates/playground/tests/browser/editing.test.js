// The editor, the map tools, files, links and storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { launchChromium, runProgram } from "../../../viewer/tests/browser/harness.js";
import * as read from "../../../viewer/tests/browser/reading.js";
import * as use from "./using.js";

const { download, drag, openFiles, scenarioText, until, untilReady } = use;
const START = readFileSync("crates/playground/start.toml", "utf8");

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());
const visit = (act, fragment) => use.withPlayground(browser, { fragment }, act);
const linkTo = (json) => `#files=${deflateSync(json).toString("base64url")}`;
const titleIs = (page, title) => until(page, "#title", new RegExp(`^${title}$`));

async function typeAtTop(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.type(text);
}

test("a mistake is marked on its line, keys in the editor move nobody, and undo mends it", () =>
  visit(async (page) => {
    await typeAtTop(page, "\nsede = 4\n");
    await until(page, "#problems", /`sede`.*`seed`.*start\.toml:2/s);
    assert.deepEqual(await read.textsOf(page, ".cm-lintRange-error"), ["sede"]);
    assert.equal(await read.tickOf(page), 0);
    for (let count = 0; count < 4; count++) await page.click("#undo");
    await until(page, "#hint", /You are/);
    assert.equal(await scenarioText(page), START);
  }));

test("painting, dragging and a slider change just their own text, which survives a reload", () =>
  visit(async (page) => {
    const cell = await use.cellFinder(page);
    await page.click('[data-tool="wall"]');
    await drag(page, cell(3, 1), cell(6, 1));
    await until(page, "#hint", /paint wall/);
    await page.click("#brushes button");
    await drag(page, cell(18, 5), cell(12, 6));
    await page.click("#settings summary");
    await page.focus('[aria-label="guard: Sight range"]');
    await page.keyboard.press("ArrowRight");
    const expected = START.replace("#**.....#", "#**####.#")
      .replace("at_cell = [18, 5]", "at_cell = [12, 6]")
      .replace("sight.range = 8", "sight.range = 8.5");
    assert.equal(await scenarioText(page), expected);
    await page.reload();
    await untilReady(page);
    assert.equal(await scenarioText(page), expected);
    assert.equal(await read.textOf(page, "#project :checked"), "The jewel (edited)");
  }));

test("the map can be painted by keyboard alone, with a material that the text lacks", () =>
  visit(async (page) => {
    await page.focus('[data-tool="glass"]');
    for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await until(page, "#legend", /glass/);
    const text = await scenarioText(page);
    assert.match(text, /^"%" = "glass"$/m);
    assert.equal(text.match(/^#.*%.*#$/gm).length, 1);
  }));

test("a link carries an edited scenario to another browser profile", async () => {
  const fragment = await visit(async (page) => {
    await typeAtTop(page, "seed = 77 # é🌲\n");
    await until(page, "#facts", /seed 77/);
    await page.click("#link");
    await page.waitForFunction(() => location.hash);
    return new URL(page.url()).hash;
  });
  assert.equal(await visit(scenarioText, fragment), `seed = 77 # é🌲\n${START}`);
});

test("a released link opens, with its text and its binary file", () =>
  visit(async (page) => {
    await titleIs(page, "A shared hall");
    await until(page, "#lanes", /kern/);
    // A bake that did not arrive whole would be an error or a warning.
    assert.deepEqual(await read.textsOf(page, "#problems li"), []);
  }, readFileSync("crates/playground/tests/browser/released-link.txt", "utf8").trim()));

test("edits that a release left in the browser open", () =>
  visit(async (page) => {
    await page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      const { target } = await done(indexedDB.open("earwitness-playground"));
      const files = { "a.toml": "name = 'Kept'\nduration = 1" };
      const store = target.result.transaction("projects", "readwrite").objectStore("projects");
      await done(store.put({ id: "own/a", title: "Kept", path: "a.toml", files }, "own/a"));
      localStorage.setItem("earwitness-playground-project", "own/a");
    });
    await page.reload();
    await titleIs(page, "Kept");
  }));

test("a gallery scenario that has includes downloads as one file, with the same result", () =>
  visit(async (page) => {
    const result = (file) =>
      runProgram("earwitness", ["run", file, "--json"]).stdout.match(/"checksum.*/)[0];
    const file = await download(page, "get-scenario", "window.toml");
    assert.equal(result(file), result("scenarios/depot/window.toml"));
  }, "#gallery=depot/window.toml"));

test("a scenario, its missing level, a bare level and a replay each open", () =>
  visit(async (page) => {
    const marked = `\ufeff${readFileSync("scenarios/near-miss.toml", "utf8").replaceAll("\n", "\r\n")}`;
    await openFiles(page, [
      "Mine.TOML",
      Buffer.from(marked.replace(/^name = .*"/m, 'name = "Mine"'), "utf16le"),
    ]);
    await titleIs(page, "Mine");

    await openFiles(page, ["hall.toml", 'name = "Hall"\nlevel.file = "maps/yard.tmx"']);
    await until(page, "#problems", /yard\.tmx.*drop it/s);
    await openFiles(page, resolve("crates/import/tests/import/fixtures/yard.tmx"));
    await titleIs(page, "Hall");

    await openFiles(page, resolve("crates/import/tests/import/meshes/fixtures/hall.gltf"));
    await until(page, "#lanes", /guard/);
    await use.hold(page, ["KeyD"], 10);

    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped.replay"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [...readFileSync("snapshots/kern-tavi.replay")],
    );
    await until(page, "#hint", /Watching a replay/);
    await titleIs(page, "Kern and Tavi");

    await openFiles(page, ["notes.txt", "hello"]);
    await until(page, "#alert", /notes\.txt is not a scenario/);
  }));

test("a link holds only the files that the scenario reads, and a new map replaces the old", () =>
  visit(async (page) => {
    const map = (row) => ["moor.map", `type octile\nheight 1\nwidth ${row.length}\nmap\n${row}\n`];
    await openFiles(page, ["secret.tmx", "<map"]);
    await until(page, "#alert", /secret\.tmx/);
    await openFiles(page, map("........"), ["diary.txt", "private"]);
    await titleIs(page, "moor");
    await typeAtTop(page, "seed = 77\n");
    await until(page, "#facts", /seed 77/);
    await openFiles(page, map("........@"));
    await until(page, "#legend", /wall/);
    await page.click("#link");
    await page.waitForFunction(() => location.hash);
    const data = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("files");
    const { texts, binaries } = JSON.parse(inflateSync(Buffer.from(data, "base64url")));
    assert.deepEqual([texts, binaries].map(Object.keys), [["moor.toml"], ["moor.map"]]);
    assert.match(texts["moor.toml"], /^seed = 77/);
  }));

test("a link and a reload keep to playing or to watching", () =>
  visit(async (page) => {
    await until(page, "#hint", /You are/);
    await page.select("#mode", "Watch the script");
    await until(page, "#hint", /Watching the script/);
    await page.click("#link");
    await page.waitForFunction(() => location.hash.endsWith("&watch"));
    await typeAtTop(page, "seed = 77\n");
    await until(page, "#facts", /seed 77/);
    await page.reload();
    await until(page, "#facts", /seed 77/);
    await until(page, "#hint", /Watching the script/);
  }, "#gallery=depot/window.toml&play=thief"));

test("after a slider the keys are the game's, and undo reaches a change in another file", () =>
  visit(async (page) => {
    await page.click("#settings summary");
    await page.click("#sliders input");
    await until(page, "#project", /edited/);
    await page.waitForFunction(() => !document.activeElement.matches("input"));
    const changed = await page.$eval("#file", (it) => it.value);
    const other = await page.$eval("#file option:not(:checked)", (it) => it.value);
    await page.select("#file", other);
    await page.click("#undo");
    assert.equal(await page.$eval("#file", (it) => it.value), changed);
    const name = changed.split("/").at(-1);
    const file = await download(page, "get-file", name);
    assert.equal(readFileSync(file, "utf8"), readFileSync(`scenarios/depot/${name}`, "utf8"));
  }, "#gallery=depot/window.toml&play=thief"));

test("text from a link stays text", () => {
  const markup = "<img src=x onerror=alert(1)>";
  const path = `${markup}.toml`;
  const text = `name = "${markup}"
    duration = 1
    level = { map = ["x.."], legend = { x = "${markup}" } }
    materials."${markup}".loudness = 2
    actors."${markup}".at = [0.5, 0.5]`;
  const json = JSON.stringify({ title: markup, path, texts: { [path]: text }, binaries: {} });
  return visit(async (page) => {
    for (const part of ["#title", "#project", "#brushes", "#sliders", "#mode", "#lanes", "#file"])
      assert.ok((await read.textOf(page, part)).includes(markup), part);
    assert.equal(await page.$("img[onerror]"), null);
  }, linkTo(json));
});

test("a link that is cut short, or unpacks to too much, says so over the first scenario", () =>
  visit(
    async (page) => {
      await until(page, "#alert", /damaged, or was cut short/);
      await titleIs(page, "The jewel");
      await read.goTo(page, linkTo(" ".repeat(21e6)));
      await until(page, "#alert", /limit of 20 MB/);
    },
    linkTo(START).slice(0, -30),
  ));

test("a run that would take hours leaves the page usable, and gives way to another", () =>
  visit(async (page) => {
    const guards = Array.from(
      { length: 150 },
      (_, at) => `actors.g${at} = { profile = "guard", patrol = [[${at}, 0], [0, ${at}]] }`,
    );
    await openFiles(page, ["long.toml", `duration = 86400\n${guards.join("\n")}`]);
    await until(page, "#hint", /Working/);
    await page.click("#theme");
    await page.select("#project", "gallery/kern-tavi.toml");
    await until(page, "#hint", /Watching the script/);
    await titleIs(page, "Kern and Tavi");
  }));
