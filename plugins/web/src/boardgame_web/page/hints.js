// @ts-check
// Hints, where the host allows them: the button that all can see, and the answer.
// The answer takes room of its own beside the scene, so that it covers nothing.

import { notice } from "./dialogs.js";
import { button, fill, html } from "./dom.js";
import { isMyTurn } from "./prompt.js";
import { headAndDetail } from "./wording.js";
import { say } from "./words.js";

/** @import { Chooser } from "./chooser.js" */

export class Hints {
  button = button(".quiet", say("hint"), () => this.ask(), { hidden: true, title: say("hints_allowed") });
  element = html("section.hint", { hidden: true, "aria-label": say("hint"), "aria-live": "polite" });

  /** @param {Send} send @param {Chooser} chooser */
  constructor(send, chooser) {
    this.send = send;
    this.chooser = chooser;
  }

  /** @param {TableMessage} table @param {Position} position */
  update(table, position) {
    this.button.hidden = table.hints !== "on" || position.result !== null;
  }

  /** Shows the answer for as long as its choice is open. */
  refresh() {
    this.element.hidden = !this.chooser.hinted;
  }

  ask() {
    const { position } = this.chooser;
    if (!(position && isMyTurn(position))) return notice(say("hint_later"));
    if (!position.moves.length) return this.chooser.say(say("done_or_undo"));
    if (this.send({ type: "hint" })) this.chooser.say(say("hinting"));
  }

  show(/** @type {HintMessage} */ { heading, moves }) {
    const { chooser } = this;
    const [{ move }] = moves;
    chooser.say("");
    if (!chooser.position?.some && !chooser.position?.moves.some((one) => one.move === move)) return;
    const named = (/** @type {string} */ key) => ({ "aria-label": say(key), title: say(key) });
    fill(
      this.element,
      html("p", {}, heading),
      button(".quiet", "✕", () => chooser.hint(""), named("close")),
      html("ol", {}, moves.map(line)),
      button(".main", say("play"), () => chooser.play(move), named("play_hint")),
    );
    chooser.hint(move);
  }
}

function line(/** @type {Advice} */ { text, worth }) {
  const [head, detail] = headAndDetail(text);
  const words = html("span", { title: text }, head, detail !== "" && html("small", {}, `: ${detail}`));
  return html("li", {}, html("b", {}, worth), words);
}
