// Places the map's labels so that they cover neither each other nor what they name.

import { clamp } from "./format.js";

/** @import { Camera, Spot } from "./camera.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @typedef {object} Label
 * @property {Spot} spot
 * @property {number} clearance Pixels round the spot to keep clear.
 * @property {string} text
 * @property {string} note
 * @property {string} colour
 * @property {number} rank Lower ranks are placed first. Rank 0 shows even where there is no room.
 * @property {boolean} [isCaption] Small, and with no box.
 */

const LABEL_HEIGHT = 20;
const CAPTION_HEIGHT = 13;
const LONGEST_LABEL = 28;

/** @param {string} text */
const shortened = (text) =>
  [...text].length > LONGEST_LABEL ? `${[...text].slice(0, LONGEST_LABEL - 1).join("")}…` : text;

export class Labels {
  /** @type {Label[]} */
  wanted = [];
  /** @type {number[][]} */
  taken = [];

  /** @param {Label} label */
  add(label) {
    this.wanted.push({ ...label, text: shortened(label.text) });
    if (label.clearance) this.reserveRound(label.spot, Math.min(label.clearance * 0.8, 26));
  }

  /** A small name for something in the background. @param {Omit<Label, "note" | "colour">} caption */
  addCaption(caption) {
    this.add({ ...caption, note: "", colour: "text", isCaption: true });
  }

  /** For a label that says more than the caption there. @param {Spot} spot */
  dropCaption(spot) {
    this.wanted = this.wanted.filter((it) => !it.isCaption || String(it.spot) !== String(spot));
  }

  /** @param {Spot} spot @param {number} half */
  reserveRound([x, y], half) {
    this.reserve([x - half, y - half, 2 * half, 2 * half]);
  }

  /** @param {number[]} box */
  reserve(box) {
    this.taken.push(box);
  }

  /** @param {Pen} pen @param {Camera} camera */
  draw(pen, camera) {
    for (const label of this.wanted.sort((a, b) => a.rank - b.rank)) {
      if (!camera.shows(label.spot, 0)) continue;
      if (label.isCaption) this.drawCaption(pen, camera, label);
      else this.drawBox(pen, camera, label);
    }
  }

  /** Where there is no room for its note, it goes without. @param {Pen} pen @param {Camera} camera @param {Label} label */
  drawBox(pen, camera, label) {
    const { text, colour } = label;
    const choices = (text ? [label.note, ""] : [label.note]).flatMap((note) => {
      const noteAt = 7 + (text ? pen.measure(text) + (note ? 5 : 0) : 0);
      const width = noteAt + pen.measure(note, 11, 500) + 7;
      return placesFor(label, width, LABEL_HEIGHT).map(([x, y]) => {
        const left = label.rank === 0 ? clamp(x, 0, camera.width - width) : x;
        return { note, noteAt, box: [Math.round(left), Math.round(y), width, LABEL_HEIGHT] };
      });
    });
    const choice =
      choices.find(({ box }) => this.isFree(box, camera)) ??
      (label.rank === 0 && choices.toSorted((a, b) => this.hidden(a.box) - this.hidden(b.box))[0]);
    if (!choice) return;
    const [x, y, width] = choice.box;
    this.reserve([x - 1, y - 1, width + 2, LABEL_HEIGHT + 2]);
    drawLeader(pen, label, choice.box);
    pen
      .begin()
      .box(x, y, width, LABEL_HEIGHT, 6)
      .fill("panel", 0.92)
      .stroke(colour, 1, text ? 0.55 : 0.25);
    pen.text(text, [x + 7, y + 10.5], "text");
    pen.text(choice.note, [x + choice.noteAt, y + 10.5], colour, 11, 500);
  }

  /** How much a box would cover of what is already there. @param {number[]} box */
  hidden([x, y, width, height]) {
    const areas = this.taken.map(
      ([left, top, across, down]) =>
        Math.max(Math.min(x + width, left + across) - Math.max(x, left), 0) *
        Math.max(Math.min(y + height, top + down) - Math.max(y, top), 0),
    );
    return areas.reduce((sum, area) => sum + area, 0);
  }

  /** It has nothing to tie it to its place, so it goes right beside that or nowhere. @param {Pen} pen @param {Camera} camera @param {Label} label */
  drawCaption(pen, camera, label) {
    const width = pen.measure(label.text, 10, 500) + 6;
    const box = placesFor(label, width, CAPTION_HEIGHT)
      .slice(0, 4)
      .map((corner) => [...corner.map(Math.round), width, CAPTION_HEIGHT])
      .find((box) => this.isFree(box, camera));
    if (!box) return;
    this.reserve(box);
    pen.begin().box(box[0], box[1], width, CAPTION_HEIGHT, 3).fill("panel", 0.6);
    pen.text(label.text, [box[0] + 3, box[1] + 7], label.colour, 10, 500);
  }

  /** @param {number[]} box @param {Camera} camera */
  isFree([x, y, width, height], camera) {
    if (x < 0 || y < 0 || x + width > camera.width || y + height > camera.height) return false;
    return this.taken.every(
      ([left, top, across, down]) =>
        x >= left + across || x + width <= left || y >= top + down || y + height <= top,
    );
  }
}

/** Ties a label that had to stand off to what it names. @param {Pen} pen @param {Label} label @param {number[]} box */
function drawLeader(pen, { spot, clearance, colour }, [x, y, width, height]) {
  const near = [clamp(spot[0], x, x + width), clamp(spot[1], y, y + height)];
  const gap = Math.hypot(near[0] - spot[0], near[1] - spot[1]);
  if (gap < clearance + 12) return;
  const start = spot.map((from, axis) => from + ((near[axis] - from) * 0.6 * clearance) / gap);
  pen.begin().line([start, near]).stroke(colour, 1, 0.8);
}

/** Top-left corners to try, best first. @param {Label} label @param {number} width @param {number} height */
function placesFor({ spot: [x, y], clearance }, width, height) {
  const [centred, middle] = [x - width / 2, y - height / 2];
  const round = [clearance + 2, clearance + 24, clearance + 46].flatMap((gap) => {
    const [below, above, left, right] = [y + gap, y - gap - height, x - gap - width, x + gap];
    return [
      [centred, below],
      [left, middle],
      [centred, above],
      [right, middle],
      [x - width, above],
      [x - width, below],
      [x, below],
      [x, above],
    ];
  });
  return clearance ? round : [[centred, middle], ...round.slice(0, 8)];
}
