// @ts-check
// Showing what changed between two scenes: things travel, dice tumble, the last move stays marked.

import { svg } from "./dom.js";

/** @import { Spot } from "./board.js" */
/** @typedef {Thing & {kind: "piece" | "card" | "die"}} Movable */
/** A thing as it was drawn. Things with one `identity` are alike; `where` is its place in the scene.
 * @typedef {{element: HTMLElement, thing: Movable, spot?: Spot, identity: string, where: string,
 *   seen?: DOMRect}} Drawn */
/** @typedef {{from?: Drawn, to: Drawn}} Change */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const TRAVEL = { least: 520, aCorner: 110, most: 1300 }; // milliseconds
const ARRIVAL = { duration: 360, easing: "ease-out" };
const TUMBLE = [{ transform: "rotate(-200deg) scale(0.4)" }, { transform: "none" }];
const POP = [{ transform: "scale(1.6)", opacity: 0 }, { transform: "none", opacity: 1 }];

export class Motion {
  /** @type {Drawn[] | null} */ before = null;
  /** @type {Drawn[]} */ now = [];
  /** @type {Change[]} What the last move did to the pieces on a board. */ lastMove = [];

  /** Call this while the old scene is still on the page. @param {boolean} isLive */
  begin(isLive) {
    this.before = isLive ? this.now : null;
    for (const drawn of this.before ?? []) drawn.seen = drawn.element.getBoundingClientRect();
    this.now = [];
  }

  /** @param {HTMLElement} element @param {Movable} thing @param {string} place @param {Spot} [spot] */
  note(element, thing, place, spot) {
    const where = `${place} ${spot?.id ?? ""}`;
    this.now.push({ element, thing, spot, where, identity: identityOf(thing, place, where) });
  }

  /** Call this once the new scene is on the page. */
  run() {
    const pairs = this.before ? pair(this.before, this.now) : [];
    const moved = pairs.filter((change) => change.to.thing.kind === "piece" && hasMoved(change));
    if (moved.length || !this.before) this.lastMove = moved;
    this.markLastMove();
    if (calm.matches) return;
    for (const { to } of pairs) to.seen = to.element.getBoundingClientRect();
    for (const change of pairs) show(change);
  }

  markLastMove() {
    const marks = new Set();
    for (const { from, to } of this.lastMove) {
      const still = this.now.findLast((one) => one.identity === to.identity && one.where === to.where);
      if (!still?.spot || marks.has(still.element)) continue;
      marks.add(still.element);
      still.element.classList.add("moved");
      if (from?.spot?.board.box.width !== still.spot.board.box.width) continue;
      const points = [from.spot, ...viaOf(to), still.spot].map(({ x, y }) => `${x},${y}`);
      const r = Math.min(from.spot.width, from.spot.height) / 6;
      const start = svg("circle", { cx: from.spot.x, cy: from.spot.y, r });
      const shapes = [svg("polyline", { points: points.join(" ") }), start];
      const { colour, tint } = still.element.dataset;
      const name = points.length > 2 ? "g.trail.winding" : "g.trail";
      still.spot.board.trails.append(svg(name, { "data-colour": colour, "data-tint": tint }, shapes));
    }
  }
}

/** A key is followed anywhere, and a piece within its panel. Other things stay where they are.
 * @param {Movable} thing @param {string} place @param {string} where */
function identityOf(thing, place, where) {
  if (thing.key !== undefined) return JSON.stringify([thing.kind, thing.key]);
  if (thing.kind === "piece") return JSON.stringify([place, thing.seat, thing.label, thing.icon]);
  return JSON.stringify([where, { ...thing, move: null, pick: null }]);
}

/** Finds what each thing was before: its like in the same place, or else one that has gone.
 * @param {Drawn[]} before @param {Drawn[]} now @returns {Change[]} */
function pair(before, now) {
  /** @type {Change[]} */
  const changes = now.map((to) => ({ to }));
  const free = new Set(before);
  const exactly = (/** @type {Drawn} */ { identity, where }) => identity + where;
  for (const likeness of [exactly, (/** @type {Drawn} */ { identity }) => identity]) {
    /** @type {Map<string, Drawn[]>} */
    const alike = new Map();
    for (const drawn of free) alike.set(likeness(drawn), [...(alike.get(likeness(drawn)) ?? []), drawn]);
    for (const change of changes.filter(({ from }) => !from)) {
      change.from = alike.get(likeness(change.to))?.shift();
      if (change.from) free.delete(change.from);
    }
  }
  return changes;
}

/** The places that a piece passed through, in its board's units. */
function viaOf(/** @type {Drawn} */ { thing, spot }) {
  return spot && thing.kind === "piece" ? (thing.via ?? []).map(spot.board.locate) : [];
}

/** A piece may also have gone round, and come back. */
function hasMoved(/** @type {Change} */ { from, to }) {
  if (from?.where !== to.where) return true;
  return viaOf(to).length > 0 && JSON.stringify(viaOf(to)) !== JSON.stringify(viaOf(from));
}

function show(/** @type {Change} */ change) {
  const { from, to } = change;
  const { element, thing } = to;
  const isThrown = thing.kind === "die" && (from?.thing.kind !== "die" || from.thing.face !== thing.face);
  if (isThrown && !element.matches(".small")) {
    for (const die of element.children) die.animate(TUMBLE, ARRIVAL);
  } else if (!from) {
    element.animate(POP, ARRIVAL);
  }
  if (from?.seen && to.seen && (hasMoved(change) || (thing.key !== undefined && !to.spot))) {
    travel(change, from.seen, to.seen);
  }
}

const centre = (/** @type {DOMRect} */ { x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Carries a thing from where it was seen, corner by corner. One that only makes room slides.
 * @param {Change} change @param {DOMRect} was @param {DOMRect} is */
function travel(change, was, is) {
  const { element, spot } = change.to;
  const [start, end] = [centre(was), centre(is)];
  const shift = (/** @type {{x: number, y: number}} */ { x, y }) => `translate(${x}px, ${y}px)`;
  const away = { x: start.x - end.x, y: start.y - end.y };
  const first = `${shift(away)} scale(${was.width / is.width})`;
  if (!hasMoved(change)) {
    if (Math.hypot(away.x, away.y) > 1) element.animate({ transform: [first, "none"] }, ARRIVAL);
    return;
  }
  const corners = viaOf(change.to).flatMap(({ x, y }) => {
    if (!spot) return [];
    const unit = spot.board.element.clientWidth / spot.board.box.width;
    return { x: (x - spot.x) * unit, y: (y - spot.y) * unit };
  });
  const way = corners.length ? corners : [{ x: away.x / 2, y: away.y / 2 }];
  const transform = [first, ...way.map((corner) => `${shift(corner)} scale(1.25)`), "none"];
  const duration = Math.min(TRAVEL.most, TRAVEL.least + TRAVEL.aCorner * corners.length);
  element.animate({ transform, zIndex: [9, 9] }, { duration, easing: "ease-in-out" });
}
