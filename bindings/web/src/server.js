import { DELIVERIES } from "./abi.js";
import { bytes, json, number, unfit, whole64 } from "./arguments.js";
import { readNotices } from "./battle.js";
import { Resource, handleOf } from "./handle.js";

/** @import { Command } from "./commands.js" */
/** @import { Bytes, Content } from "./content.js" */
/** @import { Handle } from "./handle.js" */

/**
 * Times are in seconds.
 * @typedef {object} ServerOptions
 * @property {number} [seats]
 * @property {number} [start_with]
 * @property {number} [wait]
 * @property {number} [max_matches]
 * @property {number} [max_spectators]
 * @property {bigint | number} [seed]
 * @property {number} [timeout]
 * @property {number} [hold] How long a lost player's seat is held.
 * @property {number} [time_to_choose]
 * @property {boolean} [may_pause]
 * @property {boolean} [late_join]
 * @property {readonly string[]} [allow] The custom commands that players may give about their own units.
 */

const KEY_BYTES = 16;

/** @param {number} peer */
function peerNumber(peer) {
  if (typeof peer !== "number") throw unfit("a peer", "a number", peer);
  return whole64(peer, "a peer");
}

/** The authority of network matches, whose messages the game carries. A peer is a number that stands for one line. */
export class Server extends Resource {
  /**
   * @param {Content} content
   * @param {ServerOptions} [options]
   */
  constructor(content, options = {}) {
    super(newServer(handleOf(content, "content"), json(options, "the options")));
  }

  /**
   * Gives any command as the authority, for the next tick of its `match`, or else of each that is being played.
   * @param {Command & { match?: number, tick?: undefined, issuer?: undefined }} command
   */
  command(command) {
    handleOf(this).call("fracas_server_command", json(command, "a command"));
  }

  /**
   * Takes one whole message.
   * @param {number} peer
   * @param {Bytes} message
   */
  receive(peer, message) {
    handleOf(this).call("fracas_server_receive", peerNumber(peer), bytes(message, "the message"));
  }

  /**
   * A peer's line is gone. Its number is not used for another.
   * @param {number} peer
   */
  disconnect(peer) {
    handleOf(this).call("fracas_server_disconnect", peerNumber(peer));
  }

  /**
   * Plays the ticks that are due after so much more real time.
   * @param {number} seconds
   */
  advance(seconds) {
    handleOf(this).call("fracas_server_advance", number(seconds, "the seconds"));
  }

  /** The messages to send, and to whom. Call it after each advance. */
  transmit() {
    const handle = handleOf(this);
    const { engine } = handle;
    /** @type {(import("./match.js").Message & { peer: number })[]} */
    const messages = [];
    for (;;) {
      handle.call("fracas_server_transmit", engine.out, engine.out + 8, engine.out + 16);
      const delivery = DELIVERIES[engine.u32(8)];
      if (delivery === "nothing") return messages;
      messages.push({ peer: Number(engine.u64()), delivery, bytes: engine.bytes(16) });
    }
  }

  /** The news since the last call, each with its `match`. */
  takeNotices() {
    return readNotices(handleOf(this).ask("fracas_server_take_notices").json());
  }
}

/**
 * @param {Handle} content
 * @param {string} options
 */
function newServer(content, options) {
  const { engine } = content;
  // The key goes without a length, so it borrows the far end of the place for results.
  const key = engine.out + 64;
  new Uint8Array(engine.view.buffer).set(crypto.getRandomValues(new Uint8Array(KEY_BYTES)), key);
  return content.make("server", "fracas_server_new", options, key);
}
