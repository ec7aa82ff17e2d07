// Files in and out: opening, dropping, downloading and sharing.

import { copyLink } from "../../viewer/web/controls.js";
import { byId, fill } from "../../viewer/web/dom.js";
import { textOf } from "./generated/engine.js";
import { fragmentFor, modeFor } from "./links.js";
import { fileName, filesOf, newProject } from "./projects.js";
import { Refusal } from "./simulation.js";

/** @import { FileSet } from "./messages.js" */
/** @import { Playground } from "./playground.js" */

const MAX_DROPPED_BYTES = 64 << 20;

/** @param {string} name @param {string | Uint8Array} content */
function download(name, content) {
  const link = document.createElement("a");
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" });
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {File[]} dropped @returns {Promise<FileSet>} */
async function read(dropped) {
  if (dropped.reduce((sum, file) => sum + file.size, 0) > MAX_DROPPED_BYTES)
    throw new Error(`The playground opens up to ${MAX_DROPPED_BYTES >> 20} MiB of files at once.`);
  const entries = dropped.map(async (file) => {
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`);
    });
    const bytes = new Uint8Array(buffer);
    const name = file.name.replace(/\.(toml|replay)$/i, (ending) => ending.toLowerCase());
    return [name, (name.endsWith(".toml") ? textOf(bytes) : undefined) ?? bytes];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** The replay, or the scenario that no other names. @param {FileSet} files */
function mainOf(files) {
  const names = Object.keys(files);
  const scenarios = names.filter((name) => name.endsWith(".toml"));
  /** @param {string} name */
  const isNamed = (name) => scenarios.some((it) => it !== name && String(files[it]).includes(name));
  return (
    names.find((it) => it.endsWith(".replay")) ??
    scenarios.find((it) => !isNamed(it)) ??
    scenarios[0]
  );
}

export class FileMenu {
  /** Level files that did not load, and why. They may only be waiting for a tileset. */
  #waiting = { files: /** @type {FileSet} */ ({}), message: "" };

  /** @param {Playground} playground */
  constructor(playground) {
    this.playground = playground;
    const { simulation, editor } = playground;
    const menu = /** @type {HTMLDetailsElement} */ (byId("file-menu"));
    const picker = /** @type {HTMLInputElement} */ (byId("picker"));
    const stem = () => fileName(playground.project.path).replace(/\.\w+$/, "");
    /** @type {Record<string, () => Promise<unknown>>} */
    const items = {
      open: async () => picker.click(),
      share: () => this.share(),
      "get-scenario": async () => download(`${stem()}.toml`, await this.#scenario()),
      "get-file": async () =>
        download(fileName(editor.path), filesOf(playground.project)[editor.path]),
      "get-replay": async () => download(`${stem()}.replay`, await simulation.call("replayFile")),
      "get-test": async () =>
        download(`${stem()}-test.toml`, await simulation.call("scenarioTest")),
    };
    for (const [id, act] of Object.entries(items)) {
      byId(id).addEventListener("click", () => {
        menu.open = false;
        act().catch(playground.report);
      });
    }
    menu.addEventListener("toggle", () => menu.open && this.#prepare());
    menu.addEventListener("keydown", ({ key }) => key === "Escape" && (menu.open = false));
    addEventListener(
      "pointerdown",
      ({ target }) => (menu.open &&= menu.contains(/** @type {Node} */ (target))),
    );
    picker.addEventListener("change", () => {
      this.#open([...(picker.files ?? [])]).catch(playground.report);
      picker.value = "";
    });
    this.#takeDrops();
  }

  #prepare() {
    const { project, editor, view, usedFiles } = this.playground;
    if (view.isPlaying) view.setPlaying(false);
    byId("get-scenario").hidden = project.path.endsWith(".replay");
    const one = fill(byId("get-file"), `Download ${fileName(editor.path)} alone`);
    one.hidden = Object.keys(usedFiles).length < 2;
  }

  #takeDrops() {
    /** @param {DragEvent} event */
    const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    /** @param {DragEvent} event */
    const drop = (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      // Or the editor would paste the file's text.
      event.stopPropagation();
      this.#open([...(event.dataTransfer?.files ?? [])]).catch(this.playground.report);
    };
    addEventListener("drop", drop, true);
  }

  async share() {
    const { project, usedFiles, showing } = this.playground;
    const fragment = await fragmentFor(project, usedFiles);
    history.replaceState(null, "", fragment + (showing ? modeFor(showing.about.player) : ""));
    await copyLink(location.href, "The link is in the address bar");
  }

  /** Its own text, unless it needs other files. */
  async #scenario() {
    const { project, usedFiles, simulation, error } = this.playground;
    if (error || Object.keys(usedFiles).length === 1) return usedFiles[project.path];
    return simulation.call("asOneFile", filesOf(project), project.path);
  }

  /** @param {File[]} dropped */
  async #open(dropped) {
    const { playground } = this;
    const files = await read(dropped);
    const names = Object.keys(files);
    const isNamedIn = (message = "") => names.some((name) => message.includes(name));
    if (isNamedIn(playground.error?.message)) return playground.addFiles(files);
    const main = mainOf(files);
    if (main) return playground.open(newProject(main, main, files));
    const used = Object.keys(playground.usedFiles);
    if (names.some((name) => used.includes(name))) return playground.addFiles(files);
    const waiting = isNamedIn(this.#waiting.message) && this.#waiting.files;
    await this.#openLevel({ ...waiting, ...files });
  }

  /** Makes a scenario for the first of some files that is a level. @param {FileSet} files */
  async #openLevel(files) {
    const names = Object.keys(files);
    this.#waiting = { files: {}, message: "" };
    const { playground } = this;
    /** @type {Refusal | undefined} */
    let refusal;
    playground.stop("Reading the level…");
    for (const name of names) {
      const text = await playground.simulation.call("scenarioFor", files, name).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        refusal ??= error;
      });
      if (!text) continue;
      const path = name.replace(/(\.\w+)?$/, ".toml");
      return playground.open(newProject(name, path, { ...files, [path]: text }));
    }
    this.#waiting = { files, message: refusal?.message ?? "" };
    await playground.restart();
    const kinds =
      "a scenario (.toml), a replay (.replay), or a Tiled, LDtk, Moving AI, glTF or OBJ level";
    throw refusal ?? new Error(`${names[0]} is not ${kinds}.`);
  }
}
