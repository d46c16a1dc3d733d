// Small helpers for the panel and the table.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {(Node | string)[]} children A string is text.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} message
 * @param {Record<string, string | number>} places
 */
export function worded(message, places) {
  return message.replace(/\{(\w+)\}/g, (_, name) => places[name].toLocaleString("en"));
}

/** @param {unknown} error Why a call failed. */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}
