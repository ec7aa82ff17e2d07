// Lamps that move, objects out of place and empty posts, at any tick.

import { Outlines } from "./actor.js";
import { Track } from "./unpack.js";

/** @import { Point, Row, Setup, Update } from "./data.js" */

/** @param {Row} row @returns {Point} */
const placeOf = ({ x, y, z }) => [x / 1000, y / 1000, z / 1000];

export class Props {
  /** By the lamp's place in the level. @type {Map<number, {place: Track, outlines: Outlines}>} */
  beams = new Map();
  /** @type {Map<string, Track>} */
  objects = new Map();
  /** By the sentry's number. @type {Map<number, {name: string, place: Track}>} */
  posts = new Map();

  /** @param {Setup} data */
  constructor(data) {
    this.data = data;
  }

  /** @param {Update} update */
  append({ beams, objects, posts, actors }) {
    for (const { lamp, place, outlines, rims } of beams) {
      const beam = this.beams.get(lamp) ?? { place: new Track(), outlines: new Outlines() };
      beam.place.append(place);
      beam.outlines.append(outlines, rims);
      this.beams.set(lamp, beam);
    }
    for (const { id, place } of objects)
      this.objects.set(id, (this.objects.get(id) ?? new Track()).append(place));
    for (const { sentry, place } of posts) {
      const track = this.posts.get(sentry)?.place ?? new Track();
      this.posts.set(sentry, { name: actors[sentry]?.name ?? "", place: track.append(place) });
    }
  }

  /** Where a lamp is. @param {number} lamp @param {number} tick */
  lampAt(lamp, tick) {
    const row = this.beams.get(lamp)?.place.at(tick);
    return row ? placeOf(row) : this.data.level.lamps[lamp].at;
  }

  /** Each object, with the name of its own level if it has one. @param {number} tick */
  objectsAt(tick) {
    return [...this.objects.values()]
      .map((track) => track.at(tick))
      .filter((row) => row !== null)
      .map((row) => ({
        at: placeOf(row),
        alert: row.alert < 0 ? null : this.data.alerts[row.alert],
        isCarried: row.carried > 0,
      }));
  }

  /** @param {number} tick */
  postsAt(tick) {
    return [...this.posts.values()].flatMap(({ name, place }) => {
      const row = place.at(tick);
      return row ? [{ at: placeOf(row), name }] : [];
    });
  }
}
