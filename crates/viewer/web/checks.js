// The page's heading, its notes, and the scenario's expectations.

import { button, byId, element, fill, icon, tinted } from "./dom.js";
import { counted } from "./format.js";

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

/** @param {View} view */
export function showChecks(view) {
  const { run } = view;
  const { expectations, failures } = run.data;
  if (!expectations) return;
  const all = counted(expectations, "expectation");
  const verdict = failures.length ? `${failures.length} of ${all} failed` : `${all} met`;
  const [symbol, colour] = failures.length ? ["fail", "attacking"] : ["pass", "cleared"];
  const badge = element(
    "span",
    { class: "state quiet", id: "outcome", title: verdict },
    icon(symbol),
    element("span", {}, verdict),
  );
  byId("actions").prepend(tinted(badge, colour));
  if (!failures.length) return;
  const items = failures.map(({ tick, expected, found }) => {
    const words = element(
      "span",
      {},
      `Expected ${expected}`,
      element("small", { title: found }, found.split("\n", 2).join("\n")),
    );
    return element(
      "li",
      {},
      icon("fail"),
      words,
      button(() => view.seek(tick), { class: "jump" }, run.time(tick)),
    );
  });
  fill(
    tinted(byId("failures"), colour),
    element("h3", {}, "Failed expectations"),
    element("ul", {}, ...items),
  );
}
