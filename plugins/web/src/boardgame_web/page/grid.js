// @ts-check
// A board of squares, as one SVG under the things that it holds. A square is 100 across.

import { Board, styled, viewBox } from "./board.js";
import { fill, html, svg } from "./dom.js";
import { nameOf } from "./names.js";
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
export function drawGrid({ columns, rows, things: squares, tint }, stage, place) {
  const [width, height] = [columns * 100 + 2 * RIM, rows * 100 + 2 * RIM];
  const box = { x: columns * 50, y: rows * 50, width, height };
  const board = new Board("grid", box, ([column, row]) => outline({ column, row }));
  const large = squares.filter(({ width = 1, height = 1 }) => width * height > 1);
  const drawn = squares.map((square) => drawSquare(square, stage, large));
  const ground = svg(
    "svg.ground",
    { viewBox: viewBox(box) },
    svg("rect.rim", { x: -RIM, y: -RIM, width, height, rx: 36, "data-tint": tint }),
    drawn,
  );
  const contents = squares.map((square, n) => drawContents(square, drawn[n], board, stage, place));
  const rings = squares.map((square) => drawLanding(square, stage));
  const landings = svg("svg.landings", { viewBox: viewBox(box), "aria-hidden": "true" }, rings);
  fill(board.element, html("div.surface", {}, ground, board.trails, contents, landings));
  return styled(board.element, { columns });
}

function outline(/** @type {Square} */ { column, row, width = 1, height = 1 }) {
  const [x, y] = [(column + width / 2) * 100, (row + height / 2) * 100];
  return { x, y, width: width * 100, height: height * 100 };
}

const placeName = (/** @type {Square} */ { column, row, pick }) =>
  pick?.split(" ").at(-1) ?? say("square", { column: column + 1, row: row + 1 });

/** Draws a square. A small one that lies on a larger one is drawn round.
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
    { transform: `translate(${x} ${y})`, "data-mark": square.mark, "data-tint": square.tint },
    svg("rect.paper", shape),
    square.seat !== undefined && svg("rect.owner", shape),
    Math.min(width, height) >= 400 && svg("rect.inset", { ...inset, rx: 60 }),
    mark in EMBLEMS && svg("path.emblem", { d: EMBLEMS[mark] }),
    mark in TURNS && svg("path.way", { d: ARROW, transform: `rotate(${TURNS[mark]})` }),
  );
  if (square.move ?? square.pick) {
    const held = (square.things ?? []).map((thing) => nameOf(thing, stage));
    element.setAttribute("aria-label", [placeName(square), ...held].join(", "));
    element.append(svg("rect.halo", shape));
  }
  return stage.dress(element, square);
}

/** @param {Square} square @param {Element} drawn the square itself @param {Board} board
 * @param {Stage} stage @param {string} place */
function drawContents(square, drawn, board, stage, place) {
  const { things = [], ghost, seat, tint, column, row } = square;
  if (!things.length && !ghost) return null;
  const spot = { ...outline(square), board, name: placeName(square), id: `${column} ${row}` };
  const colour = seat !== undefined && stage.players[seat].colour;
  const held = board.hold(things, spot, board.box, stage, place);
  if (ghost) held.push(board.holdGhost(ghost, drawn, spot, board.box, stage));
  const isLarge = spot.width * spot.height > 100 * 100;
  const name = isLarge ? "div.contents.large" : "div.contents";
  return html(name, { "data-tint": tint, "data-colour": colour }, held);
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
