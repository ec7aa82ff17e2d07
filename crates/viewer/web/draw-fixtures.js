// What is fixed in the level: patrols, doors, links, hiding places, lamps and the floors' titles.

import { splitWay } from "./draw-ways.js";
import { clamp } from "./format.js";
import { switchedAt } from "./level.js";

/** @import { Spot } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./stage.js" */

/** @param {Scene} scene */
export function drawFixtures(scene) {
  const { pen, camera, run, tick, labels } = scene;
  const { patrols, hidingPlaces, lamps, cell } = run.level.data;
  const size = cell * camera.scale;
  const iconSize = Math.min(0.7 * size, 20);
  for (const { stops, isLoop } of patrols) {
    const { stretches } = splitWay(camera, isLoop ? [...stops, ...stops.slice(0, 1)] : stops);
    drawPatrol(pen, stretches, Math.min(3, size / 4));
  }
  drawDoors(scene, size, iconSize);
  drawLinks(scene, clamp(size, 14, 30));
  for (const place of hidingPlaces)
    pen.icon("locker", camera.spot(place), Math.max(iconSize, 16), "door");
  for (const [index, lamp] of lamps.entries()) {
    const spot = camera.spot(run.props.lampAt(index, tick));
    drawLamp(pen, spot, clamp(iconSize, 12, 20), switchedAt(lamp.on, tick));
    labels.reserveRound(spot, iconSize / 2);
  }
}

/** It joins the stops on each floor, and is not the way that is walked. @param {Pen} pen @param {Spot[][]} stretches @param {number} radius */
export function drawPatrol(pen, stretches, radius) {
  pen.begin();
  stretches.forEach((spots) => pen.line(spots));
  pen.stroke("muted", 1, 0.5, [2, 5]).begin();
  stretches.flat().forEach((spot) => pen.circle(spot, radius));
  pen.stroke("muted", 1, 0.7);
}

/** @param {Pen} pen @param {Spot} spot @param {number} size @param {boolean} isOn */
export function drawLamp(pen, spot, size, isOn) {
  pen.icon("lamp", spot, size, isOn ? "noticed" : "muted");
  if (!isOn) pen.icon("fail", spot, size, "muted");
}

/** @param {Scene} scene @param {number} size A cell's. @param {number} iconSize */
function drawDoors({ pen, camera, run, tick }, size, iconSize) {
  for (const door of run.level.data.doors) {
    const isOpen = switchedAt(door.open, tick);
    for (const [floor, column, row] of door.cells) {
      const [left, top] = camera.corner(floor);
      const [x, y] = [left + column * size, top + row * size];
      pen
        .begin()
        .box(x + 1, y + 1, size - 2, size - 2, 2)
        .fill("door", isOpen ? 0.08 : 0.9);
      pen.stroke("door", 1.5, 1, isOpen ? [3, 4] : []);
      pen.icon(
        !isOpen && switchedAt(door.locked, tick) ? "padlock" : "door",
        [x + size / 2, y + size / 2],
        iconSize,
        isOpen ? "door" : "on-colour",
        isOpen ? 0.6 : 1,
      );
    }
  }
}

/** One end of a link. @param {Pen} pen @param {Spot} spot @param {number} size @param {boolean} isWalkable */
export function drawLinkEnd(pen, [x, y], size, isWalkable) {
  pen
    .begin()
    .box(x - size / 2, y - size / 2, size, size, 3)
    .fill("panel", 0.85)
    .stroke("muted", 1);
  pen.icon(isWalkable ? "stairs" : "vent", [x, y], 0.75 * size, "text");
}

/** The two ends of a link have the same name, and each says which way it leads. @param {Scene} scene @param {number} size */
function drawLinks({ pen, camera, run, labels }, size) {
  for (const { name, from, to, walkable } of run.level.data.links) {
    for (const [here, there] of [
      [from, to],
      [to, from],
    ]) {
      const spot = camera.spot(here);
      const way = ["↓", "", "↑"][Math.sign(there[1] - here[1]) + 1];
      drawLinkEnd(pen, spot, size, walkable);
      labels.addCaption({ spot, clearance: size / 2, text: `${name} ${way}`.trim(), rank: 7 });
    }
  }
}

/** A title stays in view for as long as its floor does. @param {Scene} scene */
export function drawFloorTitles({ pen, camera, run, labels }) {
  const { floors } = run.level.data;
  if (floors.length < 2) return;
  floors.forEach(({ y: height }, floor) => {
    const [left, top, across, down] = camera.box(floor);
    const text = `Floor ${floor} · ${height} m`;
    const width = pen.measure(text, 11) + 8;
    const x = Math.max(left, Math.min(0, left + across - width));
    const y = Math.max(top - 19, Math.min(0, top + down - 18));
    pen.begin().box(x, y, width, 18, 4).fill("stage", 0.9);
    pen.text(text, [x + 4, y + 9.5], "muted", 11);
    labels.reserve([x, y, width, 18]);
  });
}
