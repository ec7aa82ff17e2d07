// Painting cells and moving things on the map, by pointer or by keyboard. Each stroke edits the text.

import { button, byId, element, fill, tinted } from "../../viewer/web/dom.js";
import { clamp } from "../../viewer/web/format.js";
import { materialLooks } from "../../viewer/web/materials.js";

/** @import { Spot } from "../../viewer/web/camera.js" */
/** @import { Point } from "../../viewer/web/data.js" */
/** @import { Scene, Stage } from "../../viewer/web/stage.js" */
/** @import { Handle, Outline } from "./messages.js" */
/** @import { Apply } from "./sliders.js" */
/** @typedef {{point: Point, floor: number, column: number, row: number}} Place The middle of a cell, on the ground. */

const MOVE = "\0move";
/** How near a press must be to pick something up. */
const GRAB_PIXELS = 18;
/** With no cells, a moved thing lands on a multiple of this many metres. */
const FREE_STEP = 0.5;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The colours of the brushes whose materials a level may not have yet. @type {Record<string, string>} */
const BRUSH_COLOURS = { carpet: "quiet", gravel: "loud", shrub: "foliage", crate: "cover" };

export class MapTools {
  /** `MOVE`, a material's name, or nothing. */
  tool = "";
  /** @type {Outline | null} */
  #outline = null;
  /** @type {Place | null} */
  #cursor = null;
  /** @type {Handle | undefined} */
  #held;
  /** The cells painted since the level was last drawn afresh. @type {Place[]} */
  #painted = [];
  /** Where the stroke that is under way has got to. @type {Spot | undefined} */
  #stroke;

  /** @param {Stage} stage @param {Apply} apply */
  constructor(stage, apply) {
    this.stage = stage;
    this.view = stage.view;
    this.apply = apply;
    stage.extraLayers.push((scene) => this.#draw(scene));
    // These come before the viewer's own listeners, which would pan the map.
    const frame = byId("frame");
    frame.addEventListener("pointerdown", (event) => this.#press(event), true);
    frame.addEventListener("pointermove", (event) => this.#drag(event), true);
    frame.addEventListener("pointerup", () => this.#release(), true);
    frame.addEventListener(
      "click",
      (event) => this.tool && event.target === byId("map") && event.stopPropagation(),
      true,
    );
    addEventListener("keydown", (event) => this.#key(event), true);
  }

  get #brush() {
    return this.#outline?.brushes.find(({ name }) => name === this.tool);
  }

  /** What to do with the tool in hand. */
  get hint() {
    if (this.tool === MOVE) return "Drag an actor, a patrol stop, a lamp or a place.";
    return this.tool && `Drag on the map to paint ${this.tool}.`;
  }

  /** @param {Outline | null} outline */
  show(outline) {
    this.#outline = outline;
    if (!this.#stroke) this.#painted = [];
    if (!outline || (this.tool !== MOVE && !this.#brush)) this.tool = "";
    const { level } = this.view.run;
    const looks = materialLooks(level);
    /** @param {string} tool @param {(Node | string)[]} label */
    const choice = (tool, ...label) =>
      button(() => this.choose(this.tool === tool ? "" : tool), { "data-tool": tool }, ...label);
    const brushes = (outline?.brushes ?? []).map(({ name }) => {
      const look = looks[level.data.materials.findIndex((it) => it.name === name)];
      return choice(
        name,
        tinted(element("i", {}), look?.colour ?? BRUSH_COLOURS[name] ?? "glass"),
        name,
      );
    });
    const note =
      !brushes.length && element("small", {}, "Only a map typed in the text can be painted.");
    const focused = [...byId("brushes").children].indexOf(
      /** @type {Element} */ (document.activeElement),
    );
    const group = fill(
      byId("brushes"),
      ...(outline ? [choice(MOVE, "Move"), ...brushes, note] : []),
    );
    /** @type {HTMLElement | undefined} */ (group.children[focused])?.focus();
    this.#markChoice();
  }

  /** @param {string} tool */
  choose(tool) {
    this.tool = tool;
    this.#held = undefined;
    this.#markChoice();
    this.view.isOrbit &&= !tool;
    // The text says where things are at the start.
    if (tool) this.view.seek(this.view.run.first);
    else this.view.redraw();
  }

  #markChoice() {
    for (const it of byId("brushes").querySelectorAll("button"))
      it.ariaPressed = String(it.dataset.tool === this.tool);
    byId("map").classList.toggle("editing", Boolean(this.tool));
  }

  /** @param {Spot} spot @returns {Place | null} */
  #placeAt(spot) {
    const { level, mesh } = this.view.run;
    const ground = this.stage.camera.groundAt(spot);
    if (!ground) return null;
    const { point, floor } = ground;
    const { origin, cell, columns } = level.data;
    const [column, row] = [0, 2].map((axis) => Math.floor((point[axis] - origin[axis]) / cell));
    /** @param {number} axis @param {number} count */
    const snapped = (axis, count) =>
      level.hasMap
        ? origin[axis] + (count + 0.5) * cell
        : Math.round(point[axis] / FREE_STEP) * FREE_STEP;
    const y = mesh ? mesh.storeys[floor].heights[row * columns + column] : point[1];
    if (!Number.isFinite(y)) return null;
    return { point: [snapped(0, column), y, snapped(2, row)], floor, column, row };
  }

  /** @param {Spot} spot */
  #handleAt(spot) {
    /** @param {Handle} handle */
    const gap = ({ at }) =>
      Math.hypot(...this.stage.camera.spot(at).map((it, axis) => it - spot[axis]));
    const near = (this.#outline?.handles ?? []).filter((it) => gap(it) < GRAB_PIXELS);
    return near.sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.tool || event.target !== byId("map") || !event.isPrimary || event.button) return;
    /** @type {Spot} */
    const spot = [event.offsetX, event.offsetY];
    this.#held = this.tool === MOVE ? this.#handleAt(spot) : undefined;
    if (this.tool === MOVE && !this.#held) return;
    event.stopPropagation();
    byId("map").setPointerCapture(event.pointerId);
    this.#stroke = spot;
    this.#painted = [];
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.tool || event.target !== byId("map") || !event.isPrimary) return;
    /** @type {Spot} */
    const spot = [event.offsetX, event.offsetY];
    this.#cursor = this.#placeAt(spot);
    const from = this.#stroke;
    if (from && this.#brush) {
      // A quick hand passes several cells between two events.
      const steps = Math.ceil(Math.hypot(spot[0] - from[0], spot[1] - from[1]) / 2) || 1;
      for (let step = 1; step <= steps; step++) {
        const [x, y] = from.map((start, axis) => start + ((spot[axis] - start) * step) / steps);
        const place = this.#placeAt([x, y]);
        if (place && String(place.point) !== String(this.#painted.at(-1)?.point))
          this.#painted.push(place);
      }
    }
    this.#stroke &&= spot;
    this.stage.draw();
  }

  #release() {
    if (!this.#stroke) return;
    this.#stroke = undefined;
    this.#finish();
  }

  /** Writes what has been painted, or where the held thing now is. */
  #finish() {
    const [brush, held, cursor] = [this.#brush, this.#held, this.#cursor];
    this.#held = undefined;
    this.#outline?.maps.forEach((map, floor) => {
      const cells = this.#painted
        .filter((it) => it.floor === floor)
        .map((it) => [it.column, it.row]);
      if (!map || !brush || !cells.length) return;
      this.apply(
        { ...map, first: brush.first },
        { do: "paint", keys: map.keys, cells, mark: brush.mark },
      );
    });
    if (held && cursor) {
      const { level, mesh } = this.view.run;
      const [x, y, z] = cursor.point.map((part) => +part.toFixed(3));
      const point = mesh || y !== level.data.origin[1] ? [x, y, z] : [x, z];
      const cell = [cursor.column, cursor.row, ...(cursor.floor > 0 ? [cursor.floor] : [])];
      const value = `[${(held.isCell ? cell : point).join(", ")}]`;
      this.apply(held.target, { do: "set", keys: held.target.keys, value });
    }
    this.stage.draw();
  }

  /** The keys work while a tool's button has the focus, or nothing has. @param {KeyboardEvent} event */
  #key(event) {
    const isOurs =
      event.target === document.body ||
      byId("brushes").contains(/** @type {Node} */ (event.target));
    if (!this.tool || !isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
    const { camera } = this.stage;
    const { level } = this.view.run;
    if (event.key === "Escape") {
      this.choose("");
    } else if (event.key in ARROWS) {
      const step = camera.scale * (level.hasMap ? level.data.cell : FREE_STEP);
      const start = this.#cursor?.point ?? this.#outline?.handles[0]?.at;
      const from = start ? camera.spot(start) : [camera.width / 2, camera.height / 2];
      const [x, y] = from.map((at, axis) => at + step * ARROWS[event.key][axis]);
      this.#cursor = this.#placeAt([x, y]) ?? this.#cursor;
      if (!camera.shows([x, y], -step))
        camera.pan(
          clamp(x, step, camera.width - step) - x,
          clamp(y, step, camera.height - step) - y,
        );
      this.stage.draw();
    } else if (event.key === "Enter" && this.#cursor) {
      this.#painted = this.#brush ? [this.#cursor] : [];
      if (this.tool !== MOVE || this.#held) this.#finish();
      else this.#held = this.#handleAt(camera.spot(this.#cursor.point));
      this.stage.draw();
    } else {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {Scene} scene */
  #draw({ pen, camera, run, labels }) {
    if (!this.tool) return;
    const size = camera.scale * (run.level.hasMap ? run.level.data.cell : FREE_STEP);
    /** @param {Place} place */
    const square = ({ point }) => {
      const [x, y] = camera.spot(point);
      return pen.begin().box(x - size / 2, y - size / 2, size, size);
    };
    for (const place of this.#painted) square(place).fill("accent", 0.45);
    if (this.#cursor) square(this.#cursor).stroke("accent", 2);
    if (this.tool !== MOVE) return;
    for (const handle of this.#outline?.handles ?? []) {
      const isHeld = handle === this.#held;
      const spot = camera.spot((isHeld && this.#cursor?.point) || handle.at);
      const radius = handle.kind === "actor" ? GRAB_PIXELS : GRAB_PIXELS / 2;
      pen
        .begin()
        .circle(spot, radius)
        .fill("accent", isHeld ? 0.5 : 0.12)
        .stroke("accent", 1.5, 1, [4, 3]);
      if (isHeld)
        labels.add({
          spot,
          clearance: radius,
          text: handle.name,
          note: "",
          colour: "accent",
          rank: 0,
        });
    }
  }
}
