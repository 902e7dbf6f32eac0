// Copies a command, and shows it at the foot of the window.

const bar = /** @type {HTMLElement} */ (document.getElementById("copied"));
const [status, shown] = bar.children;

/** @param {string} command */
export async function copy(command) {
  shown.textContent = command;
  bar.hidden = false;
  try {
    await navigator.clipboard.writeText(command);
    status.textContent = "Copied";
  } catch {
    // A page that is served without HTTPS, or in a frame, has no clipboard.
    getSelection()?.selectAllChildren(shown);
    status.textContent = "Copy this";
  }
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") bar.hidden = true;
});
