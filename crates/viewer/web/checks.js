// The page's heading and notes, its verdict, and the remarks in the side panel.

import { button, byId, element, fill, icon, tinted } from "./dom.js";
import { counted } from "./format.js";

/** @import { Remark } from "./data.js" */
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

/** @param {Run} run */
function windowNotes(run) {
  const { detailed } = run.data;
  if (run.isDetailed(run.first) && run.isDetailed(run.last)) return [];
  const span = detailed
    ? `only ${run.time(detailed[0])} to ${run.time(detailed[1])}`
    : "none of this run";
  const text = `Explanations, cones and sound fields cover ${span}. Choose another window with --from and --to.`;
  return [{ tick: detailed?.[0] ?? null, isFault: false, text }];
}

/** @param {View} view */
export function showHeading(view) {
  const { run } = view;
  const { title, seed, notes } = run.data;
  fill(byId("title"), title || "Untitled run");
  fill(
    byId("facts"),
    [
      run.time(run.last - run.first),
      `${run.rate} ticks/s`,
      counted(run.npcs.length, "NPC"),
      `seed ${seed}`,
    ].join(" · "),
  );
  const items = [...notes, ...windowNotes(run)].map(({ tick, isFault, text }) => {
    const jump = tick !== null && button(() => view.seek(tick), { class: "jump" }, run.time(tick));
    return tinted(
      element("li", {}, icon("alert"), element("span", {}, text), jump),
      isFault ? "attacking" : "muted",
    );
  });
  fill(byId("notes"), ...items);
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
  const { expectations, failures, verdict, sections } = view.run.data;
  if (verdict) {
    const [symbol, colour] = outcomeLook(verdict.isSuccess);
    const headline = element("b", { class: "state" }, icon(symbol), verdict.headline);
    const banner = element("li", { id: "answer" }, headline, element("span", {}, verdict.text));
    byId("notes").prepend(tinted(banner, colour));
    if (!verdict.isSuccess) document.title = `${verdict.headline} · ${document.title}`;
  }
  const lists = sections.flatMap(({ heading, remarks }) => remarkList(view, heading, remarks));
  fill(tinted(byId("remarks"), verdict?.isSuccess === false ? "attacking" : "muted"), ...lists);
  if (!expectations) return;
  const all = counted(expectations, "expectation");
  showBadge(
    !failures.length,
    failures.length ? `${failures.length} of ${all} failed` : `${all} met`,
  );
  if (failures.length)
    fill(
      tinted(byId("failures"), "attacking"),
      ...remarkList(view, "Failed expectations", failures),
    );
}
