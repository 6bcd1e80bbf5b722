// @ts-check
// A spot of a map, with its label and what it holds. Lengths are in the board's units.

import { lay, styled, typeSize, units, viewBox } from "./board.js";
import { html, svg } from "./dom.js";
import { nameOf, turnOf, withTint } from "./names.js";
import { picture } from "./pictures.js";
import { boxOf, grown, isBarePiece, outlineOf, reachOf, roomIn, turned } from "./spot-shapes.js";
import { say } from "./words.js";

/** @import { Box } from "./board.js" */
/** @import { Layout } from "./map.js" */
/** @import { Stage } from "./scene.js" */

const THUMB = 150;
const TYPE = { onRim: 38, largest: 30, leastOnPhone: 25, least: 11 };
const CARD = 150; // an empty square this large is a place for a card
const CAPTION = 0.2; // its share of a spot's height
const STUD = 0.52; // the share of its width that a bare point shows, where lines meet
const HALOS = ":is(.held > .piece, .stack > .top) .halo";
const MOST_SPOTS_WIDENED = 1000; // with more, there is no room between them

export const spotName = (/** @type {{x: number, y: number, label?: string}} */ { x, y, label }) =>
  label ?? say("spot", { x: +x.toFixed(1), y: +y.toFixed(1) });

/** Returns whether a spot is a triangle with its wide end at the map's edge.
 * @param {MapSpot} spot @param {Box} box @param {Box} map */
export function isBaseOnEdge({ shape }, { y, height }, map) {
  const fromMiddle = (map.height - height) / 2;
  if (shape === "point-down") return Math.abs(map.y - y - fromMiddle) < 1;
  return shape === "point-up" && Math.abs(y - map.y - fromMiddle) < 1;
}

/** @param {MapSpot} spot @param {Layout} layout @param {Stage} stage @param {string} place */
export function drawSpot(spot, layout, stage, place) {
  const { things = [], shape = "circle", label, move, pick, seat, tint, ghost, rotate = 0 } = spot;
  const box = boxOf(spot, layout.scale);
  const held = things.filter((thing) => thing.kind !== "stack" || thing.things.length);
  const isCardSized = shape === "square" && Math.min(box.width, box.height) >= CARD;
  const hasCaption = label && (held.length ? held[0].kind === "card" : isCardSized);
  const isBare = !(tint || spot.image || held.some(({ kind }) => kind === "text"));
  const isStud = shape === "circle" && isBare && layout.junctions.has(`${spot.x},${spot.y}`);

  const shown = isStud ? grown(box, (box.width * (STUD - 1)) / 2) : box;
  const d = outlineOf(shape, shown);
  const isHex = shape.endsWith("hex");
  const glows = !isStud && (!isHex || spot.image); // on the others, a dot or a halo is enough
  const light = (move ?? pick) && svg(glows ? "path.glow.light" : "path.glow", { d });
  const words = hasCaption
    ? drawLabel(label, "caption", box.height * CAPTION * 0.62)
    : labelOf(spot, shown, layout, !held.length);
  const image = picture(spot.image);
  const paper = svg("path.paper", { d });
  const layer = (/** @type {unknown[]} */ ...shapes) =>
    svg("svg", { viewBox: viewBox(box), "aria-hidden": "true" }, shapes);
  const name = spotName(spot);
  const upright = turned(box, Math.round(rotate / 90) * 90);
  const room = roomIn(shape, hasCaption ? aboveCaption(upright) : upright, things);
  const stand = { ...room, board: layout.board, name, id: `${spot.x} ${spot.y}` };
  const element = html(
    `div.spot.${shape}-shaped`,
    { "data-tint": tint },
    hitArea(spot, box, layout.neighbours),
    image ? [layer(paper), image, layer(light)] : layer(paper, light),
    words,
    layout.board.hold(things, stand, box, stage, place),
  );
  if (rotate) styled(element, { "spot-turn": `${rotate}deg` }).classList.add("turned");
  if (ghost && light) {
    const own = { ...stand, ...roomIn(shape, upright, [ghost]) };
    element.append(layout.board.holdGhost(ghost, element, own, box, stage));
  }
  element.classList.toggle("empty", !held.length);
  element.classList.toggle("tile", shape === "square" && held.some(isBarePiece));
  element.classList.toggle("stud", isStud);
  element.classList.toggle("lettering", isLettering(spot));
  element.classList.toggle("captioned", Boolean(hasCaption));
  element.classList.toggle("tray", shape === "square" && held.some(({ kind }) => kind === "die"));
  if (light && !held.length) layout.dots.add(element, box, isStud || isHex ? 0.2 : 0.4);
  const isOneDisc = things.length === 1 && things[0].kind === "piece" && !isBarePiece(things[0]);
  if (light && isOneDisc) layout.dots.addHalo(element, room);
  else if (light) for (const halo of element.querySelectorAll(HALOS)) halo.classList.add("light");
  if (label || move || pick || rotate || seat !== undefined) {
    // A screen reader hears the spot's label, or its tint if it has no label.
    const own = stage.owned(spot, label ?? withTint(spot, name));
    const names = [own, turnOf(spot), ...held.map((thing) => nameOf(thing, stage))];
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", names.filter(Boolean).join(", "));
  }
  return stage.dress(lay(element, box, layout.board.box), spot);
}

/** Returns whether a spot only prints faint words on the board, such as a coordinate. */
const isLettering = (/** @type {MapSpot} */ { things = [], label, move, pick, tint }) =>
  !(label || move || pick || tint) &&
  things.length === 1 &&
  things[0].kind === "text" &&
  things[0].style === "faint";

const aboveCaption = (/** @type {Box} */ box) => ({
  x: box.x,
  y: box.y - box.height * CAPTION * 0.42,
  width: box.width,
  height: box.height * (1 - CAPTION * 0.84),
});

/** A label at the base of a point, or inside an empty spot if there is room.
 * @param {MapSpot} spot @param {Box} box @param {Layout} layout @param {boolean} isEmpty */
function labelOf(spot, box, layout, isEmpty) {
  const { label, shape } = spot;
  if (!label) return null;
  const fitting = typeSize(label, { width: box.width * 0.8, height: box.height });
  if (shape?.startsWith("point")) {
    const isOnRim = isBaseOnEdge(spot, box, layout.own);
    const size = Math.min(isOnRim ? TYPE.onRim : TYPE.leastOnPhone, fitting);
    return drawLabel(label, isOnRim ? "base.outside" : "base", size);
  }
  const size = Math.min(TYPE.largest, fitting, box.height * 0.4);
  if (!isEmpty || size < TYPE.least) return null;
  return drawLabel(label, size < TYPE.leastOnPhone ? "inside.fine" : "inside", size);
}

/** @param {string} label @param {string} look @param {number} size */
const drawLabel = (label, look, size) =>
  styled(html(`span.label.${look}`, { "aria-hidden": "true" }, label), { type: units(size) });

/** The area around a small spot, or beside a point, that a thumb may also press.
 * @param {MapSpot} spot @param {Box} box @param {Box[]} neighbours */
function hitArea({ move, pick, shape }, box, neighbours) {
  if (!(move ?? pick) || neighbours.length > MOST_SPOTS_WIDENED) return null;
  const wanted = Math.max(0, THUMB - Math.min(box.width, box.height)) / 2;
  const reach = Math.min(wanted, reachOf(box, neighbours));
  if (reach >= -1) return lay(html("span.reach"), grown(box, Math.max(0, reach)), box);
  if (shape?.startsWith("point")) return lay(html("span.reach"), box, box);
  return (shape ?? "circle") === "circle" ? lay(html("span.reach.round"), box, box) : null;
}
