// Back and Next, and the step in the address.

/** @import { Board } from "../../web/board.js" */

import { all } from "../../web/dom.js";

/** @param {Board} board */
export function extend(board) {
  const { host, root, settings, signal, store } = board;
  const last = all(root, "[data-bind='options.derivation_step']").length;
  /** @param {number} step */
  const exists = (step) => Number.isInteger(step) && step >= 1 && step <= last;
  /** @param {number} way */
  const move = (way) => ({
    possible: () => exists(store.options.derivation_step + way),
    run: () => store.configure({ derivation_step: store.options.derivation_step + way }),
  });
  board.actions.stepBack = move(-1);
  board.actions.stepOn = move(1);

  const asked = Number(new URL(host.address(), document.baseURI).searchParams.get("step"));
  if (exists(asked)) store.options = { ...store.options, derivation_step: asked };
  const tellAddress = () => {
    settings.query = { step: String(store.options.derivation_step) };
  };
  store.addEventListener("change", tellAddress, { signal });
  tellAddress();
}
