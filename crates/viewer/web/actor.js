// One actor at any tick.

import { Cards } from "./cards.js";
import { Track, appendTable, countWhile, unpackTable } from "./unpack.js";

/** @import { ActorData, Form, Point, Row, Setup, Table } from "./data.js" */
/** @import { Cue, Noise } from "./run.js" */
/** @typedef {{at: Point, from: Point, radius: number, strength: number}} Shape */

const FALLEN_HEIGHT = 0.3;

/** @param {Row | null} row @returns {Shape | null} */
function shapeOf(row) {
  if (!row) return null;
  const [x, y, z] = [row.x / 1000, row.y / 1000, row.z / 1000];
  /** @type {Point} */
  const from = [x + row.dx / 1000, y, z + row.dz / 1000];
  return { at: [x, y, z], from, radius: row.radius / 1000, strength: row.strength / 1000 };
}

/** Outlines that change from time to time. */
export class Outlines {
  /** @type {Record<string, number[]>} */
  changes = {};
  /** @type {Record<string, number[]>} */
  corners = {};
  /** Where each outline's corners end. @type {number[]} */
  ends = [];

  /** @param {Table} changes @param {Table} corners */
  append(changes, corners) {
    appendTable(this.changes, changes);
    appendTable(this.corners, corners);
    for (const count of this.changes.points.slice(this.ends.length))
      this.ends.push((this.ends.at(-1) ?? 0) + count);
  }

  /** Each piece's corners, as x and z. @param {number} tick */
  at(tick) {
    const change = countWhile(this.changes.tick, (since) => since <= tick) - 1;
    const { piece, x, z } = this.corners;
    /** @type {number[][][]} */
    const pieces = [];
    for (let at = this.ends[change - 1] ?? 0; at < (this.ends[change] ?? 0); at++)
      (pieces[piece?.[at] ?? 0] ??= []).push([x[at] / 100, z[at] / 100]);
    return pieces;
  }
}

export class Actor {
  isNpc = false;
  /** @type {Record<string, Track>} */
  tracks = {};
  /** @type {Track[]} */
  evidence = [];
  cones = new Outlines();
  cuts = new Outlines();
  /** The places that it has ruled out for a while. @type {Record<string, number[]>} */
  searched = {};
  /** Those that are still ruled out on the last tick. @type {Record<string, number[]>} */
  searching = {};
  /** @type {Cue[]} */
  cues = [];
  /** @type {Noise[]} */
  noises = [];

  /** @param {string} name @param {number} index @param {Setup} data @param {Form[]} forms */
  constructor(name, index, data, forms) {
    this.name = name;
    this.index = index;
    this.data = data;
    this.cards = new Cards(forms, data.cardTicks);
  }

  /** @param {ActorData} own */
  append(own) {
    this.isNpc = own.isNpc;
    this.cards.append(own);
    for (const [name, table] of Object.entries(own.tracks))
      (this.tracks[name] ??= new Track()).append(table);
    own.evidence.forEach((table, at) => (this.evidence[at] ??= new Track()).append(table));
    this.cones.append(own.cones, own.rims);
    this.cuts.append(own.cuts, own.cutCorners);
    appendTable(this.searched, own.searched);
    this.searching = unpackTable(own.searching);
  }

  /** @param {string} role @param {number} tick */
  shape(role, tick) {
    return shapeOf(this.tracks[role].at(tick));
  }

  /** The evidence behind its belief. @param {number} tick */
  evidenceAt(tick) {
    return this.evidence.flatMap((track) => shapeOf(track.at(tick)) ?? []);
  }

  /** Radians from x towards z, if it faces anywhere. @param {number} tick */
  heading(tick) {
    const facing = this.tracks.facing.at(tick);
    return facing && (facing.x || facing.z) ? Math.atan2(facing.z, facing.x) : null;
  }

  /** How tall it stands, in metres. @param {number} tick */
  height(tick) {
    const { stances, stanceHeights } = this.data;
    if (this.tracks.mind.at(tick)?.senses === 0) return FALLEN_HEIGHT;
    return stanceHeights[this.tracks.looks.at(tick)?.stance ?? stances.indexOf("standing")] ?? 1.8;
  }

  /** Its state, or its alert level if it has no hunter. @param {Row | null} mind */
  mood(mind) {
    if (!mind) return "";
    if (!mind.senses) return "senses_off";
    return this.data.states[mind.state] ?? this.data.alerts[mind.alert];
  }

  /** @param {number} tick */
  mind(tick) {
    const row = this.tracks.mind.at(tick);
    if (!row) return null;
    const isTimed = row.until > row.since && row.until >= tick;
    return {
      mood: this.mood(row),
      isHunter: row.state >= 0,
      hasSenses: row.senses > 0,
      alert: row.alert,
      profile: this.data.profiles[row.profile],
      timer: isTimed ? { left: row.until - tick, whole: row.until - row.since } : null,
    };
  }

  /** The outline last cast for it, as x and z: the eye, and then the rim. @param {number} tick */
  cone(tick) {
    return this.cones.at(tick)[0] ?? [];
  }

  /** The pieces that walls leave of its attack. None if they cut nothing. @param {number} tick */
  strikePieces(tick) {
    return this.cuts.at(tick);
  }

  /** @param {number} tick @returns {Point[]} */
  ruledOut(tick) {
    /** @type {Point[]} */
    const places = [];
    for (const { from, until = [], x, y, z } of [this.searched, this.searching]) {
      for (let at = countWhile(until, (end) => end <= tick); at < from.length; at++) {
        if (from[at] <= tick) places.push([x[at] / 1000, y[at] / 1000, z[at] / 1000]);
      }
    }
    return places;
  }

  /** 2 if it is the NPC that matters most, 1 if it is among the few that do, and else 0. @param {number} tick */
  part(tick) {
    return this.tracks.part.at(tick)?.part ?? 0;
  }

  /** Who is really behind its belief, if anybody is. The NPC does not know this. @param {number} tick */
  origin(tick) {
    return this.tracks.source.at(tick)?.origin ?? -1;
  }
}
