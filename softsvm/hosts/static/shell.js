// What surrounds the board on the site. build/document.py writes it.

/** @import { Python } from "./python.js" */

import { all } from "../../web/dom.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
const links = (selector) => /** @type {HTMLAnchorElement[]} */ (all(document, selector));

/** @param {boolean} open */
function showData(open) {
  byId("data").hidden = !open;
  byId("data-button").ariaExpanded = String(open);
}

/**
 * @param {(address: URL) => void} go
 * @param {() => string | null} token That of the present scene.
 */
export function listenToHeader(go, token) {
  byId("data-button").addEventListener("click", () => showData(Boolean(byId("data").hidden)));
  // These addresses are relative to the page that the visit began on.
  for (const link of links("nav a, [rel=icon]")) link.setAttribute("href", link.href);
  for (const link of links("nav a")) {
    // For a new tab, or a copied address.
    for (const name of ["pointerdown", "focus"]) {
      link.addEventListener(name, () => {
        link.search = token() ? `s=${token()}` : "";
      });
    }
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(new URL(link.href));
    });
  }
}

/**
 * @param {string} page
 * @param {boolean} ownScene Whether it shows the user's scene, which Data can replace.
 */
export function markPage(page, ownScene) {
  for (const link of all(document, "nav a")) {
    link.ariaCurrent = link.dataset.to === page ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · softsvm`;
  }
  byId("data-button").hidden = !ownScene;
  if (!ownScene) showData(false);
}

/**
 * @param {Python} python
 * @param {Record<string, string>} words
 */
export function showStatus({ state, progress }, words) {
  const status = byId("python");
  const [text, bar] = all(status, "span, progress");
  status.dataset.state = state;
  const sentence = words[state]?.replace("{percent}", String(Math.floor(100 * progress))) ?? "";
  if (text.textContent !== sentence) text.textContent = sentence;
  // Only the download has a length that is known.
  if (state === "fetching") bar.setAttribute("value", String(progress));
  else bar.removeAttribute("value");
}
