// Requests to the server. Each lane has one in flight, and the latest wish wins. They go over the
// frame socket or, where that is blocked, as Streamlit's component state.

/** @import { Frame, Lane, Request } from "./types.js" */
/** @typedef {{ask: () => Request, take: (frame: Frame, request: Request) => void}} Wish */
/** @typedef {{wish: Wish, request: Request, seq: number, since: number, sent: number}} Flight */

const TICK_MS = 250;
const SLOW_MS = 400;
const LOST_MS = 1500;
const RESEND_MS = 2000;
const LONGEST_PAUSE_MS = 4000;
// Longer than the server's limit on solving: only a dead connection is silent for so long.
const DEAD_MS = 40_000;

export class Channel {
  /** @type {Map<Lane, Wish>} */ #waiting = new Map();
  /** @type {Map<Lane, Flight>} */ #flying = new Map();
  /** @type {WebSocket | null} */ #socket = null;
  #seq = 0;
  #failures = 0;
  /** Whether the server has answered since the socket was last open. */
  #reachable = true;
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
    const flight = this.#flying.get(lane);
    if (!flight || flight.seq !== seq) return;
    this.#reachable = true;
    this.#flying.delete(lane);
    // The server solves the next scene while this one is drawn.
    this.#advance(lane);
    flight.wish.take(frame, flight.request);
    this.#watch();
  }

  /** @param {Lane} lane */
  #advance(lane) {
    const wish = this.#waiting.get(lane);
    if (!wish || this.#flying.has(lane)) return;
    this.#waiting.delete(lane);
    const now = performance.now();
    this.#flying.set(lane, { wish, request: wish.ask(), seq: ++this.#seq, since: now, sent: now });
    this.#send([lane]);
  }

  /** @param {Lane[]} lanes */
  #send(lanes) {
    const messages = [...this.#flying].map(([lane, flight]) => {
      if (lanes.includes(lane)) flight.sent = performance.now();
      return { lane, seq: flight.seq, ...flight.request };
    });
    if (this.#socket?.readyState === WebSocket.OPEN) {
      for (const message of messages) {
        if (lanes.includes(message.lane)) this.#socket.send(JSON.stringify(message));
      }
    } else if (this.#failures && messages.length) this.carry(JSON.stringify(messages));
  }

  #connect() {
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    socket.onmessage = (event) => this.receive(event.data);
    socket.onopen = () => {
      this.#failures = 0;
      this.#reachable = true;
      this.#send([...this.#flying.keys()]);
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
    this.#socket = null;
    if (!this.#failures) this.#reachable = false;
    setTimeout(() => this.#connect(), Math.min(LONGEST_PAUSE_MS, 200 * 2 ** this.#failures++));
    this.#send([...this.#flying.keys()]);
  }

  /** @param {string} reason */
  #refuse(reason) {
    const flights = [...this.#flying.values()];
    this.#flying.clear();
    for (const { wish, request } of flights) {
      wish.take({ error: `The server refused this scene: ${reason}` }, request);
    }
  }

  #watch() {
    const now = performance.now();
    const open = this.#socket?.readyState === WebSocket.OPEN;
    const flights = [...this.#flying];
    if (!open && flights.some(([, flight]) => now - flight.sent > RESEND_MS)) {
      this.#send([...this.#flying.keys()]);
    }
    if (open && flights.some(([, flight]) => now - flight.sent > DEAD_MS)) {
      this.#socket?.close();
      this.#retry();
    }
    const waits = flights.filter(([lane]) => lane !== "job").map(([, { since }]) => now - since);
    const wait = Math.max(0, ...waits);
    const lost = !open && wait > (this.#reachable ? 2 * LOST_MS : LOST_MS);
    this.report(lost ? "lost" : wait > SLOW_MS ? "slow" : "ready");
  }
}
