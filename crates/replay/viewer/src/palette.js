// Colours and shapes. The teams' colours follow Okabe and Ito's set for colour-blind readers, adapted to a dark ground.
// No meaning rests on colour alone: a team also has a shape, and a healing a plus sign.

/** @typedef {{ name: string, colour: string, corners: number, turn: number }} Team */

/** In the order in which they are handed out, each with the names of teams that would ask for it. */
const TEAM_COLOURS = [
  { colour: "#56b4e9", names: ["blue", "cyan"] },
  { colour: "#f0a020", names: ["orange", "gold"] },
  { colour: "#fbc9ea", names: ["purple", "pink"] },
  { colour: "#0aa078", names: ["green"] },
  { colour: "#f0e442", names: ["yellow"] },
  { colour: "#ee6a24", names: ["red"] },
  { colour: "#dfe4ec", names: ["white", "grey", "gray"] },
];

/** A circle, a hexagon, a square, a diamond and a pentagon. */
const SHAPES = [
  { corners: 0, turn: 0 },
  { corners: 6, turn: 0 },
  { corners: 4, turn: 0.5 },
  { corners: 4, turn: 0 },
  { corners: 5, turn: 0 },
];

export const INK = {
  dark: "#0b0f17",
  panel: "#111621",
  text: "#e8edf5",
  faint: "#8d99ad",
  rule: "#252e40",
  ground: "#161d2b",
  grid: "#1d2637",
  emptyBar: "#39445a",
  wall: "#3b4760",
  obstacle: "#2e394f",
  shield: "#f4f7fb",
  mana: "#9b8cff",
  heal: "#62e6b8",
  crit: "#ffe45c",
};

export const FONT = 'Inter, system-ui, "Segoe UI", sans-serif';

/**
 * @param {string[]} names
 * @returns {Team[]}
 */
export function dressTeams(names) {
  const asked = names.map((name) => TEAM_COLOURS.find((own) => own.names.includes(name.toLowerCase())));
  const wished = asked.map((own, index) => (asked.indexOf(own) === index ? own : undefined));
  // Orange is too near to the vermilion that stands for red, so it is then the last choice.
  const isLast = (/** @type {{ names: string[] }} */ own) =>
    own.names.includes("orange") && wished.some((other) => other?.names.includes("red"));
  const free = TEAM_COLOURS.filter((own) => !wished.includes(own)).sort((a, b) => +isLast(a) - +isLast(b));
  return names.map((name, index) => {
    const { colour } = wished[index] ?? free.shift() ?? TEAM_COLOURS[index % TEAM_COLOURS.length];
    return { name, colour, ...SHAPES[index % SHAPES.length] };
  });
}

/**
 * The same for an effect wherever it is shown.
 * @param {string} name
 */
export function effectColour(name) {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (hash * 31 + name.charCodeAt(index)) % 9973;
  return TEAM_COLOURS[hash % TEAM_COLOURS.length].colour;
}
