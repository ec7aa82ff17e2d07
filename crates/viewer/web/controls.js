// Buttons, menus and keys. One table gives each action its button, its keys and its line of help.

import { button, byId, element, fill, icon } from "./dom.js";
import { clamp } from "./format.js";
import { setTheme, themeName } from "./theme.js";
import { SPEEDS } from "./view.js";

/** @import { Stage } from "./stage.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { View } from "./view.js" */
/** @typedef {[id: string, keys: string[], help: string, act: () => unknown]} Action */

const PAN_PIXELS = 60;
const TURN_PIXELS = 30;
/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** @param {View} view @returns {Action[]} */
function timeActions(view) {
  /** @param {number} way */
  const shiftSpeed = (way) => {
    view.speed = SPEEDS[clamp(SPEEDS.indexOf(view.speed) + way, 0, SPEEDS.length - 1)];
    view.redraw();
  };
  return [
    ["play", [" ", "k"], "Play or pause", () => view.setPlaying(!view.isPlaying)],
    ["back", ["ArrowLeft"], "Back one tick", () => view.seek(view.tick - 1)],
    ["forward", ["ArrowRight"], "Forward one tick", () => view.seek(view.tick + 1)],
    [
      "",
      ["Shift+ArrowLeft", "PageDown"],
      "Back one second",
      () => view.seek(view.tick - view.run.rate),
    ],
    [
      "",
      ["Shift+ArrowRight", "PageUp"],
      "Forward one second",
      () => view.seek(view.tick + view.run.rate),
    ],
    ["previous", [","], "Previous event", () => view.skip(-1)],
    ["next", ["."], "Next event", () => view.skip(1)],
    ["", ["Home"], "Start", () => view.seek(view.run.first)],
    ["", ["End"], "End", () => view.seek(view.run.last)],
    ["", ["<"], "Slower", () => shiftSpeed(-1)],
    ["", [">"], "Faster", () => shiftSpeed(1)],
  ];
}

/** @param {View} view @param {Stage} stage @param {Timeline} timeline @returns {Action[]} */
function viewActions(view, stage, timeline) {
  /** @param {() => unknown} change */
  const redrawn = (change) => () => {
    change();
    view.redraw();
  };
  return [
    ["", ["n"], "Next actor", () => timeline.selectNext(1)],
    ["", ["p"], "Previous actor", () => timeline.selectNext(-1)],
    [
      "",
      ["m"],
      "Show whoever matters most",
      () => view.select(view.chosen ? undefined : view.selected),
    ],
    ["zoom-in", ["+", "="], "Zoom in", () => stage.move((camera) => camera.zoom(1.4))],
    ["zoom-out", ["-"], "Zoom out", () => stage.move((camera) => camera.zoom(1 / 1.4))],
    ["fit", ["0"], "Show the whole map", () => stage.fit()],
    [
      "follow",
      ["f"],
      "Follow the selected actor",
      () => {
        view.isFollowing = !view.isFollowing;
        view.select(view.isFollowing && !view.played ? view.selected : view.chosen);
      },
    ],
    ["", ["w"], "Pan up", () => stage.pan(0, PAN_PIXELS)],
    ["", ["a"], "Pan left", () => stage.pan(PAN_PIXELS, 0)],
    ["", ["s"], "Pan down", () => stage.pan(0, -PAN_PIXELS)],
    ["", ["d"], "Pan right", () => stage.pan(-PAN_PIXELS, 0)],
    ["stretch", ["]"], "Stretch the timeline", () => timeline.zoom(2)],
    ["shrink", ["["], "Shrink the timeline", () => timeline.zoom(0.5)],
    ["theme", ["t"], "Light or dark", redrawn(() => setTheme(themeName() !== "dark"))],
    [
      "keys",
      ["?"],
      "Keyboard shortcuts",
      () => /** @type {HTMLDialogElement} */ (byId("help")).showModal(),
    ],
  ];
}

/** Only a mesh has these. @param {View} view @param {Stage} stage @returns {Action[]} */
function orbitActions(view, stage) {
  /** @param {number} way */
  const climb = (way) => {
    const top = view.run.level.data.floors.length - Number(!view.isOrbit);
    stage.show(clamp(stage.storey + way, 0, top));
  };
  return [
    ["orbit", ["o"], "Orbit view or plans", () => stage.setOrbit(!view.isOrbit)],
    ["", ["q"], "Orbit left", () => stage.turn(TURN_PIXELS, 0)],
    ["", ["e"], "Orbit right", () => stage.turn(-TURN_PIXELS, 0)],
    ["", ["r"], "Orbit higher", () => stage.turn(0, TURN_PIXELS)],
    ["", ["v"], "Orbit lower", () => stage.turn(0, -TURN_PIXELS)],
    ["", ["u"], "The storey above", () => climb(1)],
    ["", ["j"], "The storey below", () => climb(-1)],
  ];
}

/** Copies a link, or else says where to find it. @param {string} link @param {string} otherwise */
export async function copyLink(link, otherwise) {
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  fill(byId("status"), isCopied ? "Link copied" : otherwise);
  setTimeout(() => fill(byId("status")), 2500);
}

/** @param {string} key */
const keyName = (key) => key.replace(/Arrow\w+| /, (name) => KEY_NAMES[name]);

/**
 * Whether a key belongs to the focused control, or to the browser.
 * @param {KeyboardEvent} event
 * @param {boolean} wasClicked A control that a click left the focus on has no claim to any key.
 */
function isSpokenFor({ target, key, ctrlKey, metaKey, altKey }, wasClicked) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  // The focus stays in a dialog for a frame after it closes.
  if (target.closest("dialog")) return target.closest("dialog[open]") !== null;
  if (target.closest("[contenteditable], input:not([type=checkbox]), [role=tab]:focus-visible"))
    return true;
  if (wasClicked) return false;
  if (target.closest("select")) return true;
  if (key.startsWith("Page") || key === "Home" || key === "End")
    return target.closest("aside") !== null;
  return key === " " && target.closest("button, summary, input") !== null;
}

/** @param {View} view @param {Action[]} always @param {Action[]} onMeshes */
function bind(view, always, onMeshes) {
  const actions = () => (view.run.mesh ? [...always, ...onMeshes] : always);
  for (const [id, keys, help, act] of [...always, ...onMeshes].filter(([id]) => id)) {
    const control = byId(id);
    Object.assign(control, {
      title: `${help} (${keyName(keys[0])})`,
      ariaLabel: help,
    }).addEventListener("click", act);
  }
  /** @param {Action} action */
  const line = ([, keys, help]) =>
    element(
      "li",
      {},
      element("span", {}, help),
      ...keys.map((key) => element("kbd", {}, keyName(key))),
    );
  view.watch(
    () => [view.run],
    () => fill(byId("shortcuts"), ...actions().map(line)),
  );
  let wasClicked = false;
  document.addEventListener("pointerdown", () => (wasClicked = true), { capture: true });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") wasClicked = false;
    const key =
      event.key.length > 1 ? (event.shiftKey ? "Shift+" : "") + event.key : event.key.toLowerCase();
    const action = actions().find(([, keys]) => keys.includes(key));
    if (!action || isSpokenFor(event, wasClicked)) return;
    event.preventDefault();
    // Some browsers press the focused control when Space comes up, whatever was prevented.
    if (wasClicked && event.target instanceof HTMLElement) event.target.blur();
    action[3]();
  });
}

/** @param {View} view */
function addMenus(view) {
  const boxes = [...view.layers].map((layer) => {
    const box = element("input", { type: "checkbox", checked: "" });
    box.addEventListener("change", () => {
      view.layers[box.checked ? "add" : "delete"](layer);
      view.redraw();
    });
    return element("label", {}, box, layer);
  });
  fill(byId("layer-list"), ...boxes);
  const chooser = /** @type {HTMLSelectElement} */ (byId("overlay"));
  view.watch(
    () => [view.run],
    () => {
      const options = view.run.data.overlays.map(({ name }) => new Option(name));
      fill(chooser, ...options, new Option("No overlay")).hidden = !options.length;
    },
  );
  chooser.addEventListener("change", () => {
    view.overlay = view.run.data.overlays[chooser.selectedIndex];
    view.redraw();
  });
}

/** @param {View} view @param {Stage} stage */
function addFloorButtons(view, stage) {
  /** @param {number} floor @param {string} text @param {string} help */
  const choice = (floor, text, help) =>
    button(() => stage.show(floor), { title: help, "aria-label": help }, text);
  const group = byId("floors");
  view.watch(
    () => [view.run],
    () => {
      const { level, mesh } = view.run;
      const floors = level.data.floors.map((_, floor) =>
        choice(floor, `${mesh ? "S" : "F"}${floor}`, `Show ${level.floorWord} ${floor}`),
      );
      fill(group, ...floors, mesh && choice(floors.length, "All", "Cut nothing away"));
      byId("views").hidden = !mesh;
    },
  );
  view.painters.push(() => {
    const count = view.run.level.data.floors.length;
    byId("orbit").ariaPressed = String(view.isOrbit);
    group.hidden = count < 2 && !view.isOrbit;
    group.querySelectorAll("button").forEach((it, storey) => {
      it.hidden = storey === count && !view.isOrbit;
      it.ariaPressed = view.isOrbit ? String(storey === view.storey) : null;
    });
  });
}

/** @param {View} view @param {Stage} stage @param {Timeline} timeline @param {Action[]} own The page's. */
export function addControls(view, stage, timeline, own) {
  for (const holder of document.querySelectorAll("[data-icon]"))
    holder.prepend(icon(holder.getAttribute("data-icon") ?? ""));
  const actions = [...timeActions(view), ...viewActions(view, stage, timeline), ...own];
  bind(view, actions, orbitActions(view, stage));
  addMenus(view);
  addFloorButtons(view, stage);
  const automatic = /** @type {HTMLInputElement} */ (byId("automatic"));
  automatic.addEventListener("change", () =>
    view.select(automatic.checked ? undefined : view.selected),
  );
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  fill(speed, ...SPEEDS.map((factor) => new Option(`${factor}×`)));
  speed.addEventListener("change", () => (view.speed = SPEEDS[speed.selectedIndex]));
  view.painters.push(() => {
    const { run } = view;
    byId("choice").hidden = !run.npcs.length || run.actors.length < 2;
    const play = byId("play");
    if (play.ariaPressed !== String(view.isPlaying))
      fill(play, icon(view.isPlaying ? "pause" : "play")).ariaPressed = String(view.isPlaying);
    byId("follow").ariaPressed = String(view.isFollowing);
    automatic.checked = !view.chosen;
    speed.selectedIndex = SPEEDS.indexOf(view.speed);
    fill(byId("time"), run.time(view.tick));
    fill(byId("tick"), `tick ${view.tick}`);
  });
}
