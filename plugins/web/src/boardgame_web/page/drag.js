// @ts-check
// Dragging a piece or a card, by touch or with the mouse. A drop does what the taps would do.

/** @import { Chooser } from "./chooser.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Target } from "./targets.js" */
/** `draft` has the target picked, if it can be dropped on another thing.
 * @typedef {{pointer: number, x: number, y: number, target: Target, element: HTMLElement,
 *   draft: Draft | undefined, isMoving: boolean}} Grip */

const START = 8; // in pixels
const STILL_A_TAP = 16;
const OUT_OF_HAND = 12;
const NEAR_LANDING = 15;

export class Drag {
  /** @type {Grip | undefined} */ #grip;
  /** @type {HTMLElement | undefined} It lies where it was dropped until the server answers. */
  #moved;
  #hasDropped = false;

  /** @param {Chooser} chooser @param {AbortSignal} signal */
  constructor(chooser, signal) {
    this.chooser = chooser;
    this.stage = chooser.stage;
    const scene = this.stage.element;
    scene.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => this.#take(event));
    scene.addEventListener("dragstart", (/** @type {Event} */ event) => event.preventDefault());
    // A finger on anything else scrolls as usual.
    const holdStill = (/** @type {Event} */ event) => this.#grip?.isMoving && event.preventDefault();
    scene.addEventListener("touchmove", holdStill, { passive: false });
    addEventListener("pointermove", (event) => this.#follow(event), { signal });
    addEventListener("pointerup", (event) => this.#drop(event), { signal });
    addEventListener("pointercancel", () => this.#grip && this.cancel(), { signal });
    addEventListener("pointerdown", () => (this.#hasDropped = false), { signal, capture: true });
    const dropClick = (/** @type {MouseEvent} */ event) =>
      this.#hasDropped && event.detail && event.stopPropagation();
    addEventListener("click", dropClick, { signal, capture: true });
  }

  get isMoving() {
    return Boolean(this.#grip?.isMoving);
  }

  /** Puts back what is dragged, with nothing changed. */
  cancel() {
    const wasMoving = this.isMoving;
    this.#moved?.classList.remove("dragged");
    this.#moved?.style.removeProperty("translate");
    this.#grip = this.#moved = undefined;
    if (wasMoving) this.#light(this.chooser.draft);
  }

  #take(/** @type {PointerEvent} */ event) {
    const { chooser, stage } = this;
    if (this.#grip) return this.cancel(); // a second finger has come down
    const target = stage.targets.of(event);
    if (!target || event.button !== 0 || chooser.hasSent) return;
    const element = stage.targets.movableOf(target, chooser.position?.seat);
    if (!element) return;
    const draft = this.#withPicked(target);
    const goesAlone = target.isLit && (element.matches(".hand > *") || this.#landings(target).length);
    if (!draft && !goesAlone) return;
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    this.#grip = { pointer, x, y, target, element, draft, isMoving: false };
  }

  /** Returns the draft in which a target is picked and a place for it comes next, if any.
   * A drag starts a move afresh, where a tap on the same thing might end the one begun. */
  #withPicked(/** @type {Target} */ { picks }) {
    const { draft } = this.chooser;
    const picking = (/** @type {Draft} */ from) =>
      picks.flatMap((thing) => {
        const { word } = from.things[thing];
        return from.nextPicks.has(word) ? [from.with({ word, thing })] : [];
      });
    const isPicked = picks.some((thing) => draft.timesPicked(thing));
    const afresh = draft.picked.length === 1 ? picking(draft.start) : [];
    return [...(isPicked ? [draft] : []), ...afresh, ...picking(draft)].find(hasPlaceNext);
  }

  #follow(/** @type {PointerEvent} */ event) {
    const [grip, { chooser, stage }] = [this.#grip, this];
    if (grip?.pointer !== event.pointerId) return;
    const [across, down] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!grip.isMoving) {
      if (Math.hypot(across, down) < START) return;
      if (event.pointerType !== "mouse" && stage.magnifier.isShown) return this.cancel();
      [grip.isMoving, this.#moved] = [true, grip.element];
      grip.element.classList.add("dragged");
      this.#light(grip.draft ?? chooser.draft);
    }
    stage.magnifier.hide();
    grip.element.style.translate = `${across}px ${down}px`;
    const place = this.#placeAt(event, grip);
    chooser.pointAt(place ?? (this.#isLetGo(event, grip) ? grip.target : undefined), place && grip.draft);
  }

  #drop(/** @type {PointerEvent} */ event) {
    const [grip, { chooser, stage }] = [this.#grip, this];
    if (grip?.pointer !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - grip.x, event.clientY - grip.y);
    if (!grip.isMoving || distance < STILL_A_TAP) return this.cancel();
    const { draft, target } = grip;
    const place = this.#placeAt(event, grip);
    [this.#grip, this.#hasDropped] = [undefined, true];
    if (draft && place) chooser.step(chooser.after(place, draft), true);
    else if (!this.#isLetGo(event, grip)) {
      const tried = draft && stage.targets.thingAt(event);
      if (tried?.pick && tried.pick !== draft?.picked.at(-1)?.word) chooser.askWhy(tried, draft);
    } else if (!target.timesPicked) chooser.press(target);
    if (chooser.hasSent) return;
    this.cancel();
    this.#light(chooser.draft);
  }

  #light(/** @type {Draft} */ draft) {
    this.stage.targets.mark(draft);
    this.chooser.point([]);
  }

  /** Returns the lit thing under the pointer, if what is dragged can be dropped on it.
   * @param {PointerEvent} event @param {Grip} grip */
  #placeAt({ clientX, clientY }, { draft, target, element }) {
    if (!draft) return undefined;
    const { targets } = this.stage;
    const hand = element.closest(".hand");
    return document
      .elementsFromPoint(clientX, clientY)
      .filter((one) => !element.contains(one) && !hand?.contains(one))
      .map((one) => targets.at(one))
      .find((one) => one !== target && one?.isLit && one.picks.length);
  }

  /** Returns whether a thing that needs no place is on the table, or on the ring of its move.
   * @param {PointerEvent} event @param {Grip} grip */
  #isLetGo(event, { draft, target, element }) {
    if (draft) return false;
    const hand = element.closest(".hand");
    if (hand) return isOver(this.stage.element, event, 0) && !isOver(hand, event, OUT_OF_HAND);
    return this.#landings(target).some((ring) => isOver(ring, event, NEAR_LANDING));
  }

  #landings(/** @type {Target} */ target) {
    const open = this.stage.targets.openMoves(target);
    return this.stage.marks.flatMap(([ring, moves]) => (moves.some((move) => open.includes(move)) ? [ring] : []));
  }
}

/** Returns whether a pick comes next that is not just one more item of the same set. */
function hasPlaceNext(/** @type {Draft} */ draft) {
  const { previous, picked, nextPicks } = draft;
  const word = picked.at(-1)?.word ?? "";
  return [...nextPicks].some((next) => !previous?.goesTogether(next, word));
}

/** @param {Element} element @param {PointerEvent} event @param {number} margin */
function isOver(element, { clientX: x, clientY: y }, margin) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left - margin <= x && x <= right + margin && top - margin <= y && y <= bottom + margin;
}
