// @ts-check
// Showing a scene, and making the things that carry a legal move clickable.

import { html, refill } from "./dom.js";
import { Motion } from "./motion.js";
import { DRAWINGS } from "./things.js";

/** @import { Drawing, Spot } from "./things.js" */

export class Stage {
  element = html("div.scene");
  motion = new Motion();
  /** @type {Player[]} */ players = [];
  /** @type {Map<string | undefined, Move>} */ legal = new Map();
  /** @type {Set<string | undefined>} The moves that have a button. */ buttons = new Set();
  /** @type {[Element, string[]][]} Elements, and the moves that light each up. */ marks = [];

  /** @param {(moves: Move[]) => void} choose gets the legal moves of whatever is clicked */
  constructor(choose) {
    this.choose = choose;
  }

  /** @param {Position} position @param {boolean} isLive whether to animate what has changed */
  show({ scene, players, moves }, isLive) {
    const legal = new Map(moves.map((move) => [move.move, move]));
    Object.assign(this, { players, legal, buttons: new Set(), marks: [] });
    this.motion.begin(isLive);
    refill(this.element, this.draw(scene, ""));
    this.motion.run();
  }

  /** @param {Thing} thing @param {string} place the panels around it @param {Spot} [spot] */
  draw(thing, place, spot) {
    const drawing = /** @type {Drawing<Thing>} */ (DRAWINGS[thing.kind]);
    if (!drawing) throw new Error(`The page cannot draw a "${thing.kind}". Add it to things.js.`);
    return this.dress(drawing(thing, this, place, spot), thing);
  }

  /** Gives an element its thing's colour and legal moves, unless its drawing has already done so.
   * @param {HTMLElement} element @param {AnyThing} thing @param {Thing[]} parts of it */
  dress(element, thing, parts = []) {
    if (thing.seat !== undefined) element.dataset.colour = this.players[thing.seat].colour;
    const moves = new Set([thing, ...parts].flatMap(({ move }) => this.legal.get(move) ?? []));
    return moves.size && !element.dataset.move ? this.offer(element, [...moves]) : element;
  }

  /** Lets an element play these moves. @param {HTMLElement} element @param {Move[]} moves */
  offer(element, moves) {
    const names = moves.map(({ move }) => move);
    const meaning = moves.map(({ effect, label }) => effect || label).join("; ");
    element.classList.add("legal");
    element.dataset.move = names[0];
    element.dataset.key = `${element.classList[0]} ${names[0]}`;
    element.setAttribute("title", meaning);
    element.onclick = ({ target }) => {
      if (target instanceof Element && target.closest(".legal") === element) this.choose(moves);
    };
    element.onpointerenter = element.onfocus = () =>
      this.highlight(element.matches(":hover, :focus-visible") ? names : []);
    element.onpointerleave = element.onblur = () => this.highlight([]);
    if (element.localName !== "button") makePressable(element, meaning);
    this.marks.push([element, names]);
    return element;
  }

  highlight(/** @type {string[]} */ names) {
    for (const [element, moves] of this.marks) {
      element.classList.toggle("pointed", moves.some((move) => names.includes(move)));
    }
  }

  /** "Ana: piece 2", for a screen reader. @param {AnyThing} thing @param {string} words */
  owned({ seat }, words) {
    return seat === undefined ? words : `${this.players[seat].name}: ${words}`;
  }
}

/** @param {HTMLElement} element @param {string} meaning */
function makePressable(element, meaning) {
  const name = element.getAttribute("aria-label");
  if (name !== null) element.setAttribute("aria-label", `${name}. ${meaning}`);
  element.setAttribute("role", "button");
  element.tabIndex = 0;
  element.onkeydown = (event) => {
    if (event.target !== element || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    element.dispatchEvent(new Event("click"));
  };
}
