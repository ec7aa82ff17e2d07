// Line icons on a 24-unit grid, shared by the map and the panels.

/** @param {number} x @param {number} y @param {number} r */
const loop = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const EAR = "M6.5 9a6 6 0 0 1 12 0c0 5-4.5 5-4.5 9a3.2 3.2 0 0 1-6.4 0M10 9.5a2.5 2.5 0 0 1 5-.5";
const EYE = `M2 12q4-7 10-7t10 7q-4 7-10 7t-10-7z${loop(12, 12, 2.6)}`;
const SLASH = "M3.5 3.5l17 17";
const MASK = "M2.5 8q9.5-3 19 0q0 9-5 9q-3 0-4.5-3q-1.5 3-4.5 3q-5 0-5-9zM6.5 11.5h2.5M15 11.5h2.5";
const PIN = "M12 21.5q-7-7-7-12a7 7 0 0 1 14 0q0 5-7 12z";
const BURST =
  "M12 2l2.3 6.2 6.2-2.7-3.5 5.7 5 3.8-6.4.4.4 6.4-4.3-4.8-5.2 4 1.5-6.3-6-2.2 6-2-2-6 4.6 3.7z";

/**
 * @typedef {object} CueLook
 * @property {string} path Its icon.
 * @property {string} colour
 * @property {boolean} [isInLane] Whether it is marked in its actor's lane of the timeline.
 * @property {boolean} [hasBubble] Whether it shows in a bubble over an NPC.
 */

/** How each cue is shown, by the engine's name for its icon. @type {Record<string, CueLook>} */
export const CUES = {
  noise: {
    path: `${loop(12, 12, 1.2)}M7.5 7.5a6.4 6.4 0 0 0 0 9M16.5 7.5a6.4 6.4 0 0 1 0 9M4.3 4.5a11 11 0 0 0 0 15M19.7 4.5a11 11 0 0 1 0 15`,
    colour: "muted",
  },
  masking: {
    path: "M3 6.5q3-3 6 0t6 0t6 0M3 12q3-3 6 0t6 0t6 0M3 17.5q3-3 6 0t6 0t6 0",
    colour: "muted",
  },
  heard: { path: EAR, colour: "heard", isInLane: true, hasBubble: true },
  glimpsed: {
    path: "M2 12q4-7 10-7t10 7q-4 7-10 7t-10-7zM3 11.5h18M9.3 12a2.7 2.7 0 0 0 5.4 0",
    colour: "noticed",
    isInLane: true,
    hasBubble: true,
  },
  spotted: { path: EYE, colour: "attacking", isInLane: true, hasBubble: true },
  lost_sight: { path: EYE + SLASH, colour: "muted", isInLane: true, hasBubble: true },
  registered: { path: PIN + loop(12, 9.5, 2), colour: "belief", isInLane: true },
  forgot: { path: PIN + SLASH, colour: "muted", isInLane: true, hasBubble: true },
  alert: { path: "M12 3.5l10 17h-20zM12 10v4.5M12 17.5v.1", colour: "muted" },
  idle: { path: "M7 12h10", colour: "idle" },
  noticed: { path: "M12 4.5v9.5M12 19v.2", colour: "noticed" },
  investigating: {
    path: "M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.4.7-2 1.3-2 2.5M12 19.5v.2",
    colour: "investigating",
  },
  locked: { path: `${loop(12, 12, 6.5)}M12 2v6M12 16v6M2 12h6M16 12h6`, colour: "locked" },
  attacking: {
    path: "M20.5 3.5h-4.5l-8.5 10.5 2.5 2.5 10.5-8.5zM5 12l7 7M8 16l-4.5 4.5",
    colour: "attacking",
  },
  searching: { path: `${loop(10.5, 10.5, 6)}M15 15l5.5 5.5`, colour: "searching" },
  cleared: {
    path: "M12 3l8 3v6q0 6-8 9.5q-8-3.5-8-9.5v-6zM12 3.5l-2 6 4 3-2 8.5",
    colour: "cleared",
  },
  returning: { path: "M9 4.5l-5 5 5 5M4 9.5h10.5a5.2 5.2 0 0 1 0 10.4h-4", colour: "returning" },
  watching: {
    path: `${loop(7, 14, 4)}${loop(17, 14, 4)}M4 11l2-6h3v6M20 11l-2-6h-3v6`,
    colour: "locked",
  },
  pursuing: { path: "M5 5l7 7-7 7M13 5l7 7-7 7", colour: "investigating" },
  covering: { path: "M12 3l8 3v6q0 6-8 9.5q-8-3.5-8-9.5v-6z", colour: "noticed" },
  fleeing: { path: "M19 5l-7 7 7 7M11 5l-7 7 7 7", colour: "cleared" },
  fetching: { path: "M4 10v4h4l9 5v-14l-9 5zM20.5 10v4", colour: "investigating" },
  decided: {
    path: "M4 4.5h16v11h-9l-4.5 4.5v-4.5h-2.5z",
    colour: "muted",
    isInLane: true,
    hasBubble: true,
  },
  found: {
    path: "M6 3h12v18h-12zM12 7.5v5M12 16.5v.1",
    colour: "attacking",
    isInLane: true,
    hasBubble: true,
  },
  unmasked: { path: MASK + SLASH, colour: "attacking", isInLane: true, hasBubble: true },
  pan: { path: "M3 7h12v9h-12zM15 10l6-3v9l-6-3M9 16v4.5", colour: "noticed", isInLane: true },
  hit: { path: BURST, colour: "attacking", isInLane: true },
  countered: { path: "M13.5 2l-9 12h6.5l-.5 8 9-12h-6.5z", colour: "player", isInLane: true },
};

/** @type {Record<string, string>} */
export const ICONS = {
  ...Object.fromEntries(Object.entries(CUES).map(([name, { path }]) => [name, path])),
  unheard: EAR + SLASH,
  player: `${loop(12, 8, 3.6)}M5 20a7 6.2 0 0 1 14 0`,
  disguise: MASK,
  object: "M12 3l8 4.5v9l-8 4.5-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  asleep: "M6 7h11l-11 10h11",
  lamp: `${loop(12, 12, 3.8)}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4`,
  door: "M6 21v-18h12v18M3 21h18M14.5 12v.5",
  padlock: "M5 11h14v10h-14zM8 11v-4a4 4 0 0 1 8 0v4M12 15v2",
  locker: "M6 2.5h12v19h-12zM9.5 6.5h5M9.5 9.5h5M14.5 14v1.5",
  piece: "M4 4h16v16h-16zM13 4l-3 6 4 3-3 7",
  orbit: "M12 2.5l8.5 4.5v10l-8.5 4.5-8.5-4.5v-10zM3.5 7l8.5 4.5 8.5-4.5M12 11.5v10",
  stairs: "M3 20h5v-5h5v-5h5v-5h3",
  vent: "M4 5h16v14h-16zM8 9.5h8M8 14.5h8",
  level: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  play: "M7.5 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  previous: "M6 5v14M18 6v12l-8.5-6z",
  next: "M18 5v14M6 6v12l8.5-6z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9v-5h5M15 4h5v5M20 15v5h-5M9 20h-5v-5",
  follow: `${loop(12, 12, 3)}M12 2v4M12 18v4M2 12h4M18 12h4`,
  link: "M10 14a4.2 4.2 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6l-1 1M14 10a4.2 4.2 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6l1-1",
  theme: "M20 14.5a8.5 8.5 0 1 1-10.5-10.5a7 7 0 0 0 10.5 10.5z",
  keys: "M2.5 6h19v12h-19zM6.5 10v.1M10.2 10v.1M13.8 10v.1M17.5 10v.1M8 14.3h8",
  layers: "M12 3l9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5",
  pass: "M4.5 12.5l5 5 10-11",
  fail: "M6 6l12 12M18 6l-12 12",
};
