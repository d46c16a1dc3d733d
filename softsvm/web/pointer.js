// Mouse and touch on the plots: add, select, drag, pan, pinch and hover.

/** @import { Board } from "./board.js" */
/** @import { Pair } from "./types.js" */
/** @typedef {{move: (pixel: Pair) => void, tap: (event: PointerEvent) => void}} Gesture */

import { add, placeAt } from "./actions.js";
import { isMainPress } from "./dom.js";
import { moved } from "./edits.js";
import { steer } from "./handles.js";

// In pixels: how near a mark counts as on it, and how far a tap may slip.
const REACH = { mouse: 12, touch: 22 };
export const SLIP = { mouse: 3, touch: 8 };
const WHEEL_PAUSE_MS = 180;

/** @param {PointerEvent} event */
const device = (event) => (event.pointerType === "touch" ? "touch" : "mouse");

/**
 * The point under a pixel, by the scene itself: the picture may be a frame behind.
 * @param {Board} board
 * @param {Pair} pixel
 * @param {number} reach
 */
function rowAt({ store, viewport }, [x, y], reach) {
  const { x1, x2 } = store.scene;
  /** @type {number | null} */
  let row = null;
  let least = reach;
  for (let i = 0; i < x1.length; i++) {
    const away = Math.hypot(viewport.pixelX(x1[i]) - x, viewport.pixelY(x2[i]) - y);
    if (away <= least) [row, least] = [i, away];
  }
  return row;
}

/**
 * @param {Board} board
 * @param {Pair} start
 * @param {number} row
 * @returns {Gesture}
 */
function dragging(board, start, row) {
  const { store, viewport } = board;
  const dx = viewport.pixelX(store.scene.x1[row]) - start[0];
  const dy = viewport.pixelY(store.scene.x2[row]) - start[1];
  const count = store.scene.y.length;
  store.point("selected", row);
  return {
    move([x, y]) {
      // New points may have arrived under the hand.
      if (store.scene.y.length !== count || !board.mayMove(row)) return;
      store.hold(moved(store.scene, row, placeAt(board, [x + dx, y + dy])));
    },
    tap() {},
  };
}

/**
 * @param {Board} board
 * @param {Pair} pixel
 * @param {number} reach
 * @returns {number} The handle of the user's own line under a pixel, or −1.
 */
function handleAt({ frame, viewport }, [x, y], reach) {
  const distances = (frame.handles ?? []).map(([a, b]) =>
    Math.hypot(viewport.pixelX(a) - x, viewport.pixelY(b) - y),
  );
  return Math.min(...distances) <= reach + 4 ? distances.lastIndexOf(Math.min(...distances)) : -1;
}

/**
 * @param {Board} board
 * @param {number} handle
 * @returns {Gesture}
 */
function steering(board, handle) {
  return { move: (pixel) => steer(board, handle, pixel), tap() {} };
}

/**
 * @param {Board} board
 * @param {Pair} start
 * @returns {Gesture}
 */
function panning(board, start) {
  const { store, viewport, settings } = board;
  return {
    move: (to) => store.hold({ view: viewport.carried(start, to, 1, settings.limits.coordinate) }),
    tap: (event) => add(board, start, event.shiftKey),
  };
}

/**
 * @param {Board} board
 * @param {Map<number, Pair>} fingers
 * @returns {Gesture}
 */
function pinching({ store, viewport, settings }, fingers) {
  /** @returns {[Pair, number]} */
  const measure = () => {
    const [[ax, ay], [bx, by]] = fingers.values();
    return [[(ax + bx) / 2, (ay + by) / 2], Math.hypot(ax - bx, ay - by) || 1];
  };
  const [from, spread] = measure();
  return {
    move() {
      const [to, now] = measure();
      store.hold({ view: viewport.carried(from, to, now / spread, settings.limits.coordinate) });
    },
    tap() {},
  };
}

/** @param {Board} board */
export function listenToPointer(board) {
  const { store, main } = board;
  const surface = main.element;
  /** @type {Map<number, Pair>} */
  const fingers = new Map();
  /** @type {Gesture | null} */
  let gesture = null;
  /** @type {Pair | null} Where the press began, while it can still be a tap. */
  let pressed = null;
  /** Whether this is the click that hands a slide's wheel to the board, which edits nothing. */
  let waking = false;

  surface.addEventListener("pointerdown", (event) => {
    const pixel = main.pixel(event);
    if (!isMainPress(event) || !main.figure || !board.viewport.contains(pixel)) return;
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixel);
    pressed = fingers.size === 1 ? pixel : null;
    waking = device(event) === "mouse" && board.bare && !ownsWheel(board);
    const row = rowAt(board, pixel, REACH[device(event)]);
    const handle = handleAt(board, pixel, REACH[device(event)]);
    if (fingers.size > 1) gesture = pinching(board, fingers);
    else if (handle >= 0) gesture = steering(board, handle);
    else gesture = row === null ? panning(board, pixel) : dragging(board, pixel, row);
  });

  surface.addEventListener("pointermove", (event) => {
    const pixel = main.pixel(event);
    if (!fingers.has(event.pointerId)) {
      const row = rowAt(board, pixel, REACH.mouse);
      surface.style.cursor = row === null && handleAt(board, pixel, REACH.mouse) < 0 ? "" : "grab";
      if (device(event) === "mouse") store.point("hovered", row);
      return;
    }
    fingers.set(event.pointerId, pixel);
    const slip = pressed ? Math.hypot(pixel[0] - pressed[0], pixel[1] - pressed[1]) : Infinity;
    if (slip <= SLIP[device(event)]) return;
    pressed = null;
    gesture?.move(pixel);
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (pressed && !waking && event.type === "pointerup") gesture?.tap(event);
    gesture = pressed = null;
    store.release();
  };
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);
  surface.addEventListener("pointerleave", () => store.point("hovered", null));
  listenToWheel(board);
  listenToSidePlots(board);
}

/**
 * Within a slide or a notebook, the wheel scrolls what is around the board until that is clicked.
 * @param {Board} board
 */
function ownsWheel({ host, bare, root }) {
  if (host.shortcuts && !bare) return true;
  return document.hasFocus() && root.matches(":focus-within");
}

/** @param {Board} board */
function listenToWheel(board) {
  const { store, main, settings } = board;
  let pause = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    const pixel = main.pixel(event);
    if (!board.viewport.contains(pixel) || event.buttons || !ownsWheel(board)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A touchpad's pinch comes as a fine wheel with the control key.
    const zoom = Math.exp(-pixels * (event.ctrlKey ? 0.006 : 0.0015));
    store.hold({ view: board.viewport.carried(pixel, pixel, zoom, settings.limits.coordinate) });
    clearTimeout(pause);
    pause = setTimeout(() => store.release(), WHEEL_PAUSE_MS);
  };
  main.element.addEventListener("wheel", turn, { passive: false });
}

/**
 * A point's mark in another plot is as good as the one on the board.
 * @param {Board} board
 */
function listenToSidePlots({ plots, main, store }) {
  for (const plot of plots.values()) {
    if (plot === main) continue;
    /** @param {PointerEvent} event */
    const under = (event) => plot.rowAt(plot.pixel(event), REACH[device(event)]);
    plot.element.addEventListener("pointermove", (event) => {
      if (!store.held) store.point("hovered", under(event));
    });
    plot.element.addEventListener("pointerleave", () => store.point("hovered", null));
    if (plot.element.dataset.drags) continue;
    plot.element.addEventListener("pointerdown", (event) => {
      if (isMainPress(event)) store.point("selected", under(event));
    });
  }
}
