// Drawing on a canvas in CSS pixels, with the theme's colours.

import { ICONS } from "./icons.js";
import { colourOf } from "./theme.js";

/** @import { Spot } from "./camera.js" */

const FONT = 'Inter, "SF Pro Text", "Segoe UI", system-ui, sans-serif';
const ICON_PATHS = new Map(Object.entries(ICONS).map(([name, path]) => [name, new Path2D(path)]));

export class Pen {
  /** @type {Path2D | undefined} */
  path;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas = document.createElement("canvas")) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** Wipes the canvas, and gives it a size. @param {number} width @param {number} height */
  reset(width, height, density = devicePixelRatio) {
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * density)));
    if (this.canvas.width !== across || this.canvas.height !== down) {
      [this.canvas.width, this.canvas.height] = [across, down];
    }
    this.context.setTransform(density, 0, 0, density, 0, 0);
    this.context.clearRect(0, 0, width + 1, height + 1);
    this.context.lineCap = this.context.lineJoin = "round";
    return this;
  }

  begin() {
    this.context.beginPath();
    this.path = undefined;
    return this;
  }

  /** @param {number[][]} spots */
  line(spots, isClosed = false) {
    spots.forEach(([x, y], index) =>
      index ? this.context.lineTo(x, y) : this.context.moveTo(x, y),
    );
    if (isClosed) this.context.closePath();
    return this;
  }

  /** @param {Spot} centre @param {number} radius */
  circle([x, y], radius) {
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    return this;
  }

  /** A share of a circle, clockwise from the top. @param {Spot} centre @param {number} radius @param {number} share */
  dial([x, y], radius, share) {
    this.context.moveTo(x, y - radius);
    this.context.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    return this;
  }

  /** A circle swept along a segment. @param {Spot} from @param {Spot} to @param {number} radius */
  capsule(from, to, radius) {
    const side = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
    this.context.arc(...from, radius, side, side + Math.PI);
    this.context.arc(...to, radius, side + Math.PI, side + 2 * Math.PI);
    this.context.closePath();
    return this;
  }

  /** A regular polygon. @param {Spot} centre @param {number} radius @param {number} sides */
  polygon([x, y], radius, sides, turn = 0) {
    const angles = Array.from(
      { length: sides },
      (_, corner) => turn + (2 * Math.PI * corner) / sides,
    );
    return this.line(
      angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]),
      true,
    );
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  box(x, y, width, height, rounding = 0) {
    if (rounding) this.context.roundRect(x, y, width, height, rounding);
    else this.context.rect(x, y, width, height);
    return this;
  }

  /** Takes a kept path for the present one, until the next begins. @param {Path2D} path @param {DOMMatrix} placing */
  beginWith(path, placing) {
    this.path = new Path2D();
    this.path.addPath(path, placing);
    return this;
  }

  /** @param {string | CanvasPattern | CanvasGradient} paint A colour of the theme, or a pattern. */
  fill(paint, alpha = 1) {
    this.context.fillStyle = typeof paint === "string" ? colourOf(paint) : paint;
    this.context.globalAlpha = Math.max(alpha, 0);
    if (this.path) this.context.fill(this.path);
    else this.context.fill();
    return this;
  }

  /** @param {string} colour @param {number} width @param {number[]} dashes */
  stroke(colour, width, alpha = 1, dashes = []) {
    Object.assign(this.context, {
      strokeStyle: colourOf(colour),
      lineWidth: width,
      globalAlpha: Math.max(alpha, 0),
    });
    this.context.setLineDash(dashes);
    if (this.path) this.context.stroke(this.path);
    else this.context.stroke();
    return this;
  }

  /** @param {CanvasImageSource} image @param {number[]} box */
  image(image, [x, y, width, height], alpha = 1, isSmooth = true) {
    Object.assign(this.context, {
      globalAlpha: Math.max(alpha, 0),
      imageSmoothingEnabled: isSmooth,
    });
    this.context.drawImage(image, x, y, width, height);
  }

  /** @param {string} name @param {Spot} centre @param {number} size @param {string} colour */
  icon(name, [x, y], size, colour, alpha = 1) {
    const { context } = this;
    context.save();
    context.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
    const lineWidth = ["noticed", "investigating", "idle"].includes(name) ? 3.4 : 2.3;
    Object.assign(context, {
      strokeStyle: colourOf(colour),
      lineWidth,
      globalAlpha: Math.max(alpha, 0),
    });
    context.setLineDash([]);
    context.stroke(ICON_PATHS.get(name) ?? new Path2D(ICONS.alert));
    context.restore();
  }

  /** Chooses a font, and measures some text in it. @param {string} text */
  measure(text, size = 12, weight = 600) {
    this.context.font = `${weight} ${size}px ${FONT}`;
    return this.context.measureText(text).width;
  }

  /** Text from its left middle. @param {string} text @param {Spot} at @param {string} colour */
  text(text, at, colour, size = 12, weight = 600) {
    const font = `${weight} ${size}px ${FONT}`;
    Object.assign(this.context, {
      font,
      fillStyle: colourOf(colour),
      globalAlpha: 1,
      textBaseline: "middle",
    });
    this.context.fillText(text, ...at);
  }

  /** Draws inside the present path only. @param {() => void} draw */
  within(draw) {
    this.context.save();
    this.context.clip();
    draw();
    this.context.restore();
  }
}

/**
 * A picture in one colour, with a pixel for each opacity from 0 to 1.
 * @param {number[]} opacities @param {number} columns @param {string} colour
 */
export function stencil(opacities, columns, colour) {
  const rows = opacities.length / columns;
  const pen = new Pen().reset(columns, rows, 1);
  const pixels = new ImageData(columns, rows);
  opacities.forEach((opacity, at) => (pixels.data[4 * at + 3] = 255 * opacity));
  pen.context.putImageData(pixels, 0, 0);
  pen.context.globalCompositeOperation = "source-in";
  return pen.begin().box(0, 0, columns, rows).fill(colour).canvas;
}
