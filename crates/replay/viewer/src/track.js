// The battle: what is known of it from the start, and its blocks, which are unpacked when they are wanted.

import { Block, countWhile } from "./block.js";
import { unpack } from "./bytes.js";
import { dressTeams } from "./palette.js";
import { initials, printable } from "./words.js";

/** @import { Line } from "./block.js" */

/**
 * As src/page/index.rs writes it. Lengths are in thousandths, and names are places in `texts`.
 * @typedef {object} Index
 * @property {number} tickRate
 * @property {string} seed
 * @property {number[]} arena
 * @property {string[]} teams
 * @property {[shape: string, lengths: number[]][]} obstacles
 * @property {string[]} texts
 * @property {[group: number, name: number, scale: number][]} columns
 * @property {[id: number, kind: number, name: number | null, team: number][]} units
 * @property {[tone: number, mark: number, label: number, numbers: number, pieces: number[]][]} phrases
 * @property {[tick: number, time: number, lineCount: number][]} blocks
 * @property {number} lastTick
 * @property {number} lastTime
 * @property {[tick: number, health: number[]][]} chart
 * @property {[tick: number, unit: number][]} casts
 * @property {[tick: number, unit: number, x: number, y: number][]} deaths
 * @property {[tick: number, number: number][]} waves
 * @property {(number[] | null)[]} bounds
 */
/** @typedef {{ tone: string, mark: string, label: string, numbers: number, pieces: number[] }} Phrase */
/** @typedef {{ tick: number, x: number, y: number, unit: Entrant }} Death */
/**
 * @typedef {object} Entrant
 * @property {number} id
 * @property {string} kind
 * @property {string | null} name
 * @property {string} title
 * @property {string} initials
 * @property {number} team The one that it entered for.
 * @property {Death} [death]
 */

const TONES = ["plain", "faint", "strong", "doubtful"];
const KEPT_BLOCKS = 8;

export class Track {
  /** @type {Map<number, Block>} The one that was used last comes last. */ #unpacked = new Map();
  /** @type {Set<number>} */ #coming = new Set();

  /**
   * @param {Index} index
   * @param {() => void} onUnpacked
   */
  constructor(index, onUnpacked) {
    const texts = index.texts.map(printable);
    this.index = index;
    this.texts = texts;
    this.onUnpacked = onUnpacked;
    this.teams = dressTeams(index.teams.map(printable));
    this.columns = index.columns.map(([group, name, scale], id) => ({
      id,
      group: texts[group],
      name: texts[name],
      divisor: [1, 1e6, 1e3, 1][scale],
    }));
    this.phrases = index.phrases.map(([tone, mark, label, numbers, pieces]) => ({
      tone: TONES[tone] ?? TONES[0],
      mark: texts[mark],
      label: texts[label],
      numbers,
      pieces,
    }));

    /** @type {Map<number, Entrant>} */
    this.units = new Map();
    /** @type {string[]} */
    const letters = [];
    for (const [id, kind, given, team] of index.units) {
      const name = given === null ? null : texts[given];
      const title = name ?? `${texts[kind]} #${id}`;
      letters[kind] ??= initials(texts[kind]);
      this.units.set(id, { id, kind: texts[kind], name, title, initials: letters[kind], team });
    }
    this.deaths = index.deaths.map(([tick, id, x, y]) => {
      const unit = /** @type {Entrant} */ (this.units.get(id));
      return (unit.death = { tick, x: x / 1e3, y: y / 1e3, unit });
    });

    this.lineCount = 0;
    this.blocks = index.blocks.map(([tick, time, lineCount]) => {
      this.lineCount += lineCount;
      return { tick, time, firstLine: this.lineCount - lineCount };
    });
    this.firstTick = this.blocks[0].tick;
    this.lastTick = index.lastTick;
  }

  /** @param {number} tick */
  blockNumberAt(tick) {
    return Math.max(countWhile(this.blocks, (block) => block.tick <= tick) - 1, 0);
  }

  /**
   * The block, if it is unpacked. If not, `onUnpacked` tells when to ask again.
   * @param {number} number
   */
  block(number) {
    const block = this.#unpacked.get(number);
    if (block) {
      this.#unpacked.delete(number);
      this.#unpacked.set(number, block);
    } else if (number in this.blocks && !this.#coming.has(number)) {
      this.#coming.add(number);
      this.unpack(number).then((fresh) => {
        this.#coming.delete(number);
        this.#unpacked.set(number, fresh);
        for (const old of [...this.#unpacked.keys()].slice(0, -KEPT_BLOCKS)) this.#unpacked.delete(old);
        this.onUnpacked();
      });
    }
    return block;
  }

  /** @param {number} number */
  async unpack(number) {
    return new Block(await unpack(`block-${number}`), this.blocks[number], this.phrases);
  }

  /**
   * The line with this place in the log, if its block is unpacked.
   * @param {number} number
   */
  line(number) {
    const block = countWhile(this.blocks, ({ firstLine }) => firstLine <= number) - 1;
    return this.block(block)?.lines[number - this.blocks[block].firstLine];
  }

  /**
   * The lines of a short time up to a tick, newest first, as far as they are unpacked.
   * @param {number} tick
   * @param {number} span In ticks.
   * @returns {Generator<Line>}
   */
  *linesBefore(tick, span) {
    const last = this.blockNumberAt(tick);
    for (let number = last; number >= Math.max(this.blockNumberAt(tick - span), last - 1); number--) {
      const lines = this.block(number)?.lines ?? [];
      for (let index = countWhile(lines, (line) => line.frame.tick <= tick) - 1; index >= 0; index--) {
        if (lines[index].frame.tick <= tick - span) return;
        yield lines[index];
      }
    }
  }
}

/**
 * A number of a line, with as many decimals as the log gives it.
 * @param {number} code
 */
export function numberText(code) {
  const decimals = code % 8;
  const digits = String((code - decimals) / 8).padStart(decimals + 1, "0");
  return decimals ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
}
