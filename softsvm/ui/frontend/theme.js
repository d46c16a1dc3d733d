// Follows Streamlit's light or dark theme with the palette's colours.

/** @import { Board } from "./board.js" */

/** @param {Board} board */
export function followTheme(board) {
  const app = document.querySelector(".stApp") ?? document.body;
  const apply = () => {
    board.dark = getComputedStyle(app).colorScheme === "dark";
    for (const [meaning, colour] of Object.entries(board.colours)) {
      document.body.style.setProperty(`--svm-${meaning}`, colour);
    }
    board.refresh();
  };
  const watcher = new MutationObserver(apply);
  watcher.observe(app, { attributeFilter: ["class"] });
  board.signal.addEventListener("abort", () => watcher.disconnect());
  apply();
}
