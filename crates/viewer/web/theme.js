// Light and dark. The colours live in theme.css, and canvases read them from there.

import { CUES } from "./icons.js";

/** @type {Map<string, string>} */
const knownColours = new Map();

/** @param {string} name */
export function colourOf(name) {
  const known =
    knownColours.get(name) ??
    getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  knownColours.set(name, known);
  return known;
}

/** Red, green and blue, from 0 to 1. @param {string} name */
export const channelsOf = (name) =>
  [1, 3, 5].map((at) => parseInt(colourOf(name).slice(at, at + 2), 16) / 255);

export const themeName = () => document.documentElement.dataset.theme;

/** @param {boolean} isDark */
export function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  knownColours.clear();
}

/** An NPC with no hunter has no state, so its alert level colours it. */
const ALERT_COLOURS = new Map([
  ["free", "idle"],
  ["disturbed", "noticed"],
  ["light_alert", "noticed"],
  ["alert", "investigating"],
  ["uber_alert", "locked"],
  ["danger", "attacking"],
  ["senses_off", "idle"],
]);

/** The colour and icon for a state or an alert level. @param {string} mood */
export function moodLook(mood) {
  const colour = ALERT_COLOURS.get(mood);
  if (!colour) return { colour: CUES[mood]?.colour ?? mood, icon: mood };
  const calm = mood === "free" ? "idle" : "asleep";
  return { colour, icon: { idle: calm, noticed: "noticed" }[colour] ?? "alert" };
}
