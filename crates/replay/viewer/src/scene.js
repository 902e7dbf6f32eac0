// A frame's cells as things to draw.

import { countWhile } from "./block.js";

/** @import { Block, Frame } from "./block.js" */
/** @import { Entrant, Track } from "./track.js" */

/**
 * @typedef {object} Unit
 * @property {Entrant} entrant
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} team
 * @property {number} health
 * @property {number} maxHealth
 * @property {number} shield
 * @property {number} mana
 * @property {number} maxMana
 * @property {number | undefined} target
 * @property {string | undefined} casting
 * @property {boolean} isDead True only in the frame in which it leaves the field.
 * @property {boolean} isMinor
 * @property {boolean} isPlayer
 * @property {boolean} shoots
 * @property {string[]} states
 * @property {{ name: string, isTimed: boolean }[]} effects
 */
/**
 * @typedef {object} Disc A projectile or a zone.
 * @property {number} x
 * @property {number} y
 * @property {number} headingX How far it moved in the last tick.
 * @property {number} headingY
 * @property {number} radius
 * @property {number} team
 * @property {string | undefined} name
 */
/** @typedef {Map<string, Map<string, number>>} Sheet Every cell of a unit, by group and name. */
/**
 * @typedef {object} Scene
 * @property {Frame} frame
 * @property {Map<number, Unit>} units
 * @property {Map<number, Disc>} projectiles
 * @property {Map<number, Disc>} zones
 * @property {{ units: number, health: number }[]} teams
 * @property {boolean} isPaused
 * @property {string | undefined} outcome
 * @property {number | undefined} winner
 * @property {Sheet} sheet Of the selected unit.
 */
/**
 * @typedef {object} Moment
 * @property {number} position In ticks, with a fraction.
 * @property {number} time The whole ticks fought.
 * @property {Scene} scene
 * @property {Scene} next
 * @property {number} blend How far things have moved toward `next`.
 */

const NOT_OF_UNITS = ["projectile", "zone", "team", "battle"];

export class Stage {
  /** @type {Map<Frame, Scene>} */ #scenes = new Map();
  /** @type {Map<string, Map<string, number>>} */ #groups = new Map();
  #selected = -1;
  #track;

  /** @param {Track} track */
  constructor(track) {
    this.#track = track;
    for (const { id, group, name } of track.columns) {
      this.#groups.set(group, this.#group(group).set(name, id));
    }
  }

  /**
   * Nothing, while its block is being unpacked.
   * @param {number} position
   * @param {number} selected
   * @returns {Moment | undefined}
   */
  momentAt(position, selected) {
    const number = this.#track.blockNumberAt(position);
    const block = this.#track.block(number);
    if (!block) return undefined;
    this.#track.block(number + 1);
    if (selected !== this.#selected) this.#scenes.clear();
    this.#selected = selected;

    const index = countWhile(block.frames, (frame) => frame.tick <= position) - 1;
    const following = block.frames[index + 1];
    // Frames are left out only while nothing moves, so all movement is in the tick before the next one.
    const blend = following ? Math.max(position - (following.tick - 1), 0) : 0;
    const scene = this.#scene(block, index);
    const next = blend > 0 ? this.#scene(block, index + 1) : scene;
    this.#scenes = new Map([scene, next].map((kept) => [kept.frame, kept]));
    const time = scene.frame.time + (scene.isPaused ? 0 : Math.floor(position) - scene.frame.tick);
    return { position, time, scene, next, blend };
  }

  /** @param {string} name */
  #group(name) {
    return this.#groups.get(name) ?? /** @type {Map<string, number>} */ (new Map());
  }

  /**
   * Reads a column in its own scale.
   * @param {Block} block
   * @param {string} group
   * @param {string} name
   */
  #reader(block, group, name) {
    const column = this.#group(group).get(name) ?? -1;
    return block.reader(column, this.#track.columns[column]?.divisor);
  }

  /**
   * @param {Block} block
   * @param {number} index
   * @returns {Scene}
   */
  #scene(block, index) {
    const frame = block.frames[index];
    const known = this.#scenes.get(frame);
    if (known) return known;
    block.goTo(index);
    const [count, health] = ["units", "health"].map((name) => this.#reader(block, "team", name));
    const [paused, outcome, winner] = ["paused", "outcome", "winner"].map((name) =>
      this.#reader(block, "battle", name)(0),
    );
    return {
      frame,
      units: this.#units(block),
      projectiles: this.#discs(block, "projectile"),
      zones: this.#discs(block, "zone"),
      teams: this.#track.teams.map((_, team) => ({ units: count(team) ?? 0, health: health(team) ?? 0 })),
      isPaused: Boolean(paused),
      outcome: this.#text(outcome),
      winner,
      sheet: this.#sheet(block),
    };
  }

  /** @param {Block} block */
  #units(block) {
    const body = ["x", "y", "team", "health", "shield", "mana", "target", "casting", "dead", "minor", "player"];
    const [x, y, team, health, shield, mana, target, casting, dead, minor, player] = body.map((name) =>
      this.#reader(block, "unit", name),
    );
    const [radius, maxHealth, maxMana, shotSpeed] = ["radius", "max_health", "max_mana", "projectile_speed"].map(
      (name) => this.#reader(block, "stat", name),
    );
    /** @type {Map<number, Unit>} */
    const units = new Map();
    block.each(this.#group("unit").get("x") ?? -1, (id) => {
      const entrant = this.#track.units.get(id);
      if (!entrant) return;
      units.set(id, {
        entrant,
        x: x(id) ?? 0,
        y: y(id) ?? 0,
        radius: Math.max(radius(id) ?? 0, 0),
        team: this.#validTeam(team(id)),
        health: health(id) ?? 0,
        maxHealth: maxHealth(id) ?? 0,
        shield: shield(id) ?? 0,
        mana: mana(id) ?? 0,
        maxMana: maxMana(id) ?? 0,
        target: target(id),
        casting: this.#text(casting(id)),
        isDead: Boolean(dead(id)),
        isMinor: Boolean(minor(id)),
        isPlayer: player(id) !== undefined,
        shoots: Boolean(shotSpeed(id)),
        states: [],
        effects: [],
      });
    });
    for (const [name, column] of this.#group("state")) block.each(column, (id) => units.get(id)?.states.push(name));
    for (const [name, column] of this.#group("effect")) {
      const end = this.#reader(block, "effect_end", name);
      block.each(column, (id) => units.get(id)?.effects.push({ name, isTimed: end(id) !== undefined }));
    }
    return units;
  }

  /**
   * @param {Block} block
   * @param {string} group
   */
  #discs(block, group) {
    const columns = ["x", "y", "radius", "team", "name"];
    const [x, y, radius, team, name] = columns.map((column) => this.#reader(block, group, column));
    const [alongX, alongY] = ["x", "y"].map((axis) => this.#group(group).get(axis) ?? -1);
    /** @type {Map<number, Disc>} */
    const discs = new Map();
    block.each(alongX, (row) => {
      discs.set(row, {
        x: x(row) ?? 0,
        y: y(row) ?? 0,
        headingX: block.rate(alongX, row) / 1e3,
        headingY: block.rate(alongY, row) / 1e3,
        radius: Math.max(radius(row) ?? 0, 0),
        team: this.#validTeam(team(row)),
        name: this.#text(name(row)),
      });
    });
    return discs;
  }

  /** @param {Block} block */
  #sheet(block) {
    /** @type {Sheet} */
    const sheet = new Map();
    for (const { id, group, name, divisor } of this.#selected < 0 ? [] : this.#track.columns) {
      const value = block.reader(id, divisor)(this.#selected);
      if (value === undefined || NOT_OF_UNITS.includes(group)) continue;
      sheet.set(group, (sheet.get(group) ?? new Map()).set(name, value));
    }
    return sheet;
  }

  /** @param {number | undefined} number */
  #text(number) {
    return number === undefined ? undefined : this.#track.texts[number];
  }

  #validTeam(team = 0) {
    return team > 0 && team < this.#track.teams.length ? team : 0;
  }
}

/**
 * Where a thing is between two ticks.
 * @param {{ x: number, y: number }} now
 * @param {{ x: number, y: number } | undefined} next
 * @param {number} blend
 */
export function between(now, next = now, blend) {
  return { x: now.x + (next.x - now.x) * blend, y: now.y + (next.y - now.y) * blend };
}
