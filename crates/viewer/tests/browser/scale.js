// Measures a long run's page, and fails if it is too large: scale.js PAGE

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { launchChromium, nextFrames, withPage } from "./harness.js";

const MAX_BYTES = 20e6;
const JUMPS = 100;
const file = process.argv[2];
assert.ok(statSync(file).size < MAX_BYTES, `${file} is over ${MAX_BYTES} bytes`);

/** Jumps far each time, so that no cache helps. Reading pixels forces layout and drawing. */
function jumpAbout([jumps, lastTick]) {
  const map = document.getElementById("map");
  for (let jump = 0; jump < jumps; jump++) {
    history.replaceState(null, "", `#tick=${(jump * 7919) % lastTick}`);
    dispatchEvent(new Event("hashchange"));
    map.getContext("2d").getImageData(0, 0, 1, map.clientHeight);
  }
}

const browser = await launchChromium();
await withPage(browser, { file }, async (page) => {
  const session = await page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value;
  };
  await nextFrames(page);
  const spans = await page.$eval("#data", (data) => {
    const { first, update } = JSON.parse(data.textContent);
    const [ticks, { detailed }] = [[first, update.last], update];
    return { anywhere: ticks[1], "in the detailed window": detailed[1] };
  });
  for (const [where, lastTick] of Object.entries(spans)) {
    const before = await busySeconds();
    await page.evaluate(jumpAbout, [JUMPS, lastTick]);
    const milliseconds = (1000 * ((await busySeconds()) - before)) / JUMPS;
    console.log(`a jump ${where}: ${milliseconds.toFixed(0)} ms`);
  }
});
await browser.close();
