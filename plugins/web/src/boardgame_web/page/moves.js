// The list of legal moves, so that each can be played whether or not the scene shows it.

import { html } from "./dom.js";
import { capital, say } from "./words.js";

// How many get a button each: of moves that say what they do, and of others.
const MOST_TOLD = 20;
const MOST_PLAIN = 4;

export function moveList(moves, stage) {
  const rest = moves.filter(({ move }) => !stage.buttons.has(move));
  const most = rest.some(({ effect }) => effect) ? MOST_TOLD : MOST_PLAIN;
  if (rest.length <= most) return moveButtons(rest, stage);
  const groups = html("div.groups", {}, grouped(rest, stage));
  if (!stage.buttons.size) return groups;
  return html("details.box", {}, html("summary", {}, say("more_moves")), groups);
}

export const moveButtons = (moves, stage) =>
  moves.map((move) => {
    const words = [html("b", {}, capital(move.label)), move.effect && html("span", {}, move.effect)];
    return stage.offer(html(move.effect ? "button.move.told" : "button.move", {}, words), [move]);
  });

/** Moves that differ only in their last word share a line: "bid 3" with 1, 2, 3 and so on. */
function grouped(moves, stage) {
  const lines = new Map();
  for (const move of moves) {
    const cut = move.label.lastIndexOf(" ") + 1;
    const stem = move.label.slice(0, cut);
    if (!lines.has(stem)) lines.set(stem, html("div.group", {}, html("b", {}, capital(stem))));
    const chip = html("button.move", { "aria-label": move.label }, move.label.slice(cut));
    lines.get(stem).append(stage.offer(chip, [move]));
  }
  return [...lines.values()];
}

/** On a small screen, scrolls to the first thing to play if none can be seen. */
export function revealMoves(element) {
  const things = [...element.querySelectorAll(".scene .legal, .moves > .legal, .moves > .groups")];
  const buttons = things.filter((thing) => thing.matches(".press, .dice"));
  const wanted = buttons.length ? buttons : things;
  const isSeen = (thing) => {
    const { top, bottom } = thing.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  if (!wanted.some(isSeen)) wanted[0]?.scrollIntoView({ block: "nearest" });
}
