// Why the selected NPC did or did not perceive each thing, and why it acted, newest first.

import { bar, byId, element, fill, icon, tinted } from "./dom.js";

/** @import { Actor } from "./actor.js" */
/** @import { Reason } from "./data.js" */
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

const RECENT_SECONDS = 4;
const MAX_REASONS = 8;

/** An icon and a colour. @param {Reason} reason */
function reasonLook({ outcome, noise }) {
  if (noise !== undefined) return outcome === "heard" ? ["heard", "heard"] : ["unheard", "muted"];
  if (outcome === "memory") return ["registered", "belief"];
  if (outcome === "action") return ["decided", "investigating"];
  if (outcome === "fooled") return ["disguise", "muted"];
  if (outcome === "seen") return ["spotted", "attacking"];
  return outcome === "in_view" ? ["glimpsed", "noticed"] : ["lost_sight", "muted"];
}

/** The latest of each kind, with how many it stands for. @param {Run} run @param {Actor} npc @param {number} tick */
function recentReasons(run, npc, tick) {
  /** @type {Map<string, {reason: Reason, noises: Set<number | undefined>}>} */
  const kinds = new Map();
  for (const reason of npc.reasonsBetween(tick - run.ticks(RECENT_SECONDS), tick)) {
    const kind =
      reason.target === undefined ? `words ${reason.words[0]}` : `target ${reason.target}`;
    kinds.set(kind, { reason, noises: (kinds.get(kind)?.noises ?? new Set()).add(reason.noise) });
  }
  /** What it perceived matters more than what it missed. @param {Reason} reason */
  const weight = (reason) =>
    reason.ticks[0] + (reasonLook(reason)[1] === "muted" ? 0 : run.ticks(RECENT_SECONDS / 2));
  /** @param {Reason} reason */
  const isMoot = (reason) => Number(reason.words.length === 1);
  const ranked = [...kinds].sort(
    ([, a], [, b]) => isMoot(a.reason) - isMoot(b.reason) || weight(b.reason) - weight(a.reason),
  );
  return ranked
    .slice(0, MAX_REASONS)
    .map(([kind, { reason, noises }]) => ({ kind, reason, count: noises.size }));
}

/** @param {Run} run @param {Reason} reason @param {number} count */
function reasonCard(run, reason, count) {
  const [headline, ...steps] = reason.words.map((phrase) => run.data.phrases[phrase]);
  const [symbol, colour] = reasonLook(reason);
  const when = element(
    "time",
    {},
    `${count > 1 ? `×${count} · ` : ""}${run.time(reason.ticks[0])}`,
  );
  const summary = element("summary", {}, icon(symbol), element("span", {}, headline), when);
  const chain = element(
    "dl",
    {},
    ...steps.map((text, at) => element(at % 2 ? "dd" : "dt", {}, text)),
  );
  return tinted(
    element(
      "details",
      {},
      summary,
      reason.gauge && powerGauge(reason.gauge, colour),
      steps.length > 0 && chain,
    ),
    colour,
  );
}

/** Power on arrival, against the masking plus the threshold. @param {[number, number, number]} gauge @param {string} colour */
function powerGauge([power, masking, threshold], colour) {
  const full = Math.max(1, 1.1 * power, 1.1 * (masking + threshold));
  return bar(power / full, colour, { mark: (masking + threshold) / full, masked: masking / full });
}

/** @param {View} view */
export function showReasons(view) {
  const list = byId("reasons");
  /** The kinds that the reader has opened or shut. @type {Map<string, boolean>} */
  const choices = new Map();
  /** @type {unknown[]} */
  let shown = [];
  view.painters.push(() => {
    const { run, tick, selected } = view;
    const isKept = run.isDetailed(tick);
    const recent = selected && isKept ? recentReasons(run, selected, tick) : [];
    // Rebuilding the list would take the keyboard's place in it, so that waits for a change.
    const contents = [selected, isKept, ...recent.map(({ reason }) => reason)];
    if (contents.length === shown.length && contents.every((item, at) => item === shown[at]))
      return;
    shown = contents;
    const cards = recent.map(({ kind, reason, count }, at) => {
      const card = reasonCard(run, reason, count);
      card.open = choices.get(kind) ?? at < 2;
      card.firstChild?.addEventListener("click", () => choices.set(kind, !card.open));
      return card;
    });
    const empty = isKept
      ? `No noise or target to judge in the last ${RECENT_SECONDS} seconds.`
      : "This page keeps no explanations for this time.";
    fill(list, ...cards, !cards.length && element("p", { class: "empty" }, empty));
    byId("why").hidden = !selected?.isNpc;
  });
}
