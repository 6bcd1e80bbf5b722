// @ts-check
// Showing a scene, and keeping track of which element stands for which thing.

import { html, refill } from "./dom.js";
import { Fit } from "./fit.js";
import { Magnifier } from "./magnifier.js";
import { Motion } from "./motion.js";
import { Targets } from "./targets.js";
import { DRAWINGS } from "./things.js";

/** @import { Dots } from "./dots.js" */
/** @import { Drawing, Spot } from "./things.js" */

export class Stage {
  element = html("div.scene");
  fit = new Fit(this.element);
  motion = new Motion();
  /** @type {Magnifier} */ magnifier = new Magnifier(this);
  targets = new Targets({ kind: "column", things: [] }, new Map());
  /** @type {number | null} Whose position it is. */ reader = null;
  /** @type {Player[]} */ players = [];
  /** @type {Map<string | undefined, Move>} */ legal = new Map();
  /** @type {Set<string | undefined>} The moves that have a button. */ buttons = new Set();
  /** @type {[Element, string[]][]} Elements, and the moves that point at each. */ marks = [];
  /** @type {Dots[]} Those of each map. */ dots = [];
  /** @type {[Element, HTMLElement][]} Places, and the ghost of each. */ ghosts = [];

  /** @param {Position} position @param {boolean} isLive whether to animate what has changed */
  show({ scene, seat, players, moves }, isLive) {
    const legal = new Map(moves.map((move) => [move.move, move]));
    this.reader = seat;
    Object.assign(this, { players, legal, buttons: new Set(), marks: [], dots: [], ghosts: [] });
    this.targets = new Targets(scene, legal);
    this.motion.begin(isLive);
    refill(this.element, this.draw(scene, ""));
    this.fit.run();
    this.motion.run(this.element);
  }

  /** @param {Thing} thing @param {string} place the panels around it @param {Spot} [spot] */
  draw(thing, place, spot) {
    const drawing = /** @type {Drawing<Thing>} */ (DRAWINGS[thing.kind]);
    if (!drawing) throw new Error(`The page cannot draw a "${thing.kind}". Add it to things.js.`);
    return this.dress(drawing(thing, this, place, spot), thing);
  }

  /** Draws something that only depicts a thing, and so never travels.
   * @template T @param {() => T} draw */
  apart(draw) {
    const { motion } = this;
    this.motion = new Motion();
    const drawn = draw();
    this.motion = motion;
    return drawn;
  }

  /** Gives an element its thing's colour, and lets it be clicked for that thing and its parts.
   * @param {HTMLElement} element @param {AnyThing} thing @param {Thing[]} parts of it */
  dress(element, thing, parts = []) {
    if (thing.seat !== undefined) element.dataset.colour = this.players[thing.seat].colour;
    this.targets.add(element, [thing, ...parts]);
    return element;
  }

  /** Highlights some elements, and everything that these moves would touch.
   * @param {string[]} names @param {Element[]} [pointed] */
  highlight(names, pointed = []) {
    for (const element of this.element.querySelectorAll(".pointed")) {
      element.classList.remove("pointed");
    }
    for (const element of pointed) element.classList.add("pointed");
    for (const [element, moves] of [...this.marks, ...this.targets.withMoves()]) {
      if (moves.some((move) => names.includes(move))) element.classList.add("pointed");
    }
    for (const dots of this.dots) dots.show();
    for (const [place, ghost] of this.ghosts) ghost.hidden = !place.matches(".picked, .pointed");
  }

  /** Names a thing for a screen reader, as in "Ana: piece 2".
   * @param {AnyThing} thing @param {string} words */
  owned({ seat }, words) {
    return seat === undefined ? words : `${this.players[seat].name}: ${words}`;
  }
}
