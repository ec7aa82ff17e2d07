// What can be opened: the gallery's scenarios, and the reader's own, which the browser keeps.

import { createStore, del, set, values } from "idb-keyval";
import galleryFiles from "./generated/gallery.json" with { type: "json" };

/** @import { FileSet } from "./messages.js" */

/**
 * @typedef {object} Project
 * @property {string} id The reader's own start with `own/`. One of the gallery has its path.
 * @property {string} title
 * @property {string} path The scenario or the replay.
 * @property {FileSet} files Any others that it needs come from the gallery.
 * @property {string | null} [player] Whom the reader last played in one of their own, or `null` if they watched.
 */

/** @type {Record<string, string>} */
export const GALLERY_FILES = galleryFiles;

/** The first is what a new reader sees. @type {Project[]} */
export const GALLERY = Object.keys(GALLERY_FILES)
  .filter((path) => path.endsWith(".toml"))
  .map((path) => {
    const title = /^name = "(.*)"/m.exec(GALLERY_FILES[path])?.[1] ?? fileName(path);
    return { id: path, title, path, files: {} };
  });

const LAST_OPENED = "earwitness-playground-project";

/** @param {string} path */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** @param {Project} project */
export const isOwn = (project) => project.id.startsWith("own/");

/** @param {Project} project @returns {FileSet} */
export const filesOf = (project) => ({ ...GALLERY_FILES, ...project.files });

/** @param {string} title @param {string} path @param {FileSet} files @returns {Project} */
export function newProject(title, path, files) {
  const id = `own/${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  return { id, title, path, files };
}

/** The reader's own projects. They are in IndexedDB, which has room for a level file. */
export class Shelf {
  /** Oldest first. @type {Project[]} */
  own = [];
  #store = createStore("earwitness-playground", "projects");

  /** @param {(error: Error) => void} report Is told if the browser will not keep them. */
  constructor(report) {
    /** @param {unknown} cause */
    this.report = (cause) =>
      report(new Error(`This browser will not keep your edits, so download them. (${cause})`));
  }

  /** Returns the project that was last open. */
  async load() {
    try {
      this.own = await values(this.#store);
      return this.find(localStorage.getItem(LAST_OPENED) ?? "");
    } catch (cause) {
      this.report(cause);
    }
  }

  /** @param {string} id */
  find(id) {
    return [...this.own, ...GALLERY].find((project) => project.id === id);
  }

  /** Keeps a project as the one to open next time, and its files if it is the reader's own. @param {Project} project */
  async keep(project) {
    if (isOwn(project) && !this.own.includes(project)) this.own.push(project);
    try {
      localStorage.setItem(LAST_OPENED, project.id);
      if (isOwn(project)) await set(project.id, project, this.#store);
    } catch (cause) {
      this.report(cause);
    }
  }

  /** @param {Project} project */
  discard(project) {
    this.own = this.own.filter((other) => other !== project);
    del(project.id, this.#store).catch(this.report);
  }
}
