// Bundles the page into a folder of static files: `node build.js OUT [PORT]`. With a port, it then
// serves that folder to this computer alone. The engine must be in web/generated.

import { copyFile, mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "../..");
const out = resolve(process.argv[2]);
const port = process.argv[3];

/** @param {string[]} parts */
const read = (...parts) => readFile(join(...parts), "utf8");

/** Every file of the gallery, and the scenario that the page opens on, by path. */
async function gallery() {
  const folder = join(root, "scenarios");
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  /** @type {Record<string, string>} */
  const files = { "gallery/start.toml": await read(here, "start.toml") };
  for (const path of paths.sort())
    files[`gallery/${relative(folder, path).replaceAll(sep, "/")}`] = await read(path);
  return files;
}

/** The licences of the packages that the script has code from. @param {esbuild.Metafile} bundle */
async function licences({ inputs }) {
  const folders = Object.keys(inputs).map(
    (it) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(it)?.[0],
  );
  const texts = [`Earwitness\n\n${await read(root, "LICENSE-MIT")}`];
  for (const folder of new Set(folders.filter((it) => it !== undefined))) {
    const file = (await readdir(join(here, folder))).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    texts.push(`${folder.split("node_modules/").at(-1)}\n\n${await read(here, folder, file)}`);
  }
  return texts.join("\n\n");
}

await rm(out, { recursive: true, force: true });
await mkdir(out, { recursive: true });
await writeFile(join(here, "web/generated/gallery.json"), JSON.stringify(await gallery()));
const bundler = await esbuild.context({
  absWorkingDir: here,
  entryPoints: ["web/main.js", "web/worker.js", "web/page.css"],
  outdir: out,
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
});
const { metafile } = await bundler.rebuild();
const viewer = await read(root, "crates/viewer/web/body.html");
const page = await read(here, "web/index.html");
await writeFile(
  join(out, "index.html"),
  page.replace("<!-- viewer -->", () => viewer),
);
await copyFile(join(here, "web/generated/engine_bg.wasm"), join(out, "engine.wasm"));
await writeFile(join(out, "licences.txt"), await licences(metafile));

if (port) {
  const server = await bundler.serve({ servedir: out, host: "127.0.0.1", port: Number(port) });
  console.log(`The playground is at http://127.0.0.1:${server.port}/. Ctrl+C stops it.`);
} else {
  await bundler.dispose();
}
