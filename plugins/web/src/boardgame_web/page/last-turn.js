// @ts-check
// Marks the last turn as the game states it: each piece that moved, and where it came from.

import { svg } from "./dom.js";

/** @import { Spot } from "./board.js" */
/** @import { Drawn } from "./changes.js" */

const RING = 0.4; // its radius, in widths of the piece

/** Returns whether the game states its last turn. @param {Drawn[]} things those of the scene */
export function markLastTurn(things) {
  const onBoard = things.find(({ spot, thing }) => spot && thing.kind === "piece")?.spot;
  let isStated = false;
  for (const { element, thing, spot } of things) {
    if (thing.kind !== "piece" || !thing.came_from) continue;
    isStated = true;
    const like = spot ?? onBoard; // a piece that has left the board is as large as those on it
    if (spot) element.classList.add("moved");
    like?.board.trails.append(way(element, like, like.board.locate(thing.came_from), spot));
  }
  return isStated;
}

/** Draws a ring where a piece was, and a line to where it is, or a cross if it has left the board.
 * @param {HTMLElement} piece @param {Spot} like @param {{x: number, y: number}} start
 * @param {Spot} [end] */
function way({ dataset }, like, { x, y }, end) {
  const r = Math.min(like.width, like.height) * RING;
  let d = `M${x - r / 2} ${y - r / 2}l${r} ${r}m0 ${-r}l${-r} ${r}`;
  if (end) {
    const length = Math.hypot(end.x - x, end.y - y);
    const [dx, dy] = [((end.x - x) * r) / length, ((end.y - y) * r) / length];
    d = length > 2 * r ? `M${x + dx} ${y + dy}L${end.x - dx} ${end.y - dy}` : "";
  }
  return svg(
    end ? "g.came" : "g.came.taken",
    { "data-colour": dataset.colour, "data-tint": dataset.tint },
    svg("circle", { cx: x, cy: y, r }),
    svg("path.under", { d }),
    svg("path", { d }),
  );
}
