// @ts-check
// Guards every screen against a stray second press: a double tap, a double Enter or a held key.
// It goes by the events' own times, since a slow phone handles a press long after it was made.

const DOUBLE_MS = 350; // two presses of one control within this time count once
const REACTION_MS = 400; // nobody aims at a thing sooner than this after it has appeared
const FOLLOWING_MS = 2000; // a later press has nothing to do with the one before
const LATE_MS = 1000;
const THUMB = 48; // how far a finger strays, in pixels
const PLAYING = "button, a, [data-pick], [data-move]";
const CONTROLS = `${PLAYING}, input, select, textarea, label, summary`;

/** @typedef {{control: Element, meaning: string, box: DOMRect}} Seen */
/** `seen` has the controls that could be pressed then, and `handled` is when the page got to it.
 * @typedef {{when: number, handled: number, x: number, y: number, on: Element, seen: Seen[]}} Press
 */

/** @type {WeakMap<Node, number>} */ const appearances = new WeakMap();
/** @type {Press | undefined} */ let last;
let [lastEnter, wentAt] = [-Infinity, -Infinity];

export function dropStrayPresses() {
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(noteAppearances).observe(document.body, changes);
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/** Drops the presses of the next moment. Call it when a button goes by itself. */
export function dropLatePresses() {
  wentAt = performance.now();
}

function noteAppearances(/** @type {MutationRecord[]} */ records) {
  const now = performance.now();
  for (const { type, target, addedNodes, attributeName } of records) {
    const isUnhidden = type === "attributes" && attributeName === "hidden";
    if (isUnhidden || (attributeName === "open" && target instanceof HTMLDialogElement)) {
      appearances.set(target, now);
    }
    for (const node of addedNodes) appearances.set(node, now);
  }
}

/** Returns when an element came on the screen, or its words changed. */
function appearedAt(/** @type {Element} */ element) {
  let latest = (element.firstChild && appearances.get(element.firstChild)) ?? -Infinity;
  for (let node = /** @type {Node | null} */ (element); node; node = node.parentNode) {
    latest = Math.max(latest, appearances.get(node) ?? -Infinity);
  }
  return latest;
}

function onClick(/** @type {MouseEvent} */ event) {
  const { detail, target, timeStamp: when, clientX: x, clientY: y } = event;
  if (!detail || !(target instanceof Element)) return; // a key's click has no `detail`
  if (last?.on instanceof HTMLLabelElement && last.on.control === target) return; // handed on
  const on = target.closest(CONTROLS) ?? target;
  if (when - wentAt < LATE_MS || (last && isStray(on, event, last))) {
    if (last) last.when = when; // so that a third tap is dropped too
    return drop(event);
  }
  last = { when, handled: performance.now(), x, y, on, seen: controlsInReach() };
}

/** Returns whether a click was meant for what the press before it was made on.
 * @param {Element} on @param {MouseEvent} click @param {Press} before */
function isStray(on, { timeStamp, clientX: x, clientY: y }, before) {
  const gap = timeStamp - before.when;
  if (gap >= FOLLOWING_MS) return false;
  // A screen is often drawn afresh, so a control is known by its meaning and its place.
  const here = before.seen.filter(({ box }) => covers(box, x, y));
  const same = here.find(({ control }) => control === on) ?? here.find(isLike(on));
  const appeared = appearedAt(on);
  const isNew = appeared >= before.handled && !(same && isLike(on)(same));
  if (!isNew && (same?.control ?? on) === before.on) {
    return gap < DOUBLE_MS && on.matches(PLAYING) && !on.matches(".repeats");
  }
  // Without being new, it may have been under a dialog, or have slid here.
  const hasCome = isNew || (!same && on.matches(CONTROLS) && !isLitInPlace(on, before));
  const isOnPressed = here.some(({ control }) => control === before.on);
  const isNear = isOnPressed || Math.hypot(x - before.x, y - before.y) < THUMB;
  return hasCome && isNear && (gap < REACTION_MS || timeStamp - appeared < REACTION_MS);
}

/** Returns whether both are things of one scene, where a pick lights things and moves none far.
 * @param {Element} on @param {Press} before */
const isLitInPlace = (on, before) => on.closest(".scene")?.contains(before.on);

/** @returns {Seen[]} */
function controlsInReach() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll(CONTROLS)].map((control) => ({
    control,
    meaning: meaningOf(control),
    box: control.getBoundingClientRect(),
  }));
}

const meaningOf = (/** @type {Element} */ one) =>
  one.getAttribute("data-pick") ?? one.getAttribute("data-move") ?? one.textContent ?? "";

const isLike = (/** @type {Element} */ on) => (/** @type {Seen} */ { control, meaning }) =>
  control.tagName === on.tagName && meaning === meaningOf(on);

/** A small thing takes presses a little beyond its box.
 * @type {(box: DOMRect, x: number, y: number) => boolean} */
function covers({ left, top, width, height }, x, y) {
  const isWithin = (/** @type {number} */ at, /** @type {number} */ length) =>
    Math.abs(at - length / 2) <= Math.max(length, THUMB) / 2;
  return width > 0 && isWithin(x - left, width) && isWithin(y - top, height);
}

function onKey(/** @type {KeyboardEvent} */ event) {
  const { key, target, repeat, timeStamp } = event;
  const [gap, presses] = [timeStamp - lastEnter, key === "Enter" || key === " "];
  lastEnter = presses ? timeStamp : -Infinity;
  if (!presses || !(target instanceof Element)) return;
  if (key === " " && target.matches("body, input, textarea")) return; // it scrolls, or it is typed
  const isUnseen = gap < FOLLOWING_MS && timeStamp - appearedAt(target) < REACTION_MS;
  if (repeat || ((gap < DOUBLE_MS || isUnseen) && !target.matches(".repeats"))) drop(event);
}

function drop(/** @type {Event} */ event) {
  event.preventDefault();
  event.stopPropagation();
}
