// @ts-check
// How each kind of thing is drawn. Rows and panels are HTML, which wraps; the rest is mostly SVG.

import { html, range, svg } from "./dom.js";
import { drawGrid } from "./grid.js";
import { dieShape, frame, lettering, pieceShape, towerShape } from "./shapes.js";
import { say } from "./words.js";

/** @import { Stage } from "./scene.js" */
/** @template T
 * @typedef {(thing: T, stage: Stage, place: string, spot?: Spot) => HTMLElement} Drawing */
/** Where on a board a thing stands. @typedef {{x: number, y: number, scale: number, width: number,
 *   square: string, name: string, trails: Element}} Spot */

const MOST_DICE_DRAWN = 6;

/** Only a thing on a square has a `spot`. @type {{[T in Thing as T["kind"]]: Drawing<T>}} */
export const DRAWINGS = {
  text({ text, style }, _stage, _place, spot) {
    if (spot) return svg("g.label", {}, lettering(text, 44, spot.width - 12));
    return html(`p.text.${style ?? "plain"}`, {}, text);
  },

  button({ text, move }, stage) {
    if (stage.legal.has(move)) stage.buttons.add(move);
    return html("button.press", { type: "button", disabled: !stage.legal.has(move) }, text);
  },

  die(thing, stage, place) {
    const { face, count = 1, small } = thing;
    const drawn = small || count > MOST_DICE_DRAWN ? Math.min(count, 1) : count;
    const one = face === null ? say("hidden_die") : say("die", { face });
    const name = stage.owned(thing, count === 1 ? one : `${count} × ${one}`);
    const dice = html(
      small ? "span.dice.small" : "span.dice",
      { role: "img", "aria-label": name, title: name },
      range(drawn).map(() => dieShape(face)),
      (drawn < count || !count) && html("b", {}, `×${count}`),
    );
    stage.motion.noteFace(dice, place, JSON.stringify({ ...thing, move: null }));
    return dice;
  },

  card(thing, stage, place) {
    const { text, small } = thing;
    const size = small ? ".small" : text && text.length > 4 ? ".wordy" : "";
    const back = { role: "img", "aria-label": say("hidden_card") };
    const card = html(`span.card${size}`, text === null ? { class: "down", ...back } : {}, text);
    stage.motion.noteFace(card, place, JSON.stringify({ ...thing, move: null }));
    return card;
  },

  piece(thing, stage, place, spot) {
    const letter = thing.seat === undefined ? "" : stage.players[thing.seat].letter;
    return drawPieces(pieceShape(thing.label ?? letter), [thing])(thing, stage, place, spot);
  },

  tower(thing, stage, place, spot) {
    const draw = drawPieces(towerShape(thing), thing.things);
    return stage.dress(draw(thing, stage, place, spot), thing, thing.things);
  },

  row({ things }, stage, place) {
    const kinds = things.map(({ kind }) => kind);
    const inner = things.map((thing) => stage.draw(thing, place));
    const row = html(kinds.includes("grid") ? "div.row.beside" : "div.row", {}, inner);
    if (kinds.length > 1 && kinds.every((kind) => kind === "panel")) {
      row.classList.add("panels");
      for (const [screen, most] of Object.entries({ phone: 3, desktop: 6 })) {
        const lines = Math.ceil(kinds.length / most);
        row.style.setProperty(`--on-${screen}`, Math.ceil(kinds.length / lines));
      }
    }
    return row;
  },

  column: ({ things }, stage, place) =>
    html("div.column", {}, things.map((thing) => stage.draw(thing, place))),

  panel({ text, things = [] }, stage, place) {
    const column = stage.draw({ kind: "column", things }, `${place}/${text}`);
    return html("div.panel", {}, html("h3", {}, text), column);
  },

  grid: drawGrid, // with its squares
};

/** The drawing of a shape that stands for these pieces, on a square or alone.
 * @type {(shape: Element[], pieces: {seat?: number, label?: string}[]) => Drawing<Thing>} */
const drawPieces = (shape, pieces) => (thing, stage, place, spot) => {
  const labels = pieces.map(({ label = "" }) => say("piece", { label }).trim());
  const name = [stage.owned(thing, labels.join(", ")), spot?.name].filter(Boolean).join(", ");
  const named = { role: "img", "aria-label": name };
  if (!spot) return html("span.alone", named, frame(svg("g.piece", {}, shape)));
  const element = svg("g.piece", named, shape);
  const keys = pieces.map(({ seat, label }) => `${place} ${seat} ${label ?? spot.name}`);
  stage.motion.notePiece({ element, keys, ...spot });
  return element;
};
