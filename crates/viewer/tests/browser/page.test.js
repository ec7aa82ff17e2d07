import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test, { after } from "node:test";
import { folder, launch, makePage, nextFrames, scenarioPage, withPage } from "./harness.js";

const KERN = "scenarios/kern-tavi.toml";
const kern = scenarioPage(KERN);
const browser = await launch();
after(() => browser.close());

const tickOf = async (page) => Number(await page.getAttribute("#scrubber", "aria-valuenow"));
const picture = (page) => page.$eval("#map", (map) => map.toDataURL());

/** Presses on the scrubber, which runs from 8 pixels in to 8 short of its end. */
async function scrub(page, share) {
  const { x, y, width } = await page.locator("#scrubber").boundingBox();
  await page.mouse.click(x + 8 + share * (width - 16), y + 10);
}

/** Where the map has pixels of exactly one of the theme's colours, on average. */
const findColour = (page, name) =>
  page.$eval(
    "#map",
    (map, colour) => {
      const hex = getComputedStyle(map).getPropertyValue(`--${colour}`);
      const pixels = new DataView(
        map.getContext("2d").getImageData(0, 0, map.width, map.height).data.buffer,
      );
      const found = [];
      for (let at = 0; at < pixels.byteLength / 4; at++) {
        if (pixels.getUint32(4 * at) >>> 8 === parseInt(hex.slice(1), 16)) found.push(at);
      }
      const mean = (part) => found.reduce((sum, at) => sum + part(at), 0) / found.length;
      return found.length
        ? { x: mean((at) => at % map.width), y: mean((at) => at / map.width) }
        : null;
    },
    name,
  );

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
      const shown = await Promise.all(
        ["#time", "#state", "#belief"].map((id) => page.textContent(id)),
      );
      assert.deepEqual(shown, [`${seconds.toFixed(2)} s`, state, belief]);
      assert.ok(await findColour(page, state), `the map shows no ${state} at ${seconds}`);
      assert.equal((await findColour(page, "belief")) === null, belief === "none", `at ${seconds}`);
    }
  }));

test("clicking an NPC on the map explains it", () =>
  withPage(browser, { file: kern, fragment: "#t=1.5&actor=tavi" }, async (page) => {
    assert.equal(await page.isVisible("#why"), false);
    await page.click("#map", { position: await findColour(page, "noticed") });
    const why = await page.innerText("#why");
    assert.match(
      why,
      /Heard tavi's sword[^]*7\.5 m from \[8\.5, 8\.5\][^]*0\.75 against a threshold of 0\.20/,
    );
    assert.match(why, /Did not hear tavi's footstep/);
    assert.equal(await page.textContent("#verdict"), "heard");
  }));

test("the keyboard alone steps, selects, moves the map, plays and links", () =>
  withPage(browser, { file: kern }, async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return tickOf(page);
    };
    assert.equal(await press("ArrowRight", "Shift+ArrowRight", "ArrowRight", "ArrowLeft"), 51);
    assert.equal(await press("End", "ArrowRight"), 325);
    assert.equal(await press("Home", "PageUp", "PageUp", ",", ","), 84);
    assert.equal(await press("."), 96, "Tavi's next step");
    await press("n");
    assert.equal(await page.textContent("#mind h2"), "tavi");
    const fitted = await picture(page);
    for (const key of ["+", "d", "f"]) {
      await press(key);
      assert.notEqual(await picture(page), fitted, key);
      await press("0");
      assert.equal(await picture(page), fitted, key);
    }
    await press("t", "c");
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    assert.ok(page.url().endsWith("#tick=96&actor=tavi"));
    await press("?");
    assert.ok(await page.isVisible("#help"));
    await press("Escape", " ");
    await page.waitForFunction(() => document.getElementById("scrubber").ariaValueNow > 99);

    const reached = new Set();
    for (let stop = 0; stop < 40; stop++) {
      await press("Tab");
      reached.add(
        await page.evaluate(() => document.activeElement.id || document.activeElement.textContent),
      );
    }
    for (const control of ["theme", "Layers", "fit", "play", "speed", "scrubber", "kern"]) {
      assert.ok(reached.has(control), control);
    }
  }));

test("it plays by itself, but not under reduced motion or from a link", async () => {
  const moving = { file: kern, reducedMotion: "no-preference" };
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

test("a failed expectation is listed, and leads to its tick", () =>
  withPage(
    browser,
    { file: scenarioPage(KERN, "--set", "materials.mat.loudness=1") },
    async (page) => {
      assert.match(await page.textContent("#outcome"), /^\d+ of \d+ expectations failed$/);
      const jump = page.locator("#failures button").first();
      await jump.click();
      assert.equal(await page.textContent("#time"), await jump.textContent());
      assert.notEqual(await tickOf(page), 0);
    },
  ));

test("outside a window the tracks go on, and the page says what is missing", () =>
  withPage(
    browser,
    { file: scenarioPage(KERN, "--from", "1", "--to", "2"), fragment: "#t=2.92" },
    async (page) => {
      assert.match(await page.textContent("#notes"), /cover only 1\.00 s to 2\.00 s/);
      assert.equal(await page.textContent("#state"), "attacking");
      assert.match(await page.textContent("#why"), /keeps no explanations/);
    },
  ));

test("names and captions stay text", () => {
  const text = "</title></script><!--<b id=bold>&amp;";
  const [file, quoted] = [join(folder, "names.toml"), JSON.stringify(text)];
  const lines = [
    `name = ${quoted}`,
    "duration = 1",
    `sounds.bang = { caption = ${quoted} }`,
    `actors.${quoted} = { profile = "guard", at = [0, 0], facing = [1, 0] }`,
    'timeline = [{ at = 0, do = "emit", sound = "bang", origin = [5, 0] }]',
  ];
  writeFileSync(file, lines.join("\n"));
  return withPage(browser, { file: scenarioPage(file) }, async (page) => {
    assert.equal(await page.title(), `${text} · Earwitness`);
    for (const place of [
      "#title",
      "#mind h2",
      "#lanes .name span",
      "[data-key='sound.bang'] span",
    ]) {
      assert.equal(await page.textContent(place), text);
    }
    assert.equal(await page.locator("#bold").count(), 0);
  });
});

test("an overlay has a key, and can be switched off", () =>
  withPage(
    browser,
    { file: makePage("examples/crowd", (file) => [file, "1", "14"]) },
    async (page) => {
      assert.deepEqual(await page.locator("#overlay-legend li").allTextContents(), [
        "The inner round",
        "Circled",
        "Crossed",
        "First lap",
      ]);
      assert.ok(await findColour(page, "route"));
      await page.selectOption("#overlay", "No overlay");
      assert.equal(await findColour(page, "route"), null);
      assert.equal(await page.isVisible("#overlay-legend"), false);
    },
  ));

test("a narrow window needs no sideways scrolling", () =>
  withPage(
    browser,
    { file: kern, fragment: "#t=2.92", viewport: { width: 360, height: 740 } },
    async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
  ));

test("a night scene shows its beam, cover, disguise and empty post", () => {
  const file = scenarioPage("crates/viewer/tests/browser/night.toml");
  return withPage(browser, { file, fragment: "#t=4&actor=torchman" }, async (page) => {
    assert.match(await page.innerText("#legend"), /Beam[^]*Out of place[^]*Empty post[^]*Disguise/);
    assert.match(await page.textContent("#why"), /Took spy for a friend/);
    assert.match(await page.textContent("#why"), /0\.50 of the body shows/);
    assert.match(await page.innerText("#mind"), /Pitch\s+-15°/);
  });
});
