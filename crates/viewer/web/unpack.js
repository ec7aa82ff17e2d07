// Reads what src/pack.rs and src/track.rs write.

/** @import { Row, Table } from "./data.js" */

const DIGIT_VALUES = new Uint8Array(128);
[..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"].forEach((digit, value) => {
  DIGIT_VALUES[digit.charCodeAt(0)] = value;
});

/** @param {string} text */
export function unpack(text) {
  /** @type {number[]} */
  const values = [];
  let at = 0;
  const read = () => {
    // No bit operations: a number can pass 32 bits.
    for (let number = 0, weight = 1; ; weight *= 32) {
      const digit = DIGIT_VALUES[text.charCodeAt(at++)];
      number += (digit % 32) * weight;
      if (digit < 32) return number;
    }
  };
  for (let value = 0; at < text.length;) {
    const code = read();
    value += code % 2 ? -(code + 1) / 2 : code / 2;
    for (let count = code === 0 ? read() + 1 : 1; count > 0; count--) values.push(value);
  }
  return values;
}

/** @param {Table} table */
export function unpackTable(table) {
  return Object.fromEntries(Object.entries(table).map(([name, text]) => [name, unpack(text)]));
}

/**
 * Adds a table's rows to the ends of some columns.
 * @param {Record<string, number[]>} columns @param {Table} table
 */
export function appendTable(columns, table) {
  for (const [name, values] of Object.entries(unpackTable(table))) {
    if (columns[name]?.length) for (const value of values) columns[name].push(value);
    else columns[name] = values;
  }
}

/**
 * How many leading items pass a test that no item passes after one has failed.
 * @template T
 * @param {ArrayLike<T>} items
 * @param {(item: T) => boolean} test
 */
export function countWhile(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The items from one tick to another, of a list in order of tick.
 * @template {{tick: number}} T
 * @param {T[]} items @param {number} first @param {number} last
 */
export function during(items, first, last) {
  const start = countWhile(items, (item) => item.tick < first);
  return items.slice(
    start,
    countWhile(items, (item) => item.tick <= last),
  );
}

/** Values over time, along straight lines between keys. */
export class Track {
  /** @type {Record<string, number[]>} */
  #columns = {};
  /** @type {number[]} */
  ticks = [];
  /** @type {[string, number[]][]} */
  channels = [];

  /** Adds later keys. @param {Table | null} table */
  append(table) {
    if (!table) return this;
    appendTable(this.#columns, table);
    const { tick, ...channels } = this.#columns;
    this.ticks = tick;
    this.channels = Object.entries(channels);
    return this;
  }

  /** Null before the first key, and while an `on` channel is 0. @param {number} tick */
  at(tick) {
    const key = countWhile(this.ticks, (since) => since <= tick) - 1;
    if (key < 0) return null;
    const next = Math.min(key + 1, this.ticks.length - 1);
    const share = (tick - this.ticks[key]) / (this.ticks[next] - this.ticks[key] || Infinity);
    /** @type {Row} */
    const row = {};
    for (const [name, values] of this.channels) {
      row[name] = Math.round(values[key] + (values[next] - values[key]) * share);
    }
    return row.on === 0 ? null : row;
  }

  /** A channel's value at each key that is on, from a tick on. @param {string} name @param {number} since */
  values(name, since) {
    const { on, [name]: values = [] } = this.#columns;
    const first = countWhile(this.ticks, (tick) => tick < since);
    return values.slice(first).filter((_, key) => on?.[first + key] !== 0);
  }

  /** Whether a stepwise channel has a value at any time. @param {string} name @param {number} value */
  ever(name, value) {
    return this.channels.some(([channel, values]) => channel === name && values.includes(value));
  }

  /**
   * Each tick on which something read from a stepwise track changes, with what it becomes.
   * @param {(row: Row | null) => string} read
   */
  changes(read) {
    /** @type {{tick: number, value: string}[]} */
    const found = [];
    this.ticks.forEach((key, index) => {
      if (read(this.at(key)) === found.at(-1)?.value) return;
      for (let tick = index ? this.ticks[index - 1] + 1 : key; tick <= key; tick++) {
        const value = read(this.at(tick));
        if (value !== found.at(-1)?.value) found.push({ tick, value });
      }
    });
    return found;
  }
}
