// A mesh seen from an angle, cut away above one storey. WebGL draws what hides other things: the
// level and the actors' bodies. The map's own layers are laid on the ground as a texture, and its
// markers and labels are drawn over the result.

import { Camera } from "./camera.js";
import { floorTitle } from "./draw-fixtures.js";
import { drawLight } from "./draw-light.js";
import { drawSolids, kindLooks, placingOf } from "./draw-storeys.js";
import { distance } from "./format.js";
import { texture } from "./materials.js";
import { extentOf } from "./mesh-level.js";
import { OrbitCamera } from "./orbit-camera.js";
import { DRAPED_STOREYS, Renderer } from "./orbit-gl.js";
import { figureShape, levelShapes } from "./orbit-shapes.js";
import { Pen } from "./pen.js";
import { planOf } from "./storey-plan.js";
import { channelsOf, moodLook } from "./theme.js";

/** @import { Spot } from "./camera.js" */
/** @import { Point } from "./data.js" */
/** @import { MeshLevel, Storey } from "./mesh-level.js" */
/** @import { Batch } from "./orbit-shapes.js" */
/** @import { Scene } from "./stage.js" */
/** @import { View } from "./view.js" */
/** @typedef {(pen: Pen, camera: Camera, storey: number) => void} DrawLayers */

/** Walls are cut this many metres above the storey's ground: under the lintels of doors. */
const WALL_HEIGHT = 1.9;
/** The most pixels along a side of one storey's part of the texture. */
const MAX_TILE = 1024;
/** Whole faces need other colours than a plan's lines and paper. */
const BARE_COLOURS = new Map([
  ["wall", "face"],
  ["floor", "deck"],
]);
/** Stands for no limit, in a shader. */
const FAR = 1e7;

/** The height above which each sort of face is cut away, to look into a storey. @param {Storey | undefined} storey */
function cutsOf(storey) {
  if (!storey) return { ground: FAR, overhead: FAR, steep: FAR, crease: FAR };
  const { high, usual, base, top } = storey;
  const walls = Math.min((top === Infinity ? high : usual) + WALL_HEIGHT, top);
  return { ground: top, overhead: base, steep: walls, crease: walls };
}

export class Orbit {
  drape = new Pen();
  /** @type {ReturnType<Orbit["start"]> | undefined} */
  #started;

  /** @param {View} view @param {MeshLevel} level */
  constructor(view, level) {
    this.view = view;
    this.level = level;
    this.camera = new OrbitCamera(view, level);
    /** Looks straight down on one storey at a time, for the texture. */
    this.above = new Camera(view.run);
    this.extent = extentOf(level.points);
  }

  /** Nothing is made until the view is asked for. A browser may take WebGL away, and give it again. */
  get started() {
    if (!this.#started || this.#started.renderer.gl.isContextLost()) this.#started = this.start();
    return this.#started;
  }

  get isAvailable() {
    return this.started !== null;
  }

  /** A page may have only so many WebGL contexts. */
  close() {
    this.#started?.renderer.gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  start() {
    const renderer = Renderer.open();
    if (!renderer) return null;
    const { vertices, batches } = levelShapes(this.level);
    return {
      renderer,
      batches,
      mesh: renderer.keep(vertices),
      figure: renderer.keep(figureShape()),
    };
  }

  /** @param {Point} point */
  fromCorner(point) {
    return point.map((part, axis) => part - this.level.data.origin[axis]);
  }

  /** @param {number} y */
  heightOf(y) {
    return Math.min(Math.max(y - this.level.data.origin[1], -FAR), FAR);
  }

  /** @param {Scene} scene @param {DrawLayers} drawLayers */
  draw(scene, drawLayers) {
    const { camera, level, started } = this;
    if (!started) return;
    const { renderer } = started;
    const { width, height, scale } = camera;
    const [low, high] = this.extent;
    const reach = distance(low, high) + distance(low, camera.target) + 10;
    level.seek(scene.tick);
    renderer.reset(scene.pen.canvas.width, scene.pen.canvas.height);
    renderer.set({
      target: this.fromCorner(camera.target),
      axes: camera.axes.flat(),
      zoom: [(2 * scale) / width, (2 * scale) / height, -1 / reach],
      high: channelsOf("high"),
      low: channelsOf("low"),
      fog: channelsOf("stage"),
      ...this.paintDrape(scene, drawLayers),
    });
    renderer.setDrape(this.drape.canvas);
    renderer.use(started.figure);
    this.drawFigures(renderer, scene, started.figure.count);
    renderer.use(started.mesh);
    this.drawLevel(renderer, started.batches);
    this.drawGhosts(renderer, started.batches, scene);
    scene.pen.image(renderer.canvas, [0, 0, width, height]);
    this.drawTitle(scene);
  }

  /** The left, top, right and bottom of what is on the screen of a storey, in metres. @param {number} storey */
  visibleBox(storey) {
    const { camera, level } = this;
    const { low, high } = level.storeys[storey];
    /** @type {Spot[]} */
    const spots = [0, camera.width].flatMap((x) =>
      [0, camera.height].map((y) => /** @type {Spot} */ ([x, y])),
    );
    const points = [low - 1, high + 1].flatMap((y) => spots.map((spot) => camera.pointAt(spot, y)));
    const [[left, , top], [right, , bottom]] = extentOf(points);
    const seen = [left, top, right, bottom];
    return level.boxOf(storey).map((edge, at) => (at < 2 ? Math.max : Math.min)(edge, seen[at]));
  }

  /** Draws a square tile for each storey, and says how the shader finds a place in them. @param {Scene} scene @param {DrawLayers} drawLayers */
  paintDrape({ tick, layers }, drawLayers) {
    const { drape, above, level, camera } = this;
    const top = Math.min(this.view.storey, level.storeys.length - 1);
    const count = Math.min(top + 1, DRAPED_STOREYS);
    const boxes = Array.from({ length: count }, (_, tile) => this.visibleBox(top - tile));
    const spans = boxes.map((box) => Math.max(box[2] - box[0], box[3] - box[1], 1) * 1.01);
    const side = Math.ceil(Math.max(...spans) * camera.scale);
    const density = Math.min(devicePixelRatio, MAX_TILE / side);
    const pixels = Math.ceil(side * density);
    const light = layers.has("light") ? level.lightAt(tick) : undefined;
    const bases = Array(DRAPED_STOREYS).fill(FAR);
    const tiles = Array(4 * DRAPED_STOREYS).fill(0);
    drape.reset(count * pixels, pixels, 1);
    boxes.forEach((box, tile) => {
      const storey = top - tile;
      const { y, base } = level.storeys[storey];
      Object.assign(above, { width: side, height: side, scale: camera.scale });
      above.centreOn([(box[0] + box[2]) / 2, y, (box[1] + box[3]) / 2]);
      drape.context.setTransform(pixels / side, 0, 0, pixels / side, tile * pixels, 0);
      drape
        .begin()
        .box(0, 0, side, side)
        .within(() => {
          this.drawMaterials(storey);
          if (light) drawLight(drape, above, storey, light);
          drawLayers(drape, above, storey);
          drawSolids(drape, above, level, storey, "thickSolids");
        });
      const [across, down] = above.corner(storey).map((edge) => edge / side);
      const perMetre = camera.scale / side;
      bases[tile] = this.heightOf(base);
      tiles.splice(4 * tile, 4, perMetre / count, perMetre, (tile + across) / count, down);
    });
    return { bases, tiles };
  }

  /** Their textures, so that none depends on its colour. @param {number} storey */
  drawMaterials(storey) {
    const { drape, above, level } = this;
    const looks = kindLooks(level);
    for (const { kind, path } of planOf(level, storey).ground) {
      const look = looks[kind].lying;
      if (look.texture !== "plain" && !level.gone[kind])
        drape.beginWith(path, placingOf(above, storey)).fill(texture(look.texture, look.ink));
    }
  }

  /** @param {Renderer} renderer @param {Scene} scene @param {number} count */
  drawFigures(renderer, { present, tick, labels }, count) {
    renderer.set({ kept: [-FAR, FAR], rimWidth: 0, sunk: -FAR, isGround: 0 });
    for (const { actor, body, spot, mind } of present) {
      if (actor.tracks.guise.at(tick)?.carried) continue;
      const radius = Math.max(body.radius, 0.25);
      const [x, y] = this.camera.spot(body.at);
      labels.reserve([x - 4, spot[1], 8, y - spot[1]]);
      renderer.set({
        shift: this.fromCorner(body.at),
        stretch: [radius, actor.height(tick), radius],
        colour: [...channelsOf(mind ? moodLook(mind.mood).colour : "player"), 1],
      });
      renderer.draw({ first: 0, count });
    }
  }

  /** @param {Renderer} renderer @param {Batch[]} batches */
  drawLevel(renderer, batches) {
    const { level, camera } = this;
    const storey = level.storeys[this.view.storey];
    const { y, tinted } = storey ?? level.storeys[level.featured[0]];
    const cuts = cutsOf(storey);
    const looks = kindLooks(level);
    /** @param {Batch} batch */
    const isClear = ({ kind, role }) => {
      const { opaque, solid, concealment } = level.data.materials[level.kinds[kind].material];
      return role === "crease" || (!opaque && (solid || concealment > 0));
    };
    renderer.set({
      shift: [0, 0, 0],
      stretch: [1, 1, 1],
      sunk: this.heightOf(storey?.base ?? -Infinity),
      tinted: [this.heightOf(y), storey ? tinted : this.extent[1][1] - this.extent[0][1] + 1],
    });
    // What can be seen through is drawn last, over what is behind it.
    for (const batch of batches.toSorted((a, b) => +isClear(a) - +isClear(b))) {
      const { kind, role } = batch;
      if (level.gone[kind]) continue;
      const look = looks[kind][role === "ground" ? "lying" : "standing"];
      const isLines = role === "crease";
      const face = BARE_COLOURS.get(look.colour) ?? (isClear(batch) ? look.ink : look.colour);
      const opacity = isLines ? Math.min(camera.scale / 30, 0.55) : isClear(batch) ? 0.4 : 1;
      renderer.set({
        colour: [...channelsOf(isLines ? look.ink : face), opacity],
        rim: channelsOf(look.ink),
        kept: [-FAR, this.heightOf(cuts[role])],
        rimWidth: role === "steep" ? 2 / camera.scale : 0,
        isGround: Number(role === "ground"),
      });
      const isBare = BARE_COLOURS.has(look.colour);
      renderer.draw(batch, { isLines, isClear: isClear(batch), depth: isBare ? 2 : 1 });
    }
  }

  /** Ground that is cut away shows faintly while somebody is on it. @param {Renderer} renderer @param {Batch[]} batches @param {Scene} scene */
  drawGhosts(renderer, batches, { present }) {
    const { level, camera } = this;
    const raised = present.filter(({ body, isFeatured }) => isFeatured && camera.away(body.at) > 0);
    renderer.set({ colour: [...channelsOf("wall"), 0.16], rimWidth: 0, isGround: 0 });
    for (const storey of new Set(raised.map(({ body }) => level.floorAt(body.at[1])))) {
      const { base, top } = level.storeys[storey];
      renderer.set({ kept: [base, top].map((y) => this.heightOf(y)) });
      for (const batch of batches.filter(
        ({ kind, role }) => role === "ground" && !level.gone[kind],
      ))
        renderer.draw(batch, { isClear: true });
    }
  }

  /** @param {Scene} scene */
  drawTitle({ pen, labels }) {
    const { storey } = this.view;
    const isWhole = storey === this.level.storeys.length;
    const text = isWhole ? "The whole level" : `${floorTitle(this.level, storey)}, cut open`;
    const width = pen.measure(text, 11) + 8;
    pen.begin().box(8, 8, width, 18, 4).fill("stage", 0.9);
    pen.text(text, [12, 17.5], "muted", 11);
    labels.reserve([8, 8, width, 18]);
  }
}
