// What NPCs see, believe and are about to strike.

import { drawTie, isOnStorey } from "./draw-ways.js";
import { distance, metres } from "./format.js";
import { texture } from "./materials.js";
import { colourOf, moodLook } from "./theme.js";

/** @import { Spot } from "./camera.js" */
/** @import { Point } from "./data.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./stage.js" */

/** @param {Scene} scene */
export function drawCones(scene) {
  const { pen, camera, run, tick, present, markerRadius } = scene;
  for (const { actor, body, spot, mind, isFeatured } of present) {
    if (!mind?.hasSenses || !isOnStorey(scene, body.at)) continue;
    const { fov, proximity } = mind.profile;
    const colour =
      mind.mood === "idle" || mind.mood === "free" ? "sight" : moodLook(mind.mood).colour;
    if (proximity && isFeatured)
      pen
        .begin()
        .circle(spot, proximity * camera.scale)
        .stroke(colour, 1, 0.45, [2, 3]);
    if (fov === null) continue;
    const strength = isFeatured ? 1 : 0.5;
    if (!run.isDetailed(tick)) {
      // No cone was cast for this tick, so this shows only its width.
      const heading = actor.heading(tick);
      const half = heading === null ? Math.PI : (Math.min(fov, 360) * Math.PI) / 360;
      pen
        .begin()
        .line([spot])
        .context.arc(
          ...spot,
          3.5 * strength * markerRadius,
          (heading ?? 0) - half,
          (heading ?? 0) + half,
        );
      pen.fill(colour, 0.25 * strength);
      continue;
    }
    const outline = actor.cone(tick).map(([x, z]) => camera.spot([x, body.at[1], z]));
    const reach = Math.max(1, ...outline.map(([x, y]) => Math.hypot(x - spot[0], y - spot[1])));
    if (!camera.shows(spot, reach)) continue;
    pen.begin().line(fov >= 360 || actor.heading(tick) === null ? outline.slice(1) : outline, true);
    if (!isFeatured) pen.fill(colour, 0.2 * strength);
    else pen.fill(fading(pen, spot, reach, colour), 0.3).stroke(colour, 1, 0.45);
    const blind = actor.shape("blindSpot", tick);
    if (!blind) continue;
    pen.within(() =>
      pen
        .begin()
        .circle(spot, blind.radius * camera.scale)
        .fill("floor", 0.8)
        .stroke(colour, 1, 0.7, [3, 3]),
    );
  }
}

/** @param {Pen} pen @param {Spot} spot @param {number} reach @param {string} colour */
export function fading(pen, spot, reach, colour) {
  const gradient = pen.context.createRadialGradient(...spot, 0, ...spot, reach);
  gradient.addColorStop(0, colourOf(colour));
  gradient.addColorStop(1, `${colourOf(colour)}40`);
  return gradient;
}

/** @param {Scene} scene */
export function drawSearches(scene) {
  const { pen, camera, run, tick, present, markerRadius } = scene;
  const arm = Math.min(3.5, (run.level.data.cell * camera.scale) / 5);
  for (const { actor, body, mind, isFeatured } of present) {
    if (!mind || !isFeatured) continue;
    pen.begin();
    for (const [x, y] of actor.ruledOut(tick).map((point) => camera.spot(point))) {
      pen
        .line([
          [x - arm, y - arm],
          [x + arm, y + arm],
        ])
        .line([
          [x - arm, y + arm],
          [x + arm, y - arm],
        ]);
    }
    pen.stroke("searching", 1.5, 0.6);
    const target = actor.shape("searchTarget", tick);
    if (!target) continue;
    drawTie(scene, [body.at, target.at], ["searching", 1.5, 0.7, [1, 5]]);
    pen.icon("searching", camera.spot(target.at), 1.2 * markerRadius, "searching");
  }
}

/** @param {Pen} pen @param {Spot} spot @param {number} radius @param {number} strength */
export function drawLeash(pen, spot, radius, strength) {
  pen.begin().circle(spot, radius).stroke("returning", 1.25, strength, [8, 3, 1, 3]);
}

/** @param {Scene} scene */
export function drawLeashes({ pen, camera, tick, present, selected, isCrowd }) {
  for (const { actor, mind } of present) {
    const leash = mind?.hasSenses && actor.shape("leash", tick);
    if (leash && (actor === selected || !isCrowd))
      drawLeash(
        pen,
        camera.spot(leash.at),
        leash.radius * camera.scale,
        actor === selected ? 0.9 : 0.35,
      );
  }
}

/** @param {Scene} scene */
export function drawStrikes({ pen, camera, tick, present }) {
  for (const { actor } of present.filter(({ mind }) => mind?.isHunter)) {
    const windUp = actor.shape("windUp", tick);
    const shape = windUp ?? actor.shape("strike", tick);
    if (!shape) continue;
    const [from, to, radius] = [
      camera.spot(shape.from),
      camera.spot(shape.at),
      shape.radius * camera.scale,
    ];
    const pieces = actor.strikePieces(tick);
    // Clipping takes the outer half of a line.
    const weight = pieces.length ? 2 : 1;
    const draw = () => {
      pen.begin().capsule(from, to, radius);
      if (windUp) {
        pen.fill("locked", 0.1).stroke("locked", 2 * weight, 1, [7, 6]);
        pen
          .begin()
          .capsule(from, to, radius * shape.strength)
          .fill("locked", 0.25);
      } else {
        pen.fill("attacking", 0.3).fill(texture("rising", "attacking"), 0.8);
        pen.stroke("attacking", 3 * weight);
      }
    };
    if (!pieces.length) {
      draw();
      continue;
    }
    pen.begin();
    for (const piece of pieces)
      pen.line(
        piece.map(([x, z]) => camera.spot([x, shape.at[1], z])),
        true,
      );
    pen.within(draw);
  }
}

/** @param {Pen} pen @param {Spot} spot @param {number} radius @param {number} confidence */
export function drawGhost(pen, spot, radius, confidence) {
  pen
    .begin()
    .polygon(spot, 1.15 * radius, 4)
    .fill("panel", 0.85)
    .fill("belief", 0.25)
    .stroke("belief", 1.75);
  if (radius < 7) return;
  pen.icon("player", [spot[0], spot[1] - 0.5], 0.95 * radius, "belief");
  pen
    .begin()
    .circle(spot, 1.45 * radius)
    .stroke("belief", 2.5, 0.2);
  pen
    .begin()
    .dial(spot, 1.45 * radius, confidence)
    .stroke("belief", 2.5);
}

/** @param {Scene} scene */
export function drawBeliefs(scene) {
  const { pen, camera, run, tick, present, selected, labels, markerRadius } = scene;
  for (const { actor, body, mind, isFeatured } of present) {
    // What a fallen guard last believed moves nobody.
    const belief = (mind?.hasSenses || actor === selected) && actor.shape("belief", tick);
    if (!belief) continue;
    const [spot, isSelected] = [camera.spot(belief.at), actor === selected];
    if (!isFeatured) {
      pen.begin().polygon(spot, 3.5, 4).stroke("belief", 1.25);
      continue;
    }
    for (const piece of isSelected ? actor.evidenceAt(tick) : []) {
      pen
        .begin()
        .polygon(camera.spot(piece.at), 6, 4)
        .stroke("belief", 1.5, 0.3 + 0.5 * piece.strength);
    }
    camera.disc(pen, belief.at, belief.radius).fill("belief", isSelected ? 0.13 : 0.05);
    pen.stroke("belief", 1.25, isSelected ? 0.8 : 0.4, [4, 4]);
    drawTie(
      scene,
      [body.at, belief.at],
      ["belief", isSelected ? 2 : 1.25, isSelected ? 0.9 : 0.5, [6, 6]],
    );
    const truth = isSelected && run.actors[actor.origin(tick)]?.shape("body", tick);
    const error = truth ? distance(truth.at, belief.at) : Infinity;
    if (truth && error * camera.scale > 5 * markerRadius)
      drawError(scene, [belief.at, truth.at], error);
    drawGhost(pen, spot, markerRadius * (isSelected ? 0.95 : 0.7), belief.strength);
    if (!isSelected || error * camera.scale < markerRadius) continue;
    const struck = (actor.shape("windUp", tick) ?? actor.shape("strike", tick))?.radius ?? 0;
    const note = `${Math.round(100 * Number(belief.strength.toFixed(2)))}%`;
    labels.add({
      spot,
      clearance: Math.max(1.5 * markerRadius, Math.min(struck * camera.scale, 90)),
      text: `${actor.name}’s guess`,
      note,
      colour: "belief",
      rank: 2,
    });
  }
}

/** How far a belief is from the truth. @param {Scene} scene @param {[Point, Point]} ends @param {number} error */
function drawError(scene, ends, error) {
  const { labels } = scene;
  const spot = drawTie(scene, ends, ["text", 1.25, 0.55, [1, 4]]);
  labels.add({
    spot,
    clearance: 0,
    text: "",
    note: `${metres(error)} out`,
    colour: "muted",
    rank: 4,
  });
}
