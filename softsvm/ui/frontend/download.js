// Saves a file that the server has made.

import { plotly } from "./plot.js";

const IMAGE_WIDTH = 1100;

/**
 * @param {{name: string, text: string}} file For an image, the text is its Plotly figure.
 * @param {{width: number, height: number}} shape
 */
export async function download({ name, text }, shape) {
  const format = name.split(".").at(-1);
  let content = new Blob([text]);
  if (format === "png" || format === "svg") {
    const height = Math.round((IMAGE_WIDTH * shape.height) / shape.width) + 40;
    const size = { format, width: IMAGE_WIDTH, height, scale: format === "png" ? 2 : 1 };
    content = await (await fetch(await plotly().toImage(JSON.parse(text), size))).blob();
  }
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
