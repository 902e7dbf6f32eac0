// Where the viewer stands in the battle, how it moves, and which unit is selected.

/** @import { Track } from "./track.js" */

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32];

/** In seconds. After a longer frame, as in a hidden tab, the battle goes on where it was. */
const LONGEST_FRAME = 0.25;

export class Playhead {
  isPlaying = false;
  speed = 1;
  /** A unit's id, or -1. */
  selected = -1;
  /** Counts the jumps, so that the log can tell them from playing. */
  seeks = 0;

  /**
   * @param {Track} track
   * @param {() => void} changed Asks for the page to be drawn again.
   */
  constructor(track, changed) {
    this.track = track;
    this.changed = changed;
    /** The ticks played. It has a fraction only while playing. */
    this.position = track.firstTick;
  }

  get tick() {
    return Math.floor(this.position);
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.isPlaying) return;
    const ticks = Math.min(seconds, LONGEST_FRAME) * this.speed * this.track.index.tickRate;
    this.position = Math.min(this.position + ticks, this.track.lastTick);
    this.isPlaying = this.position < this.track.lastTick;
  }

  /** @param {number} tick */
  seek(tick) {
    this.position = Math.min(Math.max(Math.round(tick), this.track.firstTick), this.track.lastTick);
    this.seeks++;
    this.changed();
  }

  /** @param {number} tick */
  stopAt(tick) {
    this.isPlaying = false;
    this.seek(tick);
  }

  toggle() {
    if (this.isPlaying) return this.stopAt(this.tick);
    this.isPlaying = true;
    this.seek(this.position < this.track.lastTick ? this.position : 0);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    if (SPEEDS.includes(speed)) this.speed = speed;
    this.changed();
  }

  /** @param {number} id */
  select(id) {
    this.selected = this.track.units.has(id) ? id : -1;
    this.changed();
  }

  /** `#tick=412&unit=7` */
  get fragment() {
    return `#tick=${this.tick}${this.selected < 0 ? "" : `&unit=${this.selected}`}`;
  }

  /**
   * Goes where a link says. Gives whether it named a tick.
   * @param {string} fragment
   */
  follow(fragment) {
    const fields = new URLSearchParams(fragment.slice(1));
    const [tick, unit] = ["tick", "unit"].map((name) => Number.parseInt(fields.get(name) ?? "", 10));
    this.select(unit);
    if (!Number.isNaN(tick)) this.stopAt(tick);
    return !Number.isNaN(tick);
  }
}
