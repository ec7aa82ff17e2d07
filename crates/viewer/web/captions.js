// The engine's captions for the last second or so, as a player without sound would get them.

import { byId, element, fill, icon, tinted } from "./dom.js";
import { noiseColour } from "./draw-noises.js";
import { CUES } from "./icons.js";
import { during } from "./unpack.js";

/** @import { View } from "./view.js" */

const CAPTION_SECONDS = 1.2;
const MAX_CAPTIONS = 3;

/** @param {View} view */
export function showCaptions(view) {
  view.painters.push(() => {
    const { run, tick, selected, isCrowd } = view;
    const since = tick - run.ticks(CAPTION_SECONDS);
    const noises = during(run.noises, since, tick).filter(
      (noise) => !noise.owner?.isNpc || (noise.isHeard && !isCrowd),
    );
    // A hunter's state says more than the alert level that comes with it.
    const cues = during(run.cues, since, tick)
      .filter((cue) => cue.caption.icon !== "alert" || !cue.actor?.mind(cue.tick)?.isHunter)
      .filter((cue) => view.features(cue.actor, tick))
      .filter((cue) => !isCrowd || cue.caption.icon !== "registered" || cue.actor === selected);
    const lines = [
      ...noises.map((noise) => ({ ...noise, actor: noise.owner, colour: noiseColour(noise) })),
      ...cues.map((cue) => ({ ...cue, colour: CUES[cue.caption.icon].colour })),
    ].sort((a, b) => a.tick - b.tick);
    const distinct = lines.filter(
      (line, at) =>
        !lines
          .slice(at + 1)
          .some((later) => later.caption === line.caption && later.actor === line.actor),
    );
    const items = distinct.slice(-MAX_CAPTIONS).map(({ caption, actor, colour }) => {
      const speaker = actor && element("b", {}, actor.name);
      return tinted(
        element(
          "li",
          { "data-key": caption.key },
          icon(caption.icon),
          speaker,
          element("span", {}, caption.text),
        ),
        colour,
      );
    });
    const list = fill(byId("captions"), ...items);
    list.hidden = !view.layers.has("captions");
  });
}
