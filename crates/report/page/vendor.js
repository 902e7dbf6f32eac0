// Copies the chart library's published files from the releases that `package-lock.json` pins.

import { copyFileSync } from "node:fs";

export const FILES = Object.entries({
  "d3.min.js": "d3/dist/d3.min.js",
  "d3.LICENSE": "d3/LICENSE",
  "plot.umd.min.js": "@observablehq/plot/dist/plot.umd.min.js",
  "plot.LICENSE": "@observablehq/plot/LICENSE",
}).map(([name, published]) => ({
  kept: new URL(`vendor/${name}`, import.meta.url),
  published: new URL(`../../../node_modules/${published}`, import.meta.url),
}));

if (process.argv[1] === import.meta.filename) {
  for (const { kept, published } of FILES) copyFileSync(published, kept);
}
