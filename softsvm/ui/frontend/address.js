// Keeps the scene in the address bar, and in the tab's own storage, which also has room for a
// scene too long for a link, for edits not yet solved, and for the history.

/** @import { Board } from "./board.js" */
/** @import { Store } from "./store.js" */
/** @import { Scene } from "./types.js" */

const KEY = "softsvm.tab.1";
const IN_THIS_TAB = "tab"; // as in scene/link.py
const MOST_HISTORY_CHARACTERS = 1_000_000;
// Browsers refuse more than about a hundred changes of address in ten seconds.
const ADDRESS_PAUSE_MS = 120;

/** @type {Scene | null} A stand-in for a link that could not be opened. */
let standIn = null;
/** What this tab's address says of the scene. Streamlit drops it on a change of page. */
let token = new URLSearchParams(location.search).get("s");

/**
 * Leave the address alone until this scene is edited: it may still open after an upgrade.
 * @param {Scene} scene
 */
export function spareAddress(scene) {
  standIn = scene;
}

/** @param {Store} store */
export function save({ scene, options, past, future }) {
  let room = MOST_HISTORY_CHARACTERS;
  /** @param {object[]} steps The latest that fit. */
  const latest = (steps) =>
    steps.slice(
      1 +
        steps.findLastIndex((step) => {
          room -= JSON.stringify(step).length;
          return room < 0;
        }),
    );
  try {
    const saved = { token, scene, options, past: latest(past), future: latest(future) };
    sessionStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Storage is switched off. The address still holds every scene that fits it.
  }
}

/**
 * After a reload, go on where this tab was.
 * @param {Store} store
 * @returns {boolean} Whether there was anything to go on with.
 */
export function restore(store) {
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

/**
 * The address of the present scene, or null if it would be too long.
 * @param {Board} board
 */
function linkOf({ frame, settings }) {
  const address = new URL(location.href);
  address.searchParams.set("s", frame.link ?? "");
  return frame.link && address.href.length <= settings.limits.link ? address : null;
}

/** @param {Board} board */
export function followInAddress(board) {
  let [last, timer] = [-Infinity, 0];
  const write = () => {
    if (!board.current || board.signal.aborted || board.store.scene === standIn) return;
    const address = new URL(location.href);
    // A lesson's scene is not the user's, whose token stays as it was.
    const { sandbox } = board.settings;
    const next = sandbox ? token : (linkOf(board)?.searchParams.get("s") ?? IN_THIS_TAB);
    if (next === IN_THIS_TAB && token !== next) board.notice.say(tooLong(board));
    token = next;
    if (sandbox) address.searchParams.set("lesson", sandbox.name);
    if (token) address.searchParams.set("s", token);
    if (address.href === location.href) return;
    last = performance.now();
    history.replaceState(history.state, "", address);
    if (!sandbox) save(board.store);
  };
  board.addEventListener("frame", () => {
    clearTimeout(timer);
    if (performance.now() - last > ADDRESS_PAUSE_MS) write();
    else timer = setTimeout(write, ADDRESS_PAUSE_MS);
  });
}

/** @param {Board} board */
function tooLong({ settings }) {
  const limit = settings.limits.link.toLocaleString("en");
  return `This scene is too long for a link (${limit} characters). To pass it on, use Share, Scene file.`;
}

/** @param {Board} board */
export async function copyLink(board) {
  while (!board.current) {
    await new Promise((next) => board.addEventListener("frame", next, { once: true }));
  }
  const link = linkOf(board);
  if (!link) return board.notice.say(tooLong(board));
  try {
    await navigator.clipboard.writeText(link.href);
    board.notice.say("Link copied.");
  } catch {
    // Without HTTPS, a page has no clipboard.
    prompt("Copy this link:", link.href);
  }
}
