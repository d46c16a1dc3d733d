// The shapes that come from Python: see scene/scene.py, frames/protocol.py and ui/board.py.

/** @typedef {[number, number]} Pair */
/** @typedef {[number, number, number, number]} Box left, right, bottom, top */

/**
 * @typedef {object} Scene
 * @property {number[]} x1
 * @property {number[]} x2
 * @property {number[]} y
 * @property {number} C
 * @property {boolean} hard
 * @property {Box} view
 * @property {boolean} equal_axes
 * @property {string[]} layers
 * @property {string} kernel
 * @property {number[]} suspects
 * @property {Guess | null} guess
 */

/** @typedef {{label: number} & Record<string, any>} Options */
/** @typedef {Record<string, any>} Trace */
/** @typedef {{data: Trace[], layout: Record<string, any>}} Figure */
/** @typedef {{name: string, key: string, lingers: boolean}} Job */
/** @typedef {[number, number, number, number, number]} Guess */
/** @typedef {{name: string, scene: Scene, version: string, notice: string}} Sandbox */
/** @typedef {"frame" | "job" | "command"} Lane */

/**
 * @typedef {object} Request
 * @property {string} name
 * @property {string} page
 * @property {Scene} scene
 * @property {Box} window
 * @property {Options} options
 * @property {boolean} held
 * @property {boolean} dark
 * @property {number | null} focus
 */

/**
 * @typedef {object} Frame
 * @property {Record<string, Figure>} [figures]
 * @property {Record<string, string>} [html]
 * @property {Record<string, number>} [limits]
 * @property {Pair[]} [handles]
 * @property {string[]} [allowed]
 * @property {boolean} [solved]
 * @property {Job} [job]
 * @property {number} [progress]
 * @property {[number, string][]} [stops]
 * @property {string} [link]
 * @property {Scene} [scene]
 * @property {{name: string, text: string}} [download]
 * @property {string} [error]
 */

/**
 * @typedef {object} Settings What Python sends on every rerun.
 * @property {string} prefix
 * @property {string} plotly
 * @property {string} page
 * @property {string} html
 * @property {Record<"light" | "dark", Record<string, string>>} palettes
 * @property {Sandbox | null} sandbox
 * @property {Options} defaults
 * @property {Partial<Options>} options
 * @property {{points: number, coordinate: number, link: number}} limits
 * @property {string} revision
 * @property {Scene | null} opening
 * @property {{id: string, changes: Partial<Scene>} | null} offer
 * @property {string} notice
 * @property {string[]} replies
 */

/**
 * @typedef {object} Component
 * @property {Settings} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: string) => void} setStateValue
 */

export {};
