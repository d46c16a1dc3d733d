// Streamlit answers a lost connection with a dialog that blocks the page. The board has a quieter
// notice, and goes on taking edits, so that dialog is closed as it appears.

/** @import { Board } from "../../web/board.js" */

import { all } from "../../web/dom.js";

/** @param {Board} board */
export function closeConnectionDialog(board) {
  const watcher = new MutationObserver(() => {
    for (const dialog of all(document, "[data-testid=stDialog]")) {
      if (!dialog.textContent?.includes("Connection error")) continue;
      all(dialog, "button[aria-label=Close]")[0]?.click();
      board.refresh(); // which goes unanswered, and so brings up the notice
    }
  });
  // Dialogs are added to the body, or to a container directly in it.
  for (const parent of [document.body, ...document.body.children]) {
    watcher.observe(parent, { childList: true });
  }
  board.signal.addEventListener("abort", () => watcher.disconnect());
}
