// The whole battle from left to right: each team's health, then the deaths and the casts. A click or a drag seeks.

import { countWhile } from "./block.js";
import { Surface, canvasById, make } from "./dom.js";
import { FONT, INK } from "./palette.js";
import { outline } from "./sprites.js";
import { brief, clock } from "./words.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Track } from "./track.js" */

/** In pixels. The heights are counted from the bottom. */
const [LEFT, RIGHT, CHART, DEATHS, CASTS, AXIS] = [56, 16, 48, 37, 23, 7];
const MARKER_SPACING = 300;
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

export class Timeline {
  /** All but the playhead, which changes only with the size. */
  #backdrop = new Surface(make("canvas", ""), INK.panel);
  #size = "";

  /**
   * @param {Track} track
   * @param {Playhead} playhead
   */
  constructor(track, playhead) {
    this.track = track;
    this.playhead = playhead;
    this.surface = new Surface(canvasById("timeline"), INK.panel, playhead.changed);
    const { canvas } = this.surface;
    canvas.setAttribute("aria-valuemin", String(track.firstTick));
    canvas.setAttribute("aria-valuemax", String(track.lastTick));
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      const death = this.#deathAt(event);
      if (death) playhead.stopAt(death.tick);
      else playhead.seek(this.#tickAt(event.offsetX));
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) playhead.seek(this.#tickAt(event.offsetX));
      const death = this.#deathAt(event);
      canvas.title = death ? `${death.unit.title} dies` : "";
    });
  }

  get #pixelsPerTick() {
    return Math.max(this.surface.width - LEFT - RIGHT, 1) / Math.max(this.track.lastTick - this.track.firstTick, 1);
  }

  /** @param {number} tick */
  #xOf(tick) {
    return LEFT + (tick - this.track.firstTick) * this.#pixelsPerTick;
  }

  /** @param {number} x */
  #tickAt(x) {
    return this.track.firstTick + (x - LEFT) / this.#pixelsPerTick;
  }

  /** @param {PointerEvent} event */
  #deathAt({ offsetX, offsetY }) {
    if (Math.abs(this.surface.height - DEATHS - offsetY) > 7) return undefined;
    const after = countWhile(this.track.deaths, (death) => this.#xOf(death.tick) < offsetX);
    const miss = (/** @type {{ tick: number }} */ death) => Math.abs(this.#xOf(death.tick) - offsetX);
    const near = this.track.deaths.slice(Math.max(after - 1, 0), after + 1).filter((death) => miss(death) < 6);
    return near.sort((a, b) => miss(a) - miss(b))[0];
  }

  show() {
    const pen = this.surface.begin();
    const { canvas, width, height, density } = this.surface;
    if (this.#size !== `${width} ${height} ${density}`) {
      this.#size = `${width} ${height} ${density}`;
      const backdrop = this.#backdrop.begin(canvas);
      Object.assign(backdrop, { font: `10px ${FONT}`, textBaseline: "middle", lineJoin: "round" });
      this.#drawAxis(backdrop, height);
      this.#drawChart(backdrop, height - CHART);
      this.#drawEvents(backdrop, height);
    }
    pen.drawImage(this.#backdrop.canvas, 0, 0, width, height);

    const x = this.#xOf(this.playhead.position);
    pen.fillStyle = `${INK.panel}58`;
    pen.fillRect(x, 0, width - x, height - 15);
    pen.fillStyle = INK.text;
    pen.fillRect(x - 1, 4, 2, height - 19);
    pen.beginPath();
    pen.arc(x, 5, 4.5, 0, 2 * Math.PI);
    pen.fill();
    canvas.setAttribute("aria-valuenow", String(this.playhead.tick));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} height
   */
  #drawAxis(pen, height) {
    const { firstTick, lastTick, index } = this.track;
    // Pauses take room on the timeline but no battle time, so with them it counts ticks.
    const isInTicks = index.lastTime !== lastTick;
    const [unit, least] = [isInTicks ? 1 : index.tickRate, 80 / this.#pixelsPerTick];
    const fitting = isInTicks ? undefined : STEPS.find((step) => step * unit >= least);
    const round = 10 ** Math.max(Math.floor(Math.log10(least / unit)), 0);
    const step = unit * (fitting ?? round * ([1, 2, 5].find((factor) => factor * round * unit >= least) ?? 10));
    pen.textAlign = "center";
    for (let count = 0; count <= (lastTick - firstTick) / step; count++) {
      const tick = (Math.ceil(firstTick / step) + count) * step;
      if (tick > lastTick) break;
      pen.fillStyle = INK.grid;
      pen.fillRect(Math.round(this.#xOf(tick)), 4, 1, height - 19);
      pen.fillStyle = INK.faint;
      pen.fillText(isInTicks ? `tick ${tick}` : clock(tick / unit), this.#xOf(tick), height - AXIS);
    }
    pen.textAlign = "right";
    pen.fillText("health", LEFT - 10, (height - CHART) / 2 + 10);
    pen.fillText("deaths", LEFT - 10, height - DEATHS);
    pen.fillText("casts", LEFT - 10, height - CASTS);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} floor
   */
  #drawChart(pen, floor) {
    const { chart } = this.track.index;
    const most = chart.reduce((high, [, health]) => Math.max(high, ...health), 1);
    pen.fillText(brief(most), LEFT - 10, 10);
    const { teams } = this.track;
    teams.forEach(({ colour }, team) => {
      const line = new Path2D();
      const yOf = (/** @type {number[]} */ health) => floor - (health[team] / most) * (floor - 9);
      chart.forEach(([tick, health], index) => {
        line.lineTo(this.#xOf(tick), yOf(chart[Math.max(index - 1, 0)][1]));
        line.lineTo(this.#xOf(tick), yOf(health));
      });
      const area = new Path2D(line);
      area.lineTo(this.#xOf(this.track.lastTick), floor);
      area.lineTo(LEFT, floor);
      const glow = pen.createLinearGradient(0, 0, 0, floor);
      glow.addColorStop(0, `${colour}24`);
      glow.addColorStop(1, `${colour}04`);
      Object.assign(pen, { strokeStyle: colour, fillStyle: glow, lineWidth: 1.75 });
      pen.fill(area);
      pen.stroke(line);

      // Among many lines, its shape now and then tells it from the others without its colour.
      if (teams.length <= 2) return;
      pen.fillStyle = colour;
      for (
        let x = LEFT + (MARKER_SPACING * (team + 0.5)) / teams.length;
        x < this.surface.width - RIGHT;
        x += MARKER_SPACING
      ) {
        const before = countWhile(chart, ([tick]) => this.#xOf(tick) <= x) - 1;
        outline(pen, teams[team], x, yOf(chart[before][1]), 3.5);
        pen.fill();
      }
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} height
   */
  #drawEvents(pen, height) {
    const { teams, units, deaths, index } = this.track;
    let free = 0;
    pen.textAlign = "left";
    index.waves.forEach(([tick, number]) => {
      const x = Math.round(this.#xOf(tick));
      pen.fillStyle = INK.faint;
      pen.fillRect(x, 4, 1, 10);
      if (x < free) return;
      pen.fillText(`wave ${number}`, x + 4, 9);
      free = x + 52;
    });
    for (const [tick, id] of index.casts) {
      pen.fillStyle = teams[units.get(id)?.team ?? 0].colour;
      pen.fillRect(Math.round(this.#xOf(tick)), height - CASTS - 4, 1.5, 8);
    }
    const drawn = new Set();
    for (const { tick, unit } of deaths) {
      const x = Math.round(this.#xOf(tick));
      if (drawn.size === drawn.add(x * teams.length + unit.team).size) continue;
      outline(pen, teams[unit.team], x, height - DEATHS, 4.5);
      Object.assign(pen, { fillStyle: teams[unit.team].colour, strokeStyle: INK.dark, lineWidth: 1 });
      pen.fill();
      if (deaths.length < 300) pen.stroke();
    }
  }
}
