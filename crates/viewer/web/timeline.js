// The scrubber and its lanes: which stretch of the run they show, and dragging through it.

import { button, byId, element, fill, icon, tinted } from "./dom.js";
import { clamp } from "./format.js";
import {
  LANE_HEIGHT,
  RULER_HEIGHT,
  SLIM_LANE_HEIGHT,
  drawActorLane,
  drawLevelLane,
  drawRuler,
} from "./lanes.js";
import { Pen } from "./pen.js";
import { wheelFactor } from "./stage.js";
import { themeName } from "./theme.js";

/** @import { Actor } from "./actor.js" */
/** @import { Strip } from "./lanes.js" */
/** @import { View } from "./view.js" */
/** @typedef {{pen: Pen, height: number, draw: (strip: Strip) => void, isVisible: boolean, key: string}} Lane */

const FEWEST_TICKS = 20;
/** Pixels before the first tick and after the last, so that marks there are whole. */
const INSET = 8;

export class Timeline {
  /** @param {View} view */
  constructor(view) {
    const { run } = view;
    this.view = view;
    /** The stretch of ticks in view. */
    this.first = run.first;
    this.length = 1;
    /** The ticks that it could show, when it was last drawn. */
    this.whole = 1;
    /** What its lanes were made for. */
    this.run = run;
    this.cast = "";
    this.scrubber = byId("scrubber");
    /** @type {Map<Element, Lane>} */
    this.lanes = new Map();
    /** @type {Map<Actor, HTMLElement>} */
    this.names = new Map();
    /** @type {Actor | undefined} */
    this.marked = undefined;
    // A run can have thousands of lanes, so only those in view are drawn.
    this.watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        Object.assign(this.lanes.get(target) ?? {}, { isVisible: isIntersecting });
      this.draw();
    });
    this.scrubber.append(this.lane(RULER_HEIGHT, drawRuler));
    new ResizeObserver(() => this.draw()).observe(this.scrubber);
    view.painters.push(() => this.draw());
  }

  /** Keeps up with a run that has grown, or with another. */
  followRun() {
    const { run } = this.view;
    const cast = [run.players.length, run.npcs.length, run.hasLevelEvents].join();
    const whole = Math.max(run.end - run.first, 1);
    if (run !== this.run || this.length >= this.whole)
      [this.first, this.length] = [run.first, whole];
    if (run !== this.run || cast !== this.cast) this.replaceLanes();
    Object.assign(this, { run, cast, whole });
    this.scrubber.ariaValueMin = String(run.first);
    this.scrubber.ariaValueMax = String(run.last);
  }

  replaceLanes() {
    const { run } = this.view;
    for (const canvas of byId("lanes").querySelectorAll("canvas")) {
      this.watcher.unobserve(canvas);
      this.lanes.delete(canvas);
    }
    for (const lane of this.lanes.values()) lane.key = "";
    this.names.clear();
    this.marked = undefined;
    const npcHeight = this.view.isCrowd ? SLIM_LANE_HEIGHT : LANE_HEIGHT;
    const otherHeight = this.view.isCrowd ? 27 : LANE_HEIGHT;
    const rows = [
      ...run.players,
      ...run.npcs.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
    ].map((actor) => {
      const name = button(
        () => this.view.select(actor),
        { class: "name", title: actor.name },
        element("i", { class: actor.isNpc ? "npc" : "player" }),
        element("span", {}, actor.name),
      );
      this.names.set(actor, name);
      return element(
        "li",
        {},
        tinted(name, actor.isNpc ? "idle" : "player"),
        this.lane(
          actor.isNpc ? npcHeight : otherHeight,
          (strip) => drawActorLane(strip, actor),
          actor,
        ),
      );
    });
    const level =
      run.hasLevelEvents &&
      element(
        "li",
        {},
        element("span", { class: "name" }, icon("level"), "Level"),
        this.lane(otherHeight, drawLevelLane),
      );
    fill(byId("lanes"), level, ...rows);
  }

  /** @param {number} height @param {Lane["draw"]} draw @param {Actor} [actor] Whom a click selects. */
  lane(height, draw, actor) {
    const pen = new Pen();
    const { canvas } = pen;
    canvas.style.height = `${height}px`;
    this.lanes.set(canvas, { pen, height, draw, isVisible: false, key: "" });
    this.watcher.observe(canvas);
    /** @param {MouseEvent} event */
    const tickAt = (event) =>
      this.first + (this.length * (event.offsetX - INSET)) / (canvas.clientWidth - 2 * INSET);
    /** @param {PointerEvent} event */
    const scrub = (event) =>
      this.view.seek(
        clamp(tickAt(event), this.first - this.length / 100, this.first + 1.01 * this.length),
      );
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.view.chosen = actor ?? this.view.chosen;
      scrub(event);
    });
    canvas.addEventListener(
      "pointermove",
      (event) => canvas.hasPointerCapture(event.pointerId) && scrub(event),
    );
    canvas.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && draw !== drawRuler) return;
      event.preventDefault();
      this.zoom(wheelFactor(event) ** 2);
    });
    return canvas;
  }

  /** Keeps the playhead where it is on the screen. @param {number} factor */
  zoom(factor) {
    const [{ tick }, { whole }] = [this.view, this];
    const share = (tick - this.first) / this.length;
    this.length = clamp(this.length / factor, Math.min(FEWEST_TICKS, whole), whole);
    this.scrollTo(tick - share * this.length);
    this.draw();
  }

  /** @param {number} tick */
  scrollTo(tick) {
    const { first, end } = this.view.run;
    this.first = Math.max(Math.min(tick, end - this.length), first);
  }

  draw() {
    const { run, tick, isPlaying } = this.view;
    this.followRun();
    if (tick < this.first) this.scrollTo(tick);
    if (tick > this.first + this.length) this.scrollTo(tick - (isPlaying ? 0 : this.length));
    const [{ first, length }, width] = [this, this.scrubber.clientWidth];
    /** @param {number} at */
    const x = (at) => INSET + ((at - first) / length) * (width - 2 * INSET);
    // A run that grows is drawn again for each pixel that it gains.
    const grown = [Math.round(x(run.last)), this.view.second, run.data.failures.length];
    const key = [first, length, width, grown, themeName(), devicePixelRatio].join();
    for (const lane of this.lanes.values()) {
      if (!lane.isVisible || lane.key === key) continue;
      lane.key = key;
      lane.draw({
        pen: lane.pen.reset(width, lane.height),
        run,
        first,
        last: first + length,
        width,
        height: lane.height,
        x,
      });
    }
    byId("playhead").style.transform = `translateX(${x(tick)}px)`;
    this.scrubber.ariaValueNow = String(tick);
    this.scrubber.ariaValueText = `${run.time(tick)}, tick ${tick}`;
    this.markSelected();
    for (const [actor, name] of this.names)
      name.classList.toggle("featured", this.view.isCrowd && this.view.features(actor, tick));
  }

  markSelected() {
    const { selected } = this.view;
    if (selected === this.marked) return;
    this.marked = selected;
    for (const [actor, name] of this.names) {
      name.ariaPressed = String(actor === selected);
      // In a crowd only one name is a tab stop, and keys move among the rest.
      name.tabIndex = this.view.isCrowd && actor !== selected ? -1 : 0;
    }
    const [list, row] = [byId("lanes"), selected && this.names.get(selected)?.parentElement];
    if (row)
      list.scrollTop = clamp(
        list.scrollTop,
        row.offsetTop + row.offsetHeight - list.clientHeight,
        row.offsetTop,
      );
  }

  /** Selects the actor in the next lane, or the one before. @param {1 | -1} way */
  selectNext(way) {
    const [actors, { selected }] = [[...this.names.keys()], this.view];
    this.view.select(actors.at(((selected ? actors.indexOf(selected) : 0) + way) % actors.length));
  }
}
