// @ts-check
// Shows a game's own pictures, which the server gives out under the table's address.

import { html } from "./dom.js";

/** @type {Set<string>} */
const missing = new Set();

/** Returns a picture, if any. If it cannot load it is removed, and the words under it show.
 * @param {string | undefined} image */
export function picture(image) {
  if (!image) return null;
  const src = `${location.pathname}/pictures/${image.split("/").map(encodeURIComponent).join("/")}`;
  if (missing.has(src)) return null;
  const onerror = () => {
    missing.add(src);
    element.remove();
  };
  const element = html("img.picture", { src, alt: "", draggable: "false", onerror });
  return element;
}
