// The little of WebGL that the orbit view needs: one program, lists of vertices and one texture.

import { VERTEX_FLOATS } from "./orbit-shapes.js";

/** How many storeys have the map's layers laid on their ground, from the chosen one down. */
export const DRAPED_STOREYS = 4;

const VERTEX_SHADER = `
attribute vec3 corner;
attribute vec3 normal;
uniform vec3 shift;
uniform vec3 stretch;
uniform vec3 target;
uniform mat3 axes;
uniform vec3 zoom;
varying vec3 place;
varying float shade;
void main() {
  place = corner * stretch + shift;
  gl_Position = vec4((place - target) * axes * zoom, 1.0);
  // Winding means nothing, so a face is lit on the side that shows. Level ground keeps its colour.
  vec3 facing = dot(normal, axes[2]) < 0.0 ? -normal : normal;
  vec3 sun = vec3(0.0, 0.26, 0.0) - 0.16 * axes[0] + 0.06 * vec3(axes[2].x, 0.0, axes[2].z);
  shade = 0.74 + dot(facing, sun);
}`;

const FRAGMENT_SHADER = `
precision highp float;
uniform vec4 colour;
uniform vec3 rim;
uniform vec3 high;
uniform vec3 low;
uniform vec2 tinted;
uniform vec2 kept;
uniform float rimWidth;
uniform float isGround;
uniform float sunk;
uniform vec3 fog;
uniform sampler2D drape;
uniform float bases[${DRAPED_STOREYS}];
uniform vec4 tiles[${DRAPED_STOREYS}];
varying vec3 place;
varying float shade;
void main() {
  if (place.y < kept.x || place.y > kept.y) discard;
  vec3 paint = colour.rgb;
  vec4 over = vec4(0.0);
  if (isGround > 0.5) {
    float tint = clamp((place.y - tinted.x) / tinted.y, -1.0, 1.0);
    paint = mix(paint, tint > 0.0 ? high : low, 0.7 * abs(tint));
    vec2 spot = vec2(-1.0);
    for (int tile = ${DRAPED_STOREYS - 1}; tile >= 0; tile--)
      if (place.y >= bases[tile]) spot = place.xz * tiles[tile].xy + tiles[tile].zw;
    if (spot.x >= 0.0) over = texture2D(drape, spot);
  }
  paint = paint * shade * (1.0 - over.a) + over.rgb;
  if (place.y > kept.y - rimWidth) paint = rim;
  if (place.y < sunk) paint = mix(paint, fog, 0.18);
  gl_FragColor = vec4(paint, 1.0) * colour.a;
}`;

export class Renderer {
  /** @type {Map<string, WebGLUniformLocation | null>} */
  locations = new Map();

  /** Null if the browser has no WebGL, or cannot run the shaders. */
  static open() {
    const gl = document
      .createElement("canvas")
      .getContext("webgl", { preserveDrawingBuffer: true });
    if (!gl) return null;
    const program = gl.createProgram();
    /** @type {[number, string][]} */
    const sources = [
      [gl.VERTEX_SHADER, VERTEX_SHADER],
      [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ];
    for (const [type, source] of sources) {
      const shader = gl.createShader(type);
      if (!shader) return null;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    ["corner", "normal"].forEach((name, index) => gl.bindAttribLocation(program, index, name));
    gl.linkProgram(program);
    return gl.getProgramParameter(program, gl.LINK_STATUS) ? new Renderer(gl, program) : null;
  }

  /** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
  constructor(gl, program) {
    this.gl = gl;
    this.program = program;
    this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    gl.useProgram(program);
    [gl.DEPTH_TEST, gl.POLYGON_OFFSET_FILL].forEach((feature) => gl.enable(feature));
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  }

  /** @param {Float32Array} vertices */
  keep(vertices) {
    const { gl } = this;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
    return { buffer, count: vertices.length / VERTEX_FLOATS };
  }

  /** @param {{buffer: WebGLBuffer}} kept */
  use({ buffer }) {
    const { gl } = this;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    for (const index of [0, 1]) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 3, gl.FLOAT, false, 4 * VERTEX_FLOATS, 12 * index);
    }
  }

  /** Wipes the picture, and gives it a size in pixels. @param {number} width @param {number} height */
  reset(width, height) {
    const { gl, canvas } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  /** @param {HTMLCanvasElement} picture */
  setDrape(picture) {
    const { gl } = this;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  }

  /** Sets the shaders' uniforms. @param {Record<string, number | number[]>} values */
  set(values) {
    const { gl, locations } = this;
    for (const [name, value] of Object.entries(values)) {
      if (!locations.has(name)) locations.set(name, gl.getUniformLocation(this.program, name));
      const [location, numbers] = [locations.get(name) ?? null, [value].flat()];
      const size = { bases: 1, tiles: 4 }[name] ?? numbers.length;
      if (name === "axes") gl.uniformMatrix3fv(location, false, numbers);
      else gl[/** @type {"uniform1fv"} */ (`uniform${size}fv`)](location, numbers);
    }
  }

  /**
   * @param {{first: number, count: number}} range
   * @param {{isLines?: boolean, isClear?: boolean, depth?: number}} how Of faces in one plane, that of least depth shows.
   */
  draw({ first, count }, { isLines = false, isClear = false, depth = 1 } = {}) {
    const { gl } = this;
    gl[isClear ? "enable" : "disable"](gl.BLEND);
    gl.depthMask(!isClear);
    gl.polygonOffset(depth, 2 * depth);
    gl.drawArrays(isLines ? gl.LINES : gl.TRIANGLES, first, count);
  }
}
