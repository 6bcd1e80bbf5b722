// @ts-check
// Playing by keys alone: where the arrows go, and where the focus goes after each step.

/** @import { Chooser } from "./chooser.js" */
/** @typedef {{element: HTMLElement, x: number, y: number, height: number}} Stop */

const IN_SCENE = ".scene :is(.legal, .picked)";
const BUTTONS = ":is(.options button:enabled:not(.icon), .stepper input, .list.legal)";
const SETTLING = ".moves > :is(.undo, .done)";
const MOST_TAB_STOPS = 16; // past that, the scene is one stop, and the arrows go through it
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

export class Keys {
  /** @type {{x: number, y: number} | undefined} Where the focus last was in the scene. */ #last;
  #isResting = false;
  #playsByKeys = false; // the Enter that took a seat does not count

  /** @param {HTMLElement} match @param {Chooser} chooser @param {AbortSignal} signal */
  constructor(match, chooser, signal) {
    this.match = match;
    this.chooser = chooser;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("pointerdown", () => (this.#playsByKeys = false), { signal });
    chooser.stage.element.addEventListener("focusin", (/** @type {Event} */ { target }) => {
      if (!this.#playsByKeys) return;
      this.#last = stopAt(/** @type {HTMLElement} */ (target));
      this.#limitTabStops();
    });
  }

  /** Keeps the focus in a new position: on the same thing, or else on the next to press.
   * @param {string | undefined} key that of the element that had it */
  afterPosition(key) {
    this.#limitTabStops();
    if (!this.#playsByKeys || this.#isResting || !this.#isLost()) return;
    const same = this.#all(`${IN_SCENE}, .moves [data-key]`).find((one) => one.dataset.key === key);
    const first = ".go-on:not([hidden]), .result:not([hidden]), .done.main, .options .echo";
    focus(same ?? this.#all(first)[0] ?? this.#next(this.chooser.draft.candidates.length > 1));
  }

  /** Clears the focus, so that a late Enter cannot press a button that has just appeared. */
  rest() {
    this.#isResting = true;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /** Moves the focus on after a pick, unless more of a set can be picked from where it is. */
  afterStep() {
    this.#limitTabStops();
    if (!this.#playsByKeys) return;
    const { candidates, nextPicks, previous } = this.chooser.draft;
    const mayStay = !previous || (nextPicks.size > 0 && candidates.some(({ hasSet }) => hasSet));
    if (!(mayStay && document.activeElement?.matches(`${IN_SCENE}, .item`))) focus(this.#next());
  }

  /** Returns the lit thing nearest to where the focus was, or else the first button.
   * @param {boolean} skipsButtons the first of several may be a raise, or an offer of a draw */
  #next(skipsButtons = false) {
    const mayFocus = (/** @type {Element} */ one) => !(skipsButtons && one.matches("button"));
    const lit = this.#all(".scene .legal").filter(mayFocus);
    const [last, button] = [this.#last, this.#all(BUTTONS).find(mayFocus)];
    if (button && this.chooser.draft.previous && !this.chooser.draft.nextPicks.size) return button;
    const distance = (/** @type {Stop} */ { x, y }) => last && Math.hypot(x - last.x, y - last.y);
    return least(lit.map(stopAt), (stop) => distance(stop) ?? 0)?.element ?? button;
  }

  #press(/** @type {KeyboardEvent} */ event) {
    const { key, target } = event;
    if (key !== "Enter" && key !== " ") this.#isResting = false;
    const isInMatch = target instanceof Node && this.match.contains(target);
    this.#playsByKeys ||= key === "Tab" || ARROWS.includes(key) || (key === "Enter" && isInMatch);
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (isModified || event.defaultPrevented || !(target instanceof Element)) return;
    const box = document.querySelector("dialog[open]");
    if (key === "Escape" && !box) {
      this.chooser.cancel();
    } else if (ARROWS.includes(key) && !target.matches("input, select, .lines")) {
      const inMatch = `${IN_SCENE}, ${BUTTONS}, ${SETTLING}`;
      const stops = box ? [...box.querySelectorAll(".move")] : this.#all(inMatch);
      if (!stops.length) return;
      event.preventDefault();
      const all = /** @type {HTMLElement[]} */ (stops).map(stopAt);
      const from = all.find(({ element }) => element === target);
      (from ? neighbour(all, from, key) : all[0]).element.focus();
    } else if ((key === "Enter" || key === " ") && target.matches(`${IN_SCENE}:not(button)`)) {
      event.preventDefault();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  #limitTabStops() {
    const stops = this.#all(IN_SCENE);
    const one = stops.find((stop) => stop === document.activeElement) ?? stops[0];
    const wanted = stops.length <= MOST_TAB_STOPS ? stops : [one];
    for (const stop of this.#all('.scene [tabindex="0"]')) {
      if (!wanted.includes(stop)) stop.tabIndex = -1;
    }
    for (const stop of wanted) stop.tabIndex = 0;
  }

  #isLost() {
    const active = document.activeElement;
    return !active || active === document.body || active.matches("[hidden]");
  }

  /** @param {string} selector @returns {HTMLElement[]} */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.match.querySelectorAll(selector)]);
  }
}

const focus = (/** @type {HTMLElement | undefined} */ element) =>
  element?.focus({ preventScroll: true });

/** @param {HTMLElement} element @returns {Stop} */
function stopAt(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { element, x: left + width / 2, y: top + height / 2, height };
}

/** Left and right go through all the stops as one reads; up and down go to the nearest that way.
 * @param {Stop[]} stops @param {Stop} from @param {string} key */
function neighbour(stops, from, key) {
  const way = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const order = inReadingOrder(stops);
    return order[(order.indexOf(from) + way + order.length) % order.length];
  }
  const ahead = stops.filter((stop) => !isLevel(stop, from) && (stop.y - from.y) * way > 0);
  return least(ahead, ({ x, y }) => Math.abs(y - from.y) + 2 * Math.abs(x - from.x)) ?? from;
}

/** @type {(one: Stop, other: Stop) => boolean} */
const isLevel = (one, other) => Math.abs(one.y - other.y) <= Math.min(one.height, other.height) / 2;

function inReadingOrder(/** @type {Stop[]} */ stops) {
  /** @type {Stop[][]} */ const lines = [];
  for (const stop of stops.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && isLevel(line[0], stop)) line.push(stop);
    else lines.push([stop]);
  }
  return lines.flatMap((line) => line.sort((a, b) => a.x - b.x));
}

/** @type {(stops: Stop[], cost: (stop: Stop) => number) => Stop | undefined} */
const least = (stops, cost) => stops.toSorted((a, b) => cost(a) - cost(b))[0];
