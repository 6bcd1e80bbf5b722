// A board of squares, as one SVG. A square is 100 across.

import { html, svg } from "./dom.js";
import { lettering, pieceName, pieceShape } from "./shapes.js";
import { say } from "./words.js";

const RIM = 18;
const ARROW = "M-12-20 12 0-12 20";
const TURNS = { right: 0, down: 90, left: 180, up: 270 };
const EMBLEMS = {
  star: "M0-32 9-11 32-9 15 6 20 28 0 16-20 28-15 6-32-9-9-11z",
  goal: "M-30 24-34-20-15-2 0-28 15-2 34-20 30 24z",
};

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

function outline({ column, row, width = 1, height = 1 }) {
  const [x, y] = [(column + width / 2) * 100, (row + height / 2) * 100];
  return { x, y, width: width * 100, height: height * 100 };
}

const placeName = ({ column, row }) => say("square", { column: column + 1, row: row + 1 });

/** A small square that lies on a larger one is drawn round, as a place to stand. */
function drawSquare(square, stage, large) {
  const { x, y, width, height } = outline(square);
  const covers = (other) =>
    Math.abs(x - other.x) < other.width / 2 && Math.abs(y - other.y) < other.height / 2;
  const isLarge = large.includes(square);
  const isRound = !isLarge && large.map(outline).some(covers);
  const box = { x: 3 - width / 2, y: 3 - height / 2, width: width - 6, height: height - 6 };
  const shape = (name) => svg(name, { ...box, rx: isRound ? 50 : isLarge ? 28 : 14 });
  const inset = { x: 70 - width / 2, y: 70 - height / 2, width: width - 140, height: height - 140 };
  const element = svg(
    isLarge ? "g.square.large" : "g.square",
    { transform: `translate(${x} ${y})`, "data-mark": square.mark },
    shape("rect.paper"),
    square.seat !== undefined && shape("rect.tint"),
    Math.min(width, height) >= 400 && svg("rect.inset", { ...inset, rx: 60 }),
    square.mark in EMBLEMS && svg("path.emblem", { d: EMBLEMS[square.mark] }),
    square.mark in TURNS && svg("path.way", { d: ARROW, transform: `rotate(${TURNS[square.mark]})` }),
  );
  if (stage.legal.has(square.move)) {
    element.setAttribute("aria-label", placeName(square));
    element.append(shape("rect.halo"));
  }
  return stage.dress(element, square);
}

/** Things that share a square shrink to stand side by side. */
function drawContents(square, stage, place, trails) {
  const { things = [] } = square;
  const { x, y, width, height } = outline(square);
  const across = Math.ceil(Math.sqrt(things.length));
  const down = Math.ceil(things.length / across);
  const [stepX, stepY] = [width / across, height / down];
  const scale = Math.min(1, (1.25 * Math.min(stepX, stepY)) / 100);
  return things.map((thing, n) => {
    const at = {
      x: x + ((n % across) - (across - 1) / 2) * stepX,
      y: y + (Math.floor(n / across) - (down - 1) / 2) * stepY,
      scale,
    };
    const name = `${stage.owned(thing, pieceName(thing))}, ${placeName(square)}`;
    const element =
      thing.kind === "text"
        ? svg("g.label", {}, lettering(thing.text, 44, stepX / scale - 12))
        : svg("g.piece", { role: "img", "aria-label": name }, pieceShape(thing, stage.seats));
    const holder = svg("g", {}, stage.dress(element, thing));
    if (thing.kind !== "text") {
      const keys = (thing.things ?? [thing]).map(
        ({ seat, label }) => `${place} ${seat} ${label ?? [square.column, square.row]}`,
      );
      stage.motion.notePiece({ element, keys, trails, square: `${x} ${y}`, ...at });
    }
    holder.setAttribute("transform", `translate(${at.x} ${at.y}) scale(${scale})`);
    return holder;
  });
}

function drawLanding(square, stage) {
  const moves = (square.ends ?? []).filter((move) => stage.legal.has(move));
  if (!moves.length) return null;
  const { x, y } = outline(square);
  const ring = svg("circle.landing", { cx: x, cy: y, r: 34 });
  stage.marks.push([ring, moves]);
  return ring;
}
