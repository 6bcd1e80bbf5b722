// @ts-check
// The geometry of a map's spots: their outlines, the room in them, and the room around them.

/** @import { Box } from "./board.js" */

/** Corners, in halves of the width and the height. @type {Record<string, Point[]>} */
const CORNERS = {
  hex: [[0, -1], [1, -0.5], [1, 0.5], [0, 1], [-1, 0.5], [-1, -0.5]],
  "flat-hex": [[-1, 0], [-0.5, -1], [0.5, -1], [1, 0], [0.5, 1], [-0.5, 1]],
  "point-up": [[-1, 1], [0, -1], [1, 1]],
  "point-down": [[-1, -1], [0, 1], [1, -1]],
};
/** @type {Record<string, number>} */
const HEIGHT_BY_WIDTH = { hex: 2 / Math.sqrt(3), "flat-hex": Math.sqrt(3) / 2 };
const ROUNDING = 10;

/** @param {MapSpot} spot @param {number} scale @returns {Box} */
export function boxOf({ x, y, size = 1, shape = "circle" }, scale) {
  const [width, height] = Array.isArray(size) ? size : [size, size * (HEIGHT_BY_WIDTH[shape] ?? 1)];
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

/** Returns a spot's outline as an SVG path. @param {string} shape @param {Box} box */
export function outlineOf(shape, { x, y, width, height }) {
  const [a, b] = [width / 2, height / 2];
  if (shape in CORNERS) return `M${CORNERS[shape].map(([i, j]) => `${x + i * a} ${y + j * b}`)}z`;
  if (shape === "circle") {
    return `M${x - a} ${y}a${a} ${b} 0 1 0 ${width} 0a${a} ${b} 0 1 0 ${-width} 0z`;
  }
  const r = Math.min(ROUNDING, a / 4, b / 4);
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (/** @type {number} */ i, /** @type {number} */ j) =>
    `a${r} ${r} 0 0 1 ${i * r} ${j * r}`;
  const upper = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`;
  return `M${x - a + r} ${y - b}${upper}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export const isBarePiece = (/** @type {Thing} */ thing) => thing.kind === "piece" && thing.bare;

/** Returns the upright box that holds a turned one. @param {Box} box @returns {Box} */
export function turned(box, degrees = 0) {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const { width, height } = box;
  return { ...box, width: width * cos + height * sin, height: width * sin + height * cos };
}

/** The part of a spot in which these things stand.
 * @param {string} shape @param {Box} box @param {Thing[]} things @returns {Box} */
export function roomIn(shape, box, things) {
  if (things.length === 1 && isBarePiece(things[0])) return box;
  const isOneDisc = things.length === 1 && ["piece", "tower", "stack"].includes(things[0].kind);
  const round = isOneDisc ? 1.06 : 0.78;
  const share = shape === "circle" ? round : shape.endsWith("hex") ? round * 0.84 : 1;
  return { ...box, width: box.width * share, height: box.height * share };
}

/** @param {Box} box @param {number} margin @returns {Box} */
export const grown = (box, margin) => ({
  ...box,
  width: box.width + 2 * margin,
  height: box.height + 2 * margin,
});

/** Returns the smallest box that holds all these boxes. @param {Box[]} boxes @returns {Box} */
export function covering(boxes) {
  const left = Math.min(...boxes.map(({ x, width }) => x - width / 2));
  const right = Math.max(...boxes.map(({ x, width }) => x + width / 2));
  const top = Math.min(...boxes.map(({ y, height }) => y - height / 2));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height / 2));
  const [width, height] = [right - left, bottom - top];
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/** Half the gap between a box and its nearest neighbour; less than 0 if they overlap.
 * A box under its centre is its background, and does not count as a neighbour.
 * @param {Box} box @param {Box[]} others */
export function reachOf(box, others) {
  let gap = Infinity;
  for (const other of others) {
    const across = Math.abs(box.x - other.x) - other.width / 2;
    const down = Math.abs(box.y - other.y) - other.height / 2;
    if (across < 0 && down < 0) continue;
    gap = Math.min(gap, Math.max(across - box.width / 2, down - box.height / 2));
  }
  return gap / 2;
}
