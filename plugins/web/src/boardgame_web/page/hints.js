// @ts-check
// Hints, where the host allows them: the button that all can see, and the answer.

import { dialog, notice } from "./dialogs.js";
import { button, html } from "./dom.js";
import { isMyTurn } from "./prompt.js";
import { say } from "./words.js";

/** @import { Chooser } from "./chooser.js" */

export class Hints {
  button = button(".quiet", say("hint"), () => this.ask(), { hidden: true, title: say("hints_allowed") });
  /** @type {Position | undefined} */ position;
  /** @type {HTMLDialogElement | undefined} */ box;

  /** @param {Send} send @param {Chooser} chooser */
  constructor(send, chooser) {
    this.send = send;
    this.chooser = chooser;
  }

  /** @param {TableMessage} table @param {Position} position */
  update(table, position) {
    if (!isMyTurn(position)) this.box?.close();
    this.position = position;
    this.button.hidden = table.hints !== "on" || position.result !== null;
  }

  ask() {
    if (!(this.position && isMyTurn(this.position))) return notice(say("hint_later"));
    if (this.send({ type: "hint" })) notice(say("hinting"));
  }

  show(/** @type {HintMessage} */ { heading, moves }) {
    const [{ move }] = moves;
    const text = [heading, ...moves.map((one) => `${one.worth} ${one.text}`)].join(" ");
    notice();
    if (!this.position?.some && !this.position?.moves.some((one) => one.move === move)) return;
    const play = button(".main", say("play_hint"), () => {
      this.box?.close();
      this.chooser.play(move);
    });
    this.box?.close();
    this.box = dialog(say("hint"), html("p", {}, text), play);
    this.box?.classList.add("low");
  }
}
