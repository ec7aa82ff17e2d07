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
import { Orbit } from "./orbit.js";
import { Pen } from "./pen.js";
import { Sheet } from "./sheet.js";

/** @import { Actor, Shape } from "./actor.js" */
/** @import { Spot } from "./camera.js" */
/** @import { View } from "./view.js" */
/** @typedef {{actor: Actor, body: Shape, spot: Spot, mind: ReturnType<Actor["mind"]>, isFeatured: boolean}} Present */
/** @typedef {ReturnType<Stage["scene"]>} Scene */

/** In the orbit view, a marker is this far over its actor's head. */
const MARKER_PIXELS = 16;

export class Stage {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.plan = new Camera(view.run);
    this.orbit = view.run.mesh && new Orbit(view, view.run.mesh);
    /** The storey that the plans last went to. */
    this.planned = view.run.level.featured[0];
    this.pen = new Pen(/** @type {HTMLCanvasElement} */ (byId("map")));
    this.level = new LevelPainter();
    /** What a page draws of its own, over the actors. @type {((scene: Scene) => void)[]} */
    this.extraLayers = [];
    /** Is told of a click that is on nobody. @type {((spot: Spot) => void) | undefined} */
    this.onClick = undefined;
    const { canvas } = this.pen;
    new ResizeObserver(() => {
      this.measure();
      this.draw();
    }).observe(canvas);
    this.listen(canvas);
    // What is in the picture grows with the run: storeys, cells, or ground on the open plain.
    const extent = () => {
      const { level } = view.run;
      return [level, String(level.featured), String(level.bounds), level.hasMap || view.second];
    };
    view.watch(extent, () => {
      if (this.plan.run !== view.run) this.replaceCameras();
      this.measure();
    });
    view.painters.push(() => this.draw());
  }

  measure() {
    const { clientWidth, clientHeight } = this.pen.canvas;
    for (const camera of [this.plan, this.orbit?.camera]) camera?.resize(clientWidth, clientHeight);
  }

  /** For another run. On a level of the same size, the map stays where the reader left it. */
  replaceCameras() {
    const { run } = this.view;
    const { level, x, z, scale, isFitted, sheet } = this.plan;
    this.plan = new Camera(run);
    if (String(level.bounds) === String(run.level.bounds)) {
      Object.assign(this.plan, { x, z, scale, isFitted });
      this.plan.sheet = new Sheet(run.level, sheet.across);
    }
    this.orbit?.close();
    this.orbit = run.mesh && new Orbit(this.view, run.mesh);
    this.planned = run.level.featured[0];
    this.level.key = "";
  }

  get camera() {
    return (this.view.isOrbit && this.orbit?.camera) || this.plan;
  }

  get storey() {
    return this.view.isOrbit ? this.view.storey : this.planned;
  }

  /** All that the layers need to draw one frame. */
  scene(pen = this.pen, camera = this.camera) {
    const { run, tick, selected, layers, isCrowd, isThrong } = this.view;
    /** @type {Present[]} */
    const present = run.actors.flatMap((actor) => {
      const body = actor.shape("body", tick);
      if (!body) return [];
      const isFeatured = actor === selected || this.view.features(actor, tick);
      const spot = camera.spotOver(body.at, actor.height(tick) + MARKER_PIXELS / camera.scale);
      return [{ actor, body, spot, mind: actor.mind(tick), isFeatured }];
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
      /** If it is set, only what is on this storey is drawn. @type {number | undefined} */
      storey: undefined,
    };
  }

  draw() {
    const { pen, view, orbit } = this;
    const { layers, overlay } = view;
    if (view.isOrbit && !orbit?.isAvailable) this.refuseOrbit();
    const { camera } = this;
    if (!camera.width || !camera.height) return;
    const followed = view.isFollowing && (view.played ?? view.selected)?.shape("body", view.tick);
    if (followed) camera.centreOn(followed.at);
    const [scene, whole] = [this.scene(), [0, 0, camera.width, camera.height]];
    pen.reset(camera.width, camera.height);
    if (view.isOrbit) {
      orbit?.draw(scene, (pen, camera, storey) => {
        const flat = { ...this.scene(pen, camera), storey };
        this.drawOnGround(flat);
        drawStrikes(flat);
        if (layers.has("beliefs")) drawLeashes(flat);
      });
    } else {
      this.level.update(scene);
      pen.image(this.level.ground.canvas, whole);
      withinStoreys(scene, (part) => this.drawOnGround(part));
      pen.image(this.level.walls.canvas, whole);
    }
    drawFixtures(scene);
    drawProps(scene);
    if (camera.isPlan) drawStrikes(scene);
    if (overlay) drawOverlayLines(scene, overlay);
    if (layers.has("trails")) drawTrails(scene);
    if (layers.has("sound")) [drawRoutes, drawSources].forEach((draw) => draw(scene));
    if (layers.has("beliefs") && camera.isPlan) drawLeashes(scene);
    if (layers.has("beliefs")) [drawSearches, drawBeliefs].forEach((draw) => draw(scene));
    drawBlows(scene);
    drawActors(scene);
    for (const draw of this.extraLayers) draw(scene);
    if (camera.isPlan) drawFloorTitles(scene);
    drawScaleBar(scene);
    if (layers.has("labels")) scene.labels.draw(pen, camera);
  }

  /** The layers that lie on the ground, under the walls. @param {Scene} scene */
  drawOnGround(scene) {
    const { layers, overlay } = this.view;
    if (overlay) drawOverlayCells(scene, overlay);
    if (layers.has("light")) drawBeams(scene);
    if (layers.has("cones")) drawCones(scene);
    if (layers.has("sound")) drawSound(scene);
  }

  /** @param {boolean} isOrbit */
  setOrbit(isOrbit) {
    this.view.isOrbit = isOrbit;
    this.view.redraw();
  }

  refuseOrbit() {
    this.view.isOrbit = false;
    byId("no-orbit").hidden = false;
    setTimeout(() => (byId("no-orbit").hidden = true), 8000);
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

  /** As a drag of so many pixels does. @param {number} dx @param {number} dy */
  turn(dx, dy) {
    if (this.view.isOrbit) this.move(() => this.orbit?.camera.turn(dx, dy));
  }

  /** @param {number} [floor] */
  fit(floor) {
    this.view.isFollowing = false;
    this.view.chosenStorey = undefined;
    this.move((camera) => camera.fit(floor));
  }

  /** Goes to a floor's plan, or in the orbit view cuts away what is above it. @param {number} floor */
  show(floor) {
    if (this.view.isOrbit) {
      this.view.chosenStorey = floor;
      return this.move((camera) => camera.isFitted && camera.fit());
    }
    this.planned = floor;
    this.fit(floor);
  }

  /** @param {MouseEvent} event */
  actorUnder({ offsetX, offsetY }) {
    /** @param {Present} one */
    const gap = ({ spot, body }) => {
      // In the orbit view, an actor reaches from its marker down to its feet.
      const y = clamp(offsetY, spot[1], this.camera.spot(body.at)[1]);
      return Math.hypot(spot[0] - offsetX, y - offsetY);
    };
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
      } else if (dragged > 3) {
        const isTurn = this.view.isOrbit && event.buttons === 1 && !event.shiftKey;
        this[isTurn ? "turn" : "pan"](x - before[0], y - before[1]);
      }
    });
    canvas.addEventListener("contextmenu", (event) => this.view.isOrbit && event.preventDefault());
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("click", (event) => {
      if (dragged > 3) return;
      const actor = this.actorUnder(event);
      if (actor) this.view.select(actor);
      else this.onClick?.([event.offsetX, event.offsetY]);
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.move((camera) => camera.zoom(wheelFactor(event), [event.offsetX, event.offsetY]));
    });
  }
}

/**
 * A mesh has no edge to stop a cone, so each storey is drawn by itself, within its own part of the sheet.
 * @param {Scene} scene @param {(scene: Scene) => void} draw
 */
function withinStoreys(scene, draw) {
  const { pen, camera, run } = scene;
  if (!run.mesh) return draw(scene);
  run.mesh.storeys.forEach((_, storey) => {
    const [x, y, width, height] = camera.box(storey);
    if (!camera.showsFloor(storey)) return;
    pen
      .begin()
      .box(x, y, width, height)
      .within(() => draw({ ...scene, storey }));
  });
}

/** @param {WheelEvent} event */
export const wheelFactor = (event) =>
  Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -150, 150) / 500);
