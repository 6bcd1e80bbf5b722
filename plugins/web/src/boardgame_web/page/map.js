// @ts-check
// A board of any shape. Its spots and links are elements of their own, laid in the author's order.

import { Board, lay, styled, viewBox } from "./board.js";
import { fill, html, svg } from "./dom.js";
import { Dots } from "./dots.js";
import { withTint } from "./names.js";
import { picture } from "./pictures.js";
import { boxOf, covering, grown, turned } from "./spot-shapes.js";
import { drawSpot, isBaseOnEdge, spotName } from "./spots.js";
import { say } from "./words.js";

/** @import { Box } from "./board.js" */
/** @import { Stage } from "./scene.js" */
/** @import { Drawing } from "./things.js" */

/** What a spot or a link must know of its map. `own` is the map without its rim; `neighbours` is
 * all that a spot's hit area must keep clear of; `junctions` are the ends of links, as "x,y".
 * @typedef {{board: Board, dots: Dots, own: Box, scale: number, spots: MapSpot[],
 *   neighbours: Box[], junctions: Set<string>}} Layout */

const SIDE = 1000; // a map's longer side, in the board's units
const RIM = 22;
const RIM_BESIDE_POINTS = 13; // they need all the width that there is
const RIM_WITH_LABELS = 54;

/** @type {Drawing<Thing & {kind: "map"}>} */
export function drawMap(map, stage, place) {
  const layout = layOut(map, `map ${stage.dots.length}`);
  const { board, dots, own } = layout;
  board.trails.append(dots.element, dots.halos);
  stage.dots.push(dots);
  const drawn = map.things.map((thing) =>
    thing.kind === "link" ? drawLink(thing, layout, stage) : drawSpot(thing, layout, stage, place),
  );
  const ground = map.image && lay(html("div", {}, picture(map.image)), own, board.box);
  const surface = html("div.surface", { "data-tint": map.tint }, ground, drawn, board.trails);
  // A small map stays small: it is as many columns wide as it has units, or as its spots need.
  const narrowest = Math.min(...layout.neighbours.map(({ width }) => width || SIDE));
  const columns = Math.max(map.width, own.width / narrowest, 2);
  return styled(fill(board.element, surface), { columns: columns * 1.5 });
}

/** @param {Thing & {kind: "map"}} map @param {string} id @returns {Layout} */
function layOut(map, id) {
  const scale = SIDE / Math.max(map.width, map.height);
  const locate = (/** @type {Point} */ [x, y]) => ({ x: x * scale, y: y * scale });
  const [width, height] = [map.width * scale, map.height * scale];
  const corner = locate(map.origin ?? [0, 0]);
  const own = { x: corner.x + width / 2, y: corner.y + height / 2, width, height };
  const spots = map.things.filter((thing) => thing.kind === "spot");
  const links = map.things.filter((thing) => thing.kind === "link");
  const boxes = spots.map((spot) => turned(boxOf(spot, scale), spot.rotate));

  const hasLabels = spots.some((spot, n) => spot.label && isBaseOnEdge(spot, boxes[n], own));
  const box = grown(covering([own, ...boxes]), hasLabels ? RIM_BESIDE_POINTS : RIM);
  if (hasLabels) box.height += 2 * (RIM_WITH_LABELS - RIM_BESIDE_POINTS);
  const board = new Board("map", box, locate, id, scale);
  const middles = links
    .filter(({ move, pick }) => move ?? pick)
    .map((link) => ({ ...boxOfLink(link, board), width: 0, height: 0 }));
  const junctions = new Set(links.flatMap(({ start, end }) => [`${start}`, `${end}`]));
  const neighbours = [...boxes, ...middles];
  return { board, dots: new Dots(), own, scale, spots, neighbours, junctions };
}

/** @param {MapLink} link @param {Board} board */
function boxOfLink({ start, end }, board) {
  return covering([start, end].map((point) => ({ ...board.locate(point), width: 0, height: 0 })));
}

/** @param {MapLink} link @param {Layout} layout @param {Stage} stage */
function drawLink(link, { board, spots }, stage) {
  const { label, seat, tint, move, pick } = link;
  const [from, to] = [board.locate(link.start), board.locate(link.end)];
  const box = grown(boxOfLink(link, board), RIM);
  const d = `M${from.x} ${from.y} ${to.x} ${to.y}`;
  const letter = seat !== undefined && stage.players[seat].letter;
  const lines = svg(
    "svg",
    { viewBox: viewBox(box), "aria-hidden": "true" },
    (move ?? pick) && [svg("path.reach", { d }), svg("path.halo", { d })],
    svg("path.edge", { d }),
    (tint || letter) && svg("path.road", { d }),
  );
  const words = [letter && html("b", {}, letter), label && html("span", {}, label)];
  const sign = (label || letter) && html("span.sign", {}, words);
  const element = html("div.link", { "data-tint": tint }, lines, sign);
  if (label || move || pick || letter) {
    const name = label ?? withTint(link, joining(link, spots));
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", stage.owned(link, name));
  }
  return stage.dress(lay(element, box, board.box), link);
}

/** Names a link by the places that it joins. @param {MapLink} link @param {MapSpot[]} spots */
function joining({ start, end }, spots) {
  const nameAt = (/** @type {Point} */ [x, y]) =>
    spotName(spots.find((spot) => spot.x === x && spot.y === y) ?? { x, y });
  return say("line", { start: nameAt(start), end: nameAt(end) });
}
