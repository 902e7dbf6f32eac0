// Named rows, each with a bar or a dot, and whiskers.

import { TIP, chart, colourOf, shortened, tickFormat, widest } from "./chart.js";

const MARGIN = { marginTop: 44, marginBottom: 8, marginRight: 76 };
/** How far a row's two marks lie from its middle, in rows. */
const APART = 0.17;

/**
 * @param {Intervals} figure
 * @param {number} width
 */
export function intervals({ axis, unit, base, rows }, width) {
  const labels = rows.map((row) => shortened(row.label, width * 0.34));
  const now = rows.map((row, y) => ({ ...row.mark, y: row.before ? y + APART : y, row: y }));
  const before = rows.flatMap((row, y) => (row.before ? [{ ...row.before, y: y - APART }] : []));
  const bands = rows.flatMap(({ band }, y) => (band ? [{ low: band[0], high: band[1], y }] : []));
  const rowHeight = before.length > 0 ? 32 : rows.length > 20 ? 20 : 28;
  const neutral = base ?? (unit === "points" ? 0 : 50);
  const [whisker, dot] = [
    { x1: "low", x2: "high", y: "y", strokeWidth: 1.5 },
    { x: "value", y: "y", r: 4 },
  ];
  const across = (/** @type {number} */ half) => ({
    y1: (/** @type {{y: number}} */ { y }) => y - half,
    y2: (/** @type {{y: number}} */ { y }) => y + half,
  });
  const estimates =
    base === null
      ? [
          Plot.ruleY(rows.slice(1), { y: (_, y) => y + 0.5, stroke: "var(--rule)" }),
          Plot.ruleY(before, { ...whisker, stroke: "var(--faint)" }),
          Plot.dot(before, { ...dot, stroke: "var(--faint)", fill: "var(--card)", ariaDescription: "before" }),
          Plot.ruleY(now, { ...whisker, stroke: colourOf }),
          Plot.dot(now, { ...dot, fill: colourOf, ariaDescription: "estimates" }),
        ]
      : [
          Plot.rect(now, {
            x1: () => base,
            x2: "value",
            ...across(0.34),
            fill: colourOf,
            ariaDescription: "estimates",
          }),
          Plot.ruleY(now, { ...whisker, marker: "tick" }),
        ];
  return chart({
    ...MARGIN,
    width,
    height: rows.length * rowHeight + MARGIN.marginTop + MARGIN.marginBottom,
    marginLeft: widest(labels) + 20,
    ariaLabel: axis,
    x: {
      axis: "top",
      label: axis,
      labelAnchor: "center",
      labelArrow: "none",
      labelOffset: 40,
      nice: true,
      grid: true,
      tickSpacing: 90,
      tickFormat: tickFormat(unit),
    },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    color: { type: "identity" },
    marks: [
      Plot.rect(bands, { x1: "low", x2: "high", ...across(0.46), fill: "var(--band)", ariaDescription: "bands" }),
      Plot.ruleX([neutral], { stroke: "var(--faint)" }),
      estimates,
      Plot.text(labels, { y: (_, y) => y, frameAnchor: "left", textAnchor: "end", dx: -12, ariaDescription: "names" }),
      Plot.text(now, {
        y: "row",
        text: "text",
        frameAnchor: "right",
        dx: MARGIN.marginRight - 4,
        fontVariant: "tabular-nums",
      }),
      Plot.tip([...now, ...before], Plot.pointerY({ ...TIP, x: "value", y: "y" })),
    ],
  });
}
