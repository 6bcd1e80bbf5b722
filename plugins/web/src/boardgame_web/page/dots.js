// @ts-check
// The dots on a map's lit, empty spots. They are one path, as hundreds may go out at one pick.

import { svg } from "./dom.js";
import { outlineOf } from "./spot-shapes.js";

/** @import { Box } from "./board.js" */

const LARGEST = 40; // across, in the board's units
const MOST_BRIGHT = 16; // with more, they are dimmed, or they would drown the board

export class Dots {
  element = svg("path.dots");
  /** @type {Map<Element, string>} Each spot's dot. */ #outlines = new Map();

  /** @param {Element} spot @param {Box} box @param {number} share of the spot's width */
  add(spot, box, share) {
    const size = Math.min(LARGEST, Math.min(box.width, box.height) * share);
    this.#outlines.set(spot, outlineOf("circle", { ...box, width: size, height: size }));
  }

  show() {
    const lit = [...this.#outlines].filter(([spot]) => spot.classList.contains("legal"));
    const shown = lit.filter(([spot]) => !spot.matches(".picked, .pointed"));
    this.element.classList.toggle("many", lit.length > MOST_BRIGHT);
    this.element.setAttribute("d", shown.map(([, outline]) => outline).join(""));
  }
}
