// A mesh's page: the plans of its storeys, and the orbit view.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { PHONE, launchChromium, nextFrames, scenarioPage, withPage } from "./harness.js";
import {
  boxOf,
  drawingOf,
  findColour,
  goTo,
  isVisible,
  selectedOn,
  textOf,
  textsOf,
  themeColour,
  wordsOnMap,
} from "./reading.js";

const browser = await launchChromium();
after(() => browser.close());

const LOFT = "crates/viewer/tests/browser/loft.toml";
const file = scenarioPage(LOFT);
const viewport = { width: 1000, height: 640 };

const pictureOf = (page) => page.$eval("#map", (map) => map.toDataURL());

/** The colour of the map at a pixel of it. */
const colourAt = (page, { x, y }) =>
  page.$eval(
    "#map",
    (map, left, top) => {
      const pixel = map.getContext("2d").getImageData(left, top, 1, 1).data;
      return `#${[...pixel.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    },
    Math.floor(x),
    Math.floor(y),
  );

/** Where a point of the ground storey is on the map, from the thief's marker and the scale bar. */
async function groundPlan(page) {
  const { words, lines } = await drawingOf(page);
  const metres = parseFloat(words.find(({ text }) => /^\d+ m$/.test(text)).text);
  const bar = lines.findLast(
    ({ corners, width }) => corners.length === 4 && width === 1.25,
  ).corners;
  const scale = (bar[3][0] - bar[0][0]) / metres;
  const thief = await findColour(page, "player");
  return (x, z) => ({ x: thief.x + (x - 16) * scale, y: thief.y + (z - 5) * scale });
}

async function drag(page, [dx, dy]) {
  const { x, y } = await boxOf(page, "#map");
  await page.mouse.move(x + 30, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 30 + dx, y + 60 + dy);
  await page.mouse.up();
}

test("each storey has a plan, with a wall at its true angle and thickness", () =>
  withPage(browser, { file }, async (page) => {
    const words = await wordsOnMap(page);
    for (const word of ["Storey 0 · 0 m", "Storey 1 · 3 m", "gate", "pane", "guard", "thief"])
      assert.ok(words.includes(word), `no ${word} in ${words}`);
    const key = await textsOf(page, "#legend li");
    for (const entry of ["Uphill", "Open to below", "Breakable"]) assert.ok(key.includes(entry));
    const at = await groundPlan(page);
    const [wall, floor] = [await themeColour(page, "wall"), await themeColour(page, "floor")];
    // The wall runs from [2, 4] to [8, 9], and its faces are 0.33 m to each side along z.
    for (const [x, z] of [
      [3.2, 5],
      [6.8, 8],
    ]) {
      assert.equal(await colourAt(page, at(x, z)), wall);
      assert.equal(await colourAt(page, at(x, z + 0.55)), floor);
      assert.equal(await colourAt(page, at(x, z - 0.55)), floor);
    }
  }));

test("a door and a piece are drawn as they stand, whichever way time goes", () =>
  withPage(browser, { file }, async (page) => {
    const at = await groundPlan(page);
    const floor = await themeColour(page, "floor");
    // What is gone leaves a dashed line, so somewhere along it the floor shows.
    const isUnbroken = async (z) => {
      const { x, y } = at(10, z);
      const spots = [-3, -2, -1, 0, 1, 2, 3].map((dy) => ({ x, y: y + dy }));
      return !(await Promise.all(spots.map((spot) => colourAt(page, spot)))).includes(floor);
    };
    const standing = async (time) => {
      await goTo(page, `#t=${time}`);
      return [await isUnbroken(4.3), await isUnbroken(7.3)];
    };
    assert.deepEqual(await standing(0), [true, true]);
    assert.deepEqual(await standing(1.5), [false, true]);
    assert.deepEqual(await standing(3), [false, false]);
    assert.deepEqual(await standing(0), [true, true]);
  }));

test("a sound's route hops between the plans, and is one line in the orbit view", () =>
  withPage(browser, { file, viewport, fragment: "#t=0.5" }, async (page) => {
    assert.match(await textOf(page, "#reasons"), /\(the storey below\), by way of/);
    const heard = await themeColour(page, "heard");
    const hops = async () =>
      (await drawingOf(page)).lines.filter((it) => it.colour === heard && it.dashes.length);
    assert.equal((await hops()).length, 1);
    await page.keyboard.press("o");
    assert.equal((await hops()).length, 0);
    const { lines } = await drawingOf(page);
    assert.ok(lines.some((it) => it.colour === heard && it.width === 2.5 && it.corners.length > 2));
  }));

test("the orbit view is cut away above the selected actor, or the storey that is chosen", () =>
  withPage(browser, { file, viewport, fragment: "#tick=0&view=orbit" }, async (page) => {
    const pressed = () => textsOf(page, '#floors [aria-pressed="true"]');
    assert.deepEqual(await pressed(), ["S1"]);
    assert.ok((await wordsOnMap(page)).includes("below"), "the thief is under the loft");
    assert.ok(await findColour(page, "deck"), "the ground is drawn");
    const whole = await pictureOf(page);
    await page.keyboard.press("j");
    assert.deepEqual(await pressed(), ["S0"]);
    assert.ok((await wordsOnMap(page)).includes("Storey 0 · 0 m, cut open"));
    assert.notEqual(await pictureOf(page), whole);
    await page.click("#link");
    assert.match(await page.evaluate(() => location.hash), /view=orbit&storey=0/);
    await page.keyboard.press("0");
    assert.deepEqual(await pressed(), ["S1"]);
  }));

test("it turns by mouse and keys, pans with Shift, and picks an actor from any side", () =>
  withPage(browser, { file, viewport, fragment: "#tick=0&view=orbit" }, async (page) => {
    const first = await findColour(page, "player");
    await drag(page, [90, 0]);
    const turned = await findColour(page, "player");
    assert.ok(Math.hypot(turned.x - first.x, turned.y - first.y) > 15);
    for (const key of "eee") await page.keyboard.press(key);
    const back = await findColour(page, "player");
    assert.ok(Math.hypot(back.x - first.x, back.y - first.y) < 2, "three keys undo 90 pixels");
    await page.keyboard.down("Shift");
    await drag(page, [40, 20]);
    await page.keyboard.up("Shift");
    const panned = await findColour(page, "player");
    assert.ok(Math.hypot(panned.x - back.x - 40, panned.y - back.y - 20) < 2);
    assert.match(await selectedOn(page), /^guard/);
    const map = await boxOf(page, "#map");
    await page.mouse.click(map.x + panned.x, map.y + panned.y);
    assert.ok((await wordsOnMap(page)).includes("Storey 0 · 0 m, cut open"), "it is the thief's");
  }));

test("on a phone a finger turns it, and the page does not scroll sideways", () =>
  withPage(
    browser,
    { file, viewport: { ...PHONE, hasTouch: true }, theme: "dark" },
    async (page) => {
      await page.tap("#orbit");
      const before = await pictureOf(page);
      const { x, y } = await boxOf(page, "#map");
      const touch = await page.touchscreen.touchStart(x + 40, y + 60);
      await touch.move(x + 140, y + 60);
      await touch.end();
      await nextFrames(page);
      assert.notEqual(await pictureOf(page), before);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    },
  ));

test("with no WebGL it says so, and keeps to the plans", () =>
  withPage(browser, { file, viewport }, async (page) => {
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === "2d" ? getContext.call(this, kind) : null;
      };
    });
    assert.equal(await isVisible(page, "#no-orbit"), false);
    await page.click("#orbit");
    assert.equal(await isVisible(page, "#no-orbit"), true);
    assert.ok((await wordsOnMap(page)).includes("Storey 1 · 3 m"));
    assert.equal(await page.$eval("#orbit", (it) => it.ariaPressed), "false");
  }));

test("a grid has no orbit view", () => {
  const grid = scenarioPage("crates/viewer/tests/browser/two-floors.toml");
  return withPage(browser, { file: grid, fragment: "#tick=0&view=orbit" }, async (page) => {
    assert.equal(await isVisible(page, "#orbit"), false);
    assert.equal(await isVisible(page, "#no-orbit"), false);
    assert.doesNotMatch(await textOf(page, "#shortcuts"), /orbit|storey/i);
  });
});
