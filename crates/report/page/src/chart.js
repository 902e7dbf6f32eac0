// What all charts share: their type, their colours, their tooltip and their click.

import { copy } from "./clipboard.js";

const FONT = "12px system-ui, sans-serif";
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
pen.font = FONT;

/**
 * A chart on which a click copies the command of the mark whose tooltip is shown.
 * @param {import("@observablehq/plot").PlotOptions} options
 */
export function chart(options) {
  const plot = Plot.plot({ style: { font: FONT, overflow: "visible", maxWidth: "none" }, ...options });
  // Plot would pin the tooltip at a press, and the next click would copy a stale command.
  plot.addEventListener("pointerdown", (event) => event.stopPropagation(), { capture: true });
  plot.addEventListener("input", () => plot.classList.toggle("leads", Boolean(plot.value?.command)));
  plot.addEventListener("click", async () => {
    // Plot follows the pointer a frame late, which a tap outruns.
    await new Promise(requestAnimationFrame);
    if (plot.value?.command) copy(plot.value.command);
  });
  return plot;
}

/** The options of a tooltip that tells of a mark. */
export const TIP = {
  title: (/** @type {Mark} */ mark) => (mark.command ? `${mark.tip}\nClick to copy its command` : mark.tip),
  lineWidth: 32,
  lineHeight: 1.3,
  stroke: "var(--faint)",
  pathFilter: "none",
};

/** @param {Mark} mark */
export const colourOf = (mark) => `var(--mark-${mark.tone})`;

/** @param {Unit} unit */
export function tickFormat(unit) {
  const signDisplay = unit === "points" ? "exceptZero" : "auto";
  const { format } = new Intl.NumberFormat("en", { maximumFractionDigits: 6, signDisplay });
  return (/** @type {number} */ tick) => format(tick) + { percent: "%", seconds: " s", points: "", count: "" }[unit];
}

/** @param {string[]} texts */
export const widest = (texts) => texts.reduce((most, text) => Math.max(most, pen.measureText(text).width), 0);

/**
 * Cuts the middle out of a name that is too wide, since names of one family differ at either end.
 * @param {string} name
 * @param {number} room In pixels.
 */
export function shortened(name, room) {
  if (widest([name]) <= room) return name;
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  for (let kept = Math.min(letters.length >> 1, 60); kept > 0; kept--) {
    const text = `${letters.slice(0, kept).join("")}…${letters.slice(-kept).join("")}`;
    if (widest([text]) <= room) return text;
  }
  return "…";
}
