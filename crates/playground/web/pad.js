// The player's controls: keys, a stick and buttons for touch, and a click on the map to throw.

import { byId, fill } from "../../viewer/web/dom.js";

/** @import { Stage } from "../../viewer/web/stage.js" */
/** @import { Input, Progress } from "./messages.js" */

/** By their places on the keyboard, so that they are the same on any layout. @type {Record<string, number[]>} */
const WAYS = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const HELD = [...Object.keys(WAYS), "ShiftLeft", "ShiftRight", "KeyX"];
/** The stick has only so many directions, so that a walk is a few straight moves in a scenario test. */
const STICK_DIRECTIONS = 16;
/** The share of the stick's radius that does nothing. */
const DEAD_ZONE = 0.2;

/** Whether a key belongs to a control that takes typing or arrows. @param {KeyboardEvent} event */
export const isTyping = ({ target, ctrlKey, metaKey, altKey }) =>
  ctrlKey ||
  metaKey ||
  altKey ||
  (target instanceof Element &&
    target.closest("[contenteditable], input:not([type=checkbox]), select, dialog[open]") !== null);

export class Pad {
  /** @type {Set<string>} */
  #down = new Set();
  /** Keys that were pressed since the last input, so that a tap between two ticks counts. @type {Set<string>} */
  #tapped = new Set();
  #stick = [0, 0];
  /** The gait that a button has switched on. @type {"sneak" | "walk" | "run"} */
  #gait = "walk";
  /** What has been asked for once. @type {Input} */
  #once = {};

  /**
   * @param {Stage} stage
   * @param {{takesKeys: () => boolean, resume: () => void}} game `resume` is called on any move.
   */
  constructor(stage, game) {
    this.stage = stage;
    this.game = game;
    addEventListener("keydown", (event) => this.#keyDown(event), true);
    addEventListener("keyup", (event) => this.#down.delete(event.code), true);
    addEventListener("blur", () => this.#down.clear());
    for (const gait of /** @type {const} */ (["sneak", "run"]))
      this.#onPress(gait, () => (this.#gait = this.#gait === gait ? "walk" : gait));
    this.#onPress("throw", () => this.#ask({ throws: true }));
    this.#onPress("use", () => this.#ask({ uses: true }));
    stage.onClick = (spot) => {
      const point = stage.camera.groundAt(spot)?.point;
      // Before the game begins, a click may only be to leave the editor.
      if (point && game.takesKeys() && stage.view.isPlaying)
        this.#ask({ throws: true, aim: [point[0], point[2]] });
    };
    this.#listenToStick(byId("stick"));
  }

  get gait() {
    if (this.#down.has("ShiftLeft") || this.#down.has("ShiftRight")) return "sneak";
    return this.#down.has("KeyX") ? "run" : this.#gait;
  }

  /** The input for the next ticks. @returns {Input} */
  take() {
    const keys = [...new Set([...this.#down, ...this.#tapped])].flatMap((key) =>
      key in WAYS ? [WAYS[key]] : [],
    );
    const [across, down] = [0, 1].map(
      (axis) => this.#stick[axis] + Math.sign(keys.reduce((sum, way) => sum + way[axis], 0)),
    );
    // In the orbit view, up the screen is whichever way the camera looks.
    const yaw = (this.stage.view.isOrbit && this.stage.orbit?.camera.yaw) || 0;
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    const input = {
      way: [across * cos + down * sin, down * cos - across * sin],
      gait: this.gait,
      ...this.#once,
    };
    this.#once = {};
    this.#tapped.clear();
    return input;
  }

  /** @param {Progress["status"]} status */
  show(status) {
    const { throws = null, usable = null } = status ?? {};
    /** @param {string} id @param {string} text @param {boolean} isOffered */
    const label = (id, text, isOffered) => {
      const words = byId(id).children[0];
      if (words.textContent !== text) fill(words, text);
      byId(id).ariaDisabled = String(!isOffered);
    };
    label("throw", throws === null ? "Throw" : `Throw (${throws})`, throws !== 0);
    label("use", usable ?? "Use", usable !== null);
    for (const gait of ["sneak", "run"]) byId(gait).ariaPressed = String(this.gait === gait);
  }

  /** A second finger makes no click, so a press acts at once, and a click only if a key made it. @param {string} id @param {() => unknown} act */
  #onPress(id, act) {
    const press = () => {
      act();
      this.stage.view.redraw();
    };
    byId(id).addEventListener("pointerdown", press);
    byId(id).addEventListener("click", (event) => event.detail === 0 && press());
  }

  /** @param {Input} input */
  #ask(input) {
    Object.assign(this.#once, input);
    this.game.resume();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { code, repeat } = event;
    if (isTyping(event) || !this.game.takesKeys()) return;
    if (HELD.includes(code)) {
      this.#down.add(code);
      if (!(code in WAYS)) return;
      this.#tapped.add(code);
      this.game.resume();
    } else if (code === "KeyQ" || code === "KeyE") {
      if (!repeat) this.#ask(code === "KeyQ" ? { throws: true } : { uses: true });
    } else {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {HTMLElement} stick */
  #listenToStick(stick) {
    const knob = /** @type {HTMLElement} */ (stick.children[0]);
    /** @param {number[]} way */
    const lean = ([x, y]) => {
      this.#stick = [x, y];
      knob.style.translate = `${60 * x}% ${60 * y}%`;
      if (x || y) this.game.resume();
    };
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      const { left, top, width } = stick.getBoundingClientRect();
      const [x, y] = [clientX - left, clientY - top].map((at) => (2 * at) / width - 1);
      const notch = (2 * Math.PI) / STICK_DIRECTIONS;
      const angle = notch * Math.round(Math.atan2(y, x) / notch);
      const way = [Math.cos(angle), Math.sin(angle)].map((part) => +part.toFixed(4));
      lean(Math.hypot(x, y) < DEAD_ZONE ? [0, 0] : way);
    };
    stick.addEventListener("pointerdown", (event) => {
      stick.setPointerCapture(event.pointerId);
      follow(event);
    });
    stick.addEventListener(
      "pointermove",
      (event) => stick.hasPointerCapture(event.pointerId) && follow(event),
    );
    stick.addEventListener("lostpointercapture", () => lean([0, 0]));
  }
}
