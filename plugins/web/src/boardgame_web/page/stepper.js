// @ts-check
// Choosing from a run of numbers: by two buttons, by the arrow keys, or by typing.

import { button, fill, html } from "./dom.js";
import { capital, say } from "./words.js";

/** @import { Option } from "./draft.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/**
 * @param {Option[]} numbers from the lowest
 * @param {{name: string, choose(option: Option): void,
 *   words(option: Option): {label: string, move?: string, effect?: string}}} question
 */
export function stepper(numbers, { name, words, choose }) {
  const values = numbers.map(({ word }) => Number(word));
  const [lowest, highest] = [values[0], values[values.length - 1]];
  const field = html("input", {
    role: "spinbutton",
    inputmode: lowest < 0 ? "text" : "numeric",
    autocomplete: "off",
    "aria-label": name || say("number"),
    "aria-valuemin": lowest,
    "aria-valuemax": highest,
    "data-key": "number",
  });
  const accept = html("button.main", { "data-key": "accept" });
  const chosen = () => numbers.find(({ word }) => word === field.value.trim());

  function show() {
    const option = chosen();
    const { label, move, effect } = option
      ? words(option)
      : { label: say("not_on_offer", { lowest, highest }) };
    field.setAttribute("aria-valuenow", option?.word ?? "");
    field.setAttribute("aria-invalid", !option);
    accept.disabled = !option;
    if (move) accept.dataset.move = move;
    else delete accept.dataset.move;
    fill(accept, html("b", {}, capital(label)), html("span.effect", {}, effect));
  }

  /** Steps up or down from the typed number, which may lie between two that are on offer. */
  function step(/** @type {number} */ by) {
    const typed = Number(field.value) || 0;
    const below = values.filter((value) => value < typed).length;
    const from = by > 0 && values[below] !== typed ? below - 1 : below;
    field.value = numbers[Math.max(0, Math.min(from + by, numbers.length - 1))].word;
    if (document.activeElement === field) field.select();
    show();
  }

  /** @param {string} sign @param {string} label @param {number} by */
  const stepButton = (sign, label, by) =>
    button(".icon.repeats", sign, () => step(by), { "aria-label": label, tabindex: -1 });

  function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    const option = chosen();
    if (option) choose(option);
  }

  field.value = numbers[0].word;
  field.oninput = show;
  field.onfocus = () => field.select();
  field.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    step(STEPS[event.key]);
  };
  show();
  const [less, more] = [stepButton("−", say("less"), -1), stepButton("+", say("more"), 1)];
  return html("form.stepper", { onsubmit }, less, field, more, accept);
}
