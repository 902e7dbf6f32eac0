// The units, with their bars and badges, and the projectiles.

import { INK, effectColour } from "./palette.js";
import { between } from "./scene.js";
import { drawBody, drawLabel, outline, snap } from "./sprites.js";

/** @import { Picture } from "./arena.js" */
/** @import { Unit } from "./scene.js" */

/** @typedef {{ unit: Unit, x: number, y: number, radius: number }} Placed A unit on the screen. */

/** The radii, in pixels, from which a unit has room for bars, for effects, and for words. */
export const ROOM = { bars: 4, effects: 7, words: 9 };
/** Among more units than this, the bars of the unhurt would only hide the others. */
const CROWD = 200;
const PIP_SPACING = 6.5;

/**
 * @param {Omit<Picture, "placed">} picture
 * @returns {Map<number, Placed>}
 */
export function placeUnits({ camera, moment: { scene, next, blend } }) {
  const placed = new Map();
  for (const [id, unit] of scene.units) {
    const { x, y } = camera.toScreen(between(unit, next.units.get(id), blend));
    const radius = Math.max(unit.radius * camera.view.scale, Math.min(camera.view.scale / 5, 4), 1.5);
    placed.set(id, { unit, x, y, radius });
  }
  return placed;
}

/** @param {Picture} picture */
export function drawUnits(picture) {
  const { pen, camera, track, placed } = picture;
  const living = [...placed.values()].filter((at) => !at.unit.isDead && camera.sees(at, at.radius + 40));
  const seen = living.filter((at) => !at.unit.isMinor);
  for (const at of living) if (at.unit.isMinor) drawProp(picture, at);
  const isCrowd = seen.length > CROWD;
  drawAim(picture);
  for (const at of seen) {
    const { unit } = at;
    // Where there is no room for a bar, the wounded fade.
    const strength = at.radius < ROOM.bars ? 0.4 + 0.6 * share(unit.health, unit.maxHealth) : 1;
    pen.globalAlpha = unit.states.includes("untargetable") ? 0.4 : strength;
    drawBody(pen, track.teams[unit.team], unit.entrant.initials, at, isCrowd);
  }
  pen.globalAlpha = 1;
  for (const at of seen) drawRings(picture, at);
  const hasBars = (/** @type {Placed} */ { unit, radius }) => radius >= ROOM.bars && !(isCrowd && isUnscathed(unit));
  for (const at of seen) if (hasBars(at)) drawBars(picture, at);
  for (const at of seen) if (at.radius >= ROOM.words) drawName(picture, at);
}

/**
 * A pickup or a prop: a small gem under the fighters, in a faint ring of its real size.
 * @param {Picture} picture
 * @param {Placed} at
 */
function drawProp({ pen, selected }, { unit, x, y, radius }) {
  const [colour, size] = [effectColour(unit.entrant.initials), Math.min(Math.max(radius / 2, 3), 7)];
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: unit.entrant.id === selected ? "#ffffff" : "#ffffff14", lineWidth: 1 });
  pen.stroke();
  pen.beginPath();
  pen.moveTo(x, y - size);
  pen.lineTo(x + size * 0.7, y);
  pen.lineTo(x, y + size);
  pen.lineTo(x - size * 0.7, y);
  pen.fillStyle = colour;
  pen.fill();
}

/** @param {Unit} unit */
const isUnscathed = (unit) => unit.health >= unit.maxHealth && !unit.effects.some((effect) => effect.isTimed);

/**
 * @param {number} part
 * @param {number} whole
 */
export const share = (part, whole) => (whole > 0 ? Math.min(Math.max(part / whole, 0), 1) : 0);

/**
 * The selected unit's reach, and a line to its target.
 * @param {Picture} picture
 */
function drawAim({ pen, camera, placed, selected, moment }) {
  const at = placed.get(selected);
  if (!at || at.unit.isDead || at.unit.isMinor) return;
  const stats = moment.scene.sheet.get("stat");
  Object.assign(pen, { fillStyle: "#ffffff09", strokeStyle: "#ffffff30", lineWidth: 1 });
  if (stats?.get("attack_damage")) {
    const reach = at.unit.radius + Math.max(stats.get("attack_range") ?? 0, 0);
    pen.beginPath();
    pen.arc(at.x, at.y, reach * camera.view.scale, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
  const target = placed.get(at.unit.target ?? -1);
  if (!target) return;
  Object.assign(pen, { strokeStyle: "#ffffffb0", lineWidth: 1.5 });
  pen.setLineDash([4, 4]);
  pen.beginPath();
  pen.moveTo(at.x, at.y);
  pen.lineTo(target.x, target.y);
  pen.moveTo(target.x + target.radius + 5, target.y);
  pen.arc(target.x, target.y, target.radius + 5, 0, 2 * Math.PI);
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * @param {Picture} picture
 * @param {Placed} at
 */
function drawRings({ pen, track, selected, moment }, { unit, x, y, radius }) {
  const isSelected = unit.entrant.id === selected;
  if (isSelected || unit.isPlayer || (unit.shield > 0 && radius >= ROOM.bars)) {
    outline(pen, track.teams[unit.team], x, y, radius + (isSelected ? 3.5 : 1.5));
    const faint = unit.isPlayer ? track.teams[unit.team].colour : `${INK.shield}70`;
    Object.assign(pen, { strokeStyle: isSelected ? "#ffffff" : faint, lineWidth: isSelected ? 2.5 : 1.5 });
    pen.stroke();
  }
  if (unit.casting && radius >= ROOM.bars) {
    const turn = (moment.position / track.index.tickRate) * 7;
    pen.beginPath();
    pen.arc(x, y, radius + 6, turn, turn + 4.2);
    Object.assign(pen, { strokeStyle: INK.mana, lineWidth: 2.5 });
    pen.stroke();
  }
}

/**
 * Under a unit stands what holds it back, or else its own name.
 * @param {Picture} picture
 * @param {Placed} at
 */
function drawName({ pen }, { unit, x, y, radius }) {
  const states = unit.states.filter((state) => state !== "mana_lock").join(" · ");
  const { name } = unit.entrant;
  if (states) drawLabel(pen, states, x, y + radius + 5, { colour: INK.crit, size: 9, weight: 700, isBadge: true });
  else if (name) drawLabel(pen, name, x, y + radius + 10, { colour: "#c5cedd", size: 10, weight: 500 });
}

/**
 * @param {Picture} picture
 * @param {Placed} at
 */
function drawBars({ pen, track }, { unit, x, y, radius }) {
  const isLarge = radius >= ROOM.effects;
  const [width, height] = [Math.round(Math.min(radius * 1.7, 64)), isLarge ? 4 : 2];
  const manaHeight = unit.maxMana > 0 ? height / 2 + 1 : 0;
  const [left, top] = [snap(x - width / 2), snap(y - radius - height - manaHeight - (isLarge ? 2 : 1))];
  const whole = Math.max(unit.maxHealth, unit.health + unit.shield);
  const health = Math.ceil(width * share(unit.health, whole));

  pen.fillStyle = INK.dark;
  pen.fillRect(left - 1, top - 1, width + 2, height + manaHeight + 2);
  if (isLarge) {
    pen.fillStyle = INK.emptyBar;
    pen.fillRect(left, top, width, height);
  }
  pen.fillStyle = track.teams[unit.team].colour;
  pen.fillRect(left, top, health, height);
  if (unit.shield > 0) {
    pen.fillStyle = INK.shield;
    pen.fillRect(left + health, top, Math.ceil(width * share(unit.shield, whole)), height);
  }
  if (manaHeight) {
    pen.fillStyle = INK.mana;
    pen.fillRect(left, top + height + 1, Math.round(width * share(unit.mana, unit.maxMana)), manaHeight - 1);
  }
  if (!isLarge) return;

  // Those that will run out come first and are solid.
  const effects = [...unit.effects].sort((a, b) => +b.isTimed - +a.isTimed).slice(0, Math.max(width / PIP_SPACING, 2));
  effects.forEach(({ name, isTimed }, index) => {
    Object.assign(pen, { fillStyle: effectColour(name), globalAlpha: isTimed ? 1 : 0.45 });
    pen.beginPath();
    pen.arc(left + 2.5 + index * PIP_SPACING, top - 4.5, isTimed ? 2.6 : 1.8, 0, 2 * Math.PI);
    pen.fill();
  });
  pen.globalAlpha = 1;
}

/** @param {Picture} picture */
export function drawProjectiles({ pen, camera, track, moment: { scene, next, blend } }) {
  const { scale } = camera.view;
  pen.lineCap = "round";
  for (const [id, shot] of scene.projectiles) {
    const ahead = next.projectiles.get(id);
    const at = camera.toScreen(between(shot, ahead, blend));
    const radius = Math.max(shot.radius * scale, Math.min(scale / 9, 4), 1.5);
    if (!camera.sees(at, radius)) continue;
    const { colour } = track.teams[shot.team];
    if (radius < 2 && scene.projectiles.size > CROWD) {
      pen.fillStyle = INK.text;
      pen.fillRect(at.x - 1, at.y - 1, 2, 2);
      continue;
    }
    Object.assign(pen, { strokeStyle: `${colour}60`, fillStyle: "#ffffff", lineWidth: 2 * radius + 2 });
    pen.beginPath();
    pen.moveTo(at.x, at.y);
    pen.lineTo(at.x - shot.headingX * scale * 1.5, at.y + shot.headingY * scale * 1.5 + 0.01);
    pen.stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2 });
    pen.beginPath();
    pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
  pen.lineCap = "butt";
}
