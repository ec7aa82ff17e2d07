// What the reader has chosen to look at. Every change goes through here, and redraws the page.

import { clamp } from "./format.js";
import { countWhile } from "./unpack.js";

/** @import { Actor } from "./actor.js" */
/** @import { Overlay } from "./data.js" */
/** @import { Run } from "./run.js" */

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
/** With more NPCs than this, only those that matter at the moment are drawn and captioned in full. */
const CROWD = 8;
/** With more than this, the rest are mere dots, with no names. */
const THRONG = 24;

export class View {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.tick = run.first;
    this.isPlaying = false;
    this.isFollowing = false;
    this.speed = 1;
    /** The actor that the reader chose, if any. @type {Actor | undefined} */
    this.chosen = undefined;
    this.layers = new Set(["sound", "cones", "beliefs", "light", "trails", "labels", "captions"]);
    /** @type {Overlay | undefined} */
    this.overlay = run.data.overlays[0];
    /** Whether a mesh is seen from an angle, and not as plans. */
    this.isOrbit = false;
    /** The storey that the reader chose to look into. One past the top is the whole level. @type {number | undefined} */
    this.chosenStorey = undefined;
    /** @type {(() => void)[]} */
    this.painters = [];
    this.frame = 0;
    /** The actor that the reader is playing, whom the map follows. @type {Actor | undefined} */
    this.played = undefined;
    /** While the run has more to come, it is asked for the ticks up to one. @type {((tick: number) => void) | undefined} */
    this.source = undefined;
  }

  /** Shows another run, from its start and with the same choices where they still apply. @param {Run} run */
  load(run) {
    this.run = run;
    this.chosen = run.actors.find((actor) => actor.name === this.chosen?.name);
    this.overlay = run.data.overlays[0];
    this.isOrbit &&= Boolean(run.mesh);
    this.chosenStorey = this.played = this.source = undefined;
    this.seek(run.first);
  }

  get isCrowd() {
    return this.run.npcs.length > CROWD;
  }

  get isThrong() {
    return this.run.npcs.length > THRONG;
  }

  /** Changes as the run grows: once a second while it plays, for what is slow to draw. */
  get second() {
    return this.isPlaying && this.source
      ? Math.floor(this.run.last / this.run.rate)
      : this.run.last;
  }

  /**
   * Adds a painter that runs only when something that it shows has changed.
   * @param {() => unknown[]} shown @param {() => void} paint
   */
  watch(shown, paint) {
    /** @type {unknown[] | undefined} */
    let before;
    this.painters.push(() => {
      const now = shown();
      if (now.every((thing, at) => thing === before?.[at])) return;
      before = now;
      paint();
    });
  }

  /** The actor that the reader chose, or else the NPC that matters most on this tick. @returns {Actor | undefined} */
  get selected() {
    const { npcs, actors } = this.run;
    return this.chosen ?? npcs.find((npc) => npc.part(this.tick) === 2) ?? npcs[0] ?? actors[0];
  }

  /** The storey above which the orbit view is cut away: the reader's choice, or else the selected actor's. */
  get storey() {
    const { level } = this.run;
    const body = this.selected?.shape("body", this.tick);
    return this.chosenStorey ?? (body ? level.floorAt(body.at[1]) : level.featured[0]);
  }

  /** Whether an actor is shown in full on a tick. @param {Actor | undefined} actor @param {number} tick */
  features(actor, tick) {
    return !this.isCrowd || !actor?.isNpc || actor === this.chosen || actor.part(tick) > 0;
  }

  redraw() {
    for (const paint of this.painters) paint();
  }

  /** Goes to a tick, and stays there. @param {number} tick */
  seek(tick) {
    this.tick = clamp(Math.round(tick), this.run.first, this.run.last);
    this.setPlaying(false);
  }

  /**
   * Goes to the next event, or the one before. A footstep or an NPC's noise that nobody heard is no
   * event. In a crowd only the chosen actor's count, or else those of whoever is featured.
   * @param {1 | -1} way
   */
  skip(way) {
    const { cues, noises, level, data } = this.run;
    const only = this.isCrowd ? this.chosen : undefined;
    /** @param {Actor | undefined} actor @param {number} tick */
    const counts = (actor, tick) => (only ? actor === only : this.features(actor, tick));
    /** @template {{tick: number}} T @param {T[]} events @param {(event: T) => boolean} isEvent */
    const nearest = (events, isEvent) => {
      let at = countWhile(events, ({ tick }) => tick < this.tick + (way > 0 ? 1 : 0));
      if (way < 0) at--;
      while (events[at] && !isEvent(events[at])) at += way;
      return events[at]?.tick ?? way * Infinity;
    };
    const switches = [
      ...level.data.doors.map((it) => it.open),
      ...level.data.lamps.map((it) => it.on),
      ...(level.data.pieces ?? []).map((it) => it.broken),
    ];
    const others = [
      ...(only ? [] : switches).flatMap((history) => history.slice(1).map(([tick]) => tick)),
      ...data.failures.flatMap(({ tick }) => tick ?? []),
    ];
    const ticks = [
      nearest(
        cues,
        ({ actor, target, tick }) => counts(actor, tick) || (!!only && target === only),
      ),
      nearest(
        noises,
        ({ owner, tick, isHeard, isStep }) =>
          (isHeard || !(isStep || owner?.isNpc)) && counts(owner, tick),
      ),
      ...others.filter((tick) => way * (tick - this.tick) > 0),
    ];
    this.seek(ticks.reduce((best, tick) => (way * tick < way * best ? tick : best)));
  }

  /** With no actor, the page chooses. @param {Actor | undefined} actor */
  select(actor) {
    this.chosen = actor;
    this.redraw();
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    cancelAnimationFrame(this.frame);
    this.isPlaying = isPlaying;
    if (isPlaying && this.tick === this.run.last && !this.source) this.tick = this.run.first;
    if (isPlaying) this.playFrom(this.tick);
    this.redraw();
  }

  /** @param {number} position In ticks, with a fraction. @param {number} [since] The last frame's clock. */
  playFrom(position, since) {
    this.frame = requestAnimationFrame((now) => {
      // A tab that was hidden takes up where it left off.
      const seconds = Math.min((now - (since ?? now)) / 1000, 0.25);
      const { last, rate } = this.run;
      // It does not run far ahead of a source that is slow.
      const reached = Math.min(position + seconds * this.speed * rate, last + 1 + rate / 4);
      if (reached >= last && !this.source) return this.seek(reached);
      this.playFrom(reached, now);
      if (reached >= last + 1) this.source?.(Math.floor(reached));
      const tick = Math.min(Math.floor(reached), last);
      if (tick === this.tick) return;
      this.tick = tick;
      this.redraw();
    });
  }

  /** The end of a link to what is showing. */
  get fragment() {
    const query = new URLSearchParams({ tick: String(this.tick) });
    if (this.chosen) query.set("actor", this.chosen.name);
    if (this.isOrbit) query.set("view", "orbit");
    if (this.isOrbit && this.chosenStorey !== undefined)
      query.set("storey", String(this.chosenStorey));
    return `#${query}`;
  }

  /** Follows a link with `tick`, or `t` in seconds. Returns whether it named a time. @param {string} fragment */
  open(fragment) {
    const query = new URLSearchParams(fragment.slice(1));
    const tick = parseFloat(
      query.get("tick") ?? String(parseFloat(query.get("t") ?? "") * this.run.rate),
    );
    this.chosen = this.run.actors.find((actor) => actor.name === query.get("actor"));
    const storey = parseInt(query.get("storey") ?? "");
    const storeys = this.run.level.data.floors.length;
    this.isOrbit = Boolean(this.run.mesh) && query.get("view") === "orbit";
    this.chosenStorey = Number.isNaN(storey) ? undefined : clamp(storey, 0, storeys);
    this.seek(Number.isNaN(tick) ? this.tick : tick);
    return !Number.isNaN(tick);
  }
}
