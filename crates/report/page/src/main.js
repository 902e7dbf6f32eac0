// Draws each figure of the page at the width that it has, and again when that changes.

import { copy } from "./clipboard.js";
import { heat } from "./heat.js";
import { histogram } from "./histogram.js";
import { intervals } from "./intervals.js";
import { line } from "./line.js";

/** On a narrower screen a chart scrolls. */
const LEAST_WIDTH = 520;

/**
 * @param {Figure} figure
 * @param {number} width
 */
function draw(figure, width) {
  switch (figure.kind) {
    case "intervals":
      return [intervals(figure, width)];
    case "histogram":
      return [histogram(figure, width)];
    case "line":
      return [line(figure, width)];
    case "heat":
      return heat(figure, width);
  }
}

for (const place of document.querySelectorAll(".chart")) {
  /** @type {Figure} */
  const figure = JSON.parse(place.previousElementSibling?.textContent ?? "");
  let drawn = 0;
  const fit = () => {
    const width = Math.max(place.clientWidth, LEAST_WIDTH);
    if (width !== drawn) place.replaceChildren(...draw(figure, width));
    drawn = width;
    // Only when it must, since what scrolls also cuts off a tooltip.
    place.classList.toggle("scrolls", place.scrollWidth > place.clientWidth);
  };
  fit();
  addEventListener("resize", fit);
}

addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) copy(target.title);
});
