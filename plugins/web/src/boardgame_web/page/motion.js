// @ts-check
// Showing what changed between two scenes: things travel, dice tumble, what is taken fades,
// and the last move stays marked.

import { styled, viewBox } from "./board.js";
import { gone, hasMoved, identityAndPlace, identityOf, pair, viaOf } from "./changes.js";
import { html, svg } from "./dom.js";
import { markLastTurn } from "./last-turn.js";

/** @import { Spot } from "./board.js" */
/** @import { Change, Drawn, Movable } from "./changes.js" */
/** @typedef {{x: number, y: number}} Offset */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const TRAVEL = { least: 520, aCorner: 110, most: 1300 }; // milliseconds
const ARRIVAL = { duration: 360, easing: "ease-out" };
const LEAVING = { duration: 650, easing: "ease-in" };
const SWEEP = { duration: 900, easing: "ease-in-out" };
const TUMBLE = [{ transform: "rotate(-200deg) scale(0.4)" }, { transform: "none" }];

export class Motion {
  /** @type {Drawn[] | null} */ before = null;
  /** @type {Drawn[]} */ now = [];
  /** @type {Change[]} What the last move did to the pieces. */ lastMove = [];
  hasRolled = false;

  /** Whether a card on a board has taken a trick. */
  get showsTakenTrick() {
    return this.now.some(isWinningCard);
  }

  /** Measures the old scene. Call it while that is still on the page. @param {boolean} isLive */
  begin(isLive) {
    this.before = isLive ? this.now : null;
    for (const drawn of this.before ?? []) drawn.seen = drawn.element.getBoundingClientRect();
    this.now = [];
  }

  /** @param {HTMLElement} element @param {Movable} thing @param {string} place
   * @param {Spot} [spot] */
  note(element, thing, place, spot) {
    const where = `${place} ${spot?.id ?? ""}`;
    this.now.push({ element, thing, spot, where, identity: identityOf(thing, place, where) });
  }

  /** Animates the changes. Call it once the new scene is on the page. @param {HTMLElement} scene */
  run(scene) {
    this.followBoards();
    const changes = this.before ? pair(this.before, this.now) : [];
    const moved = changes.filter((change) => change.to.thing.kind === "piece" && hasMoved(change));
    if (moved.length || !this.before) this.lastMove = moved;
    this.hasRolled = changes.some(isRoll);
    if (!markLastTurn(this.now)) this.markLastMove();
    if (calm.matches) return;
    for (const { to } of changes) to.seen = to.element.getBoundingClientRect();
    const leaving = gone(this.before ?? [], changes);
    const origin = scene.getBoundingClientRect();
    const winner = leaving.find(isWinningCard);
    for (const drawn of leaving) seeOff(drawn, winner, scene, origin);
    for (const change of changes) show(change);
  }

  /** Moves the old scene's things to where their places are now, on a map that has grown. */
  followBoards() {
    const boards = new Map(this.now.map(({ spot }) => [spot?.board.id, spot?.board]));
    for (const drawn of this.before ?? []) {
      const { spot, seen } = drawn;
      const board = boards.get(spot?.board.id);
      if (!spot || !seen || !board || viewBox(board.box) === viewBox(spot.board.box)) continue;
      const [now, frame] = [board.carry(spot), board.element.getBoundingClientRect()];
      const [middle, away] = [centre(frame), inPixels(now, board.box, now)];
      const size = (Math.min(now.width, now.height) * frame.width) / board.box.width;
      const [width, height] = [size, (size * seen.height) / seen.width];
      const [x, y] = [middle.x + away.x - width / 2, middle.y + away.y - height / 2];
      Object.assign(drawn, { spot: now, seen: new DOMRect(x, y, width, height) });
    }
  }

  markLastMove() {
    const standing = new Map(this.now.map((drawn) => [identityAndPlace(drawn), drawn]));
    for (const { from, to } of this.lastMove) {
      const { element, spot } = standing.get(identityAndPlace(to)) ?? {};
      if (!element || !spot || element.matches(".moved")) continue;
      element.classList.add("moved");
      if (from?.spot?.board.id === spot.board.id) {
        const way = [...viaOf({ ...to, spot }), spot];
        spot.board.trails.append(trail(element, spot.board.carry(from.spot), way));
      }
    }
  }
}

/** @param {HTMLElement} piece @param {Spot} start @param {Offset[]} way */
function trail({ dataset }, start, way) {
  const points = [start, ...way].map(({ x, y }) => `${x},${y}`).join(" ");
  return svg(
    way.length > 1 ? "g.trail.winding" : "g.trail",
    { "data-colour": dataset.colour, "data-tint": dataset.tint },
    svg("polyline", { points }),
    svg("circle", { cx: start.x, cy: start.y, r: Math.min(start.width, start.height) / 6 }),
  );
}

function isWinningCard(/** @type {Drawn} */ { thing, spot }) {
  return thing.kind === "card" && Boolean(thing.marked && spot);
}

function isRoll(/** @type {Change} */ { from, to: { element, thing } }) {
  const oldFace = from?.thing.kind === "die" ? from.thing.face : undefined;
  return thing.kind === "die" && thing.face !== oldFace && !element.matches(".small");
}

function show(/** @type {Change} */ change) {
  const { from, to } = change;
  const { element, thing } = to;
  if (isRoll(change)) {
    for (const die of element.children) die.animate(TUMBLE, ARRIVAL);
  } else if (!from) {
    element.animate({ transform: keepingTurn(to, [entrance(to), "none"]), opacity: [0, 1] }, ARRIVAL);
  }
  if (!from?.seen || !to.seen) return;
  const [was, is] = [centre(from.seen), centre(to.seen)];
  const away = { x: was.x - is.x, y: was.y - is.y };
  const start = `${shift(away)} scale(${from.seen.width / to.seen.width})`;
  const slides = from.journey?.playState === "running" || (thing.key !== undefined && !to.spot);
  if (hasMoved(change)) {
    to.journey = travel(to, start, away);
  } else if (slides && Math.hypot(away.x, away.y) > 1) {
    to.journey = element.animate({ transform: keepingTurn(to, [start, "none"]) }, ARRIVAL);
  }
}

/** Shows a thing where it last was, while it fades: a card is swept away, and a piece is lifted.
 * @param {Drawn} drawn @param {Drawn | undefined} winner the card that has taken the others
 * @param {HTMLElement} scene @param {DOMRect} origin */
function seeOff({ element, thing, spot, seen }, winner, scene, origin) {
  if (!seen || !spot || element.isConnected) return; // a tower's pieces share one element
  element.classList.remove("legal", "picked", "pointed", "moved");
  const ghost = styled(html("div.leaving.held.laid", { inert: true }, element), {
    left: `${seen.x - origin.x}px`,
    top: `${seen.y - origin.y}px`,
    width: `${seen.width}px`,
    height: `${seen.height}px`,
  });
  scene.append(ghost);
  if (element === winner?.element) ghost.style.zIndex = "9";
  const fading =
    thing.kind === "card"
      ? ghost.animate(sweep(spot, seen.height / spot.height, winner?.spot), SWEEP)
      : ghost.animate({ transform: ["none", "scale(1.5)"], opacity: [1, 0] }, LEAVING);
  fading.onfinish = () => ghost.remove();
}

/** Returns the steps by which a card leaves: onto the winning card and off on that side of the
 * board, or with no winner to the middle.
 * @param {Spot} spot @param {number} unit in pixels @param {Spot} [taker] */
function sweep(spot, unit, taker) {
  const { box } = spot.board;
  /** @type {(x: number, y: number) => string} */
  const to = (x, y) => shift({ x: (x - spot.x) * unit, y: (y - spot.y) * unit });
  if (!taker) return { transform: ["none", `${to(box.x, box.y)} scale(0.6)`], opacity: [1, 0] };
  const [dx, dy] = [taker.x - box.x, taker.y - box.y];
  const reach = Math.min(box.width / Math.abs(dx), box.height / Math.abs(dy), 8) / 2;
  const edge = `${to(box.x + dx * reach, box.y + dy * reach)} scale(0.4)`;
  return { transform: ["none", to(taker.x, taker.y), edge], opacity: [1, 1, 0] };
}

/** Returns where a new thing enters: a card from its side of the board, others from above. */
function entrance(/** @type {Drawn} */ { thing, spot }) {
  if (!spot || thing.kind !== "card") return "scale(1.6)";
  return `${shift(inPixels(spot, spot.board.box, spot))} scale(1.2)`;
}

/** Animates a thing from its last position, through each corner of its path.
 * @param {Drawn} drawn @param {string} start a transform @param {Offset} away */
function travel(drawn, start, away) {
  const { element, spot } = drawn;
  const corners = spot ? viaOf(drawn).map((corner) => inPixels(corner, spot, spot)) : [];
  const way = corners.length ? corners : [{ x: away.x / 2, y: away.y / 2 }];
  const lifted = way.map((corner) => `${shift(corner)} scale(1.25)`);
  const transform = keepingTurn(drawn, [start, ...lifted, "none"]);
  const duration = Math.min(TRAVEL.most, TRAVEL.least + TRAVEL.aCorner * corners.length);
  return element.animate({ transform, zIndex: [9, 9] }, { duration, easing: "ease-in-out" });
}

/** Adds a card's own turn to the steps of its animation, which would replace it.
 * @param {Drawn} drawn @param {string[]} steps */
function keepingTurn({ thing }, steps) {
  if (thing.kind !== "card" || !thing.rotate) return steps;
  return steps.map((step) => `${step.replace("none", "")} rotate(${thing.rotate}deg)`);
}

/** How far a point of a board is from another. @param {Offset} point @param {Offset} origin
 * @param {Spot} spot any on that board */
function inPixels(point, origin, { board }) {
  const unit = board.element.clientWidth / board.box.width;
  return { x: (point.x - origin.x) * unit, y: (point.y - origin.y) * unit };
}

const shift = (/** @type {Offset} */ { x, y }) => `translate(${x}px, ${y}px)`;

/** @param {DOMRect} box */
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
