// One Python in a Web Worker, which is started again if it ends.

/** @typedef {{message: object, done: (text: string | null) => void, tries: number}} Task */

// Longer than the limit on solving: only a dead worker is silent for so long.
const DEAD_MS = 60_000;
const LONGEST_PAUSE_MS = 15_000;
const MOST_TRIES = 2;

/** Emits "change" when its `state` or `progress` does. */
export class Python extends EventTarget {
  /** @type {"idle" | "fetching" | "starting" | "ready" | "restarting" | "failed"} */
  state = "idle";
  /** The share of its files that have come. */
  progress = 0;
  /** @type {Worker | null} */ #worker = null;
  /** @type {Map<number, Task>} */ #tasks = new Map();
  #lastId = 0;
  #failures = 0;
  #watchdog = 0;

  /** @param {{python: string, live: string, bytes: number, cache: string}} files */
  constructor(files) {
    super();
    this.files = files;
  }

  get ready() {
    return this.state === "ready";
  }

  start() {
    if (this.#worker) return;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const lock = `softsvm-${Math.random()}`;
    this.#worker = worker;
    worker.onerror = (event) => {
      event.preventDefault();
      console.error(event.message);
      this.#lose(worker);
    };
    worker.onmessage = ({ data }) => {
      if (data.locked) navigator.locks.request(lock, () => this.#lose(worker));
      else this.#hear(data);
    };
    worker.postMessage({ ...this.files, lock });
    if (this.state === "idle") this.#become("fetching");
  }

  /**
   * It waits until Python is up, and outlives one restart.
   * @param {object} message
   * @returns {Promise<string | null>} The reply, or null if this keeps stopping Python.
   */
  ask(message) {
    return new Promise((done) => {
      const id = ++this.#lastId;
      this.#tasks.set(id, { message, done, tries: 0 });
      if (this.ready) this.#post(id);
    });
  }

  /** @param {number} id */
  #post(id) {
    this.#worker?.postMessage({ id, ...this.#tasks.get(id)?.message });
    if (this.#tasks.size === 1) this.#watch();
  }

  /** @param {{progress?: number, ready?: boolean, id: number, text: string}} message */
  #hear({ progress, ready, id, text }) {
    if (progress !== undefined) {
      this.progress = progress;
      if (this.state !== "restarting") this.#become(progress < 1 ? "fetching" : "starting");
      return;
    }
    if (ready) {
      this.#failures = 0;
      for (const waiting of this.#tasks.keys()) this.#post(waiting);
      this.#become("ready");
    }
    this.#tasks.get(id)?.done(text);
    this.#tasks.delete(id);
    this.#watch();
  }

  #watch() {
    const worker = this.#worker;
    clearTimeout(this.#watchdog);
    if (worker && this.#tasks.size) this.#watchdog = setTimeout(() => this.#lose(worker), DEAD_MS);
  }

  /** @param {Worker} worker */
  #lose(worker) {
    if (worker !== this.#worker) return;
    worker.terminate();
    this.#worker = null;
    // Tasks are done in order, so it ended during the first.
    const [id, task] = [...this.#tasks][0] ?? [];
    if (this.ready && task && ++task.tries >= MOST_TRIES) {
      this.#tasks.delete(id);
      task.done(null);
    }
    const pause = this.ready ? 0 : Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** this.#failures++);
    this.#become(this.ready ? "restarting" : "failed");
    setTimeout(() => this.start(), pause);
  }

  /** @param {Python["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
