// What `src/figure.rs` writes into the page, and the library that the page loads before its modules.

declare const Plot: typeof import("@observablehq/plot");

type Figure = Intervals | Histogram | Line | Heat;
type Unit = "percent" | "points" | "seconds" | "count";
type Pair = [number, number];

interface Mark {
  value: number;
  low: number;
  high: number;
  tone: "plain" | "faint" | "good" | "bad";
  text: string;
  tip: string;
  command?: string;
}

interface Span extends Mark {
  from: number;
  to: number;
}

interface Placed extends Mark {
  at: number[];
}

interface Intervals {
  kind: "intervals";
  axis: string;
  unit: Unit;
  base: number | null;
  rows: { label: string; mark: Mark; before: Mark | null; band: Pair | null }[];
}

interface Histogram {
  kind: "histogram";
  axis: string;
  bins: Span[];
}

interface Line {
  kind: "line";
  across: string;
  axis: string;
  unit: Unit;
  current: number | null;
  points: Placed[];
  cliffs: Span[];
}

interface Heat {
  kind: "heat";
  axis: string;
  unit: Unit;
  columns: Side;
  rows: Side;
  numeric: boolean;
  cells: Placed[];
  current: Pair | null;
  cliffs: [Pair, Pair][];
}

interface Side {
  title: string;
  labels: string[];
}
