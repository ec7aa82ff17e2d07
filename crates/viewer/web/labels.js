// Places the map's labels so that they cover neither each other nor what they name.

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
 */

const LABEL_HEIGHT = 20;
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
      const { spot, text, note, colour } = label;
      if (!camera.shows(spot, 0)) continue;
      const textWidth = text ? pen.measure(text) + (note ? 5 : 0) : 0;
      const width = 14 + textWidth + pen.measure(note, 11, 500);
      const places = placesFor(label, width);
      const corner =
        places.find((place) => this.isFree(place, width, camera)) ??
        (label.rank === 0 && places[0]);
      if (!corner) continue;
      const [x, y] = corner.map(Math.round);
      this.reserve([x - 1, y - 1, width + 2, LABEL_HEIGHT + 2]);
      pen
        .begin()
        .box(x, y, width, LABEL_HEIGHT, 6)
        .fill("panel", 0.92)
        .stroke(colour, 1, text ? 0.55 : 0.25);
      pen.text(text, [x + 7, y + 10.5], "text");
      pen.text(note, [x + 7 + textWidth, y + 10.5], colour, 11, 500);
    }
  }

  /** @param {number[]} corner @param {number} width @param {Camera} camera */
  isFree([x, y], width, camera) {
    if (x < 0 || y < 0 || x + width > camera.width || y + LABEL_HEIGHT > camera.height)
      return false;
    return this.taken.every(
      ([left, top, across, down]) =>
        x >= left + across || x + width <= left || y >= top + down || y + LABEL_HEIGHT <= top,
    );
  }
}

/** Top-left corners to try, best first. @param {Label} label @param {number} width */
function placesFor({ spot: [x, y], clearance }, width) {
  const [centred, middle] = [x - width / 2, y - LABEL_HEIGHT / 2];
  const round = [clearance + 2, clearance + 24].flatMap((gap) => {
    const [below, above, left, right] = [y + gap, y - gap - LABEL_HEIGHT, x - gap - width, x + gap];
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
