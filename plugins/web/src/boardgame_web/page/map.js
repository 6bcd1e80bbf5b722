// @ts-check
// A board of any shape: spots and links, each an element of its own, laid in the author's order.

import { Board, lay, styled, typeSize, units, viewBox } from "./board.js";
import { fill, html, svg } from "./dom.js";
import { nameOf, withTint } from "./names.js";
import { picture } from "./pictures.js";
import { boxOf, covering, grown, outlineOf, reachOf, roomIn } from "./spot-shapes.js";
import { say } from "./words.js";

/** @import { Box } from "./board.js" */
/** @import { Stage } from "./scene.js" */
/** @import { Drawing } from "./things.js" */

// Lengths are in the board's units, of which a map's longer side has SIDE.
const SIDE = 1000;
const RIM = 26;
const THUMB = 150;
const LABEL = { largest: 36, onPhone: 23, smallest: 11 };
const CARD = 130; // a spot this large has a caption
const MOST_SPOTS_WIDENED = 1000; // with more, there is no room between them

/** @type {Drawing<Thing & {kind: "map"}>} */
export function drawMap(map, stage, place) {
  const scale = SIDE / Math.max(map.width, map.height);
  const locate = (/** @type {Point} */ [x, y]) => ({ x: x * scale, y: y * scale });
  const [width, height] = [map.width * scale, map.height * scale];
  const own = { x: width / 2, y: height / 2, width, height };
  const spots = map.things.filter((thing) => thing.kind === "spot");
  const boxes = spots.map((spot) => boxOf(spot, scale));
  const board = new Board("map", grown(covering([own, ...boxes]), RIM), locate);
  const pressedLinks = map.things
    .filter((thing) => thing.kind === "link")
    .filter(({ move, pick }) => move ?? pick)
    .map((link) => ({ ...boxOfLink(link, board), width: 0, height: 0 }));
  const neighbours = spots.length > MOST_SPOTS_WIDENED ? null : [...boxes, ...pressedLinks];

  const drawn = map.things.map((thing) => {
    if (thing.kind === "link") return drawLink(thing, board, stage, spots);
    const box = boxOf(thing, scale);
    const element = drawSpot(thing, box, board, stage, place);
    if (neighbours) element.prepend(...hitArea(thing, box, neighbours));
    return stage.dress(element, thing);
  });
  const ground = map.image && lay(html("div", {}, picture(map.image)), own, board.box);
  const surface = html("div.surface", { "data-tint": map.tint }, ground, drawn, board.trails);
  const smallest = Math.min(width, height, ...boxes.map((box) => Math.min(box.width, box.height)));
  return styled(fill(board.element, surface), { columns: board.box.width / Math.min(smallest, 300) });
}

const spotName = (/** @type {{x: number, y: number, label?: string}} */ { x, y, label }) =>
  label ?? say("spot", { x: +x.toFixed(1), y: +y.toFixed(1) });

/** @param {MapSpot} spot @param {Box} box @param {Board} board @param {Stage} stage
 * @param {string} place */
function drawSpot(spot, box, board, stage, place) {
  const { things = [], shape = "circle", label, move, pick } = spot;
  const name = spotName(spot);
  const isEmpty = things.every((thing) => thing.kind === "stack" && !thing.things.length);
  const contents = isEmpty ? [] : things.map((thing) => nameOf(thing, stage));
  const words = [stage.owned(spot, withTint(spot, name)), ...contents].join(", ");
  const isScenery = !(label ?? move ?? pick ?? spot.seat !== undefined);
  const room = { ...roomIn(shape, box, things), board, name, id: `${spot.x} ${spot.y}` };
  const d = outlineOf(shape, box);
  const element = html(
    `div.spot.${shape}-shaped`,
    { "data-tint": spot.tint, ...(!isScenery && { role: "group", "aria-label": words }) },
    svg(
      "svg",
      { viewBox: viewBox(box), "aria-hidden": "true" },
      svg("path.paper", { d }),
      (move ?? pick) && svg("path.halo", { d }),
    ),
    picture(spot.image),
    label && drawLabel(label, spot, box, isEmpty),
    board.hold(things, room, box, stage, place),
  );
  element.classList.toggle("empty", isEmpty);
  return lay(element, box, board.box);
}

/** A spot's label, where it has room. @param {string} label @param {MapSpot} spot
 * @param {Box} box @param {boolean} isEmpty */
function drawLabel(label, { shape = "", things = [] }, box, isEmpty) {
  const isPoint = shape.startsWith("point");
  const isLarge = Math.min(box.width, box.height) >= CARD && box.height > 1.2 * box.width;
  const isCaption = !isPoint && (things.some(({ kind }) => kind === "card") || (isEmpty && isLarge));
  if (!(isPoint || isCaption || isEmpty)) return null;
  const room = { width: box.width * 0.8, height: box.height * 0.6 };
  const size = isPoint ? LABEL.onPhone : Math.min(LABEL.largest, typeSize(label, room));
  if (size < LABEL.smallest && !isCaption) return null;
  const look = isCaption ? "caption" : isPoint ? "base" : size < LABEL.onPhone ? "fine" : "inside";
  const element = html(`span.label.${look}`, { "aria-hidden": "true" }, label);
  return styled(element, { type: units(size) });
}

/** The area around a small spot, or beside a point, that a thumb may also press.
 * @param {MapSpot} spot @param {Box} box @param {Box[]} neighbours */
function hitArea({ move, pick, shape = "", things = [] }, box, neighbours) {
  if (![{ move, pick }, ...things].some((thing) => thing.move ?? thing.pick)) return [];
  const wanted = Math.max(0, THUMB - Math.min(box.width, box.height)) / 2;
  const reach = Math.min(wanted, reachOf(box, neighbours));
  if (reach < -1 && !shape.startsWith("point")) return [];
  return [lay(html("span.reach"), grown(box, Math.max(0, reach)), box)];
}

/** @param {MapLink} link @param {Board} board */
function boxOfLink({ start, end }, board) {
  return covering([start, end].map((point) => ({ ...board.locate(point), width: 0, height: 0 })));
}

/** @param {MapLink} link @param {Board} board @param {Stage} stage @param {MapSpot[]} spots */
function drawLink(link, board, stage, spots) {
  const { label, seat, tint, move, pick } = link;
  const [from, to] = [board.locate(link.start), board.locate(link.end)];
  const box = grown(boxOfLink(link, board), RIM);
  const line = (/** @type {string} */ name) => svg(name, { d: `M${from.x} ${from.y} ${to.x} ${to.y}` });
  const isPlain = !(label ?? move ?? pick ?? seat !== undefined);
  const endName = (/** @type {Point} */ [x, y]) =>
    spotName(spots.find((spot) => spot.x === x && spot.y === y) ?? { x, y });
  const name = () => label ?? say("line", { start: endName(link.start), end: endName(link.end) });
  const letter = seat !== undefined && stage.players[seat].letter;
  const element = html(
    "div.link",
    isPlain ? {} : { role: "img", "aria-label": stage.owned(link, withTint(link, name())) },
    svg(
      "svg",
      { viewBox: viewBox(box), "aria-hidden": "true" },
      (move ?? pick) && [line("path.reach"), line("path.halo")],
      line("path.edge"),
      (tint || letter) && line("path.road"),
    ),
    (label || letter) && html("span.sign", {}, letter && html("b", {}, letter), label && html("span", {}, label)),
  );
  if (tint) element.dataset.tint = tint;
  return stage.dress(lay(element, box, board.box), link);
}
