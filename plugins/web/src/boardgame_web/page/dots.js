// @ts-check
// The dots on a map's lit, empty spots, and the halos of the pieces that stand alone on lit ones.
// Each kind is one path, as hundreds may go out at one pick.

import { svg } from "./dom.js";
import { outlineOf } from "./spot-shapes.js";

/** @import { Box } from "./board.js" */

const LARGEST = 40; // across, in the board's units
const HALO = 1.12; // its width, in widths of its piece
const MOST_BRIGHT = 16; // with more, they are dimmed, or they would drown the board

export class Dots {
  element = svg("path.dots");
  /** @type {Map<Element, string>} Each spot's dot. */ #outlines = new Map();
  halos = svg("path.halos");
  /** @type {Map<Element, string>} */ #haloOutlines = new Map();

  /** @param {Element} spot @param {Box} box @param {number} share of the spot's width */
  add(spot, box, share) {
    const size = Math.min(LARGEST, Math.min(box.width, box.height) * share);
    this.#outlines.set(spot, outlineOf("circle", { ...box, width: size, height: size }));
  }

  /** @param {Element} spot @param {Box} room that its piece stands in */
  addHalo(spot, room) {
    const size = Math.min(room.width, room.height) * HALO;
    this.#haloOutlines.set(spot, outlineOf("circle", { ...room, width: size, height: size }));
  }

  show() {
    const lit = [...this.#outlines].filter(isLit);
    const shown = lit.filter(([spot]) => !spot.matches(".picked, .pointed"));
    this.element.classList.toggle("many", lit.length > MOST_BRIGHT);
    trace(this.element, shown);
    trace(this.halos, [...this.#haloOutlines].filter(isLit));
  }
}

const isLit = (/** @type {[Element, string]} */ [spot]) => spot.classList.contains("legal");

/** @param {Element} path @param {[Element, string][]} outlines */
function trace(path, outlines) {
  const d = outlines.map(([, outline]) => outline).join("");
  if (d !== path.getAttribute("d")) path.setAttribute("d", d);
}
