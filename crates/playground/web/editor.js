// The text editor, with the engine's errors on their lines.

import { undo, undoDepth } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, basicSetup } from "codemirror";
import { button, byId, element, fill, icon, tinted } from "../../viewer/web/dom.js";
import { fileName } from "./projects.js";

/** @import { Text } from "@codemirror/state" */
/** @import { FileSet, Problem } from "./messages.js" */
/** @typedef {Problem & {severity: "error" | "warning"}} Finding */

/** Where a problem is in a text. Its column counts characters, and the editor counts UTF-16 units. @param {Text} doc @param {Problem} problem */
function rangeOf(doc, { line: number, column }) {
  const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
  const before = [...line.text].slice(0, Math.max(column - 1, 0)).join("");
  const word = /^[\w"'.-]*/.exec(line.text.slice(before.length))?.[0] ?? "";
  const from = line.from + before.length;
  return { from, to: Math.min(from + Math.max(word.length, 1), line.to) };
}

/** The least change that makes one text of another. @param {string} old @param {string} fresh */
function changeBetween(old, fresh) {
  const most = Math.min(old.length, fresh.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === fresh[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === fresh.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: fresh.slice(from, fresh.length - kept) };
}

export class Editor {
  /** The file that is showing. */
  path = "";
  /** The other files' states, each with its own history. @type {Map<string, EditorState>} */
  #states = new Map();
  /** @type {FileSet} */
  #files = {};
  /** @type {Finding[]} */
  #findings = [];
  #chooser = /** @type {HTMLSelectElement} */ (byId("file"));

  /** @param {(path: string, text: string, isTyped: boolean) => void} onChange */
  constructor(onChange) {
    this.extensions = [
      basicSetup,
      StreamLanguage.define(toml),
      syntaxHighlighting(classHighlighter),
      lintGutter(),
      EditorView.contentAttributes.of({ "aria-label": "The scenario's text" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isTyped = !transactions.some((it) => it.isUserEvent("tool"));
        if (docChanged) onChange(this.path, state.doc.toString(), isTyped);
      }),
    ];
    this.view = new EditorView({ parent: byId("text") });
    this.#chooser.addEventListener("change", () => this.show(this.#chooser.value));
    byId("undo").addEventListener("click", () => this.#undo());
  }

  /** A tool may have changed another file than the one that is showing. */
  #undo() {
    if (undo(this.view)) return;
    const changed = [...this.#states].find(([path, it]) => path !== this.path && undoDepth(it));
    if (!changed) return;
    this.show(changed[0]);
    undo(this.view);
  }

  /** Starts on another project. @param {FileSet} files @param {string} path */
  load(files, path) {
    this.#files = files;
    this.#findings = [];
    this.#states.clear();
    this.path = "";
    fill(this.#chooser);
    this.show(path);
  }

  /** Offers these files, or those of them that are scenario text. @param {string[]} paths */
  offer(paths) {
    const own = paths.filter((it) => it.endsWith(".toml") && typeof this.#files[it] === "string");
    const options = [...new Set([...own, this.path])].map((it) => new Option(fileName(it), it));
    fill(this.#chooser, ...options).value = this.path;
  }

  /** @param {string} path */
  show(path) {
    if (path === this.path) return;
    if (this.path) this.#states.set(this.path, this.view.state);
    this.path = path;
    const content = this.#files[path];
    const fresh = () =>
      typeof content === "string"
        ? EditorState.create({ doc: content, extensions: this.extensions })
        : EditorState.create({
            doc: "# This file is not text, so there is nothing to edit.",
            extensions: EditorView.editable.of(false),
          });
    this.view.setState(this.#states.get(path) ?? fresh());
    this.offer([...this.#chooser.options].map((option) => option.value));
    this.#markLines();
  }

  /** Rewrites a file as one step of its history, and shows the place. @param {string} path @param {(text: string) => string} rewrite */
  rewrite(path, rewrite) {
    this.show(path);
    const old = this.view.state.doc.toString();
    const changes = changeBetween(old, rewrite(old));
    if (changes.from === changes.to && !changes.insert) return;
    // On a phone the text is under the map, which must stay where it is.
    const isInSight = byId("text").getBoundingClientRect().bottom <= innerHeight;
    const effects = isInSight
      ? EditorView.scrollIntoView(changes.from, { y: "nearest", yMargin: 60 })
      : [];
    const selection = { anchor: changes.from };
    this.view.dispatch({ changes, selection, effects, userEvent: "tool" });
  }

  /** @param {Finding[]} findings */
  report(findings) {
    this.#findings = findings;
    this.#markLines();
    fill(byId("problems"), ...findings.map((finding) => this.#item(finding)));
  }

  #markLines() {
    const { state } = this.view;
    const own = this.#findings.filter(({ file, line }) => file === this.path && line > 0);
    const marks = own.map((it) => ({ ...rangeOf(state.doc, it), ...it }));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  /** @param {Finding} finding */
  #item(finding) {
    const { file, line, message, severity } = finding;
    const place = line ? `${fileName(file)}:${line}` : fileName(file);
    const goTo = () => {
      this.show(file);
      const { from } = rangeOf(this.view.state.doc, finding);
      this.view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
      this.view.focus();
    };
    const canGo = line > 0 && typeof this.#files[file] === "string";
    const label = canGo ? button(goTo, { class: "jump" }, place) : place && element("b", {}, place);
    const isError = severity === "error";
    const item = element(
      "li",
      {},
      icon(isError ? "fail" : "alert"),
      element("p", {}, message),
      label,
    );
    return tinted(item, isError ? "attacking" : "noticed");
  }
}
