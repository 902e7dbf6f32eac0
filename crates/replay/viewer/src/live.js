// `fracas view --watch`: asks the server what is new, and carries the user's place over a reload.

import { byId, setText } from "./dom.js";

/** @import { Camera } from "./camera.js" */
/** @import { Playhead } from "./playhead.js" */

/** In milliseconds. */
const INTERVAL = 250;
const PLACE = "fracas-place";

/** @param {string} edition The page's own. */
export async function watch(edition) {
  try {
    /** @type {{ edition: string, error: string | null }} */
    const status = await (await fetch("status", { cache: "no-store" })).json();
    if (status.edition !== edition) return location.reload();
    setText(byId("live"), "watching");
    setText(byId("error-text"), status.error ?? "");
    byId("error").hidden = status.error === null;
  } catch {
    setText(byId("live"), "no longer watching");
  }
  setTimeout(watch, INTERVAL, edition);
}

/**
 * Goes back to where the page was before its reload, if it has had one, and sees to the next.
 * @param {Playhead} playhead
 * @param {Camera} camera
 */
export function keepPlace(playhead, camera) {
  const mode = /** @type {HTMLSelectElement} */ (byId("log-mode"));
  addEventListener("pagehide", () => {
    const { fragment, isPlaying, speed } = playhead;
    const place = { fragment, isPlaying, speed, view: camera.mode, mode: mode.value };
    sessionStorage.setItem(PLACE, JSON.stringify(place));
  });
  const place = JSON.parse(sessionStorage.getItem(PLACE) ?? "null");
  // The address cannot tell: it follows the playhead with a delay, so a reload may begin with an older one.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!place || arrival?.type !== "reload") return;
  playhead.follow(place.fragment);
  playhead.setSpeed(place.speed);
  [playhead.isPlaying, camera.mode, mode.value] = [place.isPlaying, place.view, place.mode];
}
