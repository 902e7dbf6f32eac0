// The teams' standing at the top of the page, and the list of units beside the arena.

import { share } from "./bodies.js";
import { byId, make, setText } from "./dom.js";
import { emblem } from "./sprites.js";
import { brief } from "./words.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Scene, Unit } from "./scene.js" */
/** @import { Track } from "./track.js" */

const MOST_LISTED = 40;

export class Roster {
  /** @type {Map<number, { row: HTMLElement, fill: HTMLElement, health: HTMLElement }>} */
  #rows = new Map();

  /**
   * @param {Track} track
   * @param {Playhead} playhead
   */
  constructor(track, playhead) {
    this.track = track;
    this.playhead = playhead;
    this.standings = track.teams.map((team) => {
      const standing = make("span", "standing");
      byId("teams").append(make("li", "", emblem(team), make("bdi", "", team.name), standing));
      return standing;
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    scene.teams.forEach(({ units, health }, team) => {
      setText(this.standings[team], `${units} ${units === 1 ? "unit" : "units"} · ${brief(health)}`);
    });
    byId("roster").hidden = this.playhead.selected >= 0;
    if (this.playhead.selected >= 0) return;

    const living = [...scene.units.values()].filter((unit) => !unit.isDead && !unit.isMinor);
    const listed = living.length > MOST_LISTED ? [] : living.sort((a, b) => a.entrant.id - b.entrant.id);
    const list = byId("roster-list");
    if (listed.length !== this.#rows.size || listed.some((unit) => !this.#rows.has(unit.entrant.id))) {
      this.#rows = new Map(listed.map((unit) => [unit.entrant.id, this.#rows.get(unit.entrant.id) ?? this.#row(unit)]));
      list.replaceChildren(...[...this.#rows.values()].map(({ row }) => row));
    }
    setText(
      byId("roster-note"),
      listed.length ? "click one for its stats" : `${living.length}; click one in the arena`,
    );
    for (const unit of listed) {
      const row = this.#rows.get(unit.entrant.id);
      if (!row) continue;
      row.fill.style.width = `${100 * share(unit.health, unit.maxHealth)}%`;
      setText(row.health, brief(unit.health));
    }
  }

  /** @param {Unit} unit */
  #row({ entrant }) {
    const team = this.track.teams[entrant.team];
    const [fill, health] = [make("span", "fill"), make("span", "health")];
    fill.style.background = team.colour;
    const row = make("button", "", emblem(team), make("bdi", "name", entrant.title), health, fill);
    row.addEventListener("click", () => this.playhead.select(entrant.id));
    return { row, fill, health };
  }
}
