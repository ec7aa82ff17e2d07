// One run as the viewer shows it: it asks the worker for ticks, and adds them to the view.

import { Run } from "../../viewer/web/run.js";
import { Refusal } from "./simulation.js";

/** @import { View } from "../../viewer/web/view.js" */
/** @import { Findings, History, Input, Opening, Progress } from "./messages.js" */
/** @import { Simulation } from "./simulation.js" */

/** Past either of these the page would become slow, so the run stops. */
const MAX_ACTORS = 1000;
const MAX_CHARACTERS = 60e6;
/** A game's timeline grows by this many seconds at a time. */
const TIMELINE_SECONDS = 30;

/** @param {string} limit */
const pastLimit = (limit) =>
  new Refusal({ message: `${limit}; use \`earwitness run --html\` for this run` });

/** @param {Progress} progress */
function checkSize({ update }) {
  if (update.actors.length > MAX_ACTORS)
    throw pastLimit(`the playground shows up to ${MAX_ACTORS} actors`);
}

export class Showing {
  /** The size of a script's updates so far. */
  #characters = 0;
  #isWaiting = false;
  /** Whether another run has taken its place, or the engine has failed. */
  isDropped = false;

  /** @param {View} view @param {Simulation} simulation @param {Opening} opening @param {History} history What the player has done so far. */
  constructor(view, simulation, opening, history) {
    checkSize(opening);
    this.view = view;
    this.simulation = simulation;
    this.about = opening.about;
    this.history = history;
    /** @type {Omit<Progress, "update">} */
    this.latest = opening;
    this.run = new Run(opening.setup, opening.update);
    this.extendTimeline();
  }

  get isGame() {
    return this.about.player !== null;
  }

  /** Whether the player can still move. */
  get isPlayable() {
    return this.isGame && !this.latest.isOver && !this.isDropped;
  }

  drop() {
    this.isDropped = true;
    if (this.view.run === this.run) this.view.source = undefined;
  }

  extendTimeline() {
    const { run, about } = this;
    const step = run.ticks(TIMELINE_SECONDS);
    const room = run.first + step * (1 + Math.floor((run.last - run.first) / step));
    run.end = this.latest.isOver ? run.last : this.isGame ? room : about.end;
  }

  /** @param {string} message */
  append(message) {
    /** @type {Progress} */
    const progress = JSON.parse(message);
    checkSize(progress);
    this.run.append(progress.update);
    this.latest = progress;
    this.extendTimeline();
    if (progress.isOver) this.view.source = undefined;
  }

  /** Plays a game up to a tick, unless the last request is unanswered. @param {number} tick @param {() => Input} readInput */
  async playTo(tick, readInput) {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    /** @type {History[number]} */
    const move = [tick - this.run.last, readInput()];
    this.history.push(move);
    const message = await this.simulation.call("play", ...move);
    this.#isWaiting = false;
    if (this.isDropped) return;
    this.append(message);
    // A pause that came while it was waiting was meant for the latest tick.
    const { view, run } = this;
    if (!view.isPlaying && view.tick === tick - move[0]) view.seek(run.last);
  }

  /** What the player had done by a tick. @param {number} tick @returns {History} */
  historyTo(tick) {
    let left = tick - this.run.first;
    return this.history.flatMap(([ticks, input]) => {
      const kept = Math.min(ticks, left);
      left -= kept;
      return kept > 0 ? [/** @type {History[number]} */ ([kept, input])] : [];
    });
  }

  /** Plays a script or a replay to its end, and checks it. @param {() => void} onProgress @returns {Promise<Findings | null>} */
  async playThrough(onProgress) {
    while (!this.latest.isOver) {
      const message = await this.simulation.call("runOn");
      if (this.isDropped) return null;
      this.append(message);
      this.#characters += message.length;
      if (this.#characters > MAX_CHARACTERS) {
        this.run.end = this.run.last;
        throw pastLimit(
          `the playground has room for only the first ${this.run.time(this.run.last)}`,
        );
      }
      onProgress();
    }
    return JSON.parse(await this.simulation.call("check"));
  }
}
