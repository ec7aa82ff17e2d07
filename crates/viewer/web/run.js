// The whole run, unpacked.

import { Actor } from "./actor.js";
import { Level } from "./level.js";
import { MeshLevel } from "./mesh-level.js";
import { Props } from "./props.js";
import { during, unpackTable } from "./unpack.js";

/** @import { Caption, Data, Point } from "./data.js" */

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
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.rate = data.rate;
    this.first = data.ticks[0];
    this.last = data.ticks[1];
    this.mesh = data.level.mesh && new MeshLevel(data.level, data.level.mesh);
    this.level = this.mesh ?? new Level(data.level);
    this.props = new Props(data);
    this.actors = data.actors.map((own, index) => new Actor(own, index, data));
    this.npcs = this.actors.filter((actor) => actor.isNpc);
    this.players = this.actors.filter((actor) => !actor.isNpc);
    this.noises = this.readNoises();
    this.lasting = this.noises.filter((noise) => noise.last > noise.tick);
    this.cues = this.readCues();
    /** The icon of everything that happens at least once. */
    this.icons = new Set(data.captions.map((caption) => caption.icon));
    this.mesh?.feature(this.heights());
  }

  /** Every height at which something happens. */
  heights() {
    const bodies = this.actors.flatMap(({ tracks }) => tracks.body.values("y"));
    const lines = this.data.overlays.flatMap(({ lines }) => lines.flatMap((line) => line.points));
    const marks = this.data.overlays.flatMap(({ marks }) => marks.map((mark) => mark.at));
    const points = [...this.noises.map((noise) => noise.at), ...lines, ...marks];
    return [...bodies.map((y) => y / 1000), ...points.map((point) => point[1])];
  }

  readNoises() {
    const table = unpackTable(this.data.noises);
    const noises = table.tick.map((tick, index) => {
      const [at, limit] = [pointIn(table, index), table.limit[index]];
      const [dx, dz] = [table.dx[index] / 1000, table.dz[index] / 1000];
      /** @type {Noise} */
      const noise = {
        tick,
        last: tick + table.lifetime[index] - 1,
        caption: this.data.captions[table.caption[index]],
        owner: this.actors[table.owner[index]],
        at,
        end: dx || dz ? [at[0] + dx, at[1], at[2] + dz] : null,
        radius: table.radius[index] / 1000,
        loudness: table.loudness[index] / 1000,
        limit: limit >= 0 ? limit / 1000 : limit === -1 ? null : undefined,
        masking: table.masking[index] / 1000,
        listener: this.actors[table.listener[index]],
        isHeard: table.hearers[index] > 0,
        isStep: table.isStep[index] > 0,
        fields: [],
      };
      noise.owner?.noises.push(noise);
      return noise;
    });
    const { tick, noise, field } = unpackTable(this.data.soundings);
    noise.forEach((index, at) => noises[index].fields.push({ tick: tick[at], field: field[at] }));
    return noises;
  }

  readCues() {
    const table = unpackTable(this.data.cues);
    let begun = 0;
    return table.tick.map((tick, index) => {
      while (this.noises[begun]?.tick <= tick) begun++;
      /** @type {Cue} */
      const cue = {
        tick,
        caption: this.data.captions[table.caption[index]],
        actor: this.actors[table.actor[index]],
        target: this.actors[table.target[index]],
        at: pointIn(table, index),
        noise: table.noisesAgo[index] ? this.noises[begun - table.noisesAgo[index]] : undefined,
      };
      cue.actor?.cues.push(cue);
      return cue;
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
    const { detailed } = this.data;
    return detailed !== null && detailed[0] <= tick && tick <= detailed[1];
  }

  /** The noises that are sounding, or that began in the last `ticks`. @param {number} tick @param {number} ticks */
  noisesAt(tick, ticks) {
    const older = this.lasting.filter((noise) => noise.tick < tick - ticks && noise.last >= tick);
    return [...older, ...during(this.noises, tick - ticks, tick)];
  }
}
