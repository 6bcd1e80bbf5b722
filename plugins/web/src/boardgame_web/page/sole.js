// @ts-check
// Playing a player's only legal move for them, if they have asked for that.

import { isOn } from "./switches.js";

const USUAL_MS = 900; // a bot's pause
const SHARE = 2 / 3; // of the pause that this table's bots take

export const playsItself = (/** @type {Position} */ { sole }) =>
  Boolean(sole && isOn(sole.button ? "sole_buttons" : "sole_moves"));

/** Returns the wait. With secrets it is long and random, so that speed reveals nothing.
 * @param {SoleMove} sole @param {number} botSeconds */
export const soleDelay = ({ secret }, botSeconds) =>
  secret ? USUAL_MS * (1 + Math.random()) : 1000 * SHARE * botSeconds;
