// Every page of the gallery opens in Firefox, draws its map, and says there what it says in Chromium.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test, { after } from "node:test";
import { launchChromium, launchFirefox, scenarioPage, withPage } from "./harness.js";
import { goTo, textsOf, wordsOnMap } from "./reading.js";

const browsers = [await launchChromium(), await launchFirefox()];
after(() => Promise.all(browsers.map((browser) => browser.close())));

const gallery = ["scenarios", "scenarios/mint", "scenarios/depot"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".toml") && !folder.endsWith(name.slice(0, -5)))
    .map((name) => `${folder}/${name}`),
);

const countColours = (map) => {
  const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
  return new Set(new Uint32Array(data.buffer).filter((_, at) => at % 7 === 0)).size;
};

/** The panels' words at a few times through the run. */
async function tour(page) {
  const last = await page.$eval("#scrubber", (scrubber) => Number(scrubber.ariaValueMax));
  const words = [];
  for (const share of [0.1, 0.3, 0.6, 1]) {
    await goTo(page, `#tick=${Math.round(share * last)}`);
    words.push(await textsOf(page, "#clock, #meter, #mind, #why, #captions, #legend"));
  }
  const actors = await textsOf(page, "#lanes button");
  assert.ok(
    (await wordsOnMap(page)).some((word) => actors.includes(word)),
    "the map names an actor",
  );
  assert.ok((await page.$eval("#map", countColours)) > 20, "the map is drawn");
  return words;
}

for (const scenario of gallery) {
  test(`${scenario} is the same in both browsers`, async () => {
    const file = scenarioPage(scenario);
    const [chromium, firefox] = await Promise.all(
      browsers.map((browser) => withPage(browser, { file }, tour)),
    );
    assert.deepEqual(firefox, chromium);
  });
}
