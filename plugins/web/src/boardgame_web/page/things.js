// @ts-check
// How each kind of thing is drawn. It looks the same wherever it stands; a board only sizes it.

import { styled, typeSize, units, wrapEvenly } from "./board.js";
import { drawCard, drawHand } from "./cards.js";
import { html } from "./dom.js";
import { drawGrid } from "./grid.js";
import { drawMap } from "./map.js";
import { drawDie, drawPiece, drawStack, drawTower } from "./pieces.js";
import { drawSheet } from "./sheet.js";
import { say } from "./words.js";

/** @import { Stage } from "./scene.js" */
/** @typedef {import("./board.js").Spot} Spot */
/** @template T
 * @typedef {(thing: T, stage: Stage, place: string, spot?: Spot) => HTMLElement} Drawing */

const LEAST_SUPPLY = 6; // a row of so many cards with faces may shrink to their titles and signs

/** Only a thing on a board has a `spot`. @type {{[T in Thing as T["kind"]]: Drawing<T>}} */
export const DRAWINGS = {
  text({ text, style, tint }, _stage, _place, spot) {
    const element = html(`p.text.${style ?? "plain"}`, { "data-tint": tint }, text);
    if (spot && text.length > 2) element.classList.add("long");
    return spot ? styled(element, { type: units(typeSize(text, spot)) }) : element;
  },

  button({ text, move, tint }, stage) {
    if (stage.legal.has(move)) stage.buttons.add(move);
    const attributes = { type: "button", disabled: !stage.legal.has(move), "data-tint": tint };
    return html("button.press", attributes, text);
  },

  row({ things, tint, even }, stage, place) {
    const kinds = things.map(({ kind }) => kind);
    const inner = things.map((thing) => stage.draw(thing, place));
    const row = html("div.row", { "data-tint": tint }, inner);
    const boards = kinds.filter((kind) => kind === "grid" || kind === "map");
    row.classList.toggle("beside", boards.length === 1);
    if (inner.filter((thing) => thing.matches(".faced")).length >= LEAST_SUPPLY) {
      row.classList.add("supply");
      row.dataset.hint = say("hold_to_read");
      wrapEvenly(row, kinds.length, { phone: 5, desktop: 9 });
    }
    if (even && kinds.length) {
      row.classList.add("panels");
      wrapEvenly(row, kinds.length, { phone: 3, desktop: 6 });
    }
    return row;
  },

  column: ({ things, tint }, stage, place) =>
    html("div.column", { "data-tint": tint }, things.map((thing) => stage.draw(thing, place))),

  panel({ text, things = [], tint }, stage, place) {
    const column = stage.draw({ kind: "column", things }, `${place}/${text}`);
    return html("div.panel", { "data-tint": tint }, html("h3", {}, text), column);
  },

  die: drawDie,
  card: drawCard,
  hand: drawHand,
  piece: drawPiece,
  tower: drawTower,
  stack: drawStack,
  sheet: drawSheet, // with its rows
  grid: drawGrid, // with its squares
  map: drawMap, // with its spots and links
};
