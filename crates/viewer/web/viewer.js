// Puts the viewer together in body.html, for a page that is a file and for the playground.

import { showCaptions } from "./captions.js";
import { showChecks, showHeading } from "./checks.js";
import { addControls } from "./controls.js";
import { showInspector } from "./inspector.js";
import { showLegend } from "./legend.js";
import { showReasons } from "./reasons.js";
import { Stage } from "./stage.js";
import { setTheme } from "./theme.js";
import { Timeline } from "./timeline.js";

/** @import { Action } from "./controls.js" */
/** @import { View } from "./view.js" */

/** Nothing is drawn until the view next changes. @param {View} view @param {Action[]} actions The page's own. */
export function startViewer(view, actions) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  setTheme(prefersDark.matches);
  prefersDark.addEventListener("change", () => {
    setTheme(prefersDark.matches);
    view.redraw();
  });
  // The parts that measure the page draw first, before the others make it lay out again.
  const stage = new Stage(view);
  addControls(view, stage, new Timeline(view), actions);
  for (const show of [
    showHeading,
    showChecks,
    showLegend,
    showCaptions,
    showInspector,
    showReasons,
  ])
    show(view);
  return stage;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
