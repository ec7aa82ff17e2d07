// The light of lamps that point or move, objects out of place, and empty posts.

import { fading } from "./draw-minds.js";
import { isOnStorey } from "./draw-ways.js";
import { spaced } from "./format.js";
import { moodLook } from "./theme.js";

/** @import { Spot } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./stage.js" */

/** @param {Scene} scene */
export function drawBeams(scene) {
  const { pen, camera, run, tick } = scene;
  if (!run.isDetailed(tick)) return;
  for (const [lamp, { outlines }] of run.props.beams) {
    const height = run.level.groundUnder(run.props.lampAt(lamp, tick))[1];
    const outline = (outlines.at(tick)[0] ?? []).map(([x, z]) => camera.spot([x, height, z]));
    if (!outline.length || !isOnStorey(scene, [0, height, 0])) continue;
    const [hub] = outline;
    const reach = Math.max(1, ...outline.map(([x, y]) => Math.hypot(x - hub[0], y - hub[1])));
    pen
      .begin()
      .line(outline, true)
      .fill(fading(pen, hub, reach, "beam"), 0.55);
  }
}

/** @param {Pen} pen @param {Spot} spot @param {number} radius @param {string} colour */
export function drawObject(pen, spot, radius, colour) {
  pen
    .begin()
    .box(spot[0] - radius, spot[1] - radius, 2 * radius, 2 * radius, 3)
    .fill("panel", 0.85)
    .stroke(colour, 1.5);
  pen.icon("object", spot, 1.5 * radius, colour);
}

/** @param {Pen} pen @param {Spot} spot @param {number} radius */
export function drawEmptyPost(pen, spot, radius) {
  pen
    .begin()
    .polygon(spot, radius, 6, Math.PI / 6)
    .stroke("muted", 1.5, 1, [3, 4]);
}

/** Where something that is carried is drawn: at its carrier's shoulder. @param {Spot} spot @param {number} radius @returns {Spot} */
export const shouldered = ([x, y], radius) => [x - 1.3 * radius, y + 1.1 * radius];

/** @param {Scene} scene */
export function drawProps({ pen, camera, run, tick, labels, markerRadius: radius }) {
  for (const { at, name } of run.props.postsAt(tick)) {
    const spot = camera.spot(at);
    drawEmptyPost(pen, spot, 1.4 * radius);
    labels.addCaption({ spot, clearance: 1.4 * radius, text: `${name}’s post`, rank: 7 });
  }
  for (const { at, alert, isCarried } of run.props.objectsAt(tick)) {
    const spot = isCarried ? shouldered(camera.spot(at), radius) : camera.spot(at);
    const { colour } = moodLook(alert ?? "light_alert");
    drawObject(pen, spot, 0.7 * radius, colour);
    const note = [spaced(alert ?? ""), isCarried ? "carried" : ""].filter(Boolean).join(", ");
    if (note) labels.add({ spot, clearance: radius + 2, text: "", note, colour, rank: 3 });
  }
}
