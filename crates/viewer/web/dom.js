// Builds elements. Text only ever goes in as text nodes, so no name can become markup.

import { ICONS } from "./icons.js";

/** @typedef {Node | string | null | false | undefined} Child */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return fill(made, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return parent;
}

/** @param {string} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(document.createElementNS(namespace, "path"))
    .setAttribute("d", ICONS[name] ?? ICONS.alert);
  return svg;
}

/**
 * Gives an element a colour of the theme, as `--tint`.
 * @template {HTMLElement} Tinted
 * @param {Tinted} target @param {string} colour
 */
export function tinted(target, colour) {
  target.style.setProperty("--tint", `var(--${colour})`);
  return target;
}

/**
 * A bar, filled to a share from 0 to 1.
 * @param {number} share @param {string} colour
 * @param {{mark?: number, masked?: number}} [extras] A threshold, and a hatched part from 0.
 */
export function bar(share, colour, { mark, masked } = {}) {
  /** @param {string} name @param {number | undefined} at */
  const part = (name, at) => {
    if (at === undefined) return null;
    const made = element("i", { class: name });
    made.style.width = `${100 * Math.min(Math.max(at, 0), 1)}%`;
    return made;
  };
  const parts = [part("filled", share), part("masked", masked), part("mark", mark)];
  return tinted(element("span", { class: "bar", "aria-hidden": "true" }, ...parts), colour);
}

/** @param {(() => void)} action @param {Record<string, string>} attributes @param {Child[]} children */
export function button(action, attributes, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}
