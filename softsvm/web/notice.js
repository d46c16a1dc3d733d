// The quiet line at the foot of the board.

const SHOWN_MS = 9000;

export class Notice {
  #message = "";
  #connection = "";
  #timer = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {string} message
   * @param {boolean} [lasting] Whether it stays until the next message or edit.
   */
  say(message, lasting = false) {
    clearTimeout(this.#timer);
    if (!lasting && message) this.#timer = setTimeout(() => this.say(""), SHOWN_MS);
    this.#message = message;
    this.#show();
  }

  /** @param {string} state It overrules any message, unless it is empty. */
  connection(state) {
    this.#connection = state;
    this.#show();
  }

  #show() {
    const text = this.#connection || this.#message;
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}
