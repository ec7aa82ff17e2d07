// Clicks and keys, in both browsers.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import {
  launchChromium,
  launchFirefox,
  runProgram,
  scenarioPage,
  withPage,
  writeScenario,
} from "./harness.js";
import { boxOf, goTo, isPlaying, selectedOn, textOf, tickOf } from "./reading.js";

const scenario = writeScenario(`duration = 10
tick_rate = 10
sounds.tiptoe = { loudness = 0.1, range = 2 }
profiles.still = { base = "guard", hunter = false, sight = false, squad = false }
actors.near = { profile = "still", at = [0, 0] }
actors.far = { profile = "still", at = [90, 0] }
actors.thief = { at = [40, 0], footsteps = { sound = "tiptoe" } }
timeline = [
  { at = 0, do = "move", actor = "thief", to = [50, 0], until = 10 },
  { at = 3, do = "emit", actor = "thief", sound = "tiptoe", origin = [60, 0] },
  { at = 4, do = "emit", actor = "thief", sound = "collision" },
  { at = 7, do = "emit", sound = "collision", origin = [1, 0] },
]
expect = [
  { event = "noise", owner = "thief", sound = "gunshot" },
  { at = 9, actor = "far", alert = "danger" },
  { from = 8, to = 9.5, event = "heard", actor = "near", sound = "gunshot" },
]`);
const file = scenarioPage(scenario);

const browsers = { Chromium: await launchChromium(), Firefox: await launchFirefox() };
for (const [name, browser] of Object.entries(browsers)) {
  after(() => browser.close());
  const check = (title, use) =>
    test(`${title}, in ${name}`, () => withPage(browser, { file }, use));
  check("clicking a lane selects its actor and goes to that time", clickLanes);
  check("a failure is whole, has its file and line, and leads to its actor and tick", readFailures);
  check("Space plays after any control has been clicked", pressSpace);
  check("Space presses a button that Tab has reached", tabToButton);
  check("the next event is never an unheard footstep", skipEvents);
}

async function clickLanes(page) {
  for (const actor of ["far", "thief", "near"]) {
    const { x, y, width } = await boxOf(page, `#lanes .name[title=${actor}] + canvas`);
    await goTo(page, "#tick=0");
    await page.mouse.click(x + width / 2, y + 10);
    assert.deepEqual([await selectedOn(page), await tickOf(page)], [actor, 50]);
  }
}

async function readFailures(page) {
  assert.equal(await textOf(page, "#outcome"), "3 of 3 expectations failed");
  const shown = await page.$eval("#failures", (failures) => failures.innerText);
  const printed = runProgram("earwitness", ["run", "--quiet", scenario]);
  const found = `${printed.stdout}${printed.stderr}`.match(/(?<=^ {9}).+/gm);
  assert.ok(found.length > 5, "one failure has more than two lines");
  for (const text of [...found, `${scenario}:15:3`, `${scenario}:17:3`, 'alert = "danger"'])
    assert.ok(shown.includes(text.trim()), `${shown} lacks ${text}`);
  const isWhole = (all) =>
    all.every((it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 1);
  assert.ok(await page.$$eval("#failures li, #failures li div > *", isWhole));
  await page.click("#failures li:first-child code");
  assert.equal(await selectedOn(page), "thief");
  await page.click("#failures li:nth-child(2) p");
  assert.deepEqual([await selectedOn(page), await tickOf(page)], ["far", 90]);
  await page.click("#failures li:last-child button");
  assert.deepEqual([await selectedOn(page), await tickOf(page)], ["near", 95]);
}

async function pressSpace(page) {
  const state = () =>
    page.evaluate(() => [
      document.documentElement.dataset.theme,
      ...[...document.querySelectorAll("#layers, input")].map((it) => it.open ?? it.checked),
    ]);
  for (const control of [
    "#theme",
    "#forward",
    "#zoom-in",
    "#lanes button",
    "#automatic",
    "#layers summary",
    "#layer-list label",
  ]) {
    await goTo(page, "#tick=0");
    await page.click(control);
    const before = await state();
    await page.keyboard.press(" ");
    assert.ok(await isPlaying(page), control);
    assert.deepEqual(await state(), before, control);
    await page.keyboard.press(" ");
    assert.ok(!(await isPlaying(page)), control);
  }
}

async function tabToButton(page) {
  await page.click("#link");
  const theme = () => page.$eval("html", (root) => root.dataset.theme);
  const before = await theme();
  await page.keyboard.press("Tab");
  await page.keyboard.press(" ");
  assert.notEqual(await theme(), before);
  assert.ok(!(await isPlaying(page)));
}

async function skipEvents(page) {
  const stops = [];
  for (const key of "..,,") {
    await page.keyboard.press(key);
    stops.push(await tickOf(page));
  }
  // The thief's clatter, which nobody hears, and then the one that is heard.
  assert.deepEqual(stops, [40, 70, 40, 0]);
}
