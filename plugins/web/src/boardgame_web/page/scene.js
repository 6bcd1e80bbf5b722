// Drawing a scene. Rows and panels are HTML, which wraps; boards, pieces and dice are SVG.

import { html, range, refill } from "./dom.js";
import { drawGrid } from "./grid.js";
import { Motion } from "./motion.js";
import { dieShape, pieceName, standingAlone } from "./shapes.js";
import { say } from "./words.js";

const MOST_DICE_DRAWN = 6;

export class Stage {
  /** `choose` gets the legal moves of whatever is clicked. */
  constructor(choose) {
    Object.assign(this, { choose, motion: new Motion(), element: html("div.scene") });
  }

  show(scene, seats, moves, isLive) {
    this.seats = seats;
    this.legal = new Map(moves.map((move) => [move.move, move]));
    this.statuses = {}; // the words to show beside each seat's name
    this.buttons = new Set(); // the legal moves that have a button
    this.marks = []; // pairs of an element and the moves that light it up
    this.motion.begin(isLive);
    refill(this.element, this.draw(scene, ""));
    this.motion.run();
  }

  /** `place` names the panels that the thing stands in. */
  draw(thing, place) {
    const within = thing.kind === "panel" ? `${place}/${thing.text}` : place;
    const inner = () => (thing.things ?? []).map((one) => this.draw(one, within));
    const element = DRAWINGS[thing.kind]?.(thing, this, inner, place);
    if (!element) return null;
    if (["die", "card"].includes(thing.kind)) {
      this.motion.noteFace(element, place, JSON.stringify({ ...thing, move: null }));
    }
    return this.dress(element, thing);
  }

  /** Gives an element its thing's colour, and its moves if they are legal. */
  dress(element, thing) {
    if (thing.seat !== undefined) element.dataset.colour = this.seats[thing.seat].colour;
    const carried = [thing, ...(thing.kind === "tower" ? thing.things : [])];
    const moves = [...new Set(carried.map(({ move }) => this.legal.get(move)))].filter(Boolean);
    return moves.length ? this.offer(element, moves) : element;
  }

  offer(element, moves) {
    const names = moves.map(({ move }) => move);
    const meaning = moves.map(({ effect, label }) => effect || label).join("; ");
    const choose = (event) => {
      if (event.target.closest(".legal") === element) this.choose(moves);
    };
    element.classList.add("legal");
    element.dataset.move = names[0];
    element.dataset.key = `${element.classList[0]} ${names[0]}`;
    element.setAttribute("title", meaning);
    element.addEventListener("click", choose);
    if (element.localName !== "button") makePressable(element, meaning, choose);
    for (const type of ["pointerenter", "focus"]) {
      element.addEventListener(type, () => this.point(element.matches(POINTED) ? names : []));
    }
    for (const type of ["pointerleave", "blur"]) {
      element.addEventListener(type, () => this.point([]));
    }
    this.marks.push([element, names]);
    return element;
  }

  point(names) {
    for (const [element, moves] of this.marks) {
      element.classList.toggle("pointed", moves.some((move) => names.includes(move)));
    }
  }

  /** "Ana: piece 2", for a screen reader. */
  owned(thing, words) {
    return thing.seat === undefined ? words : `${this.seats[thing.seat].name}: ${words}`;
  }
}

const POINTED = ":hover, :focus-visible";

function makePressable(element, meaning, press) {
  const name = element.getAttribute("aria-label");
  if (name !== null) element.setAttribute("aria-label", `${name}. ${meaning}`);
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", 0);
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press(event);
  });
}

function drawDice(thing, stage) {
  const { face, count = 1, small } = thing;
  const drawn = small || count > MOST_DICE_DRAWN ? Math.min(count, 1) : count;
  const one = face === undefined ? say("hidden_die") : say("die", { face });
  const name = stage.owned(thing, count === 1 ? one : `${count} × ${one}`);
  return html(
    small ? "span.dice.small" : "span.dice",
    { role: "img", "aria-label": name, title: name },
    range(drawn).map(() => dieShape(face)),
    (drawn < count || !count) && html("b", {}, `×${count}`),
  );
}

function drawCard({ text, small }) {
  const size = small ? ".small" : text?.length > 4 ? ".wordy" : "";
  if (text !== undefined) return html(`span.card${size}`, {}, text);
  return html(`span.card.down${size}`, { role: "img", "aria-label": say("hidden_card") });
}

function drawRow({ things = [] }, stage, inner) {
  const kinds = things.map(({ kind }) => kind);
  const row = html(kinds.includes("grid") ? "div.row.beside" : "div.row", {}, inner());
  if (kinds.length > 1 && kinds.every((kind) => kind === "panel")) {
    const evenly = (most) => Math.ceil(kinds.length / Math.ceil(kinds.length / most));
    row.classList.add("panels");
    row.style.setProperty("--on-phone", evenly(3));
    row.style.setProperty("--on-desktop", evenly(6));
  }
  return row;
}

function drawAlone(thing, stage) {
  const name = stage.owned(thing, pieceName(thing));
  return html("span.alone", { role: "img", "aria-label": name }, standingAlone(thing, stage.seats));
}

const DRAWINGS = {
  text: ({ text, style = "plain" }) => html(`p.text.${style}`, {}, text),
  status({ seat, text }, stage) {
    if (text) (stage.statuses[seat] ??= []).push(text);
  },
  button({ text, move }, stage) {
    if (stage.legal.has(move)) stage.buttons.add(move);
    return html("button.press", { type: "button", disabled: !stage.legal.has(move) }, text);
  },
  die: drawDice,
  card: drawCard,
  piece: drawAlone,
  tower: drawAlone,
  row: drawRow,
  column: (thing, stage, inner) => html("div.column", {}, inner()),
  panel: ({ text }, stage, inner) =>
    html("div.panel", {}, html("h3", {}, text), html("div.column", {}, inner())),
  grid: (thing, stage, inner, place) => drawGrid(thing, stage, place),
};
