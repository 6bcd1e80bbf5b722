// @ts-check
// Dice, pieces and towers, each drawn around 0,0 to fit a square of 100.

import { svg } from "./dom.js";

/** For each face, which of the nine places hold a pip. @type {Record<string, string>} */
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

const frame = (/** @type {unknown[]} */ ...shapes) =>
  svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, shapes);

/** Draws text that shrinks to fit a width.
 * @param {string} text @param {number} size @param {number} width */
const lettering = (text, size, width, y = 0) =>
  svg("text", { y, "font-size": Math.min(size, (1.6 * width) / [...text].length) }, text);

export function dieShape(/** @type {number | null} */ face) {
  const pip = (/** @type {number} */ place) =>
    svg("circle", { cx: ((place % 3) - 1) * 24, cy: Math.floor(place / 3) * 24 - 27, r: 9 });
  const body = (/** @type {string} */ name, /** @type {number} */ y) =>
    svg(name, { x: -48, y, width: 96, height: 92, rx: 20 });
  const words = String(face ?? "?");
  const pips = words in PIPS && [...PIPS[words]].map(Number).map(pip);
  const shown = pips || lettering(words, 58, 80, -3);
  return frame(body("rect.body", -43), body("rect.shade", -43), body("rect.body", -49), shown);
}

export function pieceShape(/** @type {string} */ label) {
  return frame(
    svg("circle.halo", { r: 56 }),
    svg("circle.shadow", { r: 45, cy: 5 }),
    svg("circle.body", { r: 44 }),
    svg("path.gleam", { d: "M-36-14A39 39 0 0 1 14-36" }),
    svg("circle.inlay", { r: 32 }),
    svg("g.turning", {}, lettering(label, 50, 62)),
  );
}

export function towerShape(/** @type {number} */ count) {
  const d = "M-34 42v-50l-6-6v-32h19v13h11v-13h20v13h11v-13h19v32l-6 6v50z";
  return frame(
    svg("circle.halo", { r: 60 }),
    svg("path.shadow", { d, transform: "translate(0 6)" }),
    svg("path.body", { d }),
    lettering(`×${count}`, 38, 60, 10),
  );
}
