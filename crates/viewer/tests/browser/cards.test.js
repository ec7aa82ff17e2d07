// The side panel tells the truth: its cards are what `explain` says, and "Truth" is who did it.

import assert from "node:assert/strict";
import { join } from "node:path";
import test, { after } from "node:test";
import {
  folder,
  launchChromium,
  runProgram,
  scenarioPage,
  withPage,
  writeScenario,
} from "./harness.js";
import { cardsOn, goTo, textOf } from "./reading.js";

const browser = await launchChromium();
after(() => browser.close());

const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** In the page: what the side panel says at each place, with each card laid out as `explain` does. */
function readPanels(places) {
  // Drawing, layout and following links would take most of the time.
  document.body.hidden = true;
  const rows = (list) =>
    [...list.querySelectorAll("dt")].map((term) => [
      term.textContent,
      term.nextSibling.textContent,
    ]);
  return new Promise((resolve) => setTimeout(resolve, 100)).then(() =>
    places.map(({ tick, actor }, at) => {
      if (places[at - 1]?.actor === actor && places[at - 1].tick === tick - 1) {
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
        );
      } else {
        history.replaceState(null, "", `#${new URLSearchParams({ tick, actor })}`);
        dispatchEvent(new Event("hashchange"));
      }
      const cards = [...document.querySelectorAll("#reasons details")].map((card) => {
        const steps = rows(card).map(([label, text]) => `\n    ${label.padEnd(10)} ${text}`);
        const headline = card.querySelector("summary span").textContent;
        const seconds = parseFloat(card.querySelector("time").textContent.split("· ").at(-1));
        return { headline, seconds, text: headline + steps.join("") };
      });
      return { cards, facts: Object.fromEntries(rows(document.getElementById("mind"))) };
    }),
  );
}

function assertSameBelief(summary, facts, where) {
  const belief = /belief +(\[.*\]) (± .* m), confidence ([\d.]+)/.exec(summary);
  if (!belief) return assert.equal(facts.Belief, "none", where);
  assert.ok(
    facts.Belief.startsWith(belief[1] + belief[2]),
    `${where}: ${facts.Belief} is not ${belief[0]}`,
  );
  assert.equal(facts.Confidence, belief[3], where);
}

/** Checks one run both ways, and returns the headlines that it met. */
async function assertAgrees(scenario, words = [], npcsEachTick = []) {
  const replay = join(folder, "run.replay");
  const file = scenarioPage(scenario, ...words, "--record", replay);
  const explained = jsonLines(
    runProgram("examples/explanations", [replay, ...npcsEachTick]).stdout,
  );
  explained.sort((a, b) => a.actor.localeCompare(b.actor) || a.tick - b.tick);
  const events = jsonLines(runProgram("earwitness", ["run", scenario, ...words, "--json"]).stdout);
  const happened = new Set(events.map(({ event, actor, tick }) => `${event} ${actor} ${tick}`));
  const reasonsOn = new Map(explained.map((it) => [`${it.actor} ${it.tick}`, it.reasons]));
  const headlines = new Set();
  await withPage(browser, { file }, async (page) => {
    const rate = parseInt(/(\d+) ticks\/s/.exec(await textOf(page, "#facts"))[1]);
    const panels = await page.evaluate(
      readPanels,
      explained.map(({ tick, actor }) => ({ tick, actor })),
    );
    explained.forEach(({ tick, actor, summary, reasons }, at) => {
      const where = `${actor} on tick ${tick} of ${scenario}`;
      const cards = panels[at].cards.map((card) => ({
        ...card,
        tick: Math.round(card.seconds * rate),
      }));
      assertSameBelief(summary, panels[at].facts, where);
      // Whatever was judged on this tick has a card, and so has the last look at each target.
      const lastLooks = new Map(reasons.map((it) => [it.target, it]));
      for (const reason of reasons.filter(
        (it) => it.tick === tick || (it.target && lastLooks.get(it.target) === it),
      )) {
        const [headline] = reason.text.split("\n");
        const isShown = cards.some(
          (card) => card.headline === headline && card.tick === reason.tick,
        );
        assert.ok(isShown, `${where}: no card says "${headline}" on tick ${reason.tick}`);
      }
      // Every card is word for word what `explain` says of the card's own time.
      for (const card of cards) {
        const said = reasonsOn.get(`${actor} ${card.tick}`)?.filter((it) => it.tick === card.tick);
        const isSaid = said?.some((it) => it.text === card.text) ?? card.tick < tick;
        assert.ok(
          isSaid,
          `${where}: \n${card.text}\nis not among\n${said?.map((it) => it.text).join("\n")}`,
        );
        const event = /^(Spotted|Glimpsed|Heard) /.exec(card.headline)?.[1].toLowerCase();
        assert.ok(
          !event || happened.has(`${event} ${actor} ${card.tick}`),
          `${where}: ${card.headline} never happened`,
        );
        headlines.add(card.headline);
      }
    });
  });
  return [...headlines].join("\n");
}

for (const [scenario, expected, words, npcsEachTick] of [
  ["scenarios/warehouse.toml", /Still had finch in view/, ["--set", "tick_rate=30"]],
  ["scenarios/house.toml", /Heard/, ["--set", "tick_rate=20"]],
  ["scenarios/rules/masking.toml", /: masked/],
  ["scenarios/kern-tavi.toml", /Heard tavi's sword/],
  ["crates/viewer/tests/browser/night.toml", /Took spy for a friend/],
  ["scenarios/mint/loud.toml", /Spotted thief/, [], ["1"]],
]) {
  test(`cards agree with explain on every tick of ${scenario}`, async () => {
    assert.match(await assertAgrees(scenario, words, npcsEachTick), expected);
  });
}

test("a spotting keeps its own time and light, however long the view lasts", () =>
  withPage(
    browser,
    { file: scenarioPage("scenarios/warehouse.toml"), fragment: "#t=15.5&actor=odile" },
    async (page) => {
      const cards = await cardsOn(page);
      const spottings = cards.filter(({ headline }) => headline.startsWith("Spotted"));
      assert.deepEqual(
        spottings.map(({ time }) => time),
        ["14.23 s"],
      );
      assert.doesNotMatch(spottings[0].words, /0\.05 light/);
      assert.match(
        cards[0].words,
        /^Still had finch in view15\.43 sspottedat 14\.23 s.*0\.05 light/,
      );
    },
  ));

test("the last noise in a window still says what the memory made of it", () =>
  withPage(
    browser,
    { file: scenarioPage("scenarios/kern-tavi.toml", "--to", "1.4"), fragment: "#t=1.4" },
    async (page) => {
      assert.match(await textOf(page, "#why"), /at 1\.50 s it became the belief/);
    },
  ));

test("Truth is whoever is behind the belief", () => {
  const file = scenarioPage(
    writeScenario(`
      duration = 6
      profiles.still = { base = "guard", hunter = false, sight = false, squad = false }
      profiles.teller = { base = "guard", hunter = false, sight = false, squad = { range = 500, report_from = "disturbed" } }
      profiles.told = { base = "teller", hearing = false }
      [actors]
      guard = { profile = "still", at = [0, 0] }
      first = { at = [6, 0] }
      second = { at = [12, 12] }
      by_the_bell = { profile = "still", at = [100, 0] }
      teller = { profile = "teller", at = [200, 0] }
      told = { profile = "told", at = [300, 0] }
      third = { at = [204, 0] }
      victim = { profile = "still", at = [400, 0] }
      archer = { at = [410, 0] }
      ${[
        'at = 1, do = "emit", sound = "collision", actor = "first"',
        'at = 1.1, do = "move", actor = "first", to = [30, 0], until = 2',
        'at = 2, do = "emit", sound = "collision", actor = "second"',
        'at = 1, do = "emit", sound = "collision", origin = [103, 0]',
        'at = 1, do = "emit", sound = "collision", actor = "third"',
        'at = 1, do = "damage", actor = "archer", target = "victim"',
        'at = 4, do = "remove", actor = "first"',
      ]
        .map((entry) => `[[timeline]]\n${entry.replace(/, (?=[a-z])/g, "\n")}`)
        .join("\n")}`),
    "--to",
    "0.5",
  );
  return withPage(browser, { file }, async (page) => {
    for (const [fragment, truth] of [
      ["#t=3&actor=guard", /^\[30\.0, 0\.0\]first,/],
      ["#t=5&actor=guard", /^gonefirst is not in the world/],
      ["#t=3&actor=by_the_bell", /^points to nobody$/],
      ["#t=3&actor=told", /^\[204\.0, 0\.0\]third,/],
      ["#t=3&actor=victim", /^\[410\.0, 0\.0\]archer,/],
    ]) {
      await goTo(page, fragment);
      assert.match(await textOf(page, "dd:has(#truth)"), truth, fragment);
    }
  });
});
