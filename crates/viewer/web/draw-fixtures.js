// What is fixed in the level: patrols, doors, links, hiding places, lamps and the floors' titles.

import { splitLegs } from "./draw-ways.js";
import { clamp } from "./format.js";
import { switchedAt } from "./level.js";

/** @import { Spot } from "./camera.js" */
/** @import { Level } from "./level.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./stage.js" */

/** @param {Scene} scene */
export function drawFixtures(scene) {
  const { pen, camera, run, tick, labels } = scene;
  const { patrols, hidingPlaces, lamps, cell } = run.level.data;
  const size = cell * camera.scale;
  const iconSize = Math.min(0.7 * size, 20);
  for (const { stops, isLoop } of patrols) {
    if (stops.every((stop) => camera.away(stop))) continue;
    const { stretches } = splitLegs(camera, isLoop ? [...stops, ...stops.slice(0, 1)] : stops);
    drawPatrol(pen, stretches, Math.min(3, size / 4));
  }
  drawDoors(scene, size, iconSize);
  drawGates(scene, clamp(iconSize, 11, 16));
  drawLinks(scene, clamp(size, 14, 30));
  for (const place of hidingPlaces.filter((place) => !camera.away(place)))
    pen.icon("locker", camera.spot(place), Math.max(iconSize, 16), "door");
  for (const [index, lamp] of lamps.entries()) {
    const place = run.props.lampAt(index, tick);
    const ground = run.level.groundUnder(place);
    if (camera.away(ground)) continue;
    const spot = camera.spot(camera.isPlan ? ground : place);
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

/** A mesh's doors and pieces are part of its walls, so these are only their badges. @param {Scene} scene @param {number} size */
function drawGates({ pen, camera, run, tick, labels }, size) {
  for (const { name, at, width, isGone, icon } of run.mesh?.gatesAt(tick) ?? []) {
    if (camera.away(at)) continue;
    const spot = camera.spotOver(at, 1);
    if (width * camera.scale < size) continue;
    drawGate(pen, spot, Math.min(size, 0.6 * width * camera.scale), icon, isGone);
    labels.addCaption({ spot, clearance: 0.7 * size, text: name, rank: 8 });
  }
}

/** @param {Pen} pen @param {Spot} spot @param {number} size @param {string} icon @param {boolean} isGone */
export function drawGate(pen, spot, size, icon, isGone) {
  pen.begin().circle(spot, 0.7 * size);
  if (isGone) pen.fill("panel", 0.7).stroke("door", 1, 1, [2, 2.5]);
  else pen.fill("door");
  pen.icon(icon, spot, size, isGone ? "door" : "on-colour");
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
      if (camera.away(here)) continue;
      const spot = camera.spot(here);
      if (!camera.isPlan)
        pen
          .begin()
          .line([spot, camera.spot(there)])
          .stroke("muted", 1.5, 0.8, [2, 4]);
      const way = ["↓", "", "↑"][Math.sign(there[1] - here[1]) + 1];
      drawLinkEnd(pen, spot, size, walkable);
      labels.addCaption({ spot, clearance: size / 2, text: `${name} ${way}`.trim(), rank: 7 });
    }
  }
}

/** @param {Level} level @param {number} floor */
export function floorTitle({ data }, floor) {
  const { y } = data.floors[floor];
  return data.mesh ? `Storey ${floor} · ${+y.toFixed(1)} m` : `Floor ${floor} · ${y} m`;
}

/** A title stays in view for as long as its floor does. @param {Scene} scene */
export function drawFloorTitles({ pen, camera, run, labels }) {
  const { floors } = run.level.data;
  if (floors.length < 2) return;
  floors.forEach((_, floor) => {
    if (run.mesh && !camera.showsFloor(floor)) return;
    const [left, top, across, down] = camera.box(floor);
    const text = floorTitle(run.level, floor);
    const width = pen.measure(text, 11) + 8;
    const x = Math.max(left, Math.min(0, left + across - width));
    const y = Math.max(top - 19, Math.min(0, top + down - 18));
    pen.begin().box(x, y, width, 18, 4).fill("stage", 0.9);
    pen.text(text, [x + 4, y + 9.5], "muted", 11);
    labels.reserve([x, y, width, 18]);
  });
}
