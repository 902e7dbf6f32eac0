// The buttons, the keys, the clock and the page's address.

import { byId, make, setText } from "./dom.js";
import { SPEEDS } from "./playhead.js";
import { clock } from "./words.js";

/** @import { Camera } from "./camera.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Moment } from "./scene.js" */

/** In milliseconds. Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY = 200;
const PAN = 60;

export class Controls {
  #speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  #addressTimer = 0;

  /**
   * @param {Playhead} playhead
   * @param {Camera} camera
   */
  constructor(playhead, camera) {
    this.playhead = playhead;
    this.#speed.append(...SPEEDS.map((speed) => Object.assign(make("option", "", `${speed}×`), { value: speed })));
    this.#speed.addEventListener("change", () => playhead.setSpeed(Number(this.#speed.value)));
    // Not `location`, which the page itself may have rewritten since.
    addEventListener("hashchange", ({ newURL }) => playhead.follow(new URL(newURL).hash));

    const actions = this.#actions(camera);
    for (const { button, act } of actions) {
      if (button) byId(button).addEventListener("click", () => (act(), playhead.changed()));
    }
    // A control that was clicked gives the keys back to the page.
    addEventListener(
      "click",
      ({ detail }) => detail && document.querySelector("button:focus") && byId("arena").focus(),
    );
    addEventListener("keydown", (event) => {
      const { key, shiftKey, target } = event;
      const isOwnKey =
        target instanceof HTMLSelectElement
          ? /^Arrow[UD]/.test(key)
          : key === " " && target instanceof HTMLButtonElement;
      if (event.ctrlKey || event.metaKey || event.altKey || isOwnKey) return;
      const pressed = key.length === 1 ? key.toLowerCase() : `${shiftKey ? "Shift+" : ""}${key}`;
      const action = actions.find(({ keys }) => keys.includes(pressed));
      if (!action) return;
      event.preventDefault();
      action.act();
      playhead.changed();
    });
  }

  /** @param {Camera} camera */
  #actions(camera) {
    const { playhead } = this;
    const { deaths, index, firstTick, lastTick } = playhead.track;
    const help = /** @type {HTMLDialogElement} */ (byId("help"));
    const shift = (/** @type {number} */ by) => playhead.setSpeed(SPEEDS[SPEEDS.indexOf(playhead.speed) + by]);
    const nextDeath = () => deaths.find(({ tick }) => tick > playhead.tick)?.tick ?? lastTick;
    const lastDeath = () => deaths.findLast(({ tick }) => tick < playhead.tick)?.tick ?? firstTick;
    return [
      { keys: [" "], button: "play", act: () => playhead.toggle() },
      { keys: ["ArrowLeft", ","], button: "back", act: () => playhead.stopAt(playhead.tick - 1) },
      { keys: ["ArrowRight", "."], button: "forward", act: () => playhead.stopAt(playhead.tick + 1) },
      { keys: ["Shift+ArrowLeft"], act: () => playhead.seek(playhead.tick - index.tickRate) },
      { keys: ["Shift+ArrowRight"], act: () => playhead.seek(playhead.tick + index.tickRate) },
      { keys: ["Home"], button: "start", act: () => playhead.seek(firstTick) },
      { keys: ["End"], button: "end", act: () => playhead.stopAt(lastTick) },
      { keys: ["["], act: () => playhead.stopAt(lastDeath()) },
      { keys: ["]"], act: () => playhead.stopAt(nextDeath()) },
      { keys: ["ArrowUp"], act: () => shift(1) },
      { keys: ["ArrowDown"], act: () => shift(-1) },
      { keys: ["+", "="], button: "zoom-in", act: () => camera.zoom(1.4) },
      { keys: ["-"], button: "zoom-out", act: () => camera.zoom(1 / 1.4) },
      { keys: ["0"], button: "fit", act: () => camera.fit() },
      { keys: ["f"], button: "follow", act: () => camera.follow() },
      { keys: ["w"], act: () => camera.pan(0, PAN) },
      { keys: ["a"], act: () => camera.pan(PAN, 0) },
      { keys: ["s"], act: () => camera.pan(0, -PAN) },
      { keys: ["d"], act: () => camera.pan(-PAN, 0) },
      { keys: ["l"], button: "link", act: () => this.#copyLink() },
      { keys: ["?"], button: "keys", act: () => (help.open ? help.close() : help.show()) },
      { keys: ["Escape"], act: () => (help.open ? help.close() : playhead.select(-1)) },
    ];
  }

  async #copyLink() {
    history.replaceState(null, "", this.playhead.fragment);
    let answer = "Copied";
    try {
      await navigator.clipboard.writeText(location.href);
    } catch {
      answer = "It is in the address bar";
    }
    setText(byId("link"), answer);
    setTimeout(() => setText(byId("link"), "Copy link"), 1500);
  }

  /** @param {Moment} moment */
  show({ time, scene }) {
    const { playhead } = this;
    const { index, teams } = playhead.track;
    byId("play").setAttribute("aria-label", playhead.isPlaying ? "Pause" : "Play");
    this.#speed.value = String(playhead.speed);
    setText(byId("clock"), clock(time / index.tickRate, 2));
    setText(byId("length"), clock(index.lastTime / index.tickRate, 2));
    setText(byId("tick"), String(playhead.tick));

    const winner = teams[scene.winner ?? -1];
    const verdict = winner ? `victory for ${winner.name}` : (scene.outcome ?? (scene.isPaused ? "paused" : ""));
    setText(byId("verdict"), verdict);
    byId("verdict").style.color = winner?.colour ?? "";

    clearTimeout(this.#addressTimer);
    // The end is left out, so that a reload plays the battle again.
    if (playhead.isPlaying || (playhead.tick === index.lastTick && !location.hash)) return;
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", playhead.fragment), ADDRESS_DELAY);
  }
}
