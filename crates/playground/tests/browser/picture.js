// Takes a picture of a game that is paused just after a throw: picture.js OUT

import { launchChromium, nextFrames } from "../../../viewer/tests/browser/harness.js";
import { hold, withPlayground } from "./using.js";

const browser = await launchChromium();
const options = { viewport: { width: 1440, height: 860 }, theme: "dark" };
await withPlayground(browser, options, async (page) => {
  await hold(page, ["KeyW"], 70);
  await page.keyboard.press("KeyQ");
  await hold(page, ["ShiftLeft", "KeyD"], 45);
  await page.keyboard.press(" ");
  await nextFrames(page, 10);
  await page.screenshot({ path: process.argv[2] });
});
await browser.close();
