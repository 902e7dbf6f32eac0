// From the arena, where y grows upward, to the screen.

/** @import { Surface } from "./dom.js" */
/** @import { Index } from "./track.js" */

/** @typedef {{ x: number, y: number, scale: number }} View Its centre, and its pixels for a unit of length. */

/** In pixels: room for bars, names and rising numbers at the edge of the fight. */
const MARGIN = 56;
const CLOSEST_FIT = 52;
const SCALES = [0.005, 2000];

export class Camera {
  /** @type {View | null} Until it is moved, it fits the whole fight into whatever size it has. */
  chosen = null;
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };

  /**
   * @param {Surface} surface
   * @param {Index} index
   */
  constructor(surface, { arena, bounds }) {
    this.surface = surface;
    this.arena = arena.map((side) => [0, side / 1e3]);
    this.fight = bounds.map((range, axis) => range?.map((end) => end / 1e3) ?? this.arena[axis]);
  }

  update() {
    this.view = this.chosen ?? this.#fitting(this.fight);
  }

  /** Shows the fight, or the whole arena if it shows the fight already. */
  fit() {
    this.chosen = this.chosen ? null : this.#fitting(this.arena);
  }

  /** @param {number[][]} ranges */
  #fitting([[left, right], [bottom, top]]) {
    const room = (/** @type {number} */ side) => Math.max(side - 2 * MARGIN, side / 2);
    const { width, height } = this.surface;
    const scale = Math.min(room(width) / (right - left + 1), room(height) / (top - bottom + 1), CLOSEST_FIT);
    return { x: (left + right) / 2, y: (bottom + top) / 2, scale };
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
    this.view = this.chosen = { x: x - right / scale, y: y + down / scale, scale };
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
