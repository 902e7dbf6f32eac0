// One block of a track: every cell of its first frame, and then frames as docs/track.md gives them.

import { Cursor } from "./bytes.js";

/** @import { Phrase } from "./track.js" */

/** @typedef {{ value: number, rate: number, since: number }} Cell */
/** @typedef {{ tick: number, time: number, offset: number, linesEnd: number }} Frame */
/**
 * @typedef {object} Line
 * @property {number} number Its place in the whole log.
 * @property {Frame} frame The first that shows its result.
 * @property {Phrase} phrase
 * @property {number} source A unit's id, or -1.
 * @property {number} target
 * @property {number[]} numbers Each is its digits times 8, plus its count of decimals.
 */

const [REMOVE, SET, TURN] = [0, 1, 3];

/**
 * The count of the items for which `holds`, which must be the first ones.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} holds
 */
export function countWhile(items, holds) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Block {
  /** @type {Frame[]} */ frames = [];
  /** @type {Line[]} */ lines = [];
  /** @type {Map<number, Cell>[]} */ #columns = [];
  #frame = Infinity;
  #bytes;

  /**
   * @param {Uint8Array} bytes
   * @param {{ tick: number, time: number, firstLine: number }} start
   * @param {Phrase[]} phrases
   */
  constructor(bytes, { tick, time, firstLine }, phrases) {
    this.#bytes = bytes;
    this.frames.push({ tick, time, offset: 0, linesEnd: firstLine });
    const cursor = this.#restart();
    while (cursor.offset < bytes.length) {
      const ticks = cursor.unsigned();
      tick += ticks;
      time += ticks - cursor.unsigned();
      const frame = { tick, time, offset: cursor.offset, linesEnd: 0 };
      skipChanges(cursor);
      for (let count = cursor.unsigned(); count > 0; count--) {
        const phrase = phrases[cursor.unsigned()];
        const [source, target] = [cursor.unsigned() - 1, cursor.unsigned() - 1];
        const numbers = [];
        while (numbers.length < phrase.numbers) numbers.push(cursor.unsigned());
        this.lines.push({ number: firstLine + this.lines.length, frame, phrase, source, target, numbers });
      }
      frame.linesEnd = firstLine + this.lines.length;
      this.frames.push(frame);
    }
  }

  /**
   * Moves the cells to this frame. Going back starts again from the first.
   * @param {number} frame
   */
  goTo(frame) {
    if (frame < this.#frame) this.#restart();
    while (this.#frame < frame) this.#applyChanges(new Cursor(this.#bytes, this.frames[++this.#frame].offset));
  }

  /**
   * Gives the values of a column's rows, until the next `goTo`.
   * @param {number} column
   * @param {number} divisor
   * @returns {(row: number) => number | undefined}
   */
  reader(column, divisor) {
    const [cells, now] = [this.#columns[column], this.#frame];
    if (!cells?.size) return () => undefined;
    return (row) => {
      const cell = cells.get(row);
      return cell && (cell.value + cell.rate * (now - cell.since)) / divisor;
    };
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  rate(column, row) {
    return this.#columns[column]?.get(row)?.rate ?? 0;
  }

  /**
   * @param {number} column
   * @param {(row: number, value: number) => void} visit
   */
  each(column, visit) {
    this.#columns[column]?.forEach((cell, row) => visit(row, cell.value + cell.rate * (this.#frame - cell.since)));
  }

  #restart() {
    const cursor = new Cursor(this.#bytes);
    this.#frame = 0;
    this.#columns = Array.from({ length: cursor.unsigned() }, () => {
      const column = new Map();
      for (let count = cursor.unsigned(), row = -1; count > 0; count--) {
        row += cursor.unsigned() + 1;
        column.set(row, { value: cursor.signed(), rate: cursor.signed(), since: 0 });
      }
      return column;
    });
    return cursor;
  }

  /** @param {Cursor} cursor */
  #applyChanges(cursor) {
    const now = this.#frame;
    for (let columns = cursor.unsigned(), index = -1; columns > 0; columns--) {
      index += cursor.unsigned() + 1;
      const column = (this.#columns[index] ??= new Map());
      for (let count = cursor.unsigned(), row = -1; count > 0; count--) {
        const code = cursor.unsigned();
        const how = code % 4;
        row += (code - how) / 4 + 1;
        if (how === REMOVE) column.delete(row);
        else if (how === SET) column.set(row, { value: cursor.signed(), rate: 0, since: now });
        else {
          const cell = /** @type {Cell} */ (column.get(row));
          const change = cursor.signed();
          cell.value += cell.rate * (now - cell.since) + change;
          cell.since = now;
          if (how === TURN) cell.rate += change;
        }
      }
    }
  }
}

/** @param {Cursor} cursor */
function skipChanges(cursor) {
  for (let columns = cursor.unsigned(); columns > 0; columns--) {
    cursor.unsigned();
    for (let count = cursor.unsigned(); count > 0; count--) {
      if (cursor.unsigned() % 4 !== REMOVE) cursor.unsigned();
    }
  }
}
