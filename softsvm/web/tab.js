// For a host that has a browser tab to itself. It keeps the scene in the address bar, and in the
// tab's own storage, which also has room for a scene too long for a link, for edits not yet solved,
// and for the history.

/** @import { Board } from "./board.js" */
/** @import { Store } from "./store.js" */
/** @import { Scene } from "./types.js" */

import { linkOf, sayTooLong } from "./share.js";

const KEY = "softsvm.tab.1";
const IN_THIS_TAB = "tab"; // as in scene/link.py
const MOST_HISTORY_CHARACTERS = 1_000_000;
// Browsers refuse more than about a hundred changes of address in ten seconds.
const ADDRESS_PAUSE_MS = 120;

export class Tab {
  /** What the address says of the scene. It outlives a change of page. */
  token = new URLSearchParams(location.search).get("s");
  /** @type {Scene | null} A stand-in for a link that could not be opened. */
  #standIn = null;

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    store.addEventListener("settle", () => this.#save());
  }

  /** Leave the address alone until the present scene is edited: it may open after an upgrade. */
  spareAddress() {
    this.#standIn = this.store.scene;
  }

  /** After a reload, go on where this tab was. Returns whether there was anything to go on with. */
  restore() {
    const { store, token } = this;
    try {
      const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
      if (!token || saved?.token !== token) return false;
      store.scene = { ...store.scene, ...saved.scene };
      store.options = { ...store.options, ...saved.options };
      [store.past, store.future] = [saved.past, saved.future];
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Board} board */
  follow(board) {
    let [last, timer] = [-Infinity, 0];
    const write = () => {
      if (this.#writeAddress(board)) last = performance.now();
    };
    board.addEventListener("frame", () => {
      clearTimeout(timer);
      if (performance.now() - last > ADDRESS_PAUSE_MS) write();
      else timer = setTimeout(write, ADDRESS_PAUSE_MS);
    });
  }

  /**
   * @param {Board} board
   * @returns {boolean} Whether the address changed.
   */
  #writeAddress(board) {
    if (!board.current || board.signal.aborted || board.store.scene === this.#standIn) return false;
    // A sandbox's scene is not the user's, whose token stays as it was.
    if (board.store === this.store) {
      const token = linkOf(board)?.searchParams.get("s") ?? IN_THIS_TAB;
      if (token === IN_THIS_TAB && this.token !== token) sayTooLong(board);
      this.token = token;
    }
    const address = new URL(location.href);
    for (const [name, value] of Object.entries(board.settings.query)) {
      address.searchParams.set(name, value);
    }
    if (this.token) address.searchParams.set("s", this.token);
    if (address.href === location.href) return false;
    history.replaceState(history.state, "", address);
    this.#save();
    return true;
  }

  #save() {
    const { scene, options, past, future } = this.store;
    let room = MOST_HISTORY_CHARACTERS;
    /** @param {object} step */
    const overflows = (step) => {
      room -= JSON.stringify(step).length;
      return room < 0;
    };
    /** @param {object[]} steps */
    const latestThatFit = (steps) => steps.slice(1 + steps.findLastIndex(overflows));
    const steps = { past: latestThatFit(past), future: latestThatFit(future) };
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ token: this.token, scene, options, ...steps }));
    } catch {
      // Storage is switched off. The address still holds every scene that fits it.
    }
  }
}
