// A measure against one value, with its band, its cliffs and the value that the file has.

import { TIP, chart, tickFormat } from "./chart.js";

/**
 * @param {Line} figure
 * @param {number} width
 */
export function line({ across, axis, unit, current, points, cliffs }, width) {
  const x = (/** @type {Placed} */ point) => point.at[0];
  const [first, last] = [x(points[0]), x(points[points.length - 1])];
  const marked = current !== null && first <= current && current <= last ? [current] : [];
  const labelled = cliffs.filter(
    (cliff) => !cliffs.some((other) => crowds(other, cliff, (last - first) * (48 / width))),
  );
  const isWhole = points.every((point) => Number.isInteger(x(point)));
  const ticks = Math.min(width / 80, isWhole ? Math.max(last - first, 1) : Infinity);
  const isRate = unit === "percent";
  const colour = "var(--mark-plain)";
  return chart({
    width,
    height: isRate ? 380 : 300,
    marginTop: 48,
    marginLeft: 56,
    marginBottom: 44,
    ariaLabel: `${axis} against ${across}`,
    x: { label: across, labelAnchor: "center", labelArrow: "none", inset: 10, ticks, tickFormat: tickFormat("count") },
    y: { label: null, grid: true, nice: true, tickFormat: tickFormat(unit), ...(isRate && { domain: [0, 100] }) },
    marks: [
      Plot.rectX(cliffs, {
        x1: "from",
        x2: "to",
        fill: "var(--mark-bad)",
        fillOpacity: 0.18,
        inset: -0.5,
        ariaDescription: "cliffs",
      }),
      Plot.text(labelled, {
        x: (cliff) => (cliff.from + cliff.to) / 2,
        text: (cliff) => `cliff\n${cliff.text}`,
        frameAnchor: "top",
        lineAnchor: "bottom",
        lineHeight: 1.15,
        dy: -4,
        fill: "var(--bad)",
      }),
      Plot.ruleY(isRate ? [50] : [], { stroke: "var(--faint)" }),
      Plot.ruleX(marked, { strokeDasharray: "4 3", insetTop: -32, ariaDescription: "current" }),
      Plot.text(marked, { x: (at) => at, text: (at) => `now ${at}`, frameAnchor: "top", dy: -46, fontWeight: 600 }),
      Plot.areaY(points, { x, y1: "low", y2: "high", fill: colour, fillOpacity: 0.25 }),
      Plot.ruleX(points.length > 1 ? [] : points, { x, y1: "low", y2: "high", stroke: colour }),
      Plot.lineY(points, { x, y: "value", stroke: colour, strokeWidth: 2 }),
      Plot.dot(points, { x, y: "value", r: points.length > 80 ? 1.5 : 3, fill: colour, ariaDescription: "estimates" }),
      Plot.tip(points, Plot.pointerX({ ...TIP, x, y: "value", maxRadius: width })),
    ],
  });
}

/**
 * Whether one cliff's label pushes out another's: it is near, and the cliff is higher or comes first.
 * @param {Span} one
 * @param {Span} other
 * @param {number} room
 */
function crowds(one, other, room) {
  const lead = Math.abs(one.value) - Math.abs(other.value) || other.from - one.from;
  return lead > 0 && Math.abs(one.from + one.to - other.from - other.to) / 2 < room;
}
