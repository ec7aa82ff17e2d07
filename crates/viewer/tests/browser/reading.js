// Reads a page as a person would: its words, its map and where things are.

export const textOf = (page, selector) => page.$eval(selector, (found) => found.textContent);

export const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((found) => found.textContent));

export const isVisible = (page, selector) =>
  page.$eval(selector, (found) => found.checkVisibility());

export const boxOf = (page, selector) =>
  page.$eval(selector, (found) => found.getBoundingClientRect().toJSON());

export const tickOf = (page) => page.$eval("#scrubber", (it) => Number(it.ariaValueNow));

export const selectedOn = (page) => textOf(page, "#mind h2");

export const isPlaying = (page) => page.$eval("#play", (play) => play.ariaPressed === "true");

/** Follows a link to another place in the same page. */
export const goTo = (page, fragment) =>
  page.evaluate((hash) => {
    history.replaceState(null, "", hash);
    dispatchEvent(new Event("hashchange"));
  }, fragment);

/** Each card's headline and time, and all its words. */
export const cardsOn = (page) =>
  page.$$eval("#reasons details", (cards) =>
    cards.map((card) => ({
      headline: card.querySelector("summary span").textContent,
      time: card.querySelector("time").textContent,
      words: card.textContent,
    })),
  );

/** Draws the map again. Gives the words on it, and the corners and dashes of each line, in page pixels. */
export const drawingOf = (page) =>
  page.$eval("#map", (map) => {
    const context = map.getContext("2d");
    const { left, top } = map.getBoundingClientRect();
    const drawing = { words: [], lines: [] };
    let path = [];
    const spies = {
      beginPath: () => (path = []),
      moveTo: (x, y) => path.push([[left + x, top + y]]),
      lineTo: (x, y) => path.at(-1).push([left + x, top + y]),
      fillText: (text, x, y) => {
        const right = left + x + context.measureText(text).width;
        if (text) drawing.words.push({ text, left: left + x, right, y: top + y });
      },
      stroke: (icon) => {
        const style = {
          colour: context.strokeStyle,
          width: context.lineWidth,
          dashes: context.getLineDash(),
        };
        if (!icon) drawing.lines.push(...path.map((corners) => ({ corners, ...style })));
      },
    };
    for (const [name, spy] of Object.entries(spies)) {
      context[name] = (...values) => {
        spy(...values);
        CanvasRenderingContext2D.prototype[name].apply(context, values);
      };
    }
    document.getElementById("layer-list").querySelector("input").dispatchEvent(new Event("change"));
    Object.keys(spies).forEach((name) => delete context[name]);
    return drawing;
  });

export const wordsOnMap = async (page) => (await drawingOf(page)).words.map(({ text }) => text);

export const themeColour = (page, name) =>
  page.$eval("html", (root, it) => getComputedStyle(root).getPropertyValue(`--${it}`), name);

/** Where the map has pixels of exactly one of the theme's colours, on average. */
export const findColour = async (page, name) =>
  page.$eval(
    "#map",
    (map, hex) => {
      const pixels = new DataView(
        map.getContext("2d").getImageData(0, 0, map.width, map.height).data.buffer,
      );
      const colour = parseInt(hex.slice(1), 16);
      const found = [];
      for (let at = 0; at < pixels.byteLength / 4; at++) {
        if (pixels.getUint32(4 * at) >>> 8 === colour) found.push(at);
      }
      const mean = (part) => found.reduce((sum, at) => sum + part(at), 0) / found.length;
      return found.length
        ? { x: mean((at) => at % map.width), y: mean((at) => at / map.width) }
        : null;
    },
    await themeColour(page, name),
  );
