// A slider for each of the main settings.

import { byId, element, fill } from "../../viewer/web/dom.js";

/** @import { Edit, Setting, Target } from "./messages.js" */
/** @typedef {(target: Target, edit: Edit) => void} Apply */

/** @param {number} value @param {string} unit */
const inWords = (value, unit) => `${+value.toFixed(2)}${/^\w/.test(unit) ? " " : ""}${unit}`;

export class Sliders {
  /** @type {Setting[]} */
  #settings = [];
  /** @type {{input: HTMLInputElement, output: HTMLElement}[]} */
  #rows = [];

  /** @param {Apply} apply */
  constructor(apply) {
    this.apply = apply;
  }

  /** The sliders stay, if they are for the same settings, so that one can be held while the run restarts. @param {Setting[]} settings */
  show(settings) {
    /** @param {Setting[]} list */
    const names = (list) => JSON.stringify(list.map(({ group, label }) => [group, label]));
    const isSame = names(settings) === names(this.#settings);
    this.#settings = settings;
    if (!isSame) this.#rebuild();
    byId("settings").hidden = !settings.length;
    settings.forEach(({ value, unit, range: [least, most, step] }, at) => {
      const { input, output } = this.#rows[at];
      if (input.matches(":active") || (input === document.activeElement && isSame)) return;
      const limits = { min: Math.min(least, value), max: Math.max(most, value), step };
      Object.assign(input, limits, { value, ariaValueText: inWords(value, unit) });
      fill(output, inWords(value, unit));
    });
  }

  #rebuild() {
    this.#rows = [];
    const parts = this.#settings.flatMap(({ group, label, unit }, at) => {
      const input = element("input", { type: "range", "aria-label": `${group}: ${label}` });
      const output = element("span", {});
      input.addEventListener("input", () => {
        const { target } = this.#settings[at];
        input.ariaValueText = inWords(input.valueAsNumber, unit);
        fill(output, input.ariaValueText);
        this.apply(target, { do: "set", keys: target.keys, value: input.value });
      });
      // After a drag, the next keys are meant for the game.
      input.addEventListener("pointerup", () => input.blur());
      this.#rows.push({ input, output });
      const heading = group !== this.#settings[at - 1]?.group && element("h3", {}, group);
      return [heading, element("label", {}, element("span", {}, label), input, output)];
    });
    fill(byId("sliders"), ...parts);
  }
}
