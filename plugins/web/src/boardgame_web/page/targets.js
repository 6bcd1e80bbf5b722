// @ts-check
// The elements of a scene that play a move or make a pick: which are lit, and which a click means.

/** @import { Draft } from "./draft.js" */
/** What every kind of thing may have, as far as choosing goes.
 * @typedef {{kind?: string, move?: string, pick?: string, count?: number, text?: string | null,
 *   picked?: boolean, confirms?: boolean,
 *   title?: string, label?: string, face?: number | null, seat?: number,
 *   things?: Part[], header?: Part[], rows?: Part[] | number}} Part
 */
/** `picks` are places among the pickable things; `role` and `name` are the element's own.
 * @typedef {{element: HTMLElement, moves: string[], picks: number[], role: string | null,
 *   name: string | null, isLit: boolean, timesPicked: number}} Target */

const THUMB = 44; // in pixels
const hasThumb = matchMedia("(pointer: coarse)");

export class Targets {
  /** @type {Map<Element, Target>} */ all = new Map();
  /** @type {Part[]} The things with a pick, in reading order. */ pickable = [];
  /** @type {Map<Part, {holder?: Part, place: number, target?: Target}>} */ #tree = new Map();
  /** @type {Map<Element, Part>} */ #drawn = new Map();
  /** @type {Set<string>} The moves that the draft can still become. */ #open = new Set();
  /** @type {string | undefined} The move of the button that confirms. */ confirming;
  /** @type {string | null} What that button plays instead, after picks. */ #confirmed = null;

  /** @param {Part} scene @param {Map<string | undefined, Move>} legal */
  constructor(scene, legal) {
    this.legal = legal;
    this.#walk(scene);
  }

  /** @param {Part} thing @param {Part} [holder] */
  #walk(thing, holder) {
    this.#tree.set(thing, { holder, place: thing.pick ? this.pickable.push(thing) - 1 : -1 });
    if (thing.confirms) this.confirming = thing.move;
    const { things = [], header = [], rows } = thing;
    for (const inner of [...header, ...(Array.isArray(rows) ? rows : things)]) {
      this.#walk(inner, thing);
    }
  }

  /** Notes that an element stands for these things. @param {HTMLElement} element
   * @param {Part[]} things the outermost first */
  add(element, things) {
    for (const thing of things) {
      const node = this.#tree.get(thing);
      if (!node) continue;
      if (!this.#drawn.has(element)) this.#drawn.set(element, thing);
      const move = thing.confirms ? thing.move : this.legal.get(thing.move)?.move;
      if (!this.legal.size || (move === undefined && node.place < 0)) continue;
      const target = (node.target = this.all.get(element) ?? blankTarget(element));
      this.all.set(element, target);
      if (move !== undefined && !target.moves.includes(move)) target.moves.push(move);
      if (node.place >= 0 && !target.picks.includes(node.place)) target.picks.push(node.place);
    }
  }

  get things() {
    return [...this.#tree.keys()];
  }

  /** @returns {[Element, string[]][]} */
  withMoves() {
    return [...this.all.values()].map(({ element, moves }) => [element, moves]);
  }

  /** Returns the targets of the pickable things at these places. */
  ofPicks(/** @type {number[]} */ places) {
    return places.flatMap((at) => this.#tree.get(this.pickable[at])?.target ?? []);
  }

  /** Returns the piece, card or die that a drag from a target carries: the seat's topmost there.
   * @param {Target} target @param {number | null | undefined} seat */
  movableOf(target, seat) {
    const isOnTarget = (/** @type {Part} */ thing) => this.#tree.get(thing)?.target === target;
    const held = [...this.#drawn].filter(
      ([element, thing]) => isMovable(thing) && this.#around(element).some(isOnTarget),
    );
    const [element] = held.findLast(([, thing]) => thing.seat === seat) ?? held.at(-1) ?? [];
    return /** @type {HTMLElement | undefined} */ (element);
  }

  /** Returns those of a target's moves that a click can play. */
  openMoves(/** @type {Target} */ { moves }) {
    const open = moves.filter((move) => this.#open.has(move));
    return open.map((move) => (move === this.confirming && this.#confirmed) || move);
  }

  /** Lights what can come next in a draft, and marks what is picked. */
  mark(/** @type {Draft} */ draft) {
    const { confirming } = this;
    this.#open = new Set((confirming ? draft.start : draft).candidates.map(({ move }) => move));
    if (confirming && draft.picked.length) this.#open[draft.complete ? "add" : "delete"](confirming);
    this.#confirmed = draft.picked.length ? draft.complete : null;
    for (const target of this.all.values()) {
      const isNext = target.picks.some((at) => draft.nextPicks.has(draft.things[at].word));
      const isLit = isNext || this.openMoves(target).length > 0;
      const timesPicked = target.picks.reduce((sum, at) => sum + draft.timesPicked(at), 0);
      const confirms = confirming !== undefined && target.moves.includes(confirming);
      if (isLit === target.isLit && timesPicked === target.timesPicked && !confirms) continue;
      Object.assign(target, { isLit, timesPicked });
      this.#show(confirms && isLit ? { ...target, moves: this.openMoves(target) } : target);
    }
  }

  /** What a click on an element means: the innermost target that is lit or picked, or else the
   * innermost at all. A board draws things apart from their places, so it asks the scene's tree. */
  at(/** @type {EventTarget | null} */ clicked) {
    const element = clicked instanceof Element ? this.#drawnAt(clicked) : undefined;
    const holders = this.#around(element).map((thing) => this.#tree.get(thing)?.target);
    const around = [element && this.all.get(element), ...holders];
    return around.find(isOn) ?? around.find(Boolean);
  }

  /** Returns an event's target. A press passes through an unlit spot to a lit place under it.
   * @param {Event} event */
  of(event) {
    const top = this.at(event.target);
    if (isOn(top) || !(event instanceof MouseEvent)) return top;
    if (!top && event.type !== "pointermove" && hasThumb.matches) return this.#nearPiece(event);
    if (!top?.element.matches(".spot")) return top;
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    return under.map((element) => this.at(element)).find(isOn) ?? top;
  }

  /** Returns the thing that a press has tried to play: the innermost with a move or a pick, or
   * else a card or a piece. What is held and not lit takes no events, so its box is tested.
   * @param {{clientX: number, clientY: number}} press */
  thingAt({ clientX: x, clientY: y }) {
    const covers = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      left <= x && x <= right && top <= y && y <= bottom;
    const passed = [...this.#drawn.keys()].findLast(
      (one) => one.matches(".held *, :disabled") && covers(one.getBoundingClientRect()),
    );
    const things = [passed, document.elementFromPoint(x, y)].flatMap((one) => this.#around(one));
    return things.find(({ move, pick }) => move ?? pick) ?? things.find(isMovable);
  }

  /** Returns the thing that an element is part of, and then those that hold it. */
  #around(/** @type {Element | null | undefined} */ element) {
    const [drawn, things] = [this.#drawnAt(element), /** @type {Part[]} */ ([])];
    let thing = drawn && this.#drawn.get(drawn);
    for (; thing; thing = this.#tree.get(thing)?.holder) things.push(thing);
    return things;
  }

  #drawnAt(/** @type {Element | null | undefined} */ element) {
    while (element && !this.#drawn.has(element)) element = element.parentElement;
    return element ?? undefined;
  }

  /** Returns the lit piece that a touch has narrowly missed, if there is only one. */
  #nearPiece(/** @type {MouseEvent} */ { clientX, clientY, currentTarget }) {
    const pieces = /** @type {Element} */ (currentTarget).querySelectorAll(".held > .piece");
    const near = [...pieces].flatMap((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const away = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      return away < width / 2 || (away < THUMB / 2 && piece.matches(".lit")) ? [piece] : [];
    });
    return near.length === 1 && near[0].matches(".lit") ? this.at(near[0]) : undefined;
  }

  #show(/** @type {Target} */ { element, moves, picks, role, name, isLit, timesPicked }) {
    const isActive = isLit || timesPicked > 0;
    const word = this.pickable[picks[0]]?.pick;
    const meaning = moves.map((move) => this.legal.get(move)?.text).join("; ");
    const fullName = name && meaning ? `${name}. ${meaning}` : name;
    element.classList.toggle("legal", isLit);
    element.classList.toggle("lit", isLit && !element.matches(".spot")); // see boards.css
    element.classList.toggle("picked", timesPicked > 0);
    if (element instanceof HTMLButtonElement) element.disabled = !isActive;
    // It stays able to take the focus, which is slow to change; keys.js says where Tab stops.
    if (isActive && !element.hasAttribute("tabindex")) element.tabIndex = -1;
    setAttributes(element, {
      role: isActive ? "button" : role,
      "aria-label": isActive ? (fullName ?? (element.textContent ? null : meaning || word)) : name,
      "aria-pressed": isActive && word ? String(timesPicked > 0) : null,
      "data-move": moves[0],
      "data-pick": word,
      "data-times": timesPicked > 1 ? String(timesPicked) : null,
      "data-key": `${element.classList[0]} ${moves[0] ?? picks[0]}`,
    });
  }
}

const isMovable = (/** @type {Part} */ { kind = "" }) => ["card", "die", "piece", "tower"].includes(kind);

const isOn = (/** @type {Target | undefined} */ target) => target?.isLit || target?.timesPicked;

/** @param {HTMLElement} element @returns {Target} */
function blankTarget(element) {
  const [role, name] = [element.getAttribute("role"), element.getAttribute("aria-label")];
  return { element, moves: [], picks: [], role, name, isLit: false, timesPicked: 0 };
}

/** @param {Element} element @param {Record<string, string | null | undefined>} values */
function setAttributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (!value) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}
