// @ts-check
// Making a double tap, or a held key, count once.

const DOUBLE_MS = 350;
const SAME_PLACE = 16; // in pixels

/** Drops such presses anywhere on the page, until the signal. What the second would land on may
 * be new, such as a button that the first has brought up. @param {AbortSignal} signal */
export function dropDoublePresses(signal) {
  /** @type {{when: number, x: number, y: number, on: Element | null}} */
  let last = { when: -Infinity, x: 0, y: 0, on: null };

  function onClick(/** @type {MouseEvent} */ event) {
    const { detail, target, clientX: x, clientY: y } = event;
    if (!detail || !(target instanceof Element)) return; // a key's click has no `detail`
    const [when, on] = [performance.now(), target.closest("button, [data-pick], [data-move]")];
    const isSame = (on && on === last.on) || Math.hypot(x - last.x, y - last.y) < SAME_PLACE;
    const isMeant = on === last.on && on?.matches(".repeats");
    if (isSame && when - last.when < DOUBLE_MS && !isMeant) drop(event);
    last = { when, x, y, on };
  }

  function onKey(/** @type {KeyboardEvent} */ event) {
    const scrolls = event.key === " " && event.target === document.body;
    if (event.repeat && ["Enter", " "].includes(event.key) && !scrolls) drop(event);
  }

  addEventListener("click", onClick, { capture: true, signal });
  addEventListener("keydown", onKey, { capture: true, signal });
}

function drop(/** @type {Event} */ event) {
  event.preventDefault();
  event.stopPropagation();
}
