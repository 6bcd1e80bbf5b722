// @ts-check
// What each player may turn on and off. The browser remembers it.

import { recall, remember } from "./memory.js";

/** The switches and their defaults. A switch's name is also the key of its words. */
export const SWITCHES = { sounds: true, vibration: true, sole_moves: false, sole_buttons: false };
/** @typedef {keyof typeof SWITCHES} Switch */

/** @type {(name: Switch) => boolean} */
export const isOn = (name) => recall(name) ?? SWITCHES[name];

/** @type {(name: Switch, on: boolean) => void} */
export const turn = (name, on) => remember(name, on);
