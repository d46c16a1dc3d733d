// One figure on the page. At rest Plotly draws it; while a gesture is held, a canvas draws the
// same traces over Plotly's axes.

/** @import { Figure, Pair } from "./types.js" */

import { paint } from "./painter.js";
import { clamp, Viewport } from "./viewport.js";

const CONFIG = { displayModeBar: false, showTips: false, doubleClick: false };

/** @returns {any} Plotly, which `mount.js` has loaded. */
export const plotly = () => Reflect.get(window, "Plotly");

export class Plot {
  /** @type {Figure | null} */ figure = null;
  /** @type {Figure["layout"] | null} The layout that Plotly is showing. */
  #layout = null;
  #axesKey = "";
  #live = false;
  /** @type {Pair | null} */ #lit = null;
  width = 0;
  height = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.chart = element.appendChild(document.createElement("div"));
    this.canvas = element.appendChild(document.createElement("canvas"));
    this.brush = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.measure();
  }

  measure() {
    this.width = Math.max(this.element.clientWidth, 100);
    this.height = Math.max(this.element.clientHeight, 100);
  }

  /** The pixels inside the axes. */
  get area() {
    const { l, r, t, b } = this.#layout?.margin ?? { l: 0, r: 0, t: 0, b: 0 };
    return { left: l, top: t, width: this.width - l - r, height: this.height - t - b };
  }

  get viewport() {
    const [x, y] = [this.#layout?.xaxis?.range ?? [0, 1], this.#layout?.yaxis?.range ?? [0, 1]];
    return new Viewport(this.area, [x[0], x[1], y[0], y[1]]);
  }

  /**
   * @param {PointerEvent | WheelEvent} event
   * @returns {Pair}
   */
  pixel(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /**
   * Take a new figure. It is complete on screen after the next `repaint`.
   * @param {Figure} figure
   * @param {boolean} held
   */
  show(figure, held) {
    this.figure = figure;
    this.#live = held;
    this.element.classList.toggle("svm-live", held);
    const key = JSON.stringify(figure.layout);
    const still = this.#layout && (key === this.#axesKey || figure.layout.meta?.clamp);
    if (held && still) return;
    this.#axesKey = key;
    this.#layout = figure.layout;
    const layout = { ...structuredClone(figure.layout), width: this.width, height: this.height };
    plotly().react(this.chart, held ? [] : figure.data, layout, CONFIG);
  }

  /**
   * Where this figure has a point's mark.
   * @param {number | null} row
   * @returns {Pair | null}
   */
  placeOf(row) {
    for (const trace of (row !== null && this.figure?.data) || []) {
      const at = trace.customdata?.indexOf(row) ?? -1;
      if (at >= 0) return [trace.x[at], trace.y[at]];
    }
    return null;
  }

  /**
   * The point whose mark is nearest to a pixel, if any is within reach.
   * @param {Pair} pixel
   * @param {number} reach
   * @returns {number | null}
   */
  rowAt([x, y], reach) {
    const viewport = this.viewport;
    let [row, least] = [null, reach];
    for (const trace of this.figure?.data ?? []) {
      for (let i = 0; i < (trace.customdata?.length ?? 0); i++) {
        const away = Math.hypot(viewport.pixelX(trace.x[i]) - x, viewport.pixelY(trace.y[i]) - y);
        if (away <= least) [row, least] = [trace.customdata[i], away];
      }
    }
    return row;
  }

  /**
   * Move the ring that lights a point up.
   * @param {Pair | null} lit
   * @param {string} colour
   */
  light(lit, colour) {
    if (String(lit) !== String(this.#lit)) this.repaint(lit, colour);
  }

  /**
   * @param {Pair | null} lit
   * @param {string} colour
   */
  repaint(lit, colour) {
    const { canvas, brush, viewport } = this;
    const [width, height] = [this.width, this.height].map((n) => Math.round(n * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#lit = lit;
    brush.reset();
    brush.scale(devicePixelRatio, devicePixelRatio);
    brush.rect(viewport.area.left, viewport.area.top, viewport.area.width, viewport.area.height);
    brush.clip();
    const limits = this.#layout?.meta?.clamp;
    if (this.#live && this.figure) {
      paint(brush, viewport, this.figure.data, this.figure.layout.font.family, limits);
    }
    if (!lit) return;
    const [x, y] = limits
      ? [clamp(lit[0], limits[0], limits[1]), clamp(lit[1], limits[2], limits[3])]
      : lit;
    brush.beginPath();
    brush.arc(viewport.pixelX(x), viewport.pixelY(y), 14, 0, 2 * Math.PI);
    Object.assign(brush, { strokeStyle: colour, lineWidth: 6, globalAlpha: 0.4 });
    brush.stroke();
  }

  destroy() {
    plotly().purge(this.chart);
  }
}
