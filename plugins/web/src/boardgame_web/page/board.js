// @ts-check
// What a grid and a map share: a frame that scales, and the things that stand on its places.
// A board's own units become CSS lengths by `--unit`.

import { html, svg } from "./dom.js";

/** @import { Stage } from "./scene.js" */
/** A rectangle by its centre.
 * @typedef {{x: number, y: number, width: number, height: number}} Box */
/** Where on a board a thing stands. `name` says it in words, and `id` tells it from other places.
 * @typedef {Box & {board: Board, name: string, id: string}} Spot */

export const units = (/** @type {number} */ length) => `calc(${length.toFixed(2)} * var(--unit))`;

export const viewBox = (/** @type {Box} */ { x, y, width, height }) =>
  `${x - width / 2} ${y - height / 2} ${width} ${height}`;

/** Sets custom properties. The page's security policy allows no style attribute.
 * @param {HTMLElement} element @param {Record<string, string | number>} values */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** Sets how many of `count` things stand in each line, so that the lines are evenly filled.
 * @param {HTMLElement} element @param {number} count @param {Record<string, number>} most by screen */
export function wrapEvenly(element, count, most) {
  for (const [screen, limit] of Object.entries(most)) {
    styled(element, { [`on-${screen}`]: Math.ceil(count / Math.ceil(count / limit)) });
  }
}

/** Lays an element at `box`, inside one that covers `within`.
 * @param {HTMLElement} element @param {Box} box @param {Box} within */
export function lay(element, box, within) {
  element.classList.add("laid");
  return styled(element, {
    left: units(box.x - box.width / 2 - within.x + within.width / 2),
    top: units(box.y - box.height / 2 - within.y + within.height / 2),
    width: units(box.width),
    height: units(box.height),
  });
}

export class Board {
  /** @param {string} kind @param {Box} box all that it covers
   * @param {(point: Point) => {x: number, y: number}} locate a point of the author's
   * @param {string} id is the same for this board in the next scene
   * @param {number} scale changes as a map grows */
  constructor(kind, box, locate, id = viewBox(box), scale = 1) {
    this.id = id;
    this.scale = scale;
    this.box = box;
    this.locate = locate;
    this.trails = svg("svg.trails", { viewBox: viewBox(box), "aria-hidden": "true" });
    this.element = html(`div.board.${kind}`, { role: "group" });
    styled(this.element, { shape: box.width / box.height, across: box.width });
  }

  /** Returns where a spot of this board, as an earlier scene drew it, is now.
   * @param {Spot} spot @returns {Spot} */
  carry(spot) {
    const { x, y, width, height, board } = spot;
    const by = this.scale / board.scale;
    return { ...spot, board: this, x: x * by, y: y * by, width: width * by, height: height * by };
  }

  /** Draws a ghost, which shows while its place is picked or pointed at.
   * @param {Thing} ghost @param {Element} place @param {Spot} spot @param {Box} within
   * @param {Stage} stage */
  holdGhost(ghost, place, spot, within, stage) {
    const [element] = stage.apart(() => this.hold([ghost], spot, within, stage, ""));
    element.classList.add("ghost");
    Object.assign(element, { inert: true, hidden: true });
    stage.ghosts.push([place, element]);
    return element;
  }

  /** Draws the things on a place, which shrink to stand side by side.
   * @param {Thing[]} things @param {Spot} spot @param {Box} within what their holder covers
   * @param {Stage} stage @param {string} place */
  hold(things, spot, within, stage, place) {
    const across = bestColumns(things.length, spot);
    const down = Math.ceil(things.length / across);
    const [width, height] = [spot.width / across, spot.height / down];
    const snug = things.length > 1 && things.every(({ kind }) => kind === "piece") ? 1.2 : 1;
    return things.map((thing, n) => {
      const x = spot.x + ((n % across) - (across - 1) / 2) * width;
      const y = spot.y + (Math.floor(n / across) - (down - 1) / 2) * height;
      const own = { ...spot, x, y, width: width * snug, height: height * snug };
      return lay(html("div.held", {}, stage.draw(thing, place, own)), own, within);
    });
  }
}

/** Returns the number of columns at which `count` things are largest in a box.
 * @param {number} count @param {Box} box */
function bestColumns(count, { width, height }) {
  const size = (/** @type {number} */ across) =>
    Math.min(width / across, height / Math.ceil(count / across));
  let best = count;
  for (let across = count - 1; across > 0; across--) if (size(across) > size(best)) best = across;
  return best;
}

/** Returns the font size at which the wrapped words fit a box.
 * @param {string} text @param {{width: number, height: number}} box */
export function typeSize(text, { width, height }) {
  const longestWord = Math.max(1, ...text.split(/\s/).map((word) => word.length));
  const wrapped = 0.9 * Math.sqrt((width * height) / (text.length || 1));
  return Math.min(0.5 * height, (1.35 * width) / longestWord, wrapped);
}
