// The picture of the battle, and the mouse or fingers on it.

import { drawProjectiles, drawUnits, placeUnits } from "./bodies.js";
import { Camera } from "./camera.js";
import { Surface, byId, canvasById } from "./dom.js";
import { drawGround } from "./ground.js";
import { drawMarks } from "./marks.js";
import { INK } from "./palette.js";
import { prepareSprites } from "./sprites.js";

/** @import { Placed } from "./bodies.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Moment } from "./scene.js" */
/** @import { Track } from "./track.js" */

/**
 * All that drawing one frame needs.
 * @typedef {object} Picture
 * @property {CanvasRenderingContext2D} pen
 * @property {Camera} camera
 * @property {Track} track
 * @property {Moment} moment
 * @property {number} selected
 * @property {Map<number, Placed>} placed
 */

/** In pixels: how far a click may slip, and how far it may miss. */
const SLACK = 6;

export class Arena {
  /** @type {Map<number, Placed>} */ #placed = new Map();
  /** @type {Map<number, { x: number, y: number }>} */ #pointers = new Map();
  #dragged = 0;

  /**
   * @param {Track} track
   * @param {Playhead} playhead
   */
  constructor(track, playhead) {
    this.track = track;
    this.playhead = playhead;
    this.surface = new Surface(canvasById("arena"), INK.dark, () => {
      this.camera.settle();
      playhead.changed();
    });
    this.camera = new Camera(this.surface, track.index);

    const { canvas } = this.surface;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("pointerup", (event) => {
      const wasPressed = this.#pointers.delete(event.pointerId);
      if (wasPressed && this.#dragged < SLACK) playhead.select(this.#unitAt(event)?.entrant.id ?? -1);
    });
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
  }

  /** @param {Moment} moment */
  show(moment) {
    const { camera, track } = this;
    const bare = { pen: this.surface.begin(), camera, track, moment, selected: this.playhead.selected };
    prepareSprites();
    camera.update(moment);
    byId("follow").setAttribute("aria-pressed", String(camera.mode === "fight"));
    this.#placed = placeUnits(bare);
    const picture = { ...bare, placed: this.#placed };
    drawGround(picture);
    drawUnits(picture);
    drawProjectiles(picture);
    drawMarks(picture);
  }

  /** @param {PointerEvent} event */
  #unitAt({ offsetX, offsetY }) {
    let [nearest, least] = [/** @type {Placed | undefined} */ (undefined), Infinity];
    for (const at of this.#placed.values()) {
      const distance = Math.hypot(at.x - offsetX, at.y - offsetY);
      if (distance < at.radius + SLACK && distance < least) [nearest, least] = [at, distance];
    }
    return nearest?.unit;
  }

  /** @param {PointerEvent} event */
  #press({ pointerId, offsetX, offsetY }) {
    this.surface.canvas.setPointerCapture(pointerId);
    this.#dragged = this.#pointers.size ? Infinity : 0;
    this.#pointers.set(pointerId, { x: offsetX, y: offsetY });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [before, now] = [this.#pointers.get(event.pointerId), { x: event.offsetX, y: event.offsetY }];
    if (!before) {
      const unit = this.#unitAt(event);
      this.surface.canvas.style.cursor = unit ? "pointer" : "";
      this.surface.canvas.title = unit?.entrant.title ?? "";
      return;
    }
    const other = [...this.#pointers.values()].find((pointer) => pointer !== before);
    this.#pointers.set(event.pointerId, now);
    this.#dragged += Math.hypot(now.x - before.x, now.y - before.y);
    if (other) {
      const [span, spanBefore] = [now, before].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) + 1);
      this.camera.zoom(span / spanBefore, other.x, other.y);
    } else if (this.#dragged >= SLACK) this.camera.pan(now.x - before.x, now.y - before.y);
    this.playhead.changed();
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small turns with the control key held.
    this.camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), event.offsetX, event.offsetY);
    this.playhead.changed();
  }
}
