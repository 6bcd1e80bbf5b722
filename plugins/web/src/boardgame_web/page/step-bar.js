// @ts-check
// Going from one step of a match to another: arrows, and a slider.

import { button, html, setText } from "./dom.js";
import { say } from "./words.js";

export class StepBar {
  label = html("span.step", { role: "status" });
  slider = html("input", { type: "range", min: 0, max: 0, "aria-label": say("steps") });

  /** @param {(step: number) => void} go @param {"input" | "change"} when the slider goes there */
  constructor(go, when) {
    this.go = go;
    /** @param {string} sign @param {string} key @param {number} by */
    const arrow = (sign, key, by) =>
      button(".repeats", sign, () => this.move(by), { "aria-label": say(key), title: say(key) });
    this.slider.addEventListener(when, () => this.move(0));
    const back = [arrow("⇤", "to_start", -Infinity), arrow("←", "step_back", -1)];
    const on = [arrow("→", "step_on", 1), arrow("⇥", "to_end", Infinity)];
    this.element = html("div.step-bar", {}, back, this.label, on, this.slider);
  }

  move(/** @type {number} */ by) {
    const step = Math.min(Math.max(this.slider.valueAsNumber + by, 0), Number(this.slider.max));
    this.slider.value = step;
    this.go(step);
  }

  /** @param {number} step @param {number} steps */
  show(step, steps) {
    Object.assign(this.slider, { max: steps, value: step });
    setText(this.label, say("step_of", { step, steps }));
  }
}
