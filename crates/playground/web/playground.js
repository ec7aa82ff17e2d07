// The open project and its run. Every change of either goes through here.

import { byId, element, fill } from "../../viewer/web/dom.js";
import { prefersStillness } from "../../viewer/web/viewer.js";
import { Editor } from "./editor.js";
import { edit } from "./generated/engine.js";
import { drawAims, guidance, showHint } from "./guide.js";
import { MapTools } from "./map-tools.js";
import { Pad } from "./pad.js";
import { GALLERY, Shelf, fileName, filesOf, isOwn, newProject } from "./projects.js";
import { Showing } from "./showing.js";
import { Refusal, Superseded } from "./simulation.js";
import { Sliders } from "./sliders.js";

/** @import { Stage } from "../../viewer/web/stage.js" */
/** @import { Finding } from "./editor.js" */
/** @import { Edit, FileSet, History, Problem, Target } from "./messages.js" */
/** @import { Project } from "./projects.js" */
/** @import { Simulation } from "./simulation.js" */

/** How long after a change the run restarts: for typing, and for a tool. */
const TYPED_MILLISECONDS = 400;
const TOOL_MILLISECONDS = 40;
/** If a whole level would be drawn smaller than this, the map follows the player instead. */
const LEAST_PIXELS_A_METRE = 11;
const FOLLOWING_PIXELS_A_METRE = 20;

/** @param {Problem[]} problems @param {Finding["severity"]} severity @returns {Finding[]} */
const rated = (problems, severity) => problems.map((problem) => ({ ...problem, severity }));

export class Playground {
  project = GALLERY[0];
  /** Whom to play: a name, "" for whoever is first, or nobody, to watch the script. @type {string | undefined} */
  player = "";
  /** @type {Showing | undefined} */
  showing;
  /** Why the project does not load. @type {Problem | undefined} */
  error;
  /** What the reader is waiting for. */
  #task = "";
  #timer = 0;
  /** The tick last drawn, if the game was being played then. @type {number | undefined} */
  #liveTick;

  /** @param {Stage} stage @param {Simulation} simulation */
  constructor(stage, simulation) {
    this.stage = stage;
    this.view = stage.view;
    this.blank = stage.view.run;
    this.simulation = simulation;
    this.shelf = new Shelf(this.report);
    this.editor = new Editor((path, text, isTyped) => {
      this.#change({ [path]: text });
      this.#timer = window.setTimeout(
        () => this.restart(),
        isTyped ? TYPED_MILLISECONDS : TOOL_MILLISECONDS,
      );
    });
    /** @param {Target} target @param {Edit} change */
    const apply = ({ file, first }, change) => {
      try {
        this.editor.rewrite(file, (text) => edit(text, JSON.stringify([...first, change])));
      } catch (error) {
        this.report(typeof error === "string" ? new Refusal(JSON.parse(error)) : error);
      }
    };
    this.sliders = new Sliders(apply);
    this.tools = new MapTools(stage, apply);
    this.pad = new Pad(stage, { takesKeys: () => this.#takesKeys, resume: () => this.#resume() });
    stage.extraLayers.push(
      (scene) => this.showing?.run === scene.run && drawAims(scene, this.showing),
    );
    this.view.painters.push(() => this.#showState());
  }

  /** Tells the reader of anything that went wrong. @param {unknown} error */
  report = (error) => {
    if (error instanceof Superseded) return;
    const { file = "", line = 0 } = error instanceof Refusal ? error.problem : {};
    const place = file && `${fileName(file)}${line ? `:${line}` : ""}: `;
    fill(byId("alert-text"), place + (error instanceof Error ? error.message : String(error)));
    byId("alert").hidden = false;
  };

  /** The files that the project reads. While it does not load, all its own are among them. @returns {FileSet} */
  get usedFiles() {
    const { project, showing } = this;
    const all = filesOf(project);
    const read = [project.path, ...(showing?.about.files ?? [])].filter((path) => path in all);
    const isKnown = showing && !showing.isDropped;
    const used = Object.fromEntries(read.map((path) => [path, all[path]]));
    return isKnown ? used : { ...used, ...project.files };
  }

  /** Once a game is paused, the keys are the viewer's. */
  get #takesKeys() {
    const { view, showing, tools } = this;
    const hasBegun = view.run.last > view.run.first;
    return Boolean(showing?.isPlayable) && (view.isPlaying || (!hasBegun && !tools.tool));
  }

  /** Whether the view is at the newest ticks, and not playing back older ones. */
  get #isLive() {
    const { view } = this;
    return view.isPlaying && view.run.last - view.tick < view.run.rate / 2;
  }

  #resume() {
    const { view, showing } = this;
    if (this.#isLive || !showing?.isPlayable) return;
    view.tick = view.run.last;
    view.setPlaying(true);
  }

  /** @param {Project} project @param {Project["player"]} player */
  async open(project, player = project.player) {
    this.stop("Loading…");
    this.project = project;
    this.showing = undefined;
    // The rest of the gallery is there for its scripts.
    const isWatched = player === undefined ? GALLERY.indexOf(project) > 0 : player === null;
    this.player = isWatched ? undefined : (player ?? "");
    if (project.id !== "link") this.#keep();
    this.#listProjects();
    this.editor.load(filesOf(project), project.path);
    this.tools.show(null);
    this.sliders.show([]);
    this.view.isFollowing = false;
    this.view.load(this.blank);
    await this.restart({ plays: !prefersStillness() });
  }

  /** @param {string | undefined} player */
  choosePlayer(player) {
    this.player = player;
    if (isOwn(this.project)) this.#keep();
    return this.restart({ plays: player === undefined });
  }

  /** Gives the project files that it lacked, or new versions of some. @param {FileSet} files */
  addFiles(files) {
    this.#change(files);
    return this.open(this.project);
  }

  /** The first change to a scenario of the gallery or of a link makes a copy. @param {FileSet} files */
  #change(files) {
    clearTimeout(this.#timer);
    const { project } = this;
    if (!isOwn(project))
      this.project = newProject(`${project.title} (edited)`, project.path, {
        ...this.usedFiles,
        ...project.files,
      });
    Object.assign(this.project.files, files);
    this.#keep();
    if (this.project !== project) this.#listProjects();
  }

  /** A link in the address would win over it on a reload. */
  #keep() {
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    if (isOwn(this.project)) this.project.player = this.player ?? null;
    this.shelf.keep(this.project);
  }

  /** Ends the run, and whatever the worker is doing. @param {string} task What happens next. */
  stop(task) {
    clearTimeout(this.#timer);
    this.#task = task;
    this.showing?.drop();
    this.simulation.interrupt();
    byId("alert").hidden = true;
    this.view.setPlaying(false);
  }

  /** Runs the project from its start. @param {{plays?: boolean, history?: History}} how */
  async restart({ plays = false, history = [] } = {}) {
    const { view, project, simulation } = this;
    const before = this.showing;
    // A designer who tunes a script is looking at one moment of it.
    const kept = before && !before.isGame && this.player === undefined && !plays ? view.tick : 0;
    this.stop("Loading…");
    try {
      const opening = await simulation.call(
        "open",
        filesOf(project),
        project.path,
        this.player,
        history,
      );
      const showing = new Showing(view, simulation, JSON.parse(opening), history);
      this.#show(showing, !before);
      if (history.length) view.seek(view.run.last);
      if (plays) view.setPlaying(true);
      if (!showing.isGame) await this.#playThrough(showing, kept);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Superseded) return;
    this.showing?.drop();
    this.#task = "";
    this.error =
      error instanceof Refusal ? error.problem : new Refusal({ message: String(error) }).problem;
    this.editor.report(rated([this.error], "error"));
    if (byId("workbench").hidden) this.report(error);
    this.view.setPlaying(false);
  }

  /** @param {Showing} showing @param {boolean} isFirst Whether it is the project's first run. */
  #show(showing, isFirst) {
    const { view, stage } = this;
    const { about, run } = showing;
    this.showing = showing;
    this.error = undefined;
    this.#task = "";
    view.load(run);
    view.played = run.actors.find(({ name }) => name === about.player);
    const play = (/** @type {number} */ tick) =>
      showing.playTo(tick, () => this.pad.take()).catch((error) => this.#fail(error));
    if (!showing.latest.isOver) view.source = showing.isGame ? play : () => {};
    this.pad.take();
    this.editor.offer(about.files);
    this.editor.report(rated(about.warnings, "warning"));
    this.tools.show(about.outline);
    this.sliders.show(about.outline?.settings ?? []);
    this.#listModes(showing);
    // The player's controls take room from the map, and its scale depends on what is left.
    view.redraw();
    stage.measure();
    if (isFirst || (!showing.isGame && view.isFollowing)) stage.fit();
    const { camera } = stage;
    if (
      showing.isGame &&
      !this.tools.tool &&
      camera.isFitted &&
      (camera.scale < LEAST_PIXELS_A_METRE || !run.level.hasMap)
    ) {
      camera.zoom(FOLLOWING_PIXELS_A_METRE / camera.scale);
      view.isFollowing = true;
    }
    view.redraw();
  }

  /** @param {Showing} showing @param {number} wanted The tick to go to, once it has been played. */
  async #playThrough(showing, wanted) {
    const { view } = this;
    const { run, about } = showing;
    let reached = view.tick;
    const findings = await showing.playThrough(() => {
      if (view.isPlaying) return;
      view.seek(view.tick === reached && !this.tools.tool ? Math.max(wanted, reached) : view.tick);
      if (view.tick === Math.min(wanted, run.last)) reached = view.tick;
    });
    if (showing.isDropped) return;
    if (findings) {
      Object.assign(run.data, { expectations: findings.expectations, failures: findings.failures });
      this.editor.report(rated([...findings.problems, ...about.warnings], "warning"));
    }
    view.redraw();
  }

  #listProjects() {
    /** @param {string} label @param {Project[]} projects */
    const group = (label, projects) =>
      projects.length > 0 &&
      element("optgroup", { label }, ...projects.map((it) => new Option(it.title, it.id)));
    /** @param {Project} project */
    const folderOf = ({ path }) => path.split("/").slice(1, -1).join("/");
    const folders = [...new Set(GALLERY.map(folderOf))].sort();
    const chooser = /** @type {HTMLSelectElement} */ (byId("project"));
    fill(
      chooser,
      group("From a link", this.project.id === "link" ? [this.project] : []),
      group("Yours", this.shelf.own),
      ...folders.map((folder) =>
        group(
          folder ? `Gallery: ${folder}` : "Gallery",
          GALLERY.filter((it) => folderOf(it) === folder),
        ),
      ),
    );
    chooser.value = this.project.id;
    byId("discard").hidden = !isOwn(this.project);
  }

  /** @param {Showing} showing */
  #listModes({ about: { playable, player } }) {
    const chooser = /** @type {HTMLSelectElement} */ (byId("mode"));
    const games = playable.map((name) => new Option(`Play as ${name}`, name));
    fill(chooser, new Option("Watch the script"), ...games).hidden = !games.length;
    chooser.selectedIndex = player === null ? 0 : 1 + playable.indexOf(player);
  }

  #showState() {
    const { view, showing, tools, error } = this;
    if (view.isPlaying && tools.tool) return tools.choose("");
    const isGame = Boolean(showing?.isGame) && !error;
    // The picture trails the game by a frame, and a pause is meant for the latest tick.
    const hasPaused = !view.isPlaying && view.tick === this.#liveTick;
    this.#liveTick = isGame && this.#isLive ? view.tick : undefined;
    if (hasPaused && view.tick < view.run.last) return view.seek(view.run.last);
    if (this.#task) showHint(["", this.#task]);
    else if (error) showHint(["This does not run.", error.message]);
    else if (tools.tool) showHint(["", tools.hint]);
    else if (showing) showHint(guidance(showing));
    byId("restart").hidden = !isGame || Boolean(tools.tool);
    byId("retry").hidden =
      !isGame || view.isPlaying || view.tick === view.run.last || view.tick === view.run.first;
    byId("pad").hidden = !isGame;
    document.body.classList.toggle("playing", isGame && this.#takesKeys);
    this.pad.show(showing?.latest.status);
  }
}
