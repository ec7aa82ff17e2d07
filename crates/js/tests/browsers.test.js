// The installed package in Chromium and Firefox, with no bundler and with Vite.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import * as vite from "vite";
import { launchChromium, launchFirefox, serve } from "../../viewer/tests/browser/harness.js";
import { KERN_AND_TAVI, folder, gallery, nativeRun, write } from "./project.js";

const SCRIPT = `<script type="module">
  import { playKernAndTavi } from "./kern-tavi.js";
  playKernAndTavi(${JSON.stringify(String(gallery[KERN_AND_TAVI]))})
    .then(({ checksum }) => checksum, String)
    .then((title) => (document.title = title));
</script>`;
const IMPORTS = { imports: { earwitness: "./node_modules/earwitness/index.js" } };
write("index.html", `<!doctype html>${SCRIPT}`);
write(
  "plain.html",
  `<!doctype html><script type="importmap">${JSON.stringify(IMPORTS)}</script>${SCRIPT}`,
);

const settings = {
  root: folder,
  base: "./",
  logLevel: "error",
  server: { host: "127.0.0.1", port: 0 },
};
await vite.build(settings);
const developing = await (await vite.createServer(settings)).listen();
after(() => developing.close());

const PAGES = {
  "with no bundler": `${await serve(folder)}plain.html`,
  "built by Vite": await serve(join(folder, "dist")),
  "from Vite's development server": developing.resolvedUrls.local[0],
};
const { checksum } = nativeRun(KERN_AND_TAVI);

for (const launch of [launchChromium, launchFirefox]) {
  test(launch.name.replace("launch", ""), async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    for (const [how, address] of Object.entries(PAGES)) {
      await t.test(`Kern and Tavi reaches the Rust checksum ${how}`, async () => {
        const page = await browser.newPage();
        await page.goto(address);
        await page.waitForFunction(() => document.title);
        assert.equal(await page.title(), checksum);
      });
    }
  });
}
