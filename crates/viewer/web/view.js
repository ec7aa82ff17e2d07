// What the reader has chosen to look at. Every change goes through here, and redraws the page.

import { clamp } from "./format.js";
import { countWhile } from "./unpack.js";

/** @import { Actor } from "./actor.js" */
/** @import { Overlay } from "./data.js" */
/** @import { Run } from "./run.js" */

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
/** With more NPCs than this, only the selected one is drawn and captioned in full. */
const CROWD = 8;

export class View {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.isCrowd = run.npcs.length > CROWD;
    this.tick = run.first;
    this.isPlaying = false;
    this.isFollowing = false;
    this.speed = 1;
    /** @type {Actor | undefined} */
    this.selected = run.cues.find((cue) => cue.actor?.isNpc)?.actor ?? run.npcs[0] ?? run.actors[0];
    this.layers = new Set(["sound", "cones", "beliefs", "light", "trails", "labels", "captions"]);
    /** @type {Overlay | undefined} */
    this.overlay = run.data.overlays[0];
    /** @type {(() => void)[]} */
    this.painters = [];
    this.frame = 0;
  }

  redraw() {
    for (const paint of this.painters) paint();
  }

  /** Goes to a tick, and stays there. @param {number} tick */
  seek(tick) {
    this.tick = clamp(Math.round(tick), this.run.first, this.run.last);
    this.setPlaying(false);
  }

  /** Goes to the next event, or the one before. In a crowd, only the selected actor's count. @param {1 | -1} way */
  skip(way) {
    const { cues, noises } = this.isCrowd && this.selected ? this.selected : this.run;
    const nearest = [cues, noises].map((/** @type {{tick: number}[]} */ events) => {
      const before = countWhile(events, (event) => event.tick < this.tick + (way > 0 ? 1 : 0));
      return events[way > 0 ? before : before - 1]?.tick ?? way * Infinity;
    });
    this.seek(way > 0 ? Math.min(...nearest) : Math.max(...nearest));
  }

  /** @param {Actor | undefined} actor */
  select(actor) {
    this.selected = actor;
    this.redraw();
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    cancelAnimationFrame(this.frame);
    this.isPlaying = isPlaying;
    if (isPlaying && this.tick === this.run.last) this.tick = this.run.first;
    if (isPlaying) this.playFrom(this.tick);
    this.redraw();
  }

  /** @param {number} position In ticks, with a fraction. @param {number} [since] The last frame's clock. */
  playFrom(position, since) {
    this.frame = requestAnimationFrame((now) => {
      // A tab that was hidden takes up where it left off.
      const seconds = Math.min((now - (since ?? now)) / 1000, 0.25);
      const reached = position + seconds * this.speed * this.run.rate;
      if (reached >= this.run.last) return this.seek(reached);
      this.playFrom(reached, now);
      if (Math.floor(reached) === this.tick) return;
      this.tick = Math.floor(reached);
      this.redraw();
    });
  }

  /** The end of a link to what is showing. */
  get fragment() {
    return `#${new URLSearchParams({ tick: String(this.tick), ...(this.selected && { actor: this.selected.name }) })}`;
  }

  /** Follows a link with `tick`, or `t` in seconds. Returns whether it named a time. @param {string} fragment */
  open(fragment) {
    const query = new URLSearchParams(fragment.slice(1));
    const tick = parseFloat(
      query.get("tick") ?? String(parseFloat(query.get("t") ?? "") * this.run.rate),
    );
    this.selected =
      this.run.actors.find((actor) => actor.name === query.get("actor")) ?? this.selected;
    this.seek(Number.isNaN(tick) ? this.tick : tick);
    return !Number.isNaN(tick);
  }
}
