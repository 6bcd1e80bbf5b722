// @ts-check
// Sets a title or a name in smaller type, rather than cut it off.

const SCALES = [1, 0.9, 0.8, 0.7];

/** Lowers the element's `--shrink` until its text fits. Returns whether it does.
 * @param {HTMLElement} element */
export const shrinkToFit = (element) =>
  SCALES.some((scale) => {
    element.style.setProperty("--shrink", String(scale));
    return !overflows(element);
  });

/** Glyphs may reach a little past their line, which hides nothing. @param {HTMLElement} element */
export const overflows = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
  scrollWidth > clientWidth || scrollHeight > clientHeight + 3;
