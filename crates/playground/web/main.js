// Puts the playground together round the viewer.

import { byId, fill } from "../../viewer/web/dom.js";
import { Run } from "../../viewer/web/run.js";
import { View } from "../../viewer/web/view.js";
import { startViewer } from "../../viewer/web/viewer.js";
import { FileMenu } from "./file-menu.js";
import init, { Files, Session } from "./generated/engine.js";
import { playerIn, projectIn } from "./links.js";
import { isTyping } from "./pad.js";
import { Playground } from "./playground.js";
import { GALLERY } from "./projects.js";
import { Simulation } from "./simulation.js";

/** On a window this wide, the editor is open from the start. */
const ROOM_FOR_EDITOR = "(min-width: 1280px)";

/** What the viewer shows while there is nothing else. */
function emptyRun() {
  const files = new Files();
  files.add("empty.toml", new TextEncoder().encode("duration = 1"));
  const session = Session.open(files, "empty.toml");
  session.advance(1, "{}");
  const { setup, update } = JSON.parse(session.take());
  return new Run(setup, update);
}

/** @param {Playground} playground @param {boolean} isOpen */
function showEditor(playground, isOpen) {
  byId("workbench").hidden = !isOpen;
  byId("edit").ariaExpanded = String(isOpen);
  document.body.classList.toggle("editing", isOpen);
  if (!isOpen) playground.tools.choose("");
}

/** @param {string} id @param {(chooser: HTMLSelectElement) => void} act */
function onChoice(id, act) {
  const chooser = /** @type {HTMLSelectElement} */ (byId(id));
  // After a choice by pointer, the next keys are meant for the game. By keyboard, they may be for the list.
  let isByPointer = false;
  chooser.addEventListener("pointerdown", () => (isByPointer = true));
  chooser.addEventListener("keydown", () => (isByPointer = false));
  chooser.addEventListener("change", () => {
    if (isByPointer) chooser.blur();
    act(chooser);
  });
}

/** @param {Playground} playground */
function listen(playground) {
  const { view, shelf } = playground;
  /** @param {string} id @param {() => unknown} act */
  const onClick = (id, act) => byId(id).addEventListener("click", act);
  const restart = () => playground.restart();
  onClick("restart", restart);
  onClick("retry", () =>
    playground.restart({ history: playground.showing?.historyTo(view.tick), plays: true }),
  );
  onClick("edit", () => showEditor(playground, byId("edit").ariaExpanded !== "true"));
  onClick("dismiss", () => (byId("alert").hidden = true));
  onClick("discard", () => {
    if (!confirm(`Delete “${playground.project.title}” from this browser?`)) return;
    shelf.discard(playground.project);
    playground.open(GALLERY[0]);
  });
  onChoice("project", ({ value }) => playground.open(shelf.find(value) ?? playground.project));
  onChoice("mode", ({ value, selectedIndex }) => {
    playground.choosePlayer(selectedIndex ? value : undefined);
  });
  onChoice("speed", () => {});
  /** @param {KeyboardEvent} event */
  const restartOnKey = (event) => {
    if (event.code !== "KeyR" || isTyping(event) || byId("restart").hidden || view.isOrbit) return;
    event.stopImmediatePropagation();
    restart();
  };
  addEventListener("keydown", restartOnKey, true);
}

/** Opens what the address has a link to, or else a fallback. @param {Playground} playground @param {import("./projects.js").Project} [fallback] */
async function openLink(playground, fallback) {
  let failure;
  const linked = await projectIn(location.hash).catch((error) => void (failure = error));
  if (linked) await playground.open(linked, playerIn(location.hash));
  else if (fallback) await playground.open(fallback);
  if (failure) playground.report(failure);
}

async function start() {
  const engine = await WebAssembly.compileStreaming(fetch(new URL("engine.wasm", import.meta.url)));
  await init({ module_or_path: engine });
  for (const part of document.querySelectorAll("[data-before]"))
    byId(part.getAttribute("data-before") ?? "").before(part);
  document.body.classList.remove("loading");
  byId("loading").remove();

  const share = () => menu.share().catch(playground.report);
  const stage = startViewer(new View(emptyRun()), [
    ["link", ["c"], "Copy a link to this scenario", share],
  ]);
  const playground = new Playground(stage, new Simulation(engine));
  const menu = new FileMenu(playground);
  listen(playground);
  showEditor(playground, matchMedia(ROOM_FOR_EDITOR).matches);
  addEventListener("hashchange", () => openLink(playground));
  await openLink(playground, (await playground.shelf.load()) ?? GALLERY[0]);
}

start().catch((error) => {
  const notice = document.getElementById("loading");
  if (!notice) throw error;
  fill(notice, `The playground could not start: ${error.message}`);
});
