// @ts-check
// Matches each piece, card and die of a scene with the same thing in the scene before.

/** @import { Spot } from "./board.js" */
/** @typedef {Thing & {kind: "piece" | "card" | "die"}} Movable */
/** A thing as it was drawn. Things with one `identity` are alike, and `where` is its place in the
 * scene. `seen` is where it was last measured, and `journey` is its animation.
 * @typedef {{element: HTMLElement, thing: Movable, spot?: Spot, identity: string, where: string,
 *   seen?: DOMRect, journey?: Animation}} Drawn */
/** @typedef {{from?: Drawn, to: Drawn}} Change */

const UNCOUNTED = { count: undefined, rotate: undefined }; // a card stays itself when these change

/** A thing with a key can move anywhere, and a piece within its panel. Others never move.
 * @param {Movable} thing @param {string} place @param {string} where */
export function identityOf(thing, place, where) {
  if (thing.key !== undefined) return JSON.stringify([thing.kind, thing.key]);
  const look = { ...thing, move: null, pick: null, marked: null, picked: null };
  if (thing.kind === "die") return JSON.stringify([where, look]);
  if (thing.kind === "card") return JSON.stringify([where, { ...look, ...UNCOUNTED }]);
  return JSON.stringify([place, thing.seat, thing.tint, thing.label, thing.icon, thing.image]);
}

export const identityAndPlace = (/** @type {Drawn} */ { identity, where }) => identity + where;

/** Matches each thing with an equal one in the same place, or else with one that has gone.
 * @param {Drawn[]} before @param {Drawn[]} now @returns {Change[]} */
export function pair(before, now) {
  /** @type {Change[]} */
  const changes = now.map((to) => ({ to }));
  const free = new Set(before);
  for (const likeness of [identityAndPlace, (/** @type {Drawn} */ { identity }) => identity]) {
    /** @type {Map<string, Drawn[]>} */
    const alike = new Map([...free].map((drawn) => [likeness(drawn), []]));
    for (const drawn of free) alike.get(likeness(drawn))?.push(drawn);
    for (const change of changes.filter(({ from }) => !from)) {
      change.from = alike.get(likeness(change.to))?.shift();
      if (change.from) free.delete(change.from);
    }
  }
  return changes;
}

/** Returns the pieces and cards that were on a board and are no longer in the scene.
 * @param {Drawn[]} before @param {Change[]} changes */
export function gone(before, changes) {
  const staying = new Set(changes.map(({ from }) => from?.element));
  const loose = before.filter(({ element, spot }) => spot && !staying.has(element));
  return loose.filter(({ thing }) => thing.kind !== "die");
}

/** The places that a piece passed through, in its board's units. */
export function viaOf(/** @type {Drawn} */ { thing, spot }) {
  return spot && thing.kind === "piece" ? (thing.via ?? []).map(spot.board.locate) : [];
}

/** Returns whether a thing has just arrived. A piece may also come back to where it was. */
export function hasMoved(/** @type {Change} */ { from, to }) {
  if (from?.where !== to.where) return true;
  return viaOf(to).length > 0 && JSON.stringify(viaOf(to)) !== JSON.stringify(viaOf(from));
}
