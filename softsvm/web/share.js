// Passing a scene on by its link.

/** @import { Board } from "./board.js" */

/**
 * The address of the present scene, or null if it would be too long.
 * @param {Board} board
 */
export function linkOf({ frame, host, settings }) {
  const address = new URL(host.address());
  address.searchParams.set("s", frame.link ?? "");
  return frame.link && address.href.length <= settings.limits.link ? address : null;
}

/** @param {Board} board */
export function sayTooLong(board) {
  board.notice.say(board.word("tooLong"));
}

/** @param {Board} board */
export async function copyLink(board) {
  while (!board.current) {
    await new Promise((next) => board.addEventListener("frame", next, { once: true }));
  }
  const link = linkOf(board);
  if (!link) return sayTooLong(board);
  try {
    await navigator.clipboard.writeText(link.href);
    board.notice.say(board.word("copied"));
  } catch {
    // Without HTTPS, a page has no clipboard.
    prompt(board.word("copyByHand"), link.href);
  }
}
