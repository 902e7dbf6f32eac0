// Shares of the battles, bin by bin.

import { TIP, chart, tickFormat } from "./chart.js";

/**
 * @param {Histogram} figure
 * @param {number} width
 */
export function histogram({ axis, bins }, width) {
  const middle = (/** @type {Span} */ bin) => (bin.from + bin.to) / 2;
  // A few bins stay narrow, in the middle.
  const spare = bins.length < 4 ? (bins[0].to - bins[0].from) * 8 : 0;
  const domain = [Math.max(bins[0].from - spare, Math.min(bins[0].from, 0)), bins[bins.length - 1].to + spare];
  return chart({
    width,
    height: 280,
    marginTop: 30,
    marginLeft: 52,
    marginBottom: 44,
    ariaLabel: axis,
    x: { domain, label: axis, labelAnchor: "center", labelArrow: "none" },
    y: { label: "share of battles", labelArrow: "none", grid: true, nice: true, tickFormat: tickFormat("percent") },
    marks: [
      Plot.rectY(bins, {
        x1: "from",
        x2: "to",
        y: "value",
        fill: "var(--mark-plain)",
        insetLeft: 0.5,
        insetRight: 0.5,
        ariaDescription: "estimates",
      }),
      Plot.ruleX(bins, { x: middle, y1: "low", y2: "high", strokeWidth: 1.5 }),
      Plot.ruleY([0], { stroke: "var(--faint)" }),
      Plot.tip(bins, Plot.pointerX({ ...TIP, x: middle, y: "value", maxRadius: width })),
    ],
  });
}
