// Shows the run that a page holds.

import { copyLink } from "./controls.js";
import { byId } from "./dom.js";
import { Run } from "./run.js";
import { View } from "./view.js";
import { prefersStillness, startViewer } from "./viewer.js";

/** Puts a paused view in the address, so that a reload comes back to it. @param {View} view */
function keepPlace(view) {
  let timer = 0;
  view.painters.push(() => {
    clearTimeout(timer);
    if (view.isPlaying || (view.tick === view.run.last && !location.hash)) return;
    // Browsers limit how often the address may change.
    timer = window.setTimeout(() => history.replaceState(null, "", view.fragment), 300);
  });
}

function start() {
  const { update, ...setup } = JSON.parse(byId("data").textContent ?? "");
  const view = new View(new Run(setup, update));
  const linkToTick = () => {
    history.replaceState(null, "", view.fragment);
    return copyLink(location.href, "The link is in the address bar");
  };
  startViewer(view, [["link", ["c"], "Copy a link to this tick", linkToTick]]);
  const { verdict } = view.run.data;
  if (verdict?.isSuccess === false) document.title = `${verdict.headline} · ${document.title}`;
  keepPlace(view);
  addEventListener("hashchange", () => view.open(location.hash));
  const isLinked = view.open(location.hash);
  if (!isLinked && !prefersStillness()) view.setPlaying(true);
}

start();
