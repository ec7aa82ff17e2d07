// How materials and overlay classes look. Each has a texture, so none depends on its colour.

import { Pen } from "./pen.js";
import { themeName } from "./theme.js";

/** @import { Material } from "./data.js" */
/** @import { Level } from "./level.js" */
/** @typedef {{colour: string, ink: string, texture: string, stands: boolean}} Look */

/** Marks on a 12-unit tile. @type {Record<string, string>} */
const TEXTURES = {
  plain: "",
  weave: "M0 3q3-3 6 0t6 0M0 9q3-3 6 0t6 0",
  grit: "M2 4l1.5-2 1.5 2M8 10l1.5-2 1.5 2",
  leaves: "M3 5v-3M3 5l-2-2M3 5l2-2M9 11v-3M9 11l-2-2M9 11l2-2",
  rising: "M-3 3l6-6M0 12l12-12M9 15l6-6",
  falling: "M-3 9l6 6M0 0l12 12M9-3l6 6",
  crossed: "M0 12l12-12M0 0l12 12",
  upright: "M3 0v12M9 0v12",
  level: "M0 3h12M0 9h12",
  dots: "M3 3v.6M9 9v.6M2.7 3.3h.6M8.7 9.3h.6",
  grid: "M6 0v12M0 6h12",
};

/** @type {Map<string, CanvasPattern>} */
const knownTextures = new Map();

/** @param {string} name @param {string} ink */
export function texture(name, ink) {
  const key = `${name} ${ink} ${themeName()} ${devicePixelRatio}`;
  const known = knownTextures.get(key);
  if (known) return known;
  const density = Math.ceil(devicePixelRatio);
  const { context, canvas } = new Pen().reset(12, 12, density).begin().stroke(ink, 1.2);
  context.stroke(new Path2D(TEXTURES[name]));
  const pattern = /** @type {CanvasPattern} */ (context.createPattern(canvas, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(1 / density));
  knownTextures.set(key, pattern);
  return pattern;
}

/** By what it does, since a name could be anything. @param {Material} material @returns {Look} */
function natureLook(material) {
  const { solid, walkable, opaque, height, soundLoss, loudness } = material;
  /** @param {string} colour @param {string} texture */
  const look = (colour, texture, stands = false) => ({
    colour,
    ink: `${colour}-ink`,
    texture,
    stands,
  });
  if (material.ladder) return look("loud", "level");
  // In a side view the ground is solid, and its loudness is what matters.
  if (solid && loudness < 1) return look("quiet", "weave", true);
  if (solid && loudness > 1) return look("loud", "crossed", true);
  if (opaque && height !== null) return look("cover", "crossed", true);
  if (solid && opaque)
    return soundLoss === null ? look("wall", "plain", true) : look("thin", "falling", true);
  if (solid) return look("glass", soundLoss === 0 ? "grid" : "rising", true);
  if (opaque) return look("thin", "upright");
  if (material.concealment > 0) return look("foliage", "leaves");
  if (!walkable) return look("glass", "weave");
  if (loudness < 1) return look("quiet", "weave");
  if (loudness > 1) return look("loud", loudness > 1.5 ? "crossed" : "grit");
  return look("floor", soundLoss === 0 ? "plain" : "dots");
}

/** A look for each material. Those on the map that act alike differ in texture. @param {Level} level */
export function materialLooks({ data, used }) {
  const taken = new Set();
  return data.materials.map((material, index) => {
    const look = natureLook(material);
    if (!used.has(index)) return look;
    const choices = [look.texture, "dots", "level", "grit", "grid", "upright", "rising"];
    const texture = choices.find((name) => !taken.has(look.colour + name)) ?? look.texture;
    taken.add(look.colour + texture);
    return { ...look, texture };
  });
}

/** @param {number} index The class's place in an overlay's list. */
export function classLook(index) {
  const colour = ["investigating", "searching", "attacking", "cleared", "belief", "noticed"][
    index % 6
  ];
  return {
    colour,
    texture: ["rising", "falling", "crossed", "dots", "upright", "level"][index % 6],
  };
}

/** What is special about a material, in a few words. @param {Material} material */
export function materialNote({ solid, opaque, height, soundLoss, loudness, concealment }) {
  const notes = [
    loudness !== 1 && `×${loudness}`,
    solid && !opaque && "clear",
    opaque && height !== null && `${height} m high`,
    concealment > 0 && "hides",
    soundLoss && `sound loss ${soundLoss}`,
  ];
  return notes.filter(Boolean).join(", ");
}
