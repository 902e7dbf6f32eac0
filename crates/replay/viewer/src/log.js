// The combat log. It may have millions of lines, so only a window of them is in the page at any time.

import { countWhile } from "./block.js";
import { byId, make, setText } from "./dom.js";
import { numberText } from "./track.js";
import { duration } from "./words.js";

/** @import { Line } from "./block.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Moment } from "./scene.js" */
/** @import { Track } from "./track.js" */

/** The rows kept before and after the one that is looked at. While playing, only about those in sight are. */
const REACH = 80;
/** In pixels. */
const ROW_HEIGHT = 23;
/** How far down the list the playhead stands. */
const PRESENT = 0.8;
/** In pixels: how near an end of the window scrolling may come before the window moves. */
const EDGE = 400;
const MOST_MATCHES = 200_000;

export class Log {
  #list = byId("log");
  /** @type {Map<number, HTMLElement>} By their place among the lines that are shown. */ #rows = new Map();
  /** @type {Line[] | null} The lines that pass the filter, if there is one. */ #matches = null;
  #filter = "";
  /** @type {number | null} The row that the user has scrolled to. Without one, the log follows the playhead. */
  #anchor = null;
  #seeks = 0;
  #shown = "";
  #scrolledTo = 0;
  #height = 0;

  /**
   * @param {Track} track
   * @param {Playhead} playhead
   */
  constructor(track, playhead) {
    this.track = track;
    this.playhead = playhead;
    this.mode = /** @type {HTMLSelectElement} */ (byId("log-mode"));
    this.mode.addEventListener("change", playhead.changed);
    this.#list.addEventListener("scroll", () => this.#onScroll());
    new ResizeObserver(() => {
      [this.#shown, this.#height] = ["", this.#list.clientHeight];
      playhead.changed();
    }).observe(this.#list);
    byId("log-follow").addEventListener("click", () => playhead.seek(playhead.position));
  }

  /** @param {Moment} moment */
  show({ scene }) {
    const { playhead } = this;
    this.#updateFilter();
    if (this.#seeks !== playhead.seeks) this.#anchor = null;
    this.#seeks = playhead.seeks;
    byId("log-follow").hidden = this.#anchor === null;

    const { linesEnd, tick } = scene.frame;
    const count = this.#matches?.length ?? this.track.lineCount;
    const past = this.#matches ? countWhile(this.#matches, (line) => line.number < linesEnd) : linesEnd;
    const inSight = [PRESENT, 1 - PRESENT].map((share) => Math.ceil((share * this.#height) / ROW_HEIGHT) + 1);
    const [before, after] = playhead.isPlaying && this.#anchor === null ? inSight : [REACH, REACH];
    const centre = this.#anchor ?? past;
    const [first, end] = [Math.max(centre - before, 0), Math.min(centre + after, count)];
    const shown = `${first} ${end} ${past} ${this.#anchor} ${playhead.isPlaying || tick}`;
    if (shown === this.#shown) return;
    const lines = Array.from({ length: end - first }, (_, at) => this.#lineAt(first + at));
    if (!lines.every((line) => line !== undefined)) return;
    this.#shown = shown;

    const held = this.#rows.get(this.#anchor ?? -1);
    const heldAt = held && held.offsetTop - this.#list.scrollTop;
    this.#place(lines, first);
    for (const [index, row] of this.#rows) {
      row.classList.toggle("future", index >= past);
      row.classList.toggle("now", !playhead.isPlaying && lines[index - first].frame.tick === tick);
    }
    const newest = this.#rows.get(past - 1);
    if (held) this.#list.scrollTop = held.offsetTop - (heldAt ?? 0);
    else this.#list.scrollTop = newest ? newest.offsetTop + newest.offsetHeight - this.#height * PRESENT : 0;
    this.#scrolledTo = this.#list.scrollTop;
  }

  /** @param {number} index */
  #lineAt(index) {
    return this.#matches ? this.#matches[index] : this.track.line(index);
  }

  /**
   * Keeps the rows that are there already, so that one can be clicked while the battle plays.
   * @param {Line[]} lines
   * @param {number} first
   */
  #place(lines, first) {
    for (const [index, row] of this.#rows) {
      if (index >= first && index < first + lines.length) continue;
      row.remove();
      this.#rows.delete(index);
    }
    let next = this.#list.firstChild;
    lines.forEach((line, at) => {
      const row = this.#rows.get(first + at) ?? this.#row(line, first + at);
      this.#rows.set(first + at, row);
      if (row === next) next = row.nextSibling;
      else this.#list.insertBefore(row, next);
    });
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  #row(line, index) {
    const time = make("span", "time", duration(line.frame.time / this.track.index.tickRate));
    time.title = `in tick ${line.frame.tick - 1}`;
    const row = make("li", line.phrase.tone, time, this.#words(line));
    row.addEventListener("click", () => {
      this.playhead.stopAt(line.frame.tick);
      // The line stays under the pointer.
      [this.#anchor, this.#seeks] = [index, this.playhead.seeks];
    });
    return row;
  }

  /**
   * What follows the colon explains the rest, and is set apart.
   * @param {Line} line
   */
  #words({ phrase, source, target, numbers }) {
    const words = make("span", "words");
    let part = words;
    for (const piece of phrase.pieces) {
      const [index, sort] = [Math.floor(piece / 4), piece % 4];
      if (sort === 2) part.append(this.#name(index ? target : source));
      else if (sort === 1) {
        const isAmount = index === 0 && part === words && phrase.mark && phrase.mark !== "cast";
        part.append(isAmount ? make("b", "", numberText(numbers[0])) : numberText(numbers[index]));
      } else {
        const text = this.track.texts[index];
        const colon = part === words ? text.lastIndexOf("): ") : -1;
        part.append(colon < 0 ? text : text.slice(0, colon + 3));
        if (colon >= 0) words.append((part = make("span", "steps", text.slice(colon + 3))));
      }
    }
    return words;
  }

  /** @param {number} id */
  #name(id) {
    const unit = this.track.units.get(id);
    const name = make("bdi", "name", unit?.title ?? "");
    name.style.color = this.track.teams[unit?.team ?? 0]?.colour;
    return name;
  }

  #onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#list;
    // A change of the list's own size moves it too, and empties `#shown`.
    if (Math.abs(scrollTop - this.#scrolledTo) < 1 || !this.#shown) return;
    const isNearEdge = scrollTop < EDGE || scrollHeight - scrollTop - clientHeight < EDGE;
    if (this.#anchor !== null && !isNearEdge) return;
    const below = [...this.#rows].filter(([, row]) => row.offsetTop + row.offsetHeight > scrollTop);
    this.#anchor = below.length ? Math.min(...below.map(([index]) => index)) : null;
    this.playhead.changed();
  }

  #updateFilter() {
    const { selected } = this.playhead;
    const option = this.mode.options.namedItem("log-of-unit");
    if (option) {
      option.disabled = selected < 0;
      setText(option, this.track.units.get(selected)?.title ?? "selected unit");
    }
    if (this.mode.value === "unit" && selected < 0) this.mode.value = "all";
    const filter = this.mode.value === "unit" ? `unit ${selected}` : this.mode.value;
    if (filter === this.#filter) return;
    [this.#filter, this.#shown, this.#anchor] = [filter, "", null];
    this.#place([], 0);
    setText(byId("log-note"), "");
    this.#matches = filter === "all" ? null : [];
    if (filter === "key") this.#search(({ phrase }) => phrase.mark === "cast" || /strong|doubtful/.test(phrase.tone));
    else if (this.#matches) this.#search((line) => line.source === selected || line.target === selected);
  }

  /**
   * Goes through the blocks while the page stays in use, until another filter is chosen.
   * @param {(line: Line) => boolean} passes
   */
  async #search(passes) {
    const matches = this.#matches ?? [];
    for (const number of this.track.blocks.keys()) {
      const { lines } = await this.track.unpack(number);
      if (matches !== this.#matches) return;
      for (const line of lines) if (passes(line)) matches.push(line);
      const isFull = matches.length >= MOST_MATCHES;
      const isLast = number === this.track.blocks.length - 1;
      setText(byId("log-note"), isLast ? "" : isFull ? `the first ${matches.length} lines` : "searching…");
      this.playhead.changed();
      if (isFull) return;
    }
  }
}
