// The key to the map. It lists only what this run has, drawn by the map's own code.

import { byId, element, fill } from "./dom.js";
import { drawDisguise, drawMarker } from "./draw-actors.js";
import { drawGate, drawLamp, drawLinkEnd, drawPatrol } from "./draw-fixtures.js";
import { drawGhost, drawLeash } from "./draw-minds.js";
import {
  drawBarrier,
  drawNotice,
  drawGoal,
  drawWait,
  lineColour,
  lineDashes,
  paintClass,
} from "./draw-overlays.js";
import { drawEmptyPost, drawObject } from "./draw-props.js";
import { drawChevron, paintBelow } from "./draw-storeys.js";
import { arch } from "./draw-ways.js";
import { materialLooks, materialNote, texture } from "./materials.js";
import { Pen } from "./pen.js";
import { themeName } from "./theme.js";

/** @import { Spot } from "./camera.js" */
/** @import { Overlay } from "./data.js" */
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */
/** @typedef {[text: string, draw: (pen: Pen) => unknown, note?: string]} Entry */

/** @type {Spot} */
const MIDDLE = [10, 10];

/** @param {Pen} pen */
const swatch = (pen) => pen.begin().box(1, 2, 18, 16, 3);

/** @param {string} name @param {string} colour @returns {Entry[1]} */
const symbol = (name, colour) => (pen) => pen.icon(name, MIDDLE, 17, colour);

/** @param {Run} run @returns {Entry[]} */
function thingsIn(run) {
  /** @type {[boolean, ...Entry][]} */
  const things = [
    [run.players.length > 0, "Player", (pen) => drawMarker(pen, MIDDLE, 8, "")],
    [run.npcs.length > 0, "NPC", (pen) => drawMarker(pen, MIDDLE, 8, "idle")],
    [
      run.npcs.some((npc) => npc.tracks.mind.ever("senses", 0)),
      "Senses off",
      (pen) => drawMarker(pen, MIDDLE, 6.9, "senses_off"),
    ],
    [run.icons.has("registered"), "Its guess", (pen) => drawGhost(pen, MIDDLE, 6.9, 1)],
    [
      run.icons.has("heard"),
      "Heard",
      (pen) => pen.begin().circle(MIDDLE, 3).circle(MIDDLE, 8).stroke("heard", 2),
    ],
    [
      run.noises.some((noise) => !noise.isHeard && noise.caption.icon === "noise"),
      "Unheard",
      (pen) => pen.begin().circle(MIDDLE, 8).stroke("unheard", 1.25),
    ],
    [run.icons.has("masking"), "Masking", symbol("masking", "masking")],
    [
      run.npcs.some((npc) => npc.cones.corners.x.length),
      "Sight",
      (pen) =>
        pen
          .begin()
          .line(
            [
              [1, 10],
              [19, 2],
              [19, 18],
            ],
            true,
          )
          .fill("sight", 0.3)
          .stroke("sight", 1),
    ],
    [
      run.icons.has("locked"),
      "Wind-up",
      (pen) => pen.begin().circle(MIDDLE, 8).fill("locked", 0.2).stroke("locked", 1.5, 1, [3, 3.3]),
    ],
    [
      run.icons.has("attacking"),
      "Strike",
      (pen) =>
        pen
          .begin()
          .circle(MIDDLE, 8)
          .fill("attacking", 0.3)
          .fill(texture("rising", "attacking"))
          .stroke("attacking", 2),
    ],
    [
      run.npcs.some((npc) => npc.searched.x.length),
      "Searched",
      (pen) => pen.icon("fail", MIDDLE, 14, "searching"),
    ],
    [
      run.level.light.length > 0,
      "Dark",
      (pen) => swatch(pen).fill("floor").fill("shadow").stroke("line", 1),
    ],
  ];
  return things.filter(([isInRun]) => isInRun).map(([, ...entry]) => entry);
}

/** @param {Run} run @param {boolean} isPlan @returns {Entry[]} */
function fixturesIn({ level }, isPlan) {
  const { links, lamps, patrols, floors } = level.data;
  /** @param {boolean} state */
  const hasLamp = (state) => lamps.some(({ on }) => on.some(([, isOn]) => isOn === state));
  /** @type {Spot[]} */
  const stops = [
    [3, 15],
    [17, 5],
  ];
  /** @type {[boolean, ...Entry][]} */
  const fixtures = [
    [
      links.some((link) => link.walkable),
      level.data.mesh ? "Link" : "Stairs",
      (pen) => drawLinkEnd(pen, MIDDLE, 17, true),
    ],
    [
      links.some((link) => !link.walkable),
      "Vent",
      (pen) => drawLinkEnd(pen, MIDDLE, 17, false),
      "sound only",
    ],
    [
      isPlan && floors.length > 1,
      `To another ${level.floorWord}`,
      (pen) =>
        pen
          .begin()
          .line(arch([2, 14], [18, 14]))
          .stroke("text", 2, 1, [0.1, 4.3]),
    ],
    [hasLamp(true), "Lamp", (pen) => drawLamp(pen, MIDDLE, 17, true)],
    [hasLamp(false), "Lamp off", (pen) => drawLamp(pen, MIDDLE, 17, false)],
    [patrols.length > 0, "Patrol", (pen) => drawPatrol(pen, [stops], 2.5)],
  ];
  return fixtures.filter(([isInRun]) => isInRun).map(([, ...entry]) => entry);
}

/** @param {Run} run @returns {Entry[]} */
function propsIn(run) {
  /** @type {[boolean, ...Entry][]} */
  const props = [
    [run.level.data.doors.length > 0, "Door", symbol("door", "door")],
    [
      run.level.data.doors.some((door) => door.locked.some(([, isLocked]) => isLocked)),
      "Locked",
      symbol("padlock", "door"),
    ],
    [run.level.data.hidingPlaces.length > 0, "Hiding place", symbol("locker", "door")],
    [
      run.actors.some(({ tracks }) => tracks.leash.ticks.length),
      "Leash",
      (pen) => drawLeash(pen, MIDDLE, 8, 1),
    ],
    [run.props.beams.size > 0, "Beam", (pen) => swatch(pen).fill("beam", 0.55)],
    [run.props.objects.size > 0, "Out of place", (pen) => drawObject(pen, MIDDLE, 8, "noticed")],
    [run.props.posts.size > 0, "Empty post", (pen) => drawEmptyPost(pen, MIDDLE, 9)],
    [
      run.actors.some(({ tracks }) => tracks.guise.ever("disguised", 1)),
      "Disguise",
      (pen) => drawDisguise(pen, MIDDLE, 6),
    ],
  ];
  return props.filter(([isInRun]) => isInRun).map(([, ...entry]) => entry);
}

/** @param {Run} run @param {boolean} isPlan @returns {Entry[]} */
function groundIn({ mesh }, isPlan) {
  if (!mesh) return [];
  const { pieces = [], floors } = mesh.data;
  /** @type {[boolean, ...Entry][]} */
  const marks = [
    [pieces.length > 0, "Breakable", (pen) => drawGate(pen, MIDDLE, 12, "piece", false)],
    [
      pieces.some(({ broken }) => broken.some(([, isBroken]) => isBroken)),
      "Broken",
      (pen) => drawGate(pen, MIDDLE, 12, "piece", true),
    ],
    [
      isPlan && mesh.storeys.some(({ slopes }) => slopes.length),
      "Uphill",
      (pen) => drawChevron(pen.begin(), MIDDLE, 0).stroke("muted", 1.5),
    ],
    [
      mesh.storeys.some(({ y, high }) => high - y > 0.3),
      "Higher ground",
      (pen) => swatch(pen).fill("floor").fill("high", 0.7).stroke("line", 1),
    ],
    [
      mesh.storeys.some(({ y, low }) => y - low > 0.3),
      "Lower ground",
      (pen) => swatch(pen).fill("floor").fill("low", 0.7).stroke("line", 1),
    ],
    [
      isPlan && floors.length > 1,
      "Open to below",
      (pen) => paintBelow(swatch(pen)).stroke("line", 1),
    ],
  ];
  return marks.filter(([isInRun]) => isInRun).map(([, ...entry]) => entry);
}

/** @param {Run} run @returns {Entry[]} */
function materialsIn({ level }) {
  const looks = materialLooks(level);
  return level.data.materials.flatMap((material, index) => {
    const look = looks[index];
    /** @type {Entry} */
    const entry = [
      material.name,
      (pen) =>
        swatch(pen).fill(look.colour).fill(texture(look.texture, look.ink)).stroke("line", 1),
      materialNote(material),
    ];
    return level.used.has(index) ? [entry] : [];
  });
}

/** @param {Overlay} overlay @returns {Entry[]} */
function entriesOf({ classes, lines, marks }) {
  /** @type {Entry[]} */
  const areas = classes.map((name, index) => [name, (pen) => paintClass(swatch(pen), index)]);
  /** @type {Entry[]} */
  const paths = lines.map((line, index) => {
    return [
      line.label,
      (pen) =>
        pen
          .begin()
          .line([
            [1, 10],
            [19, 10],
          ])
          .stroke(
            lineColour(line),
            2,
            1,
            lineDashes(index).map((dash) => dash / 2),
          ),
    ];
  });
  const waiting = lines.find(({ points }) =>
    points.some((it, at) => String(it) === String(points[at + 1])),
  );
  /** @type {[unknown, ...Entry][]} */
  const places = [
    [waiting, "Wait", (pen) => drawWait(pen, MIDDLE, lineColour(waiting ?? lines[0]))],
    [lines.length, "Goal", (pen) => drawGoal(pen, MIDDLE, lineColour(lines[0]))],
    [marks.some((mark) => !mark.isBarrier), "Noticed here", (pen) => drawNotice(pen, MIDDLE)],
    [marks.some((mark) => mark.isBarrier), "No way on", (pen) => drawBarrier(pen, MIDDLE)],
  ];
  /** @type {Entry[]} */
  const used = places.filter(([isUsed]) => isUsed).map(([, ...entry]) => entry);
  return [...areas, ...paths, ...used];
}

/** @param {Entry} entry */
function legendItem([text, draw, note]) {
  const pen = new Pen().reset(20, 20);
  draw(pen);
  return element("li", {}, pen.canvas, text, note && element("small", {}, note));
}

/** @param {View} view */
export function showLegend(view) {
  const watched = () => [view.run, view.second, themeName(), view.isOrbit, view.overlay];
  view.watch(watched, () => {
    const { run, overlay } = view;
    const layer = overlay
      ? [element("li", { class: "heading" }, overlay.name), ...entriesOf(overlay).map(legendItem)]
      : [];
    fill(byId("overlay-legend"), ...layer);
    fill(
      byId("legend"),
      ...[thingsIn, fixturesIn, propsIn, groundIn, materialsIn]
        .flatMap((entriesIn) => entriesIn(run, !view.isOrbit))
        .map(legendItem),
    );
  });
}
