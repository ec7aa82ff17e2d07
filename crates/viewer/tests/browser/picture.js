// Takes a picture of a scenario's page: picture.js SCENARIO SECONDS OUT [VIEW]

import { launchChromium, nextFrames, scenarioPage, withPage } from "./harness.js";

const [scenario, seconds, path, view = "plan"] = process.argv.slice(2);
const browser = await launchChromium();
const options = {
  file: scenarioPage(scenario),
  fragment: `#t=${seconds}&view=${view}`,
  theme: "dark",
};
await withPage(browser, { ...options, viewport: { width: 1320, height: 830 } }, async (page) => {
  await nextFrames(page);
  await page.screenshot({ path });
});
await browser.close();
