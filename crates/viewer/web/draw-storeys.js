// The plans of a mesh: ground under everything that moves, and cut walls over the sound and the cones.

import { drawLight } from "./draw-light.js";
import { clamp } from "./format.js";
import { materialLooks, texture } from "./materials.js";
import { planOf } from "./storey-plan.js";

/** @import { Camera, Spot } from "./camera.js" */
/** @import { Light, Material } from "./data.js" */
/** @import { Look } from "./materials.js" */
/** @import { MeshLevel } from "./mesh-level.js" */
/** @import { Pen } from "./pen.js" */

/** How many storeys show their lines through an opening. */
const STOREYS_BELOW = 2;
/** The marks on a slope are about this many pixels apart, or more. */
const CHEVRON_GAP = 28;

/** @type {Look} */
const BARE_GROUND = { colour: "floor", ink: "floor-ink", texture: "plain", stands: false };
/** @type {Look} */
const BARE_WALL = { colour: "wall", ink: "wall-ink", texture: "plain", stands: true };

/** Such as a carpet. Its triangles block as a wall does. @param {Material} material */
const isCovering = ({ solid, opaque, concealment, soundLoss }) =>
  !solid && !opaque && concealment === 0 && soundLoss === 0;

/** How each kind of triangle looks where it lies, and where it stands. @param {MeshLevel} level */
export function kindLooks(level) {
  const looks = materialLooks(level);
  return level.kinds.map(({ material, door, piece }) => {
    const look = looks[material];
    const isGate = door >= 0 || piece >= 0;
    const isBare = look.colour === "wall" || look.colour === "floor";
    const own = isBare && isGate ? { ...look, colour: "door", ink: "door" } : look;
    return {
      lying: own.colour === "wall" ? { ...BARE_GROUND, texture: look.texture } : own,
      standing: isCovering(level.data.materials[material]) && !isGate ? BARE_WALL : own,
    };
  });
}

/** From a plan's metres to the screen, on a storey. @param {Camera} camera @param {number} storey */
export function placingOf(camera, storey) {
  return new DOMMatrix([camera.scale, 0, 0, camera.scale, ...camera.corner(storey)]);
}

/** @param {Pen} pen */
export const paintBelow = (pen) => pen.fill("below").fill(texture("dots", "floor-ink"));

/** @param {Pen} pen @param {Look} look */
function paintLook(pen, look) {
  pen.fill(look.colour);
  if (look.texture !== "plain") pen.fill(texture(look.texture, look.ink));
}

/** Adds a mark that points uphill to the path. @param {Pen} pen @param {Spot} spot @param {number} heading */
export function drawChevron(pen, [x, y], heading) {
  /** @param {number} angle @param {number} length */
  const out = (angle, length) => [
    x + length * Math.cos(heading + angle),
    y + length * Math.sin(heading + angle),
  ];
  return pen.line([out(2, 4.5), out(0, 2.5), out(-2, 4.5)]);
}

/** @param {{ground: Pen, walls: Pen}} pens @param {Camera} camera @param {MeshLevel} level @param {Light | undefined} light */
export function drawStoreys({ ground, walls }, camera, level, light) {
  for (const storey of level.storeys.keys()) {
    if (!camera.showsFloor(storey)) continue;
    drawGround(ground, camera, level, storey);
    if (light) {
      ground.context.globalCompositeOperation = "source-atop";
      drawLight(ground, camera, storey, light);
    }
    ground.context.globalCompositeOperation = "destination-over";
    drawBelow(ground, camera, level, storey);
    ground.context.globalCompositeOperation = "source-over";
    drawRelief(ground, camera, level, storey);
    drawSolids(ground, camera, level, storey, "thickSolids");
    drawSolids(walls, camera, level, storey, "thinSolids");
    drawWalls(walls, camera, level, storey);
  }
}

/** @param {Pen} pen @param {Camera} camera @param {MeshLevel} level @param {number} storey */
function drawGround(pen, camera, level, storey) {
  const [plan, placing, looks] = [
    planOf(level, storey),
    placingOf(camera, storey),
    kindLooks(level),
  ];
  // With this under them, the seams between slices hardly show.
  pen.beginWith(plan.whole, placing).fill("floor");
  for (const { kind, path, tint } of plan.ground) {
    if (level.gone[kind]) continue;
    paintLook(pen.beginWith(path, placing), looks[kind].lying);
    if (tint) pen.fill(tint > 0 ? "high" : "low", 0.7 * Math.abs(tint));
  }
}

/** These go over the shadows, so that stairs show in the dark. @param {Pen} pen @param {Camera} camera @param {MeshLevel} level @param {number} storey */
function drawRelief(pen, camera, level, storey) {
  const [plan, placing] = [planOf(level, storey), placingOf(camera, storey)];
  pen.beginWith(plan.contours, placing).stroke("floor-ink", 0.75, 0.8);
  pen.beginWith(plan.edges, placing).stroke("wall-ink", camera.scale < 8 ? 0.6 : 1, 0.7);
  drawSlopes(pen, camera, level, storey);
}

/** @param {Pen} pen @param {Camera} camera @param {MeshLevel} level @param {number} storey */
function drawSlopes(pen, camera, level, storey) {
  const taken = new Set();
  const side = CHEVRON_GAP / 2;
  pen.begin();
  for (const { point, heading } of level.storeys[storey].slopes) {
    const [x, z] = [point[0], point[2]].map((it) => Math.floor((it * camera.scale) / side));
    if (taken.has(`${x} ${z}`)) continue;
    for (let near = 0; near < 9; near++)
      taken.add(`${x - 1 + (near % 3)} ${z - 1 + Math.floor(near / 3)}`);
    const spot = camera.spot(point);
    if (camera.shows(spot, 5)) drawChevron(pen, spot, heading);
  }
  pen.stroke("floor", 3.5, 0.7).stroke("muted", 1.5);
}

/** It is drawn behind what is there, so the nearest comes first. @param {Pen} pen @param {Camera} camera @param {MeshLevel} level @param {number} storey */
function drawBelow(pen, camera, level, storey) {
  const [x, y, width, height] = camera.box(storey);
  const placing = placingOf(camera, storey);
  pen
    .begin()
    .box(x, y, width, height)
    .within(() => {
      for (let lower = storey - 1; lower >= 0; lower--) {
        const { whole, edges, walls } = planOf(level, lower);
        for (const lines of storey - lower > STOREYS_BELOW ? [] : [edges, ...walls.values()])
          pen.beginWith(lines, placing).stroke("wall", 0.75, 0.45);
        pen.beginWith(whole, placing).fill(texture("dots", "floor-ink")).fill("below");
      }
    });
}

/** @param {Pen} pen @param {Camera} camera @param {MeshLevel} level @param {number} storey @param {"thinSolids" | "thickSolids"} which */
export function drawSolids(pen, camera, level, storey, which) {
  const looks = kindLooks(level);
  for (const [kind, path] of planOf(level, storey)[which]) {
    if (!level.gone[kind])
      paintLook(pen.beginWith(path, placingOf(camera, storey)), looks[kind].standing);
  }
}

/** An open door or a broken piece leaves its dashed outline. @param {Pen} pen @param {Camera} camera @param {MeshLevel} level @param {number} storey */
function drawWalls(pen, camera, level, storey) {
  const looks = kindLooks(level);
  const width = clamp(camera.scale / 14, 1, 2);
  for (const [kind, path] of planOf(level, storey).walls) {
    const { colour, ink } = looks[kind].standing;
    pen.beginWith(path, placingOf(camera, storey));
    if (level.gone[kind]) pen.stroke(ink, 1, 0.8, [2, 4]);
    else if (colour === "wall") pen.stroke(ink, width);
    else pen.stroke(ink, 2 * width + 1).stroke(colour, width);
  }
}
