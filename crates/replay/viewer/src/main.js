// Opens the page's battle, and draws a frame whenever something has changed.

import { Arena } from "./arena.js";
import { unpack } from "./bytes.js";
import { Controls } from "./controls.js";
import { byId, make, setText } from "./dom.js";
import { Inspector } from "./inspector.js";
import { keepPlace, watch } from "./live.js";
import { Log } from "./log.js";
import { Playhead } from "./playhead.js";
import { Roster } from "./roster.js";
import { Stage } from "./scene.js";
import { Timeline } from "./timeline.js";
import { Track } from "./track.js";
import { printable } from "./words.js";

/** @import { Index } from "./track.js" */

/** In milliseconds. While the battle plays, text changes no faster than it can be read. */
const PANEL_INTERVAL = 125;
/** Nor does it take more than about this share of the time. */
const PANEL_SHARE = 1 / 25;

/**
 * @param {Index} index
 * @param {boolean} isLive
 */
function present(index, isLive) {
  let [isAsked, lastFrame, panelsDue] = [false, NaN, 0];
  const ask = () => {
    if (!isAsked) requestAnimationFrame(frame);
    isAsked = true;
  };
  const track = new Track(index, ask);
  const playhead = new Playhead(track, ask);
  const stage = new Stage(track);
  const arena = new Arena(track, playhead);
  const timeline = new Timeline(track, playhead);
  const controls = new Controls(playhead, arena.camera);
  const roster = new Roster(track, playhead);
  const inspector = new Inspector(track, playhead);
  const log = new Log(track, playhead);

  /** @param {number} now */
  function frame(now) {
    isAsked = false;
    const before = playhead.position;
    playhead.advance((now - lastFrame) / 1000 || 0);
    // Where frames pass over whole ticks, nobody could see between them, and one scene is half the work of two.
    const moment = stage.momentAt(
      playhead.position - before > 1.5 ? playhead.tick : playhead.position,
      playhead.selected,
    );
    lastFrame = moment && playhead.isPlaying ? now : NaN;
    if (!moment) return;
    if (playhead.isPlaying) ask();
    arena.show(moment);
    timeline.show();
    controls.show(moment);
    if (playhead.isPlaying && now < panelsDue) return;
    const start = performance.now();
    roster.show(moment.scene);
    inspector.show(moment);
    log.show(moment);
    panelsDue = now + Math.min(Math.max((performance.now() - start) / PANEL_SHARE, PANEL_INTERVAL), 4 * PANEL_INTERVAL);
  }

  setText(byId("seed"), `seed ${index.seed}`);
  const isLinked = playhead.follow(location.hash);
  playhead.isPlaying = !isLinked && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isLive) keepPlace(playhead, arena.camera);
}

/** @type {{ title: string, notices: string[], edition: string | null, battle: Index | null }} */
const page = JSON.parse(new TextDecoder().decode(await unpack("index")));
document.title = `${printable(page.title) || "A battle"} · Fracas`;
setText(byId("title"), printable(page.title) || "A battle");
byId("notices").replaceChildren(...page.notices.map((notice) => make("p", "", printable(notice))));
document.body.classList.toggle("empty", !page.battle);
if (page.battle) present(page.battle, page.edition !== null);
if (page.edition !== null) watch(page.edition);
