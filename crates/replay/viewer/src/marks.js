// What has just happened: blows, rising numbers, casts and deaths. All follow from the playhead alone, so they run
// backward as well as forward.

import { ROOM } from "./bodies.js";
import { INK } from "./palette.js";
import { drawLabel, outline } from "./sprites.js";
import { numberText } from "./track.js";
import { brief } from "./words.js";

/** @import { Picture } from "./arena.js" */
/** @import { Line } from "./block.js" */
/** @import { LabelStyle } from "./sprites.js" */

/** In seconds. */
const LIFE = { label: 0.9, blow: 0.2, ripple: 0.5 };
/** More could not be read, and would slow the frame. */
const MOST = { labels: 80, blows: 400 };

/** @typedef {{ text: string, x: number, y: number, opacity: number, style: LabelStyle }} Label */

/** @param {Picture} picture */
export function drawMarks(picture) {
  const { pen, track, moment } = picture;
  const rate = track.index.tickRate;
  /** @type {Label[]} */
  const labels = [];
  let blows = 0;
  for (const line of track.linesBefore(moment.position, LIFE.label * rate)) {
    const { mark } = line.phrase;
    const age = (moment.position - line.frame.tick) / rate;
    if (mark === "death" || mark === "cast") drawRipple(picture, line, age / LIFE.ripple);
    if ((mark === "hit" || mark === "crit") && age < LIFE.blow && blows++ < MOST.blows) {
      drawBlow(picture, line, age / LIFE.blow);
    }
    const label = mark && labels.length < MOST.labels && labelOf(picture, line, age / LIFE.label);
    if (label) labels.push(label);
  }
  for (const { text, x, y, opacity, style } of legible(labels)) {
    pen.globalAlpha = opacity;
    drawLabel(pen, text, x, y, style);
  }
  pen.globalAlpha = 1;
}

/**
 * Leaves out those that another would cover. A cast goes first, then a larger label, then a newer one.
 * @param {Label[]} labels
 */
function legible(labels) {
  const rank = (/** @type {Label} */ { style }) => (style.isBadge ? 100 : style.size);
  const reach = (/** @type {Label} */ { text, style }) => text.length * style.size * 0.3 + (style.isBadge ? 5 : 1);
  /** @type {Label[]} */
  const kept = [];
  for (const label of labels.sort((a, b) => rank(b) - rank(a))) {
    const covers = (/** @type {Label} */ other) =>
      Math.abs(other.x - label.x) < reach(other) + reach(label) && Math.abs(other.y - label.y) < 13;
    if (!kept.some(covers)) kept.push(label);
  }
  return kept;
}

/**
 * A unit's place on the screen, or that of its grave, if it is in sight.
 * @param {Picture} picture
 * @param {number} id
 */
function whereIs({ camera, track, placed }, id) {
  const death = track.units.get(id)?.death;
  const at = placed.get(id) ?? (death && { ...camera.toScreen(death), radius: camera.view.scale / 2 });
  return at && camera.sees(at, at.radius + 60) ? at : undefined;
}

/**
 * @param {Picture} picture
 * @param {number} id
 */
const teamOf = ({ track, placed }, id) => track.teams[placed.get(id)?.unit.team ?? track.units.get(id)?.team ?? 0];

/**
 * @param {Picture} picture
 * @param {Line} line
 * @param {number} progress
 */
function drawRipple(picture, { source, phrase }, progress) {
  const [{ pen }, at, team] = [picture, whereIs(picture, source), teamOf(picture, source)];
  if (!at || progress >= 1) return;
  const isDeath = phrase.mark === "death";
  outline(pen, isDeath ? team : { ...team, corners: 0 }, at.x, at.y, at.radius * (1 + 1.2 * Math.sqrt(progress)));
  const colour = isDeath ? team.colour : INK.mana;
  Object.assign(pen, { globalAlpha: 1 - progress, strokeStyle: colour, fillStyle: `${colour}40`, lineWidth: 2 });
  if (at.radius >= ROOM.bars) pen.stroke();
  if (isDeath) pen.fill();
}

/**
 * A flash on the victim, and a streak from the dealer unless a shot or a pulse brought it.
 * @param {Picture} picture
 * @param {Line} line
 * @param {number} progress
 */
function drawBlow(picture, { source, target, phrase }, progress) {
  const [{ pen, placed }, to] = [picture, whereIs(picture, target)];
  if (!to) return;
  const from = placed.get(source);
  if (from && source !== target && phrase.label === "attack" && !from.unit.shoots) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const [cos, sin, width] = [Math.cos(angle), Math.sin(angle), Math.min(Math.max(to.radius / 6, 0.6), 3)];
    const start = { x: from.x + cos * from.radius * 0.6, y: from.y + sin * from.radius * 0.6 };
    Object.assign(pen, { globalAlpha: 0.85 * (1 - progress), fillStyle: INK.text });
    pen.beginPath();
    pen.moveTo(start.x + sin * width, start.y - cos * width);
    pen.lineTo(start.x - sin * width, start.y + cos * width);
    pen.lineTo(to.x - cos * to.radius * 0.3, to.y - sin * to.radius * 0.3);
    pen.fill();
  }
  if (to.radius < ROOM.bars) return;
  outline(pen, teamOf(picture, target), to.x, to.y, to.radius * 0.96);
  Object.assign(pen, { globalAlpha: 0.4 * (1 - progress), fillStyle: "#ffffff" });
  pen.fill();
}

/**
 * @param {Picture} picture
 * @param {Line} line
 * @param {number} progress
 * @returns {Label | undefined}
 */
function labelOf(picture, { phrase, source, target, numbers, number }, progress) {
  const at = whereIs(picture, phrase.mark === "cast" ? source : target);
  if (!at || at.radius < ROOM.bars) return undefined;
  const size = at.radius >= ROOM.words ? 13 : 10;
  const [rise, opacity] = [1 - (1 - progress) ** 2, Math.min((1 - progress) * 3, 1)];
  if (phrase.mark === "cast") {
    const style = { colour: "#c4baff", size: Math.max(size - 3, 9), weight: 700, isBadge: true };
    return { text: phrase.label, x: at.x, y: at.y - at.radius - 28 - 12 * rise, opacity, style };
  }
  const amount = brief(Number(numberText(numbers[0] ?? 0)));
  const look = new Map([
    ["hit", { text: amount, colour: INK.text, size: phrase.label === "effect" ? size - 2 : size }],
    ["crit", { text: `${amount}!`, colour: INK.crit, size: size + 4 }],
    ["heal", { text: `+${amount}`, colour: INK.heal, size }],
    ["shield", { text: `+${amount} shield`, colour: INK.shield, size: size - 2 }],
    ["dodge", { text: "dodge", colour: INK.faint, size: size - 2 }],
  ]).get(phrase.mark);
  // The golden ratio spreads neighbouring lines far apart.
  const lean = ((number * 0.618) % 1) * 2 - 1;
  const [x, y] = [at.x + lean * (at.radius + 12 * rise), at.y - at.radius - 16 - 28 * rise];
  return look && { text: look.text, x, y, opacity, style: look };
}
