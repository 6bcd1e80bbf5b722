// @ts-check
// A game's own pictures, which its table gives out.

import { html } from "./dom.js";

/** @type {Set<string>} */
const missing = new Set();

/** A picture, if there is one. One that cannot be loaded goes, and the words under it show.
 * @param {string | undefined} image */
export function picture(image) {
  if (!image || missing.has(image)) return null;
  const path = image.split("/").map(encodeURIComponent).join("/");
  const onerror = () => {
    missing.add(image);
    element.remove();
  };
  const src = `${location.pathname}/pictures/${path}`;
  const element = html("img.picture", { src, alt: "", draggable: "false", onerror });
  return element;
}
