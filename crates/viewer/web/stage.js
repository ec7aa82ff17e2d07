// The map: its layers in order, and panning, zooming and picking.

import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { drawActors, drawBlows, drawTrails } from "./draw-actors.js";
import { drawFixtures, drawFloorTitles } from "./draw-fixtures.js";
import { LevelPainter, drawScaleBar } from "./draw-level.js";
import { drawBeliefs, drawCones, drawLeashes, drawSearches, drawStrikes } from "./draw-minds.js";
import { drawRoutes, drawSound, drawSources } from "./draw-noises.js";
import { drawOverlayCells, drawOverlayLines } from "./draw-overlays.js";
import { drawBeams, drawProps } from "./draw-props.js";
import { clamp } from "./format.js";
import { Labels } from "./labels.js";
import { Pen } from "./pen.js";

/** @import { Actor, Shape } from "./actor.js" */
/** @import { Spot } from "./camera.js" */
/** @import { View } from "./view.js" */
/** @typedef {{actor: Actor, body: Shape, spot: Spot, mind: ReturnType<Actor["mind"]>, isFeatured: boolean}} Present */
/** @typedef {ReturnType<Stage["scene"]>} Scene */

export class Stage {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.camera = new Camera(view.run);
    this.pen = new Pen(/** @type {HTMLCanvasElement} */ (byId("map")));
    this.level = new LevelPainter();
    const { canvas } = this.pen;
    const measure = () => this.camera.resize(canvas.clientWidth, canvas.clientHeight);
    measure();
    new ResizeObserver(() => {
      measure();
      this.draw();
    }).observe(canvas);
    this.listen(canvas);
    view.painters.push(() => this.draw());
  }

  /** All that the layers need to draw one frame. */
  scene() {
    const { pen, camera } = this;
    const { run, tick, selected, layers, isCrowd, isThrong } = this.view;
    /** @type {Present[]} */
    const present = run.actors.flatMap((actor) => {
      const body = actor.shape("body", tick);
      if (!body) return [];
      const isFeatured = actor === selected || this.view.features(actor, tick);
      return [{ actor, body, spot: camera.spot(body.at), mind: actor.mind(tick), isFeatured }];
    });
    const markerRadius = clamp(0.42 * camera.scale, isCrowd ? 8 : 9, 15);
    const backgroundRadius = clamp(0.36 * camera.scale, isThrong ? 4 : 5, 13);
    return {
      pen,
      camera,
      run,
      tick,
      selected,
      layers,
      isCrowd,
      isThrong,
      present,
      markerRadius,
      backgroundRadius,
      labels: new Labels(),
    };
  }

  draw() {
    const { pen, camera, view } = this;
    const { layers, overlay } = view;
    if (!camera.width || !camera.height) return;
    const followed = view.isFollowing && view.selected?.shape("body", view.tick);
    if (followed) camera.centreOn(followed.at);
    const [scene, whole] = [this.scene(), [0, 0, camera.width, camera.height]];
    this.level.update(scene);
    pen.reset(camera.width, camera.height).image(this.level.ground.canvas, whole);
    if (overlay) drawOverlayCells(scene, overlay);
    if (layers.has("light")) drawBeams(scene);
    if (layers.has("cones")) drawCones(scene);
    if (layers.has("sound")) drawSound(scene);
    pen.image(this.level.walls.canvas, whole);
    drawFixtures(scene);
    drawProps(scene);
    drawStrikes(scene);
    if (overlay) drawOverlayLines(scene, overlay);
    if (layers.has("trails")) drawTrails(scene);
    if (layers.has("sound")) [drawRoutes, drawSources].forEach((draw) => draw(scene));
    if (layers.has("beliefs"))
      [drawLeashes, drawSearches, drawBeliefs].forEach((draw) => draw(scene));
    drawBlows(scene);
    drawActors(scene);
    drawFloorTitles(scene);
    drawScaleBar(scene);
    if (layers.has("labels")) scene.labels.draw(pen, camera);
  }

  /** Moves the camera, and shows the result. @param {(camera: Camera) => void} move */
  move(move) {
    move(this.camera);
    this.view.redraw();
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.view.isFollowing = false;
    this.move((camera) => camera.pan(dx, dy));
  }

  /** @param {number} [floor] */
  fit(floor) {
    this.view.isFollowing = false;
    this.move((camera) => camera.fit(floor));
  }

  /** @param {MouseEvent} event */
  actorUnder({ offsetX, offsetY }) {
    /** @param {Present} one */
    const gap = ({ spot }) => Math.hypot(spot[0] - offsetX, spot[1] - offsetY);
    return this.scene()
      .present.filter((one) => gap(one) < 24)
      .sort((a, b) => gap(a) - gap(b))[0]?.actor;
  }

  /** @param {HTMLCanvasElement} canvas */
  listen(canvas) {
    /** @type {Map<number, Spot>} */
    const pointers = new Map();
    let dragged = 0;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
      dragged = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      const [before, x, y] = [pointers.get(event.pointerId), event.offsetX, event.offsetY];
      if (!before) return canvas.classList.toggle("picking", Boolean(this.actorUnder(event)));
      const other = [...pointers.values()].find((spot) => spot !== before);
      pointers.set(event.pointerId, [x, y]);
      dragged += Math.hypot(x - before[0], y - before[1]);
      if (other) {
        const spread =
          Math.hypot(x - other[0], y - other[1]) /
          Math.hypot(before[0] - other[0], before[1] - other[1]);
        if (Number.isFinite(spread)) this.move((camera) => camera.zoom(spread, other));
      } else if (dragged > 3) this.pan(x - before[0], y - before[1]);
    });
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("click", (event) => {
      if (dragged <= 3) this.view.select(this.actorUnder(event) ?? this.view.chosen);
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.move((camera) => camera.zoom(wheelFactor(event), [event.offsetX, event.offsetY]));
    });
  }
}

/** @param {WheelEvent} event */
export const wheelFactor = (event) =>
  Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -150, 150) / 500);
