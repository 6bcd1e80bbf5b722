// @ts-check
// Counts a double tap, a double Enter or a held key once, and ignores a press that comes late.

const DOUBLE_MS = 350;
const LATE_MS = 1000;
const SAME_PLACE = 16; // in pixels

/** Drops such presses anywhere on the page, until the signal. What the second would land on may
 * be new, such as a button that the first has brought up.
 * @param {AbortSignal} signal @returns {() => void} to call when a button goes by itself */
export function dropStrayPresses(signal) {
  /** @type {{when: number, x: number, y: number, on: Element | null}} */
  let last = { when: -Infinity, x: 0, y: 0, on: null };
  let [lastEnter, wentAt] = [-Infinity, -Infinity];

  function onClick(/** @type {MouseEvent} */ event) {
    const { detail, target, clientX: x, clientY: y } = event;
    if (!detail || !(target instanceof Element)) return; // a key's click has no `detail`
    const [when, on] = [performance.now(), target.closest("button, [data-pick], [data-move]")];
    const isSame = (on && on === last.on) || Math.hypot(x - last.x, y - last.y) < SAME_PLACE;
    const isMeant = on === last.on && on?.matches(".repeats");
    if ((isSame && when - last.when < DOUBLE_MS && !isMeant) || when - wentAt < LATE_MS) drop(event);
    last = { when, x, y, on };
  }

  function onKey(/** @type {KeyboardEvent} */ event) {
    const { key, target, repeat } = event;
    const [before, presses] = [lastEnter, key === "Enter" || key === " "];
    lastEnter = presses ? performance.now() : -Infinity;
    if (!presses || !(target instanceof Element)) return;
    if (key === " " && target.matches("body, input")) return; // it scrolls, or it is typed
    if (repeat || (lastEnter - before < DOUBLE_MS && !target.matches(".repeats"))) drop(event);
  }

  addEventListener("click", onClick, { capture: true, signal });
  addEventListener("keydown", onKey, { capture: true, signal });
  return () => {
    wentAt = performance.now();
  };
}

function drop(/** @type {Event} */ event) {
  event.preventDefault();
  event.stopPropagation();
}
