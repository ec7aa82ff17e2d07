// Why the selected NPC did or did not perceive each thing, and why it acted, newest first.

import { Reading } from "./cards.js";
import { bar, byId, element, fill, icon, tinted } from "./dom.js";

/** @import { Actor } from "./actor.js" */
/** @import { Card } from "./cards.js" */
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

const RECENT_SECONDS = 4;
/** There are more only if they are all of this very tick. */
const MAX_REASONS = 8;

/** An icon and a colour. @param {Card} card */
function reasonLook({ form: { outcome }, noise }) {
  if (noise >= 0) return outcome === "heard" ? ["heard", "heard"] : ["unheard", "muted"];
  if (outcome === "memory") return ["registered", "belief"];
  if (outcome === "action") return ["decided", "investigating"];
  if (outcome === "fooled") return ["disguise", "muted"];
  if (outcome === "seen" || outcome === "sighted") return ["spotted", "attacking"];
  return outcome === "in_view" ? ["glimpsed", "noticed"] : ["lost_sight", "muted"];
}

/** The latest card of each kind, with how many noises it stands for. @param {Run} run @param {Actor} npc @param {number} tick */
function latestCards(run, npc, tick) {
  /** @type {Map<string, {card: Card, noises: Set<number>}>} */
  const kinds = new Map();
  for (const card of npc.cards.between(tick - run.ticks(RECENT_SECONDS), tick)) {
    // A look outdates the one before. A glimpse or a spotting is an event, and stays.
    const look = `target ${card.target}`;
    const isLook = card.target >= 0 && card.form.outcome !== "sighted";
    const kind = isLook ? look : `words ${card.form.headline}`;
    const known = kinds.get(kind);
    const isOutdated = known && !isLook && card.last < Math.min(known.card.last, tick);
    kinds.delete(look);
    kinds.set(kind, {
      card: isOutdated ? known.card : card,
      noises: (known?.noises ?? new Set()).add(card.noise),
    });
  }
  return [...kinds].map(([kind, { card, noises }]) => ({ kind, card, count: noises.size }));
}

/** @param {Run} run @param {Actor} npc @param {number} tick */
function recentReasons(run, npc, tick) {
  /** What it perceived matters more than what it missed. Between two looks, a card holds its place. @param {Card} card */
  const weight = (card) =>
    Math.min(card.last + run.rate / 2, tick) +
    (reasonLook(card)[1] === "muted" ? 0 : run.ticks(RECENT_SECONDS / 2));
  /** @param {Card} card */
  const isMoot = (card) => Number(card.form.steps.length === 0);
  return latestCards(run, npc, tick)
    .sort(
      ({ card: a }, { card: b }) =>
        isMoot(a) - isMoot(b) || weight(b) - weight(a) || b.since - a.since || b.target - a.target,
    )
    .filter(
      ({ kind, card }, at) => at < MAX_REASONS || card.last >= tick || kind.startsWith("target"),
    );
}

/** The time on a card is that of its numbers. @param {HTMLElement} details @param {Run} run @param {Reading} reading @param {number} count */
function writeCard(details, run, reading, count) {
  const { card, steps, gauge } = reading;
  const [symbol, colour] = reasonLook(card);
  const [summary] = details.children;
  const when = element("time", {}, `${count > 1 ? `×${count} · ` : ""}${run.time(reading.tick)}`);
  fill(summary, icon(symbol), element("span", {}, card.form.headline), when);
  while (summary.nextSibling) summary.nextSibling.remove();
  if (gauge) details.append(powerGauge(gauge, colour));
  const chain = steps.flatMap(([label, text]) => [
    element("dt", {}, label),
    element("dd", {}, text),
  ]);
  if (chain.length) details.append(element("dl", {}, ...chain));
  tinted(details, colour);
}

/** Power on arrival, against the masking plus the threshold. @param {number[]} gauge @param {string} colour */
function powerGauge([power, masking, threshold], colour) {
  const full = Math.max(1, 1.1 * power, 1.1 * (masking + threshold));
  return bar(power / full, colour, { mark: (masking + threshold) / full, masked: masking / full });
}

/** @param {View} view */
export function showReasons(view) {
  const list = byId("reasons");
  /** The kinds that the reader has opened or shut. @type {Map<string, boolean>} */
  const choices = new Map();
  /**
   * Numbers change on every tick. Each card's element is kept, so that it can still be clicked and
   * hold the keyboard's place.
   * @type {Map<string, {details: HTMLDetailsElement, card?: Card, tick?: number, count?: number}>}
   */
  let shown = new Map();
  /** @param {string} kind */
  const blankCard = (kind) => {
    const summary = element("summary", {});
    const details = element("details", {}, summary);
    summary.addEventListener("click", () => choices.set(kind, !details.open));
    return details;
  };
  view.painters.push(() => {
    const { run, tick, selected } = view;
    const isKept = run.isDetailed(tick);
    const recent = selected && isKept ? recentReasons(run, selected, tick) : [];
    const before = shown;
    shown = new Map();
    recent.forEach(({ kind, card, count }, at) => {
      const known = before.get(kind) ?? { details: blankCard(kind) };
      const reading = new Reading(card, tick);
      if (known.card !== card || known.tick !== reading.tick || known.count !== count)
        writeCard(known.details, run, reading, count);
      known.details.open = choices.get(kind) ?? at < 2;
      shown.set(kind, { details: known.details, card, tick: reading.tick, count });
    });
    const cards = [...shown.values()].map(({ details }) => details);
    const empty = isKept
      ? `No noise or target to judge in the last ${RECENT_SECONDS} seconds.`
      : "This page keeps no explanations for this time.";
    arrange(list, cards.length ? cards : [element("p", { class: "empty" }, empty)]);
    byId("why").hidden = !selected?.isNpc;
  });
}

/** Gives a list these items, and moves none that is already in its place. @param {Element} list @param {Element[]} items */
function arrange(list, items) {
  const focused = document.activeElement;
  for (const child of [...list.children]) if (!items.includes(child)) child.remove();
  items.forEach((item, at) => {
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
  if (focused instanceof HTMLElement && list.contains(focused))
    focused.focus({ preventScroll: true });
}
