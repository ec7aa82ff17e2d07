// The page's heading and notes, its verdict, and the remarks in the side panel.

import { button, byId, element, fill, icon, tinted } from "./dom.js";
import { counted } from "./format.js";

/** @import { Remark } from "./data.js" */
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

/** @param {Run} run */
function windowNotes(run) {
  const { detailed } = run;
  if (run.isDetailed(run.first) && run.isDetailed(run.last)) return [];
  const span = detailed
    ? `only ${run.time(detailed[0])} to ${run.time(detailed[1])}`
    : "none of this run";
  const text = `Explanations, cones and sound fields cover ${span}. Choose another window with --from and --to.`;
  return [{ tick: detailed?.[0] ?? null, isFault: false, text }];
}

/** @param {View} view */
export function showHeading(view) {
  view.watch(
    () => [view.run, view.second],
    () => {
      const { run } = view;
      const facts = [
        run.time(run.last - run.first),
        `${run.rate} ticks/s`,
        counted(run.npcs.length, "NPC"),
        `seed ${run.data.seed}`,
      ];
      fill(byId("title"), run.data.title || "Untitled run");
      fill(byId("facts"), facts.join(" · "));
    },
  );
  const notes = () => [...view.run.notes, ...windowNotes(view.run)];
  view.watch(
    () => [view.run, JSON.stringify(notes())],
    () => fill(byId("notes"), banner(view.run), ...notes().map((note) => noteItem(view, note))),
  );
}

/** @param {View} view @param {Run["notes"][number]} note */
function noteItem(view, { tick, isFault, text }) {
  const jump =
    tick !== null && button(() => view.seek(tick), { class: "jump" }, view.run.time(tick));
  const item = element("li", {}, icon("alert"), element("span", {}, text), jump);
  return tinted(item, isFault ? "attacking" : "muted");
}

/** @param {Run} run */
function banner({ data: { verdict } }) {
  if (!verdict) return null;
  const [symbol, colour] = outcomeLook(verdict.isSuccess);
  const headline = element("b", { class: "state" }, icon(symbol), verdict.headline);
  return tinted(
    element("li", { id: "answer" }, headline, element("span", {}, verdict.text)),
    colour,
  );
}

/** @param {boolean} isSuccess */
const outcomeLook = (isSuccess) => (isSuccess ? ["pass", "cleared"] : ["fail", "attacking"]);

/** @param {boolean} isSuccess @param {string} text */
function showBadge(isSuccess, text) {
  const [symbol, colour] = outcomeLook(isSuccess);
  const attributes = { class: "state quiet", id: "outcome", title: text };
  const badge = element("span", attributes, icon(symbol), element("span", {}, text));
  byId("actions").prepend(tinted(badge, colour));
}

/** All of it can be clicked. The button is for the keyboard. @param {View} view @param {Remark} remark */
function remarkItem(view, { text, detail, place, excerpt, tick, actor: number }) {
  const actor = view.run.actors[number];
  const words = element(
    "div",
    {},
    element("p", {}, text),
    detail && element("small", {}, detail),
    place && element("code", {}, element("b", {}, place), excerpt && `\n${excerpt.trim()}`),
  );
  if (tick === null && !actor) return element("li", {}, words);
  const label = tick === null ? actor.name : view.run.time(tick);
  const jump = element("button", { type: "button", class: "jump" }, label);
  const item = element("li", { class: "leads" }, words, jump);
  item.addEventListener("click", () => {
    view.chosen = actor ?? view.chosen;
    view.seek(tick ?? view.tick);
  });
  return item;
}

/** @param {View} view @param {string} heading @param {Remark[]} remarks */
const remarkList = (view, heading, remarks) => [
  element("h3", {}, heading),
  element("ul", {}, ...remarks.map((remark) => remarkItem(view, remark))),
];

/** @param {View} view */
export function showChecks(view) {
  view.watch(
    () => [view.run.data.failures],
    () => {
      const { expectations, failures, verdict, sections } = view.run.data;
      const lists = sections.flatMap(({ heading, remarks }) => remarkList(view, heading, remarks));
      fill(tinted(byId("remarks"), verdict?.isSuccess === false ? "attacking" : "muted"), ...lists);
      const failed = failures.length ? remarkList(view, "Failed expectations", failures) : [];
      fill(tinted(byId("failures"), "attacking"), ...failed);
      document.getElementById("outcome")?.remove();
      const all = counted(expectations, "expectation");
      const count = failures.length;
      if (expectations) showBadge(!count, count ? `${count} of ${all} failed` : `${all} met`);
    },
  );
}
