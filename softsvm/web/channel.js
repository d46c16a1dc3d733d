// A board's requests, over whichever line its host has to Python. In each lane the latest wish wins.

/** @import { Frame, Lane, Line, Request, Sent } from "./types.js" */
/** @typedef {{ask: () => Request, take: (frame: Frame, request: Request) => void}} Wish */
/** @typedef {{wish: Wish, request: Sent, since: number}} Flight */

const TICK_MS = 250;
const SLOW_MS = 400;

export class Channel {
  /** @type {Map<Lane, Wish>} */ #waiting = new Map();
  /** @type {Flight[]} */ #flying = [];
  #seq = 0;
  #watching = 0;
  /** @type {(excuse: string) => void} */
  report = () => {};

  /** @param {Line} line */
  constructor(line) {
    this.line = line;
    line.start(this);
  }

  /** The requests that have no reply yet. A line that may have lost some sends these again. */
  get open() {
    return this.#flying.map(({ request }) => request);
  }

  /**
   * @param {Lane} lane
   * @param {Wish} wish
   */
  want(lane, wish) {
    this.#waiting.set(lane, wish);
    this.#advance(lane);
  }

  /** @param {{lane: Lane, seq: number, frame: Frame}} reply */
  receive({ lane, seq, frame }) {
    const flight = this.#flying.find(({ request }) => request.seq === seq);
    if (!flight) return;
    this.#flying = this.#flying.filter((other) => other !== flight);
    // Python solves the next scene while this one is drawn.
    this.#advance(lane);
    flight.wish.take(frame, flight.request);
    this.#watch();
  }

  /** @param {Lane} lane */
  #advance(lane) {
    const wish = this.#waiting.get(lane);
    if (!wish || this.#flying.some(({ request }) => request.lane === lane)) return;
    this.#waiting.delete(lane);
    const request = { ...wish.ask(), lane, seq: ++this.#seq };
    this.#flying.push({ wish, request, since: performance.now() });
    this.#watching ||= setInterval(() => this.#watch(), TICK_MS);
    this.line.send(request);
  }

  #watch() {
    const urgent = this.#flying.find(({ request }) => request.lane !== "job");
    const wait = urgent ? performance.now() - urgent.since : 0;
    this.report(wait > SLOW_MS ? this.line.excuse(wait) : "");
    if (this.#flying.length) return;
    clearInterval(this.#watching);
    this.#watching = 0;
  }
}
