// @ts-check
// The face of a card that has a rank and a suit, drawn around 0,0 to be 100 by 140.

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };
/** Each is 20 high. They are paths because a phone may show the signs as coloured emoji.
 * @type {Record<string, string>} */
const SIGNS = {
  spades:
    "M0-10C3-5 9-2 9 2.5 9 7 3 8 .9 4.2Q1.2 8 3.5 10h-7Q-1.2 8-.9 4.2C-3 8-9 7-9 2.5-9-2-3-5 0-10z",
  hearts: "M0 10C-3 4-9.5 1-9.5-4.5-9.5-10-2-11.5 0-5 2-11.5 9.5-10 9.5-4.5 9.5 1 3 4 0 10z",
  diamonds: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z",
  clubs:
    "M-2.4-1.6a4.5 4.5 0 1 1 4.8 0A4.5 4.5 0 1 1 .9 3.6Q1.2 8 3.5 10h-7Q-1.2 8-.9 3.6A4.5 4.5 0 1 1-2.4-1.6z",
};
/** By rank: the heights of the pairs of pips, and of those in the middle.
 * @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [-38, 38]],
  3: [[], [-38, 0, 38]],
  4: [[-38, 38], []],
  5: [[-38, 38], [0]],
  6: [[-38, 0, 38], []],
  7: [[-38, 0, 38], [-19]],
  8: [[-38, 0, 38], [-19, 19]],
  9: [[-45, -15, 15, 45], [0]],
  10: [[-45, -15, 15, 45], [-30, 30]],
};
/** The hats of the king and the queen; any other letter wears a cap.
 * @type {Record<string, string>} */
const HATS = {
  K: "M-11-34-14-50-6-43 0-53 6-43 14-50 11-34z",
  Q: "M-10-34-13-44-7-41-5-48 0-43 5-48 7-41 13-44 10-34z",
};
const CAP = "M-13-33Q-14-45 0-45 7-45 10-42L17-51Q18-41 12-33z";

/** The rank and the suit of a card whose whole face is such as "10♥".
 * @param {Thing & {kind: "card"}} card */
export function playingCard({ text, title, icon, image }) {
  const found = !(title || icon || image) && text?.match(/^(\p{L}|\d\d?)([♠♥♦♣])\uFE0F?$/u);
  return found ? { rank: found[1], suit: SUITS[found[2]] } : null;
}

/** @param {{rank: string, suit: string}} card */
export function playingFace({ rank, suit }) {
  const narrow = rank.length > 1 && { textLength: 28, lengthAdjust: "spacingAndGlyphs" };
  const index = () => [
    svg("text", { x: -34, y: -51, ...narrow }, rank),
    sign(suit, -34, -24, 1.05),
  ];
  const box = { viewBox: "-50 -70 100 140", "aria-hidden": "true" };
  return svg("svg", box, middle(rank, suit), bothWays(index));
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank in PIPS) {
    const [pairs, singles] = PIPS[rank];
    const pip = (/** @type {number} */ x, /** @type {number} */ y) =>
      sign(suit, x, y * 0.92, y > 0 ? -0.76 : 0.76);
    return [pairs.map((y) => [pip(-12, y), pip(12, y)]), singles.map((y) => pip(0, y))];
  }
  if (rank === "A" || /\d/.test(rank)) return sign(suit, 0, 0, 2.3);
  const figure = () => [
    svg("path.robe", { d: "M-19 0V-8Q-16-17-6-18H6Q16-17 19-8V0z" }),
    svg("path.hair", { d: "M-10-35Q-15-22-11-17H11Q15-22 10-35z" }),
    svg("path.gold", { d: "M-10-18 0-3 10-18z" }),
    svg("path.skin", { d: "M-7.5-35V-26Q-7-17 0-16 7-17 7.5-26V-35z" }),
    svg("path.features", { d: "M-4.5-28h2M2.5-28h2M-2-21.5q2 1 4 0" }),
    svg("path.gold", { d: HATS[rank] ?? CAP }),
  ];
  const frame = svg("rect.court", { x: -19, y: -57, width: 38, height: 114, rx: 3 });
  return [frame, bothWays(figure), svg("path.sash", { d: "M-19 3 19-3" })];
}

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const sign = (suit, x, y, scale) =>
  svg("path", { d: SIGNS[suit], transform: `translate(${x} ${y}) scale(${scale})` });

const bothWays = (/** @type {() => Element[]} */ draw) => [
  draw(),
  svg("g", { transform: "rotate(180)" }, draw()),
];
