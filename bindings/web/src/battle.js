import { EVENT, EVENT_LISTS, MARKER, NONE, STATE, UNIT } from "./abi.js";
import { bytes, json, noOtherKeys, number, object, text, unfit, whole, whole64 } from "./arguments.js";
import { Controls } from "./controls.js";
import { FracasError } from "./error.js";
import { Handle, Resource, handleOf } from "./handle.js";
import { readEvent, readMarker, readState, readUnit } from "./records.js";

/** @import { Command } from "./commands.js" */
/** @import { Bytes, Content } from "./content.js" */
/** @import { BattleEvent, Marker, State, Unit } from "./records.js" */

/**
 * @typedef {object} ClockOptions
 * @property {number} [catch_up] The most ticks in one frame; at first 5.
 * @property {number} [longest_frame] A longer frame counts for so many seconds; at first 0.25.
 */

/**
 * @typedef {object} PlayOptions
 * @property {"inputs" | "all"} [record] Keeps a replay. "all" adds the view track.
 * @property {"tuned" | "portable" | "plain"} [code_path] All three give the same bits.
 */

/** @typedef {ClockOptions & PlayOptions & { seed?: bigint | number }} BattleOptions */
/** @typedef {(typeof EVENT_LISTS)[number]} EventList */

/**
 * News of a match or a replay, with the fields of `fracas join --json`.
 * @typedef {{ event: string, message: string, checksum?: bigint, [field: string]: unknown }} Notice
 */

/**
 * @typedef {object} UnitDetails
 * @property {number} id
 * @property {string | null} name
 * @property {string} kind
 * @property {string} team
 * @property {number | null} player
 * @property {boolean} alive
 * @property {[number, number]} position
 * @property {number} health
 * @property {number} shield
 * @property {number} mana
 * @property {number} damage_dealt
 * @property {number} damage_taken
 * @property {number} kills
 * @property {Record<string, number>} stats
 * @property {Record<string, number>} counters
 * @property {{ name: string, stacks: number, source: number, ticks_left: number | null }[]} effects
 * @property {{ name: string, charges: number, max_charges: number, cooldown_left: number }[]} abilities
 * @property {string[]} items
 * @property {string[]} talents
 */

/** @type {(unit: number) => number} */
const id = (unit) => whole(unit, "a unit's id");

/** @param {EventList} list */
function listNumber(list) {
  if (!EVENT_LISTS.includes(list)) throw unfit("a list of events", `one of ${EVENT_LISTS.join(", ")}`, list);
  return EVENT_LISTS.indexOf(list);
}

/**
 * Makes a battle's handle, in the guise of options: so `new Battle` takes it over, and the public type shows nothing.
 * @param {Content} content
 * @param {string} name
 * @param {import("./engine.js").Argument[]} values
 */
export function opened(content, name, ...values) {
  return /** @type {BattleOptions} */ (
    /** @type {unknown} */ (handleOf(content, "content").make("battle", name, ...values))
  );
}

/** @type {(notices: any[]) => Notice[]} */
export function readNotices(notices) {
  return notices.map((notice) => (notice.checksum ? { ...notice, checksum: BigInt(notice.checksum) } : notice));
}

/** A battle's state in memory. It never changes. */
export class Snapshot extends Resource {
  /** Also keeps other objects from passing for one in TypeScript. */
  get [Symbol.toStringTag]() {
    return "Snapshot";
  }
}

/** A battle that is played here, or a replay. A seat in a match is one too, and all are advanced and drawn alike. */
export class Battle extends Resource {
  #handle;
  /** @type {Map<number, string>} */
  #labels = new Map();

  /**
   * @param {Content} content
   * @param {BattleOptions} [options] Without a `seed` it has the content's.
   */
  constructor(content, options = {}) {
    super(options instanceof Handle ? options : newBattle(content, options));
    this.#handle = handleOf(this);
    /** @readonly */
    this.content = content;
  }

  /**
   * Goes on from a save of this content.
   * @param {Content} content
   * @param {Bytes} save
   * @param {ClockOptions & PlayOptions} [options]
   */
  static fromSave(content, save, options = {}) {
    const values = [bytes(save, "the save"), json(options, "the options")];
    return new Battle(content, opened(content, "fracas_battle_from_save", ...values));
  }

  /**
   * Plays a replay of this content, and holds it to its checksums.
   * @param {Content} content
   * @param {Bytes} replay
   * @param {ClockOptions} [options]
   */
  static fromReplay(content, replay, options = {}) {
    const values = [bytes(replay, "the replay"), json(options, "the options")];
    return new Battle(content, opened(content, "fracas_battle_from_replay", ...values));
  }

  /**
   * One frame: plays the ticks that are due after so much more real time.
   * @param {number} seconds
   */
  advance(seconds) {
    this.#handle.call("fracas_battle_advance", number(seconds, "the seconds"));
  }

  /** A frame of exactly one tick. */
  step() {
    this.#handle.call("fracas_battle_step");
  }

  /**
   * Plays ticks at once, without events. It stops at the outcome, and in a pause with no command left.
   * @param {number | bigint} [ticks] At most so many.
   */
  run(ticks = 2n ** 64n - 1n) {
    this.#handle.call("fracas_battle_run", whole64(ticks, "the ticks"));
  }

  /**
   * Takes a replay forward or back, without events.
   * @param {number | bigint} tick
   */
  seek(tick) {
    this.#handle.call("fracas_battle_seek", whole64(tick, "the tick"));
  }

  /** @param {number} speed It is clamped to between 0.25 and 16. */
  setSpeed(speed) {
    this.#handle.call("fracas_battle_set_speed", number(speed, "the speed"));
  }

  /**
   * While the clock is held, as for a menu, a frame plays no tick.
   * @param {boolean} isHeld
   */
  setHeld(isHeld) {
    this.#handle.call("fracas_battle_set_held", isHeld ? 1 : 0);
  }

  /** A player's input. Until it is touched, the stand-in plays. In a match it is always that of the own seat. */
  controls(player = 0) {
    return new Controls(this.#handle, whole(player, "the player"));
  }

  /**
   * Queues a command, or in a match asks for it. One that cannot apply gives the event "rejected".
   * @param {Command} command
   */
  command(command) {
    this.#handle.call("fracas_battle_command", json(command, "a command"));
  }

  /** @returns {State} */
  state() {
    const { out } = this.#handle.engine;
    return readState(this.#handle.call("fracas_battle_state", out, STATE.SIZE).view, out, this.content);
  }

  /**
   * All living units, in no fixed order: know them by their ids.
   * @param {Unit[]} [into] An earlier result. It and its objects are overwritten, so no garbage is made for each unit.
   */
  units(into = []) {
    return this.#read(into, UNIT.SIZE, readUnit, this.content, "fracas_battle_units");
  }

  /** @param {Marker[]} [into] As for `units`. */
  projectiles(into = []) {
    return this.#read(into, MARKER.SIZE, readMarker, this.#label, "fracas_battle_projectiles");
  }

  /** @param {Marker[]} [into] As for `units`. */
  zones(into = []) {
    return this.#read(into, MARKER.SIZE, readMarker, this.#label, "fracas_battle_zones");
  }

  /**
   * The last frame's events, in order.
   * @param {EventList} [list] Only a predicting client has others than "new".
   * @param {BattleEvent[]} [into] As for `units`.
   */
  events(list = "new", into = []) {
    return this.#read(into, EVENT.SIZE, readEvent, this.#label, "fracas_battle_events", listNumber(list));
  }

  /**
   * Every field of the event at an index of `events`, as `fracas run --log-json` has them.
   * @param {number} index
   * @param {EventList} [list]
   * @returns {{ event: string, tick: number, [field: string]: unknown }}
   */
  describeEvent(index, list = "new") {
    return this.#handle.ask("fracas_battle_describe_event", listNumber(list), whole(index, "the index")).json();
  }

  /**
   * All about a unit, living or dead.
   * @param {number} unit
   * @returns {UnitDetails}
   */
  describeUnit(unit) {
    return this.#handle.ask("fracas_battle_describe_unit", id(unit)).json();
  }

  /**
   * The id of the unit with this name, living or dead, or null.
   * @param {string} name
   */
  findUnit(name) {
    const unit = this.#handle.ask("fracas_battle_find_unit", text(name, "the name")).u32();
    return unit === NONE ? null : unit;
  }

  /**
   * @param {number} unit
   * @param {string} stat
   */
  stat(unit, stat) {
    return this.#handle.ask("fracas_battle_stat", id(unit), text(stat, "the stat")).f64();
  }

  /**
   * @param {number} unit
   * @param {string} counter
   */
  counter(unit, counter) {
    return this.#handle.ask("fracas_battle_counter", id(unit), text(counter, "the counter")).f64();
  }

  /**
   * A unit's stacks or copies of an effect.
   * @param {number} unit
   * @param {string} effect
   */
  stacks(unit, effect) {
    return this.#handle.ask("fracas_battle_stacks", id(unit), text(effect, "the effect")).u32();
  }

  /**
   * The casts of an ability that a unit has ready, and the seconds until the next.
   * @param {number} unit
   * @param {string} ability
   */
  ability(unit, ability) {
    const { engine } = this.#handle;
    this.#handle.call("fracas_battle_ability", id(unit), text(ability, "the ability"), engine.out, engine.out + 8);
    return { charges: engine.u32(), cooldown_left: engine.f64(8) };
  }

  /**
   * The items or talents among which a player must choose. It is empty if no offer waits.
   * @param {number} [player] By default the own seat in a match, and otherwise 0.
   * @returns {string[]}
   */
  offer(player) {
    return this.#handle.ask("fracas_battle_offer", player === undefined ? NONE : whole(player, "the player")).json();
  }

  /** The news of a match or a replay since the last call. After "resynced", build the view anew. */
  takeNotices() {
    return readNotices(this.#handle.ask("fracas_battle_take_notices").json());
  }

  /** 64 bits that stand for the whole state. */
  checksum() {
    return this.#handle.ask("fracas_battle_checksum").u64();
  }

  /** A copy of the battle as it is now, with its queued commands. */
  snapshot() {
    return new Snapshot(this.#handle.make("snapshot", "fracas_battle_snapshot"));
  }

  /**
   * Goes back to a snapshot of the same content. A recording starts again from there.
   * @param {Snapshot} snapshot
   */
  restore(snapshot) {
    const handle = handleOf(snapshot, "snapshot");
    if (handle.engine !== this.#handle.engine) {
      throw new FracasError("bad_handle", "the snapshot is of another instance of Fracas");
    }
    this.#handle.call("fracas_battle_restore", handle.number);
  }

  /**
   * The battle as bytes, which go on on any machine.
   * @param {{ with_content?: boolean }} [options] With its content, as at first, a save needs no other file.
   */
  save(options = {}) {
    const { with_content = true, ...rest } = object(options, "the options");
    noOtherKeys(rest, "the options");
    return this.#handle.ask("fracas_battle_save", with_content ? 1 : 0).bytes();
  }

  /** The replay of all that a battle with the option `record` has played. The recording goes on. */
  replay() {
    return this.#handle.ask("fracas_battle_replay").bytes();
  }

  #label = (/** @type {number} */ label) => {
    if (!this.#labels.has(label)) this.#labels.set(label, this.#handle.ask("fracas_battle_label", label).text());
    return /** @type {string} */ (this.#labels.get(label));
  };

  /**
   * @template Record, Names
   * @param {Record[]} into
   * @param {number} size
   * @param {(record: Record, view: DataView, at: number, names: Names) => void} read
   * @param {Names} names
   * @param {string} name
   * @param {number[]} values
   */
  #read(into, size, read, names, name, ...values) {
    if (!Array.isArray(into)) throw unfit('"into"', "an array", into);
    const { engine } = this.#handle;
    const { start, count } = engine.array(size, (...room) => this.#handle.ask(name, ...values, ...room, size));
    let { view } = engine;
    let known = this.#labels.size;
    for (let index = 0; index < count; index++) {
      read((into[index] ??= /** @type {Record} */ ({})), view, start + index * size, names);
      // A new label was a call, in which memory may have grown.
      if (known !== this.#labels.size) [view, known] = [engine.view, this.#labels.size];
    }
    into.length = count;
    return into;
  }
}

/**
 * @param {Content} content
 * @param {BattleOptions} options
 */
function newBattle(content, options) {
  const { seed = content?.seed ?? 0, ...rest } = object(options, "the options");
  return opened(content, "fracas_battle_new", whole64(seed, "the seed"), json(rest, "the options"));
}
