// A project in the fragment of a link, which a browser never sends to a server.
//
// `#gallery=PATH` is a scenario of the gallery. `#files=DATA` is JSON, deflated and in Base64 for URLs:
// `{ title, path, texts, binaries }`, with the files by path, and binary ones in Base64. Either may be
// followed by `&play=ACTOR` or `&watch`.

import { GALLERY, fileName } from "./projects.js";

/** @import { FileSet } from "./messages.js" */
/** @import { Project } from "./projects.js" */

/** Some browsers take no address of twice this length. */
const MAX_LINK_CHARACTERS = 500_000;
const MAX_UNPACKED_BYTES = 20e6;

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {string} text */
const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));

/** @param {Project} project @param {FileSet} files All that it reads. */
export async function fragmentFor(project, files) {
  if (GALLERY.includes(project)) return `#gallery=${project.path.replace("gallery/", "")}`;
  const tooLarge = new Error("This is too large for a link. Download it, and share the file.");
  const entries = Object.entries(files);
  if (entries.reduce((sum, [, it]) => sum + it.length, 0) > MAX_UNPACKED_BYTES / 4) throw tooLarge;
  const texts = Object.fromEntries(entries.filter(([, it]) => typeof it === "string"));
  const binaries = Object.fromEntries(
    entries.flatMap(([path, it]) => (typeof it === "string" ? [] : [[path, toBase64(it)]])),
  );
  const json = JSON.stringify({ title: project.title, path: project.path, texts, binaries });
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const fragment = `#files=${toBase64(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
  if (fragment.length > MAX_LINK_CHARACTERS) throw tooLarge;
  return fragment;
}

/** @param {string | null} player */
export const modeFor = (player) =>
  player === null ? "&watch" : `&play=${encodeURIComponent(player)}`;

/** Whom a link says to play: `null` to watch, or `undefined` if it does not say. @param {string} fragment */
export function playerIn(fragment) {
  const query = new URLSearchParams(fragment.slice(1));
  return query.has("watch") ? null : (query.get("play") ?? undefined);
}

/** The project that a link names or holds, if it has one. @param {string} fragment @returns {Promise<Project | undefined>} */
export async function projectIn(fragment) {
  const query = new URLSearchParams(fragment.slice(1));
  const [named, packed] = [query.get("gallery"), query.get("files")];
  if (named !== null) {
    const project = GALLERY.find(({ path }) => path === `gallery/${named}`);
    if (!project) throw new Error("The link names a scenario that the gallery does not have.");
    return project;
  }
  if (packed === null) return undefined;
  try {
    return unpacked(JSON.parse(await inflated(fromBase64(packed))));
  } catch (cause) {
    const why = cause instanceof RangeError ? cause.message : "is damaged, or was cut short";
    throw new Error(`The link ${why}.`, { cause });
  }
}

/** A short link can hold gigabytes, so this counts as it goes. @param {Uint8Array<ArrayBuffer>} bytes */
function inflated(bytes) {
  let size = 0;
  /** @type {RangeError | undefined} */
  let tooLarge;
  const counter = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size <= MAX_UNPACKED_BYTES) return stream.enqueue(chunk);
      tooLarge = new RangeError(`holds more than the limit of ${MAX_UNPACKED_BYTES / 1e6} MB`);
      stream.error(tooLarge);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(counter)).text().catch((cause) => {
    throw tooLarge ?? cause;
  });
}

/** @param {{title: unknown, path: string, texts: object, binaries: object}} json @returns {Project} */
function unpacked({ title, path, texts, binaries }) {
  const files = Object.fromEntries([
    ...Object.entries(texts).map(([name, text]) => [name, String(text)]),
    ...Object.entries(binaries).map(([name, text]) => [name, fromBase64(text)]),
  ]);
  if (!Object.hasOwn(files, path)) throw new TypeError("it lacks its own scenario");
  return { id: "link", title: String(title ?? fileName(path)), path: String(path), files };
}
