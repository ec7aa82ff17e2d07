// Puts the page together.

import { showCaptions } from "./captions.js";
import { showChecks, showHeading } from "./checks.js";
import { addControls } from "./controls.js";
import { byId } from "./dom.js";
import { showInspector } from "./inspector.js";
import { showLegend } from "./legend.js";
import { showReasons } from "./reasons.js";
import { Run } from "./run.js";
import { Stage } from "./stage.js";
import { setTheme } from "./theme.js";
import { Timeline } from "./timeline.js";
import { View } from "./view.js";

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
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  setTheme(prefersDark.matches);
  const view = new View(new Run(JSON.parse(byId("data").textContent ?? "")));
  // The parts that measure the page draw first, before the others make it lay out again.
  addControls(view, new Stage(view), new Timeline(view));
  for (const show of [
    showHeading,
    showChecks,
    showLegend,
    showCaptions,
    showInspector,
    showReasons,
  ])
    show(view);

  prefersDark.addEventListener("change", () => {
    setTheme(prefersDark.matches);
    view.redraw();
  });
  keepPlace(view);
  addEventListener("hashchange", () => view.open(location.hash));
  const isLinked = view.open(location.hash);
  if (!isLinked && !matchMedia("(prefers-reduced-motion: reduce)").matches) view.setPlaying(true);
}

start();
