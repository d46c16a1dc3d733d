// Requests to the server. Each lane has one in flight, and the latest wish wins. They go over the
// frame socket or, where that is blocked, as Streamlit's component state.

/** @import { Frame, Lane, Request } from "./types.js" */
/** @typedef {{ask: () => Request, take: (frame: Frame, request: Request) => void}} Wish */
/**
 * @typedef {object} Flight
 * @property {Wish} wish
 * @property {Request & {lane: Lane, seq: number}} request
 * @property {number} since When it was first sent.
 * @property {number} sent When it was last sent.
 */

const TICK_MS = 250;
const SLOW_MS = 400;
const LOST_MS = 1500;
const RESEND_MS = 2000;
const LONGEST_PAUSE_MS = 4000;
// Longer than the server's limit on solving: only a dead connection is silent for so long.
const DEAD_MS = 40_000;

export class Channel {
  /** @type {Map<Lane, Wish>} */ #waiting = new Map();
  /** @type {Flight[]} */ #flying = [];
  /** @type {WebSocket | null} */ #socket = null;
  #seq = 0;
  #failures = 0;
  /** @type {(requests: string) => void} Sends requests as component state. */
  carry = () => {};
  /** @type {(state: "ready" | "slow" | "lost") => void} */
  report = () => {};

  /** @param {URL} address */
  constructor(address) {
    this.address = address;
    this.#connect();
    setInterval(() => this.#watch(), TICK_MS);
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * @param {Lane} lane
   * @param {Wish} wish
   */
  want(lane, wish) {
    this.#waiting.set(lane, wish);
    this.#advance(lane);
  }

  /** @param {string} text A reply, by either route. */
  receive(text) {
    const { lane, seq, frame } = JSON.parse(text);
    const flight = this.#flying.find(({ request }) => request.seq === seq);
    if (!flight) return;
    this.#flying = this.#flying.filter((other) => other !== flight);
    // The server solves the next scene while this one is drawn.
    this.#advance(lane);
    flight.wish.take(frame, flight.request);
    this.#watch();
  }

  /** @param {Lane} lane */
  #advance(lane) {
    const wish = this.#waiting.get(lane);
    if (!wish || this.#flying.some(({ request }) => request.lane === lane)) return;
    this.#waiting.delete(lane);
    const now = performance.now();
    const flight = {
      wish,
      request: { ...wish.ask(), lane, seq: ++this.#seq },
      since: now,
      sent: now,
    };
    this.#flying.push(flight);
    this.#send([flight]);
  }

  /** @param {Flight[]} flights */
  #send(flights) {
    for (const flight of flights) {
      flight.sent = performance.now();
      if (this.open) this.#socket?.send(JSON.stringify(flight.request));
    }
    // Component state is replaced, not queued, so it must hold every open request.
    if (!this.open && this.#failures && flights.length) {
      this.carry(JSON.stringify(this.#flying.map(({ request }) => request)));
    }
  }

  #connect() {
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    socket.onmessage = (event) => this.receive(event.data);
    socket.onopen = () => {
      this.#failures = 0;
      this.#send(this.#flying);
    };
    socket.onclose = (event) => {
      // The server refused a message, and would refuse it again.
      if (event.code === 1007 || event.code === 1009) this.#refuse(event.reason);
      this.#retry();
    };
    // A proxy may leave the handshake hanging.
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && socket.close(), RESEND_MS);
  }

  #retry() {
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
    setTimeout(() => this.#connect(), Math.min(LONGEST_PAUSE_MS, 200 * 2 ** this.#failures++));
    if (this.#failures === 1) this.#send(this.#flying);
  }

  /** @param {string} reason */
  #refuse(reason) {
    for (const { wish, request } of this.#flying.splice(0)) {
      wish.take({ error: `The server refused this scene: ${reason}` }, request);
    }
  }

  #watch() {
    const now = performance.now();
    const silence = Math.max(0, ...this.#flying.map(({ sent }) => now - sent));
    // Sending again restarts Streamlit's script, so each try gets longer than the last.
    const patience = Math.max(RESEND_MS, ...this.#flying.map(({ sent, since }) => sent - since));
    if (!this.open && silence > patience) this.#send(this.#flying);
    if (this.open && silence > DEAD_MS) this.#retry();
    const urgent = this.#flying.filter(({ request }) => request.lane !== "job");
    const wait = Math.max(0, ...urgent.map(({ since }) => now - since));
    this.report(!this.open && wait > LOST_MS ? "lost" : wait > SLOW_MS ? "slow" : "ready");
  }
}
