// Light and shadow on the ground.

import { stencil } from "./pen.js";
import { themeName } from "./theme.js";
import { unpack } from "./unpack.js";

/** @import { Camera } from "./camera.js" */
/** @import { Light } from "./data.js" */
/** @import { Pen } from "./pen.js" */

/** Each floor's last pictures. @type {{light: Light, theme?: string, pictures: HTMLCanvasElement[]}[]} */
const knownLight = [];

/** @param {Pen} pen @param {Camera} camera @param {number} floor @param {Light} light */
export function drawLight(pen, camera, floor, light) {
  const { level, scale } = camera;
  const theme = themeName();
  if (knownLight[floor]?.light !== light || knownLight[floor].theme !== theme) {
    const shade = unpack(light.fiftieths[floor]).map((lit) => 1 - lit / 50);
    const lit = shade.map((dark) => 1 - dark);
    const pictures = [stencil(lit, light.columns, "lit"), stencil(shade, light.columns, "shadow")];
    knownLight[floor] = { light, theme, pictures };
  }
  const whole = [...camera.corner(floor), level.width * scale, level.depth * scale];
  const [x, y, width, height] = camera.box(floor);
  pen
    .begin()
    .box(x, y, width, height)
    .within(() => knownLight[floor].pictures.forEach((picture) => pen.image(picture, whole)));
}
