// Says which event C is at, or which comes next.

/** @import { Board } from "../../web/board.js" */

/** @param {Board} board */
function eventInWords(board) {
  const { jobs, shown } = board;
  const C = shown?.scene.hard ? Infinity : (shown?.scene.C ?? 0);
  const stops = (jobs.fresh && jobs.result.stops) || [];
  const [at, event] = stops.find(([value]) => value >= C) ?? [];
  if (!event) return stops.length ? board.word("noEvent") : "";
  return at === C ? board.word("here", { event }) : board.word("next", { event });
}

/** @param {Board} board */
export function extend(board) {
  board.addEventListener("draw", () => board.fill({ event: eventInWords(board) }));
}
