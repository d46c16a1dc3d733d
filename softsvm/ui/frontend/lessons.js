// A lesson's own store, apart from the user's scene, and the progress that outlives a reload.

/** @import { Board } from "./board.js" */
/** @import { Options, Sandbox } from "./types.js" */

import { all } from "./dom.js";
import { Store } from "./store.js";

const KEY = "softsvm.lessons.1";

/** @returns {Record<string, any>} By lesson: its version, scene, options, and whether it is done. */
function progress() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {object} news
 */
function note(name, news) {
  const saved = progress();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...saved, [name]: { ...saved[name], ...news } }));
  } catch {
    // Storage is switched off, so the progress lasts as long as the page.
  }
}

/**
 * @param {Sandbox} sandbox
 * @param {Options} defaults
 * @param {boolean} present
 */
export function lessonStore({ name, scene, version }, defaults, present) {
  const saved = progress()[name]?.version === version ? progress()[name] : {};
  const options = { ...defaults, ...saved.options, lesson: name, present };
  const store = new Store({ ...scene, ...saved.scene }, options);
  store.addEventListener("settle", () =>
    note(name, { version, scene: store.scene, options: store.options }),
  );
  return store;
}

/**
 * @param {Board} board
 * @param {(name: string) => void} open Asks Streamlit for another lesson.
 */
export function listenToLessons(board, open) {
  const { sandbox } = board.settings;
  if (!sandbox) return;
  const buttons = all(board.root, "[data-lesson]");
  const tick = () => {
    for (const button of buttons) {
      const done = progress()[String(button.dataset.lesson)]?.done && !("onward" in button.dataset);
      button.classList.toggle("svm-done", Boolean(done));
    }
  };
  board.addEventListener("frame", () => {
    if (!board.current || !board.frame.solved) return;
    note(sandbox.name, { done: true });
    tick();
  });
  for (const button of buttons)
    button.addEventListener("click", () => open(String(button.dataset.lesson)));
  tick();
  board.notice.say(sandbox.notice, true);
}
