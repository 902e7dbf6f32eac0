// Unpacks what the page embeds, and reads its numbers.

import { byId } from "./dom.js";

/**
 * The bytes that an element holds, deflated and in base64.
 * @param {string} id
 */
export async function unpack(id) {
  const text = atob(byId(id).textContent ?? "");
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Reads bytes that Rust has checked. Numbers beyond 2^53 come out rounded. */
export class Cursor {
  /** @param {Uint8Array} bytes */
  constructor(bytes, offset = 0) {
    this.bytes = bytes;
    this.offset = offset;
  }

  unsigned() {
    for (let number = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.offset++];
      if (byte < 128) return number + byte * scale;
      number += (byte - 128) * scale;
    }
  }

  signed() {
    const isNegative = this.bytes[this.offset] & 1;
    const half = Math.floor(this.unsigned() / 2);
    return isNegative ? -half - 1 : half;
  }
}
