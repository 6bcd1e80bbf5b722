// @ts-check
// Things in words, for a screen reader: what each is, whose, and where.

import { playingCard } from "./playing-cards.js";
import { say } from "./words.js";

/** @import { Spot } from "./board.js" */
/** @import { Stage } from "./scene.js" */

/** Names a thing with its owner and place, as in "Ana: piece 2, column 3, row 1".
 * @param {Thing} thing @param {Stage} stage @param {Spot} [spot]
 * @returns {string} */
export function nameOf(thing, stage, spot) {
  const heap = thing.kind === "card" && thing.count !== undefined && say("heap", thing);
  const turn = "rotate" in thing && turnOf(thing);
  const mark = "marked" in thing && say("marked");
  const parts = [stage.owned(thing, whatIs(thing, stage)), heap, turn, mark, spot?.name];
  return parts.filter(Boolean).join(", ");
}

/** Says how far a thing is turned, if at all. @param {{rotate?: number}} thing */
export function turnOf({ rotate = 0 }) {
  const degrees = ((Math.round(rotate) % 360) + 360) % 360;
  return degrees ? say("turned", { degrees }) : "";
}

/** The attributes of a thing that is drawn as a picture.
 * @param {Thing} thing @param {Stage} stage @param {Spot} [spot] */
export const named = (thing, stage, spot) => ({
  role: "img",
  "aria-label": nameOf(thing, stage, spot),
  "data-tint": thing.tint,
});

/** Adds the tint, where no owner tells things apart.
 * @param {AnyThing} thing @param {string} words */
export const withTint = ({ tint, seat }, words) =>
  tint && seat === undefined ? `${words} (${say(tint)})` : words;

/** @param {Thing} thing @param {Stage} stage @returns {string} */
function whatIs(thing, stage) {
  switch (thing.kind) {
    case "die": {
      const { face, count = 1 } = thing;
      const one = withTint(thing, face === null ? say("hidden_die") : say("die", { face }));
      return count === 1 ? one : `${count} × ${one}`;
    }
    case "card": {
      if (thing.text === null) return say("hidden_card");
      const card = playingCard(thing);
      if (card) return say(card.suit, card);
      return withTint(thing, [thing.title, thing.icon, thing.text].filter(Boolean).join(", "));
    }
    case "piece":
      return withTint(thing, say("piece", { label: thing.label ?? thing.icon ?? "" }).trim());
    case "tower":
      return thing.things.map((piece) => whatIs(piece, stage)).join(", ");
    case "stack": {
      const kinds = new Set(thing.things.map((piece) => nameOf(piece, stage)));
      return [say("stack", { count: thing.things.length }), ...kinds].join(", ");
    }
    default:
      return "text" in thing ? thing.text : "";
  }
}
