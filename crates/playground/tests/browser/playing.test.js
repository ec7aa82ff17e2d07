// Playing, pausing and asking why, and what can be downloaded afterwards.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as harness from "../../../viewer/tests/browser/harness.js";
import * as read from "../../../viewer/tests/browser/reading.js";
import {
  download,
  hold,
  openFiles,
  until,
  untilTick,
  verifiedEvents,
  withPlayground,
} from "./using.js";

const { PHONE, launchChromium, launchFirefox, makePage, runProgram, withPage } = harness;
const browsers = { Chromium: await launchChromium(), Firefox: await launchFirefox() };
after(() => Promise.all(Object.values(browsers).map((it) => it.close())));

const noisesOf = (events, sound) =>
  events.filter((it) => it.event === "noise" && it.sound === sound);
const stepsOf = (events) => noisesOf(events, "footstep").filter(({ owner }) => owner === "thief");

/** Sneaks north, throws a coin towards the patrol, walks east and pauses. */
async function play(page) {
  await hold(page, ["ShiftLeft", "KeyW"], 70);
  await page.keyboard.press("KeyQ");
  await hold(page, ["ArrowRight"], 50);
  await page.keyboard.press(" ");
  await until(page, "#hint", /Paused/);
}

for (const [name, browser] of Object.entries(browsers)) {
  test(`${name}: a game by keyboard makes a replay that verifies, and a test that passes`, () =>
    withPlayground(browser, {}, async (page) => {
      assert.equal(await read.isPlaying(page), false, "with reduced motion, it waits for a key");
      await play(page);
      await page.waitForSelector("#retry", { hidden: true });
      const events = verifiedEvents(await download(page, "get-replay", "start.replay"));
      const steps = stepsOf(events);
      assert.ok(steps[0].origin[0] === 1.5 && steps[0].origin[2] < 13, "it went north");
      assert.ok(steps.at(-1).origin[0] > 2, "it went east");
      assert.ok(steps[0].loudness < steps.at(-1).loudness, "sneaking is quieter");
      assert.equal(noisesOf(events, "coin").length, 1);
      assert.ok(events.some((it) => it.event === "heard" && it.sound === "coin"));

      const scenario = await download(page, "get-test", "start-test.toml");
      const { status, stdout } = runProgram("earwitness", ["run", scenario, "--json"]);
      assert.equal(status, 0);
      assert.deepEqual(stepsOf(stdout.trimEnd().split("\n").map(JSON.parse)), steps);
    }));
}

test("scrubbed back, a live game shows what the page of its replay does", () =>
  withPlayground(browsers.Chromium, {}, async (page) => {
    await play(page);
    const replay = await download(page, "get-replay", "start.replay");
    const tick = noisesOf(verifiedEvents(replay), "coin")[0].tick + 20;
    await page.focus("#scrubber");
    for (let at = await read.tickOf(page); at > tick; at--) await page.keyboard.press("ArrowLeft");
    assert.equal(await read.tickOf(page), tick);
    const shown = async (it) => [await read.textOf(it, "#mind"), await read.cardsOn(it)];
    const live = await shown(page);
    assert.ok(live[1].some(({ headline }) => /Heard thief's coin/.test(headline)));
    const file = makePage("earwitness", (out) => ["replay", "--quiet", replay, "--html", out]);
    assert.deepEqual(
      live,
      await withPage(browsers.Chromium, { file, fragment: `#tick=${tick}` }, shown),
    );
  }));

test("playing on from an earlier tick forgets what came after it", () =>
  withPlayground(browsers.Chromium, {}, async (page) => {
    await play(page);
    const before = verifiedEvents(await download(page, "get-replay", "start.replay"));
    const { tick } = stepsOf(before)[0];
    await page.focus("#scrubber");
    for (let at = await read.tickOf(page); at > tick; at--) await page.keyboard.press("ArrowLeft");
    await page.click("#retry");
    await untilTick(page, noisesOf(before, "coin")[0].tick + 5);
    const events = verifiedEvents(await download(page, "get-replay", "start.replay"));
    assert.deepEqual([stepsOf(events), noisesOf(events, "coin")], [[stepsOf(before)[0]], []]);
  }));

const IN_PLAIN_SIGHT = `
edition = 2
duration = 5
level.map = "........"
actors.thief = { at_cell = [1, 0] }
actors.guard = { profile = "guard", at_cell = [5, 0], facing = [-1, 0] }
`;

test("a thief in plain sight is caught, and R starts again", () =>
  withPlayground(browsers.Chromium, { motion: "no-preference" }, async (page) => {
    assert.equal(await read.isPlaying(page), true);
    await openFiles(page, ["seen.toml", IN_PLAIN_SIGHT]);
    await until(page, "#hint", /Try to fool them/);
    await until(page, "#hint", /Caught/);
    await page.keyboard.press("KeyR");
    await until(page, "#hint", /You are/);
  }));

test("on a phone, all the controls are on the first screen, and two fingers walk and throw", () => {
  const viewport = { ...PHONE, hasTouch: true, isMobile: true };
  return withPlayground(browsers.Chromium, { viewport, theme: "dark" }, async (page) => {
    const boxes = {};
    for (const id of ["hint", "map", "stick", "sneak", "throw", "play", "edit"]) {
      const box = (boxes[id] = await read.boxOf(page, `#${id}`));
      assert.ok(box.width > 0 && box.right <= PHONE.width && box.bottom <= PHONE.height, id);
    }
    assert.ok(await page.$eval("#hint", (it) => it.scrollHeight <= it.clientHeight + 1));
    const { stick, throw: button } = boxes;
    const thumb = await page.touchscreen.touchStart(stick.x + stick.width / 2, stick.y + 8);
    await untilTick(page, 30);
    await (await page.touchscreen.touchStart(button.x + 9, button.y + 9)).end();
    await untilTick(page, (await read.tickOf(page)) + 10);
    await thumb.end();
    const events = verifiedEvents(await download(page, "get-replay", "start.replay"));
    assert.ok(stepsOf(events)[0].origin[2] < 13);
    assert.equal(noisesOf(events, "coin").length, 1);
  });
});

test("every scenario of the gallery opens, and its expectations hold", () =>
  withPlayground(browsers.Chromium, {}, async (page) => {
    const paths = await page.$$eval("#project option", (all) => all.map((it) => it.value));
    assert.ok(paths.length > 30);
    for (const path of paths.slice(1)) {
      await page.select("#project", path);
      await until(page, "#hint", /Watching the script/);
      assert.deepEqual(await read.textsOf(page, "#problems li, #failures li"), [], path);
    }
  }));
