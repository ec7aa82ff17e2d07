// The page that `earwitness route --html` writes.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { launchChromium, makePage, withPage } from "./harness.js";
import {
  drawingOf,
  findColour,
  selectedOn,
  textOf,
  textsOf,
  themeColour,
  tickOf,
  wordsOnMap,
} from "./reading.js";

const browser = await launchChromium();
after(() => browser.close());

const routePage = (...words) =>
  makePage("earwitness", (file) => [
    ...["route", "crates/viewer/tests/browser/two-floors.toml", "--actor", "thief"],
    ...["--to", "4.5,3,2.5", "--html", file, ...words],
  ]);
const shut = routePage();
const open = routePage("--set", "actors.guard.facing=[0, -1]");

test("with no quiet route the page says so, and shows where the way is shut", () =>
  withPage(browser, { file: shut }, async (page) => {
    assert.match(await page.title(), /^No quiet route/);
    assert.match(
      await textOf(page, "#answer"),
      /^No quiet route.*plays the fastest route, which is noticed/,
    );
    assert.match(await textOf(page, "#remarks"), /Where the way is shut.*guard/);
    assert.equal(await findColour(page, "route"), null, "nothing is in the colour of success");
    const { words } = await drawingOf(page);
    const [barrier, ground] = ["The way is shut here", "Floor 0"].map((text) =>
      words.find((word) => word.text.startsWith(text)),
    );
    assert.ok(barrier.y > ground.y && barrier.right > ground.left, "it is on the ground floor");
  }));

test("a door that shuts the only way is marked and named", () => {
  const file = routePage("--set", "level.doors.grille={ cells = [[6, 3, 0]], locked = true }");
  return withPage(browser, { file }, async (page) => {
    assert.match(await textOf(page, "#remarks"), /the door grille/);
    assert.ok((await wordsOnMap(page)).includes("Locked: grille"));
  });
});

test("a quiet route is a success, with nothing shut", () =>
  withPage(browser, { file: open }, async (page) => {
    assert.match(await textOf(page, "#answer"), /^Quiet route found/);
    assert.ok(await findColour(page, "route"));
    assert.ok(!(await wordsOnMap(page)).includes("The way is shut here"));
  }));

test("it says why the fastest route fails, and leads to who notices it", () =>
  withPage(browser, { file: shut, fragment: "#actor=thief" }, async (page) => {
    assert.match(await textOf(page, "#remarks"), /Why the fastest route fails.*seen by guard at/);
    assert.ok((await wordsOnMap(page)).includes("seen by guard"));
    await page.click("#remarks ul:last-child li:last-child p");
    assert.equal(await selectedOn(page), "guard");
    assert.ok((await tickOf(page)) > 0);
    assert.match(await textOf(page, "#why summary"), /thief in view|Glimpsed thief|Spotted thief/);
  }));

test("the key says which stance the heat is for", async () => {
  const heading = (page) => textOf(page, "#overlay-legend .heading");
  await withPage(browser, { file: shut }, async (page) => {
    assert.match(await heading(page), /^Heat.*crouching/);
  });
  await withPage(
    browser,
    { file: routePage("--heat", "prone", "--heat", "standing") },
    async (page) => {
      assert.match(await heading(page), /^Heat.*prone/);
      await page.select("#overlay", (await textsOf(page, "#overlay option"))[1]);
      assert.match(await heading(page), /^Heat.*standing/);
    },
  );
});

test("a route between floors names its stairs, and hops where it does not walk", () =>
  withPage(browser, { file: open }, async (page) => {
    const { words, lines } = await drawingOf(page);
    assert.match(words.map(({ text }) => text).join("|"), /service\|up to floor 1/);
    const green = await themeColour(page, "route");
    const route = lines.filter(({ colour, corners }) => colour === green && corners.length > 1);
    const walked = route.filter(({ dashes, width }) => !dashes.length && width > 2);
    assert.equal(walked.length, 2, "a solid line on each floor, and none between them");
    const ends = String([walked[0].corners.at(-1), walked[1].corners[0]].flat().map(Math.round));
    const joining = route.filter(
      ({ corners }) => String([corners[0], corners.at(-1)].flat().map(Math.round)) === ends,
    );
    assert.ok(joining.length > 0);
    for (const { corners, dashes } of joining) assert.ok(corners.length > 2 && dashes.length > 0);
  }));
