// @ts-check
// The sign of a bare piece, drawn around 0,0 to fill a square of 100.

import { svg } from "./dom.js";

/** Box-drawing signs, thin and heavy. The bits of a sign's place say which `ENDS` it reaches.
 * They are drawn as paths, because a font's own do not reach the edges of a square. */
const LINES = { thin: " ╵╶└╷│┌├╴┘─┴┐┤┬┼", heavy: " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋" };
const ENDS = ["0 -50", "50 0", "0 50", "-50 0"];
const LOOP = "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0z";

export function signShape(/** @type {string} */ sign) {
  const halo = svg("rect.halo", { x: -48, y: -48, width: 96, height: 96, rx: 12 });
  const shape = svg("g.turning", {}, lineOf(sign) ?? letteringOf(sign));
  return svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, halo, shape);
}

function letteringOf(/** @type {string} */ sign) {
  const letters = [...new Intl.Segmenter().segment(sign)].length;
  // The mark after a pawn keeps a phone from showing it as an emoji, which takes no tint.
  return svg("text", { "font-size": Math.min(92, 130 / letters) }, sign.replace("♟", "♟\uFE0E"));
}

function lineOf(/** @type {string} */ sign) {
  for (const [weight, signs] of Object.entries(LINES)) {
    const sides = [...signs].indexOf(sign);
    if (sides < 1) continue;
    const d = joining(ENDS.filter((_, side) => sides & (1 << side)));
    return svg(`g.${weight}`, {}, ["bank", "bed", "ripple"].map((part) => svg(`path.${part}`, { d })));
  }
  return null;
}

/** Returns a path with a knob for one end, a curve for two, and a junction for more. */
function joining(/** @type {string[]} */ ends) {
  if (ends.length === 2) return `M${ends[0]}Q0 0 ${ends[1]}`;
  return ends.map((end) => `M${end}L0 0`).join("") + (ends.length === 1 ? LOOP : "");
}
