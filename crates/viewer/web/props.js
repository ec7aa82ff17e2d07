// Lamps that move, objects out of place and empty posts, at any tick.

import { Outlines } from "./actor.js";
import { Track } from "./unpack.js";

/** @import { Data, Point, Row } from "./data.js" */

/** @param {Row} row @returns {Point} */
const placeOf = ({ x, y, z }) => [x / 1000, y / 1000, z / 1000];

export class Props {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.beams = new Map(
      data.beams.map(({ lamp, place, outlines, rims }) => [
        lamp,
        { place: new Track(place), outlines: new Outlines(outlines, rims) },
      ]),
    );
    this.objects = data.objects.map((table) => new Track(table));
    this.posts = data.posts.map(({ sentry, place }) => ({ sentry, place: new Track(place) }));
  }

  /** Where a lamp is. @param {number} lamp @param {number} tick */
  lampAt(lamp, tick) {
    const row = this.beams.get(lamp)?.place.at(tick);
    return row ? placeOf(row) : this.data.level.lamps[lamp].at;
  }

  /** Each object, with the name of its own level if it has one. @param {number} tick */
  objectsAt(tick) {
    return this.objects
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
    return this.posts.flatMap(({ sentry, place }) => {
      const row = place.at(tick);
      return row ? [{ at: placeOf(row), name: this.data.actors[sentry]?.name ?? "" }] : [];
    });
  }
}
