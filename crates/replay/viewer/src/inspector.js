// The selected unit: its pools, target, effects, abilities, gear and stats.

import { share } from "./bodies.js";
import { byId, make, setText } from "./dom.js";
import { INK, effectColour } from "./palette.js";
import { emblem } from "./sprites.js";
import { exact } from "./words.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Moment, Sheet, Unit } from "./scene.js" */
/** @import { Entrant, Track } from "./track.js" */

/** They have bars instead. */
const POOLS = ["max_health", "max_mana"];

export class Inspector {
  /** @type {Entrant | undefined} */ #entrant;
  /** @type {Moment | undefined} */ #moment;
  /** What the button beside the whereabouts does. */
  #follow = () => {};

  /**
   * @param {Track} track
   * @param {Playhead} playhead
   */
  constructor(track, playhead) {
    this.track = track;
    this.playhead = playhead;
    byId("unit-close").addEventListener("click", () => playhead.select(-1));
    byId("unit-link").addEventListener("click", () => this.#follow());
  }

  /** @param {Moment} moment */
  show(moment) {
    const entrant = this.track.units.get(this.playhead.selected);
    byId("unit").hidden = !entrant;
    if (!entrant || (moment.scene === this.#moment?.scene && moment.time === this.#moment.time)) return;
    if (entrant !== this.#entrant) {
      const team = this.track.teams[entrant.team];
      byId("unit-name").replaceChildren(emblem(team), make("bdi", "", entrant.title));
      setText(byId("unit-kind"), `${entrant.name === null ? "" : `${entrant.kind} #${entrant.id} · `}${team.name}`);
    }
    [this.#entrant, this.#moment] = [entrant, moment];

    const { sheet, units } = moment.scene;
    const unit = units.get(entrant.id);
    this.#showWhereabouts(entrant, unit, moment);
    byId("unit-pools").replaceChildren(...(unit ? this.#pools(unit) : []));
    byId("unit-chips").replaceChildren(...this.#chips(sheet, moment.time));
    byId("unit-stats").replaceChildren(...stats(sheet));
  }

  /**
   * @param {Entrant} entrant
   * @param {Unit | undefined} unit
   * @param {Moment} moment
   */
  #showWhereabouts({ death }, unit, { position }) {
    let [words, link] = ["not on the field", ""];
    if (death && death.tick <= position) {
      [words, link] = ["dead", "go to its last moment"];
      this.#follow = () => this.playhead.stopAt(death.tick - 1);
    } else if (unit && !unit.isDead) {
      const target = this.track.units.get(unit.target ?? -1);
      const casting = unit.casting ? ` · casting ${unit.casting}` : "";
      words = `at ${unit.x.toFixed(2)}, ${unit.y.toFixed(2)}${casting} · ${target ? "target" : "no target"}`;
      link = target?.title ?? "";
      this.#follow = () => this.playhead.select(target?.id ?? -1);
    }
    setText(byId("unit-where"), words);
    setText(byId("unit-link"), link);
    byId("unit-link").hidden = !link;
  }

  /** @param {Unit} unit */
  #pools({ health, maxHealth, shield, mana, maxMana, team }) {
    const pools = [pool("health", health, maxHealth, this.track.teams[team].colour)];
    if (shield > 0) pools.push(pool("shield", shield, maxHealth, INK.shield));
    if (maxMana > 0) pools.push(pool("mana", mana, maxMana, INK.mana));
    return pools;
  }

  /**
   * @param {Sheet} sheet
   * @param {number} time
   */
  #chips(sheet, time) {
    const all = (/** @type {string} */ group) => [...(sheet.get(group) ?? [])];
    const times = (/** @type {number} */ count) => (count > 1 ? `×${count}` : "");
    const left = (/** @type {string} */ group, /** @type {string} */ name) => {
      const end = sheet.get(group)?.get(name);
      return end === undefined ? "" : `${((end - time) / this.track.index.tickRate).toFixed(1)} s`;
    };
    const effects = all("effect").map(([name, stacks]) => {
      const pip = make("i", "pip");
      pip.style.background = effectColour(name);
      return chip([pip, name], times(stacks), left("effect_end", name));
    });
    const abilities = all("charges").map(([name, charges]) =>
      chip([name], charges ? times(charges) : "", left("charge_due", name)),
    );
    const gear = [...all("item"), ...all("talent")].map(([name, count]) => chip([name], times(count)));
    const counters = all("counter").map(([name, value]) => chip([name], exact(value)));
    const states = all("state").map(([name]) => make("span", "chip state", name));
    return Object.entries({ effects: [...states, ...effects], abilities, gear, counters })
      .filter(([, chips]) => chips.length)
      .flatMap(([heading, chips]) => [make("dt", "", heading), make("dd", "", ...chips)]);
  }
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} most
 * @param {string} colour
 */
function pool(name, value, most, colour) {
  const fill = make("span", "fill");
  Object.assign(fill.style, { width: `${100 * share(value, most)}%`, background: colour });
  const numbers = make("span", "numbers", make("b", "", exact(value)), name === "shield" ? "" : ` / ${exact(most)}`);
  return make("div", `pool ${name}`, make("span", "label", name), make("span", "bar", fill), numbers);
}

/**
 * @param {(Node | string)[]} head
 * @param {...string} notes
 */
function chip(head, ...notes) {
  return make("span", "chip", ...head, ...notes.filter(Boolean).map((note) => make("small", "", note)));
}

/** @param {Sheet} sheet */
function stats(sheet) {
  const kills = sheet.get("unit")?.get("kills");
  const shown = [...(sheet.get("stat") ?? [])].filter(([name]) => !POOLS.includes(name));
  return [...shown, ...(kills ? [/** @type {const} */ (["kills", kills])] : [])].map(([name, value]) => {
    const base = sheet.get("base")?.get(name) ?? value;
    const arrow = base === value ? "" : make("small", "", value > base ? "▲" : "▼");
    const row = make("div", "", make("dt", "", name), make("dd", "", arrow, exact(value)));
    row.title = base === value ? name : `${name} is ${exact(base)} without modifiers`;
    return row;
  });
}
