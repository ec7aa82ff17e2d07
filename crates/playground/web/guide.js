// Tells the reader what is going on and what to do next: the line over the map, and the goal on it.

import { byId, element, fill } from "../../viewer/web/dom.js";

/** @import { Scene } from "../../viewer/web/stage.js" */
/** @import { Showing } from "./showing.js" */

/** A few words in bold, and then the rest. @param {Showing} showing @returns {[string, string]} */
export function guidance(showing) {
  const { view, run, about, latest } = showing;
  const why = "Drag the timeline back, and pick a guard to see why it acted.";
  if (!showing.isGame) {
    if (!latest.isOver)
      return [
        "Working…",
        `${Math.floor((100 * (run.last - run.first)) / (run.end - run.first))}% played.`,
      ];
    return [
      about.outline ? "Watching the script." : "Watching a replay.",
      "Pause, and pick an NPC to see what it perceived and why.",
    ];
  }
  if (latest.ending === "caught") return ["Caught!", why];
  if (latest.ending === "reached_goal") return ["You made it!", why];
  if (latest.isOver) return ["Time is up.", why];
  if (!view.isPlaying && run.last > run.first) return ["Paused.", `${why} Press play to go on.`];
  const aim = about.goal ? "Sneak to the green goal." : "Try to fool them.";
  return ["You are the blue circle.", `Guards know only what they see and hear. ${aim}`];
}

let shown = "";

/** A screen reader says this aloud, so it is written only when it changes. @param {[string, string]} words */
export function showHint([lead, rest]) {
  if (lead + rest === shown) return;
  shown = lead + rest;
  fill(byId("hint"), lead && element("b", {}, `${lead} `), rest);
}

/** The goal, and where a throw would land. @param {Scene} scene @param {Showing} showing */
export function drawAims({ pen, camera, labels, tick }, { about, latest, run, isPlayable }) {
  if (about.goal) {
    const spot = camera.spot(about.goal);
    pen.begin().polygon(spot, 11, 4).fill("route").stroke("panel", 2);
    labels.add({ spot, clearance: 12, text: "goal", note: "", colour: "route", rank: 1 });
  }
  if (isPlayable && latest.status && latest.status.throws !== 0 && tick >= run.last - 1) {
    const spot = camera.spot(latest.status.landing);
    pen.begin().circle(spot, 5).stroke("player", 1.5, 0.8, [2, 3]);
  }
}
