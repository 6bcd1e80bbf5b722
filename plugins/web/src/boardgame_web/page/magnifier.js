// @ts-check
// Shows a large copy of a card, so that it can be read in full with no move made.
// A finger's long press does it, or a tap on a card that cannot be played. So do the mouse and the focus,
// where the card's own words are hard to read.

import { styled } from "./board.js";
import { html } from "./dom.js";

/** @import { Stage } from "./scene.js" */

const WAIT_MS = 400;
const LEAST_READABLE = 12; // a font's size, in pixels
const GAP = 8;

export class Magnifier {
  /** @type {WeakMap<Element, Thing>} The cards that have words to read. */ cards = new WeakMap();
  element = html("div.magnified", { "aria-hidden": "true" });
  /** @type {number | undefined} */ #waiting;
  #wasHeld = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const on = stage.element.addEventListener.bind(stage.element);
    on("pointerdown", (/** @type {PointerEvent} */ event) => this.#press(event));
    on("click", (/** @type {Event} */ event) => this.#click(event), { capture: true });
    on("pointerover", (/** @type {PointerEvent} */ event) => {
      if (event.pointerType !== "touch") this.#hover(this.#cardOf(event));
    });
    on("focusin", (/** @type {Event} */ event) => {
      const card = this.#cardOf(event);
      if (card?.matches(":focus-visible") && isHardToRead(card)) this.#show(card);
    });
    on("pointerup", () => clearTimeout(this.#waiting));
    on("pointercancel", () => this.hide());
    on("mouseleave", () => this.hide());
    on("focusout", () => this.#wasHeld || this.hide());
    on("keydown", () => {
      this.#wasHeld = false;
      this.hide();
    });
    on("contextmenu", (/** @type {PointerEvent} */ event) => {
      if (event.pointerType === "touch" && this.#cardOf(event)) event.preventDefault();
    });
  }

  get isShown() {
    return this.element.isConnected;
  }

  hide() {
    clearTimeout(this.#waiting);
    this.element.remove();
  }

  #cardOf(/** @type {Event} */ { target }) {
    const card = target instanceof Element ? target.closest(".card") : null;
    return card && this.cards.has(card) ? card : null;
  }

  #hover(/** @type {Element | null} */ card) {
    this.hide();
    if (card && isHardToRead(card)) this.#waiting = setTimeout(() => this.#show(card), WAIT_MS);
  }

  #press(/** @type {PointerEvent} */ event) {
    const card = this.#cardOf(event);
    this.hide();
    this.#wasHeld = false;
    if (!card || event.pointerType === "mouse") return;
    this.#waiting = setTimeout(() => {
      this.#wasHeld = true;
      this.#show(card);
    }, WAIT_MS);
  }

  /** The click that ends a long press plays nothing. */
  #click(/** @type {Event} */ event) {
    const [card, target] = [this.#cardOf(event), this.stage.targets.at(event.target)];
    if (this.#wasHeld) event.stopPropagation();
    else if (card && !target?.isLit && !target?.timesPicked) this.#show(card);
    this.#wasHeld = false;
  }

  /** Lays the copy above the card, or else below it, and always inside the scene. */
  #show(/** @type {Element} */ card) {
    const [scene, thing] = [this.stage.element, this.cards.get(card)];
    if (!thing || !card.isConnected) return;
    this.element.replaceChildren(this.stage.apart(() => this.stage.draw(thing, "")));
    scene.append(this.element);
    const [room, own] = [scene.getBoundingClientRect(), card.getBoundingClientRect()];
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const isAbove = own.top - room.top > room.bottom - own.bottom;
    const top = (isAbove ? own.top - GAP - height : own.bottom + GAP) - room.top;
    const left = own.left + (own.width - width) / 2 - room.left;
    styled(this.element, {
      left: `${within(left, room.width - width)}px`,
      top: `${within(top, room.height - height) + scene.scrollTop}px`,
    });
  }
}

const within = (/** @type {number} */ value, /** @type {number} */ most) =>
  Math.max(0, Math.min(value, most));

/** Returns whether a card's words are hidden, cut off, very small, or under the next card. */
function isHardToRead(/** @type {Element} */ card) {
  const words = card.querySelector(".words");
  if (!words) return false;
  const next = card.matches(".hand > *") && card.nextElementSibling?.getBoundingClientRect();
  if (next && next.left < card.getBoundingClientRect().right) return true;
  const isCut = !words.clientHeight || words.scrollHeight > words.clientHeight + 1;
  return isCut || Number.parseFloat(getComputedStyle(words).fontSize) < LEAST_READABLE;
}
