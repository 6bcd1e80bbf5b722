// @ts-check
// Playing a player's only legal move for them, if they have asked for that.

import { isOn } from "./switches.js";

const USUAL_MS = 900; // a bot's pause
/** @type {Record<string, number>} */
const PAUSES_MS = { slow: 1200, normal: 600, fast: 250, instant: 0 };

export const playsItself = (/** @type {Position} */ { sole }) =>
  Boolean(sole && isOn(sole.button ? "sole_buttons" : "sole_moves"));

/** Where there are secrets it is never hurried, and never exact: speed must tell nothing.
 * @param {SoleMove} sole @param {string} pace the table's */
export const soleDelay = ({ secret }, pace) =>
  secret ? USUAL_MS * (1 + Math.random()) : PAUSES_MS[pace];
