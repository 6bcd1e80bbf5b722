// @ts-check
// A game's own pictures, which its table gives out.

import { html } from "./dom.js";

/** @type {Set<string>} */
const missing = new Set();

/** A picture, if there is one. One that cannot be loaded goes, and the words under it show.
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
