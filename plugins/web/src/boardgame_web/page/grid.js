// @ts-check
// A board of squares, as one SVG. A square is 100 across.

import { html, svg } from "./dom.js";
import { say } from "./words.js";

/** @import { Stage } from "./scene.js" */

const RIM = 18;
const ARROW = "M-12-20 12 0-12 20";
/** @type {Record<string, number>} */
const TURNS = { right: 0, down: 90, left: 180, up: 270 };
/** @type {Record<string, string>} */
const EMBLEMS = {
  star: "M0-32 9-11 32-9 15 6 20 28 0 16-20 28-15 6-32-9-9-11z",
  goal: "M-30 24-34-20-15-2 0-28 15-2 34-20 30 24z",
};

/** @param {Thing & {kind: "grid"}} grid @param {Stage} stage @param {string} place */
export function drawGrid({ columns, rows, things: squares }, stage, place) {
  const [width, height] = [columns * 100 + 2 * RIM, rows * 100 + 2 * RIM];
  const large = squares.filter(({ width = 1, height = 1 }) => width * height > 1);
  const trails = svg("g");
  const board = svg(
    "svg",
    { viewBox: `${-RIM} ${-RIM} ${width} ${height}`, role: "group" },
    svg("rect.rim", { x: -RIM, y: -RIM, width, height, rx: 36 }),
    squares.map((square) => drawSquare(square, stage, large)),
    trails,
    squares.map((square) => drawContents(square, stage, place, trails)),
    squares.map((square) => drawLanding(square, stage)),
  );
  const grid = html("div.grid", {}, board);
  grid.style.setProperty("--shape", width / height);
  grid.style.setProperty("--columns", columns);
  return grid;
}

function outline(/** @type {Square} */ { column, row, width = 1, height = 1 }) {
  const [x, y] = [(column + width / 2) * 100, (row + height / 2) * 100];
  return { x, y, width: width * 100, height: height * 100 };
}

const placeName = (/** @type {Square} */ { column, row }) =>
  say("square", { column: column + 1, row: row + 1 });

/** Draws a square; round, as a place to stand, if it is a small one that lies on a larger one.
 * @param {Square} square @param {Stage} stage @param {Square[]} large */
function drawSquare(square, stage, large) {
  const { x, y, width, height } = outline(square);
  const liesOnLarge = large
    .map(outline)
    .some((one) => Math.abs(x - one.x) < one.width / 2 && Math.abs(y - one.y) < one.height / 2);
  const [isLarge, mark] = [large.includes(square), square.mark ?? ""];
  const box = { x: 3 - width / 2, y: 3 - height / 2, width: width - 6, height: height - 6 };
  const shape = { ...box, rx: isLarge ? 28 : liesOnLarge ? 50 : 14 };
  const inset = { x: 70 - width / 2, y: 70 - height / 2, width: width - 140, height: height - 140 };
  const element = svg(
    isLarge ? "g.square.large" : "g.square",
    { transform: `translate(${x} ${y})`, "data-mark": square.mark },
    svg("rect.paper", shape),
    square.seat !== undefined && svg("rect.tint", shape),
    Math.min(width, height) >= 400 && svg("rect.inset", { ...inset, rx: 60 }),
    mark in EMBLEMS && svg("path.emblem", { d: EMBLEMS[mark] }),
    mark in TURNS && svg("path.way", { d: ARROW, transform: `rotate(${TURNS[mark]})` }),
  );
  if (stage.legal.has(square.move)) {
    element.setAttribute("aria-label", placeName(square));
    element.append(svg("rect.halo", shape));
  }
  return stage.dress(element, square);
}

/** Draws the things on a square, which shrink to stand side by side.
 * @param {Square} square @param {Stage} stage @param {string} place @param {Element} trails */
function drawContents(square, stage, place, trails) {
  const { things = [] } = square;
  const { x, y, width, height } = outline(square);
  const across = Math.ceil(Math.sqrt(things.length));
  const down = Math.ceil(things.length / across);
  const [stepX, stepY] = [width / across, height / down];
  const scale = Math.min(1, (1.25 * Math.min(stepX, stepY)) / 100);
  const shared = { scale, trails, square: `${x} ${y}`, name: placeName(square) };
  return things.map((thing, n) => {
    const at = {
      x: x + ((n % across) - (across - 1) / 2) * stepX,
      y: y + (Math.floor(n / across) - (down - 1) / 2) * stepY,
    };
    const spot = { ...at, ...shared, width: stepX / scale };
    const transform = `translate(${at.x} ${at.y}) scale(${scale})`;
    return svg("g", { transform }, stage.draw(thing, place, spot));
  });
}

/** Rings a square where a legal move would end. @param {Square} square @param {Stage} stage */
function drawLanding(square, stage) {
  const moves = (square.ends ?? []).filter((move) => stage.legal.has(move));
  if (!moves.length) return null;
  const { x, y } = outline(square);
  const ring = svg("circle.landing", { cx: x, cy: y, r: 34 });
  stage.marks.push([ring, moves]);
  return ring;
}
