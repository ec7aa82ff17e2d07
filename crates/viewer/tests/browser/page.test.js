import assert from "node:assert/strict";
import test, { after } from "node:test";
import {
  launchChromium,
  makePage,
  nextFrames,
  scenarioPage,
  withPage,
  writeScenario,
} from "./harness.js";
import { boxOf, findColour, isVisible, textOf, textsOf, tickOf } from "./reading.js";

const KERN = "scenarios/kern-tavi.toml";
const kern = scenarioPage(KERN);
const browser = await launchChromium();
after(() => browser.close());

const picture = (page) => page.$eval("#map", (map) => map.toDataURL());

/** Presses on the scrubber, which runs from 8 pixels in to 8 short of its end. */
async function scrub(page, share) {
  const { x, y, width } = await boxOf(page, "#scrubber");
  await page.mouse.click(x + 8 + share * (width - 16), y + 10);
}

test("scrubbing through Kern and Tavi shows each state and belief", () =>
  withPage(browser, { file: kern }, async (page) => {
    const stone = "[8.5, 8.5]";
    for (const [seconds, state, belief] of [
      [0.52, "idle", "none"],
      [1.36, "idle", "none"],
      [1.5, "noticed", stone],
      [1.68, "investigating", stone],
      [2.58, "locked", stone],
      [2.92, "attacking", stone],
      [3.32, "searching", stone],
      [3.72, "cleared", "none"],
      [4.28, "cleared", "none"],
      [5.12, "returning", "none"],
    ]) {
      await scrub(page, seconds / 6.5);
      const shown = await Promise.all(["#time", "#state", "#belief"].map((id) => textOf(page, id)));
      assert.deepEqual(shown, [`${seconds.toFixed(2)} s`, state, belief]);
      assert.ok(await findColour(page, state), `the map shows no ${state} at ${seconds}`);
      assert.equal((await findColour(page, "belief")) === null, belief === "none", `at ${seconds}`);
    }
  }));

test("clicking an NPC on the map explains it", () =>
  withPage(browser, { file: kern, fragment: "#t=1.5&actor=tavi" }, async (page) => {
    assert.equal(await isVisible(page, "#why"), false);
    await page.click("#map", { offset: await findColour(page, "noticed") });
    const why = await textOf(page, "#why");
    assert.match(
      why,
      /Heard tavi's sword[^]*7\.5 m from \[8\.5, 8\.5\][^]*0\.75 against a threshold of 0\.20/,
    );
    assert.match(why, /Did not hear tavi's footstep/);
    assert.equal(await textOf(page, "#verdict"), "heard");
  }));

test("the keyboard alone steps, selects, moves the map, plays and links", () =>
  withPage(browser, { file: kern }, async (page) => {
    const press = async (...keys) => {
      for (const [key, held] of keys.map((chord) => chord.split(/(?<=\w)\+/).reverse())) {
        if (held) await page.keyboard.down(held);
        await page.keyboard.press(key);
        if (held) await page.keyboard.up(held);
      }
      return tickOf(page);
    };
    assert.equal(await press("ArrowRight", "Shift+ArrowRight", "ArrowRight", "ArrowLeft"), 51);
    assert.equal(await press("End", "ArrowRight"), 325);
    assert.equal(await press("Home", "PageUp", "PageUp", ",", ","), 75);
    assert.equal(await press("."), 84, "Kern sets out");
    await press("n");
    assert.equal(await textOf(page, "#mind h2"), "tavi");
    const fitted = await picture(page);
    for (const key of ["+", "d", "f"]) {
      await press(key);
      assert.notEqual(await picture(page), fitted, key);
      await press("0");
      assert.equal(await picture(page), fitted, key);
    }
    await press("t", "c");
    assert.equal(await page.$eval("html", (root) => root.dataset.theme), "dark");
    assert.ok(page.url().endsWith("#tick=84&actor=tavi"));
    await press("?");
    assert.ok(await isVisible(page, "#help"));
    await press("Escape", " ");
    await page.waitForFunction(() => document.getElementById("scrubber").ariaValueNow > 99);

    const reached = new Set();
    for (let stop = 0; stop < 40; stop++) {
      await press("Tab");
      reached.add(
        await page.evaluate(() => document.activeElement.id || document.activeElement.title),
      );
    }
    for (const control of ["theme", "Layers", "fit", "play", "speed", "scrubber", "kern"]) {
      assert.ok(reached.has(control), control);
    }
  }));

test("it plays by itself, but not under reduced motion or from a link", async () => {
  const moving = { file: kern, motion: "no-preference" };
  await withPage(browser, moving, (page) =>
    page.waitForFunction(() => document.getElementById("scrubber").ariaValueNow > 0),
  );
  for (const [options, tick] of [
    [{ file: kern }, 0],
    [{ ...moving, fragment: "#tick=146" }, 146],
  ]) {
    await withPage(browser, options, async (page) => {
      await nextFrames(page, 12);
      assert.equal(await tickOf(page), tick);
    });
  }
});

test("outside a window the tracks go on, and the page says what is missing", () =>
  withPage(
    browser,
    { file: scenarioPage(KERN, "--from", "1", "--to", "2"), fragment: "#t=2.92" },
    async (page) => {
      assert.match(await textOf(page, "#notes"), /cover only 1\.00 s to 2\.00 s/);
      assert.equal(await textOf(page, "#state"), "attacking");
      assert.match(await textOf(page, "#why"), /keeps no explanations/);
    },
  ));

test("names and captions stay text", () => {
  const text = "</title></script><!--<b id=bold>&amp;";
  const quoted = JSON.stringify(text);
  const lines = [
    `name = ${quoted}`,
    "duration = 1",
    `sounds.bang = { caption = ${quoted} }`,
    `actors.${quoted} = { profile = "guard", at = [0, 0], facing = [1, 0] }`,
    'timeline = [{ at = 0, do = "emit", sound = "bang", origin = [5, 0] }]',
  ];
  const file = writeScenario(lines.join("\n"));
  return withPage(browser, { file: scenarioPage(file) }, async (page) => {
    assert.equal(await page.title(), `${text} · Earwitness`);
    for (const place of [
      "#title",
      "#mind h2",
      "#lanes .name span",
      "[data-key='sound.bang'] span",
    ]) {
      assert.equal(await textOf(page, place), text);
    }
    assert.equal(await page.$("#bold"), null);
  });
});

test("an overlay has a key, and can be switched off", () =>
  withPage(
    browser,
    { file: makePage("examples/crowd", (file) => [file, "1", "14"]) },
    async (page) => {
      assert.deepEqual(await textsOf(page, "#overlay-legend li"), [
        "The inner round",
        "Circled",
        "Crossed",
        "First lap",
        "Goal",
      ]);
      assert.ok(await findColour(page, "route"));
      await page.select("#overlay", "No overlay");
      assert.equal(await findColour(page, "route"), null);
      assert.equal(await isVisible(page, "#overlay-legend"), false);
    },
  ));

test("a night scene shows its beam, cover, disguise and empty post", () => {
  const file = scenarioPage("crates/viewer/tests/browser/night.toml");
  return withPage(browser, { file, fragment: "#t=4&actor=torchman" }, async (page) => {
    assert.match(await textOf(page, "#legend"), /Beam[^]*Out of place[^]*Empty post[^]*Disguise/);
    assert.match(await textOf(page, "#why"), /Took spy for a friend/);
    assert.match(await textOf(page, "#why"), /0\.50 of the body shows/);
    assert.match(await textOf(page, "#mind"), /Pitch-15°/);
  });
});
