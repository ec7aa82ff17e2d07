// A cast too large to draw in full, and pages that must fit their screens.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import {
  LAPTOP,
  PHONE,
  launchChromium,
  makePage,
  nextFrames,
  scenarioPage,
  withPage,
  writeScenario,
} from "./harness.js";
import { boxOf, drawingOf, goTo, selectedOn, textsOf, wordsOnMap } from "./reading.js";

const browser = await launchChromium();
after(() => browser.close());

const TWO_FLOORS = "crates/viewer/tests/browser/two-floors.toml";
const mint = scenarioPage("scenarios/mint/loud.toml");

/** Twelve guards in a row, out of each other's hearing. The first falls at once, and pairs hear a tap. */
const row = scenarioPage(
  writeScenario(`
    duration = 30
    tick_rate = 10
    profiles.still = { base = "guard", hunter = false, sight = false, squad = false, memory = { expiry = 3, calm_down = 1 } }
    sounds.tap = { range = 8 }
    ${Array.from({ length: 12 }, (_, at) => `actors.g${at} = { profile = "still", at = [${10 * at}, 0] }`).join("\n")}
    timeline = [
      { at = 0, do = "emit", sound = "tap", origin = [1, 0] },
      { at = 0.5, do = "senses", actor = "g0", on = false },
      { at = 10, do = "emit", sound = "tap", origin = [30, 1] },
      { at = 10, do = "emit", sound = "tap", origin = [60, 1] },
      { at = 20, do = "emit", sound = "tap", origin = [100, 1] },
    ]`),
);

/** Those in full have their state beside their names. */
async function inFull(page) {
  const words = await wordsOnMap(page);
  return words
    .filter((word, at) => /^g\d+$/.test(word) && /^[a-z ]+$/.test(words[at + 1] ?? ""))
    .sort();
}

test("in a crowd, whoever matters at the moment is drawn in full and explained", () =>
  withPage(browser, { file: row, fragment: "#t=11" }, async (page) => {
    assert.deepEqual(await inFull(page), ["g3", "g6"]);
    assert.match(await selectedOn(page), /^g[36]$/);
    await goTo(page, "#t=21");
    assert.deepEqual(await inFull(page), ["g10"]);
    assert.equal(await selectedOn(page), "g10");
  }));

test("it never picks a fallen guard, but the reader can, and can hand the choice back", () =>
  withPage(browser, { file: row }, async (page) => {
    for (let seconds = 0.5; seconds < 30; seconds += 1) {
      await goTo(page, `#t=${seconds}`);
      assert.notEqual(await selectedOn(page), "g0", `at ${seconds} s`);
    }
    await goTo(page, "#t=21");
    await page.click("#lanes .name[title=g0]");
    await page.keyboard.press("ArrowRight");
    assert.equal(await selectedOn(page), "g0");
    assert.deepEqual(await inFull(page), ["g0", "g10"]);
    await page.click("#automatic");
    assert.equal(await selectedOn(page), "g10");
  }));

test("a laptop shows all of a mission's lanes and all of its key", () =>
  withPage(browser, { file: mint }, async (page) => {
    for (const list of ["#lanes", "#legend"])
      assert.ok(await page.$eval(list, (it) => it.scrollHeight <= it.clientHeight), list);
  }));

test("the key has stairs, lamps and patrols, if the level does", async () => {
  const key = async (file) => {
    const entries = await withPage(browser, { file }, (page) => textsOf(page, "#legend li"));
    return entries.filter((entry) => ["Stairs", "Lamp", "Patrol"].includes(entry));
  };
  assert.deepEqual(await key(scenarioPage(TWO_FLOORS)), ["Stairs", "Lamp", "Patrol"]);
  assert.deepEqual(await key(row), []);
});

/** A banner and an overlay's key leave it the least room. */
const noRoute = makePage("earwitness", (file) => [
  "route",
  TWO_FLOORS,
  "--actor",
  "thief",
  "--to",
  "4.5,3,2.5",
  "--html",
  file,
]);
const SCREENS = [
  LAPTOP,
  { width: 1024, height: 600 },
  { width: 768, height: 1024 },
  PHONE,
  { width: 320, height: 568 },
  { width: 844, height: 390 },
];

for (const [name, file] of Object.entries({ mint, noRoute })) {
  test(`on any screen, ${name} starts with its scrubber in view and nothing over its floors' titles`, () =>
    withPage(browser, { file }, async (page) => {
      for (const screen of SCREENS) {
        const where = JSON.stringify(screen);
        await page.setViewport(screen);
        await nextFrames(page);
        for (const control of ["#scrubber", "#play", "#map"]) {
          const { top, bottom, height } = await boxOf(page, control);
          assert.ok(top >= 0 && bottom <= screen.height && height >= 30, `${control} in ${where}`);
        }
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.width);
        const titles = (await drawingOf(page)).words.filter(({ text }) => /^Floor \d/.test(text));
        assert.equal(titles.length, 2);
        const spots = titles.flatMap(({ left, right, y }) =>
          [0, 0.25, 0.5, 0.75, 1].flatMap((share) =>
            [-5, 5].map((dy) => [left + share * (right - left), y + dy]),
          ),
        );
        const onTop = await page.evaluate(
          (all) => all.map((spot) => document.elementFromPoint(...spot)?.id),
          spots,
        );
        assert.deepEqual(new Set(onTop), new Set(["map"]), where);
      }
    }));
}
