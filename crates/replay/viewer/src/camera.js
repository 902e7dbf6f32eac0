// From the arena, where y grows upward, to the screen.

/** @import { Surface } from "./dom.js" */
/** @import { Moment, Scene } from "./scene.js" */
/** @import { Index } from "./track.js" */

/** @typedef {{ x: number, y: number, scale: number }} View Its centre, and its pixels for a unit of length. */

/** In pixels: room for bars, names and rising numbers at the edge of the fight. */
const MARGIN = 48;
const CLOSEST_FIT = 52;
const SCALES = [0.005, 2000];
/** In seconds of battle: how long it takes to get most of the way to a new view. */
const EASING = 0.5;
/** A following camera stands still until someone leaves the picture, or it could be this much closer. */
const LOOSENESS = 1.3;

export class Camera {
  /** @type {View | "fight" | "whole" | "arena"} The user's own view, or what is kept in view at any size. */
  mode;
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** @type {View | undefined} */
  #goal;
  #time = NaN;

  /**
   * @param {Surface} surface
   * @param {Index} index
   */
  constructor(surface, { arena, bounds, waves, tickRate }) {
    this.surface = surface;
    this.tickRate = tickRate;
    this.arena = arena.map((side) => [0, side / 1e3]);
    this.whole = bounds.map((range, axis) => range?.map((end) => end / 1e3) ?? this.arena[axis]);
    // Waves would send a following camera in and out without end.
    this.mode = waves.length ? "whole" : "fight";
  }

  /** @param {Moment} moment */
  update({ position, scene }) {
    const elapsed = position / this.tickRate - this.#time;
    this.#time = position / this.tickRate;
    if (this.mode !== "fight") {
      this.view = typeof this.mode === "string" ? this.#fitting(this[this.mode]) : this.mode;
      this.#goal = undefined;
      return;
    }
    const ranges = rangesOf(scene) ?? this.whole;
    const fitting = this.#fitting(ranges);
    const isGliding = this.#goal && Math.abs(elapsed) < 1;
    if (!this.#goal || !this.#holds(this.#goal, ranges) || fitting.scale > this.#goal.scale * LOOSENESS) {
      this.#goal = fitting;
    }
    const share = isGliding ? 1 - Math.exp(-Math.abs(elapsed) / EASING) : 1;
    const [from, to] = [this.view, this.#goal];
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    // It comes to rest, so that sprites of one size can be used again.
    const isThere = Math.abs(to.scale / from.scale - 1) < 0.001;
    this.view = { x, y, scale: isThere ? to.scale : from.scale * (to.scale / from.scale) ** share };
  }

  /** Makes a following camera jump, as after a change of size. */
  settle() {
    this.#goal = undefined;
  }

  follow() {
    this.mode = this.mode === "fight" ? this.view : "fight";
  }

  /** Shows all the ground that is ever fought on, or the arena if it shows that already. */
  fit() {
    this.mode = this.mode === "whole" ? "arena" : "whole";
  }

  /** @param {number[][]} ranges */
  #fitting([[left, right], [bottom, top]]) {
    const room = (/** @type {number} */ side) => Math.max(side - 2 * MARGIN, side / 2);
    const { width, height } = this.surface;
    const scale = Math.min(room(width) / (right - left + 1), room(height) / (top - bottom + 1), CLOSEST_FIT);
    return { x: (left + right) / 2, y: (bottom + top) / 2, scale };
  }

  /**
   * @param {View} view
   * @param {number[][]} ranges
   */
  #holds({ x, y, scale }, [[left, right], [bottom, top]]) {
    const [across, up] = [Math.max(x - left, right - x) * scale, Math.max(y - bottom, top - y) * scale];
    return 2 * across + MARGIN < this.surface.width && 2 * up + MARGIN < this.surface.height;
  }

  /** @param {{ x: number, y: number }} place */
  toScreen({ x, y }) {
    const { view, surface } = this;
    return { x: surface.width / 2 + (x - view.x) * view.scale, y: surface.height / 2 - (y - view.y) * view.scale };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  toArena(x, y) {
    const { view, surface } = this;
    return { x: view.x + (x - surface.width / 2) / view.scale, y: view.y - (y - surface.height / 2) / view.scale };
  }

  /**
   * @param {{ x: number, y: number }} at On the screen.
   * @param {number} margin
   */
  sees({ x, y }, margin) {
    return x > -margin && y > -margin && x < this.surface.width + margin && y < this.surface.height + margin;
  }

  /**
   * Moves the picture by so many pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { x, y, scale } = this.view;
    this.view = this.mode = { x: x - right / scale, y: y + down / scale, scale };
  }

  /**
   * Keeps what is under a point of the screen in its place.
   * @param {number} factor
   */
  zoom(factor, x = this.surface.width / 2, y = this.surface.height / 2) {
    const anchor = this.toArena(x, y);
    this.view = { ...this.view, scale: Math.min(Math.max(this.view.scale * factor, SCALES[0]), SCALES[1]) };
    const moved = this.toScreen(anchor);
    this.pan(x - moved.x, y - moved.y);
  }
}

/**
 * The least and the greatest x and y of the units.
 * @param {Scene} scene
 */
function rangesOf({ units }) {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y, radius } of units.values()) {
    left = Math.min(left, x - radius);
    right = Math.max(right, x + radius);
    bottom = Math.min(bottom, y - radius);
    top = Math.max(top, y + radius);
  }
  if (!units.size) return undefined;
  return [
    [left, right],
    [bottom, top],
  ];
}
