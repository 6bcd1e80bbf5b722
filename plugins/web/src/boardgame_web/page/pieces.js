// @ts-check
// Dice, pieces, towers and stacks.

import { styled } from "./board.js";
import { html, range } from "./dom.js";
import { named, nameOf } from "./names.js";
import { picture } from "./pictures.js";
import { dieShape, pieceShape, towerShape } from "./shapes.js";
import { signShape } from "./signs.js";

/** @import { Stage } from "./scene.js" */
/** @import { Drawing } from "./things.js" */

const MOST_DICE_DRAWN = 6;
const LOOSE_STACK = 5; // how many pieces long a stack is, off a board
/** Which way a stack grows, across and down. */
const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @type {Drawing<Thing & {kind: "die"}>} */
export function drawDie(die, stage, place, spot) {
  const { face, count = 1, small } = die;
  const drawn = small || spot || count > MOST_DICE_DRAWN ? Math.min(count, 1) : count;
  const dice = html(
    small && !spot ? "span.dice.small" : "span.dice",
    { ...named(die, stage, spot), title: nameOf(die, stage) },
    range(drawn).map(() => dieShape(face)),
    (drawn < count || !count) && html("b", {}, `×${count}`),
  );
  dice.classList.toggle("marked", Boolean(die.marked));
  stage.motion.note(dice, die, place, spot);
  return dice;
}

/** @type {Drawing<PieceThing>} */
export function drawPiece(piece, stage, place, spot) {
  const [look, ...parts] = piece.bare ? bareParts(piece) : discParts(piece, stage);
  const element = html(look, named(piece, stage, spot), parts);
  stage.motion.note(element, piece, place, spot);
  return piece.rotate ? styled(element, { turn: `${piece.rotate}deg` }) : element;
}

/** Returns a bare piece's tag and its content. @param {PieceThing} piece */
function bareParts({ label, icon, image }) {
  const badge = (icon || image) && label && html("span.badge", {}, label);
  return ["span.piece.bare", picture(image), signShape(icon ?? label ?? "●"), badge];
}

/** Returns a disc's tag and its content. @param {PieceThing} piece @param {Stage} stage */
function discParts(piece, stage) {
  const { label, icon, image, seat } = piece;
  const letter = seat === undefined ? "" : stage.players[seat].letter;
  // A badge shows the owner when a sign or a picture fills the middle, or a tint hides the colour.
  const badge = icon || image ? (label ?? letter) : label && piece.tint && letter;
  return [
    icon ? "span.piece.signed" : label ? "span.piece.labelled" : "span.piece",
    pieceShape(icon ?? label ?? letter),
    picture(image),
    badge && html("span.badge", {}, badge),
  ];
}

/** @type {Drawing<Thing & {kind: "tower"}>} */
export function drawTower(tower, stage, place, spot) {
  const shape = towerShape(tower.things.length);
  const element = html("span.piece.labelled", named(tower, stage, spot), shape);
  for (const piece of tower.things) stage.motion.note(element, piece, place, spot);
  return stage.dress(element, tower, tower.things);
}

/** Pieces that do not fit overlap, and the last shows how many there are.
 * @type {Drawing<Thing & {kind: "stack"}>} */
export function drawStack(stack, stage, place, spot) {
  const { things, towards = "up" } = stack;
  const [dx, dy] = WAYS[towards];
  const { width, height } = spot ?? { width: 1, height: 1 };
  const size = Math.min(width, height);
  const room = spot ? (dx ? width : height) / size : Math.min(things.length, LOOSE_STACK);
  const step = Math.min(1, (room - 1) / Math.max(1, things.length - 1));
  const pieces = things.map((piece, n) => {
    const along = n * step - (room - 1) / 2;
    const own = spot && { ...spot, x: spot.x + dx * along * size, y: spot.y + dy * along * size };
    const element = stage.draw(piece, place, own && { ...own, width: size, height: size });
    if (!(piece.move ?? piece.pick)) element.setAttribute("aria-hidden", "true");
    return styled(element, { dx: dx * along, dy: dy * along });
  });
  pieces.at(-1)?.classList.add("top");
  if (things.length > room + 0.5) pieces.at(-1)?.append(html("b.count", {}, things.length));
  const attributes = { ...named(stack, stage, spot), role: "group" };
  const element = html("span.stack", things.length || stack.pick ? attributes : {}, pieces);
  element.classList.toggle("crowded", step < 0.7);
  return styled(element, { wide: dx ? room : 1, high: dy ? room : 1 });
}
