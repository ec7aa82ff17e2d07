// An NPC's reasons at any tick. Reads what src/reasons.rs and src/numerals.rs write.

import { during, unpack, unpackTable } from "./unpack.js";

/** @import { ActorData, Form, Point } from "./data.js" */

/**
 * A stretch of one reason, in which only the numbers change.
 * @typedef {object} Card
 * @property {number} tick The first that it covers.
 * @property {number} last
 * @property {number} since When the reason began.
 * @property {Form} form
 * @property {number} noise The noise's number, or -1.
 * @property {number} target The target's number, or -1.
 * @property {number} rows
 * @property {string} numbers
 */

/** Puts numbers back in place of a pattern's digits. @param {string} pattern @param {number[]} numbers Used up from the start. */
export const putTogether = (pattern, numbers) =>
  pattern.replace(/\d/g, (places) => ((numbers.shift() ?? 0) / 10 ** +places).toFixed(+places));

/** A card as it stood on a tick: the last time by then that the NPC judged the thing. */
export class Reading {
  /** @param {Card} card @param {number} tick */
  constructor(card, tick) {
    const columns = unpack(card.numbers);
    let row = 0;
    this.card = card;
    this.tick = card.tick;
    while (row + 1 < card.rows && this.tick + columns[row + 1] <= tick) this.tick += columns[++row];
    /** @type {number[]} */
    const numbers = [];
    for (let at = card.rows + row; at < columns.length; at += card.rows) numbers.push(columns[at]);
    this.drawn = numbers.slice(0, card.form.drawn).map((thousandths) => thousandths / 1000);
    this.written = numbers.slice(card.form.drawn);
  }

  /** Each step's label and text. */
  get steps() {
    const numbers = [...this.written];
    return this.card.form.steps.map(([label, pattern]) => [label, putTogether(pattern, numbers)]);
  }

  /** A noise's power on arrival, the masking and the threshold, if it was weighed. */
  get gauge() {
    return this.card.target < 0 && this.drawn.length ? this.drawn.slice(0, 3) : null;
  }

  /** The way that a heard noise came. @returns {Point[]} */
  get route() {
    /** @type {Point[]} */
    const points = [];
    for (let at = 3; at < this.drawn.length; at += 3)
      points.push([this.drawn[at], this.drawn[at + 1], this.drawn[at + 2]]);
    return points;
  }

  /** The share of a target that cover leaves. */
  get shown() {
    return this.drawn[0] ?? 1;
  }
}

export class Cards {
  /** @type {Card[]} */
  #all = [];
  /** The latest update, until it is read. @type {ActorData | undefined} */
  #unread;

  /** @param {Form[]} forms The run's, which grow with it. @param {number} cardTicks */
  constructor(forms, cardTicks) {
    this.forms = forms;
    this.cardTicks = cardTicks;
  }

  /** @param {ActorData} own */
  append(own) {
    this.#read();
    this.#unread = own;
  }

  /** In a crowd, most NPCs' cards are never asked for. */
  get all() {
    this.#read();
    return this.#all;
  }

  #read() {
    if (!this.#unread) return;
    const table = unpackTable(this.#unread.cards);
    const numbers = this.#unread.cardNumbers.split(" ");
    this.#unread = undefined;
    table.tick.forEach((tick, at) => {
      this.#all[table.number[at]] = {
        tick,
        last: tick + table.length[at],
        since: tick - table.age[at],
        form: this.forms[table.form[at]],
        noise: table.noise[at],
        target: table.target[at],
        rows: table.rows[at],
        numbers: numbers[at],
      };
    });
  }

  /** Those that had begun by `tick` and had not ended before `since`. @param {number} since @param {number} tick */
  between(since, tick) {
    return during(this.all, since - this.cardTicks, tick).filter((card) => card.last >= since);
  }
}
