// A run, unpacked. It grows by an update at a time.

import { Actor } from "./actor.js";
import { Level } from "./level.js";
import { MeshLevel } from "./mesh-level.js";
import { Props } from "./props.js";
import { countWhile, during, unpackTable } from "./unpack.js";

/** @import { Caption, FieldData, Form, Point, Setup, Table, Update } from "./data.js" */

/**
 * @typedef {object} Noise
 * @property {number} tick
 * @property {number} last The last tick on which it sounds.
 * @property {Caption} caption
 * @property {Actor | undefined} owner
 * @property {Point} at
 * @property {Point | null} end
 * @property {number} radius
 * @property {number} loudness
 * @property {number | null | undefined} limit Null if nobody could hear it, undefined if not kept.
 * @property {number} masking
 * @property {Actor | undefined} listener
 * @property {boolean} isHeard
 * @property {boolean} isStep
 * @property {{tick: number, field: number}[]} fields
 */

/**
 * @typedef {object} Cue
 * @property {number} tick
 * @property {Caption} caption
 * @property {Actor | undefined} actor
 * @property {Actor | undefined} target
 * @property {Point} at Meaningful for a registration, or with a target.
 * @property {Noise | undefined} noise What was heard.
 */

/** @param {Record<string, number[]>} table @param {number} at @returns {Point} */
const pointIn = (table, at) => [table.x[at] / 1000, table.y[at] / 1000, table.z[at] / 1000];

export class Run {
  /** @type {Actor[]} */
  actors = [];
  /** @type {Actor[]} */
  npcs = [];
  /** @type {Actor[]} */
  players = [];
  /** @type {Noise[]} */
  noises = [];
  /** The noises that last for more than a tick. @type {Noise[]} */
  lasting = [];
  /** @type {Cue[]} */
  cues = [];
  /** @type {Caption[]} */
  captions = [];
  /** The icon of everything that happens at least once. @type {Set<string>} */
  icons = new Set();
  /** @type {Form[]} */
  forms = [];
  /** @type {FieldData[][]} */
  fields = [];
  /** @type {Update["notes"]} */
  notes = [];
  /** @type {Update["detailed"]} */
  detailed = null;
  /** Whether the level has a lane of its own: a lasting or ownerless noise, or a switch. */
  hasLevelEvents = false;

  /** @param {Setup} data @param {Update} update */
  constructor(data, update) {
    this.data = data;
    this.rate = data.rate;
    this.first = data.first;
    this.last = data.first;
    /** Where the timeline ends. It is after `last` if the run has more to come. */
    this.end = data.first;
    this.mesh = data.level.mesh && new MeshLevel(data.level, data.level.mesh);
    this.level = this.mesh ?? new Level(data.level);
    this.props = new Props(data);
    this.append(update);
    this.mesh?.feature(this.overlayPoints().map((point) => point[1]));
  }

  /** @param {Update} update */
  append(update) {
    const since = this.last;
    this.last = update.last;
    this.end = Math.max(this.end, this.last);
    this.detailed = update.detailed;
    this.notes = update.notes;
    for (const caption of update.captions) {
      this.captions.push(caption);
      this.icons.add(caption.icon);
    }
    update.forms.forEach((form) => this.forms.push(form));
    update.fields.forEach((field) => this.fields.push(field));
    update.actors.forEach((own, index) =>
      (this.actors[index] ??= new Actor(own.name, index, this.data, this.forms)).append(own),
    );
    this.npcs = this.actors.filter((actor) => actor.isNpc);
    this.players = this.actors.filter((actor) => !actor.isNpc);
    this.level.append(update);
    this.props.append(update);
    const noises = this.appendNoises(update);
    this.appendCues(update.cues);
    this.hasLevelEvents ||=
      this.lasting.length > 0 ||
      noises.some((noise) => !noise.owner) ||
      update.switches.some(([, , key]) => key !== "locked");
    if (!this.mesh) return;
    const bodies = this.actors.flatMap(({ tracks }) => tracks.body.values("y", since));
    this.mesh.feature([...bodies.map((y) => y / 1000), ...noises.map((noise) => noise.at[1])]);
  }

  overlayPoints() {
    return this.data.overlays.flatMap(({ lines, marks }) => [
      ...lines.flatMap((line) => line.points),
      ...marks.map((mark) => mark.at),
    ]);
  }

  /** Returns those that are new. @param {Update} update */
  appendNoises(update) {
    const table = unpackTable(update.noises);
    const added = table.tick.map((tick, index) => {
      const [at, limit] = [pointIn(table, index), table.limit[index]];
      const [dx, dz] = [table.dx[index] / 1000, table.dz[index] / 1000];
      /** @type {Noise} */
      const noise = {
        tick,
        last: tick,
        caption: this.captions[table.caption[index]],
        owner: this.actors[table.owner[index]],
        at,
        end: dx || dz ? [at[0] + dx, at[1], at[2] + dz] : null,
        radius: table.radius[index] / 1000,
        loudness: table.loudness[index] / 1000,
        limit: limit >= 0 ? limit / 1000 : limit === -1 ? null : undefined,
        masking: table.masking[index] / 1000,
        listener: this.actors[table.listener[index]],
        isHeard: false,
        isStep: table.isStep[index] > 0,
        fields: [],
      };
      noise.owner?.noises.push(noise);
      this.noises.push(noise);
      return noise;
    });
    const { lifetime, hearers } = unpackTable(update.noiseTotals);
    this.noises.slice(this.noises.length - hearers.length).forEach((noise, at) => {
      noise.last = noise.tick + lifetime[at] - 1;
      noise.isHeard = hearers[at] > 0;
    });
    this.lasting = [...this.lasting, ...added].filter((noise) => noise.last > noise.tick);
    const { tick, noise, field } = unpackTable(update.soundings);
    noise.forEach((index, at) =>
      this.noises[index].fields.push({ tick: tick[at], field: field[at] }),
    );
    return added;
  }

  /** @param {Table} cues */
  appendCues(cues) {
    const table = unpackTable(cues);
    table.tick.forEach((tick, index) => {
      const begun = countWhile(this.noises, (noise) => noise.tick <= tick);
      /** @type {Cue} */
      const cue = {
        tick,
        caption: this.captions[table.caption[index]],
        actor: this.actors[table.actor[index]],
        target: this.actors[table.target[index]],
        at: pointIn(table, index),
        noise: table.noisesAgo[index] ? this.noises[begun - table.noisesAgo[index]] : undefined,
      };
      cue.actor?.cues.push(cue);
      this.cues.push(cue);
    });
  }

  /** @param {number} seconds */
  ticks(seconds) {
    return Math.round(seconds * this.rate);
  }

  /** @param {number} ticks */
  time(ticks) {
    return `${(ticks / this.rate).toFixed(this.rate > 100 ? 3 : 2)} s`;
  }

  /** Whether a tick has explanations, cones and sound fields. @param {number} tick */
  isDetailed(tick) {
    const { detailed } = this;
    return detailed !== null && detailed[0] <= tick && tick <= detailed[1];
  }

  /** The noises that are sounding, or that began in the last `ticks`. @param {number} tick @param {number} ticks */
  noisesAt(tick, ticks) {
    const older = this.lasting.filter((noise) => noise.tick < tick - ticks && noise.last >= tick);
    return [...older, ...during(this.noises, tick - ticks, tick)];
  }
}
