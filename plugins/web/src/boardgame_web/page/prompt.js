// @ts-check
// The lines above the scene: whose turn it is, what is picked, and what has just happened.

import { html, setText } from "./dom.js";
import { capital, listed, say } from "./words.js";

/** @import { Chooser } from "./chooser.js" */
/** @import { Frame } from "./pauses.js" */

const LONG = 60; // a prompt of more letters is set smaller

export const isMyTurn = (/** @type {Position} */ { seat, players }) =>
  seat !== null && players[seat].active;

export class Prompt {
  turn = html("p.turn", { role: "status" });
  aside = html("p.latest");
  element = html("div.prompt", {}, this.turn, this.aside);
  latest = "";

  constructor(/** @type {Chooser} */ chooser) {
    this.chooser = chooser;
  }

  /** @param {Frame} frame @param {boolean} isRunning whether the table's clocks are */
  show(frame, isRunning) {
    const { draft, wording, pointed } = this.chooser;
    const picks = draft.previous && wording.progress(draft);
    const mine = picks ? say("your_picks", { picks }) : frame.prompt || say("your_turn");
    setText(this.turn, frame.pause ?? (isMyTurn(frame) ? mine : waitingText(frame, isRunning)));
    this.turn.classList.toggle("long", this.turn.textContent.length > LONG);

    this.latest = frame.events.at(-1)?.text ?? (frame.live ? this.latest : "");
    const effects = pointed.map((move) => wording.effect(move) || wording.label(move));
    const meaning = effects.join("; ") || wording.leadIn(draft);
    const isRepeat = this.latest === this.turn.textContent;
    const asked = picks ? frame.prompt : ""; // it stays in view while a move is put together
    setText(this.aside, capital(meaning) || asked || (isRepeat ? "" : this.latest));
    this.aside.classList.toggle("meaning", meaning !== "");
  }
}

/** @param {Position} position @param {boolean} isRunning */
function waitingText({ seat, players, sealed, result }, isRunning) {
  if (result) return result.verdict;
  if (!isRunning) return say("paused");
  const name = listed(players.filter(({ active }) => active).map(({ name }) => name));
  const waiting = say(seat === null ? "watching" : "their_turn", { name });
  return sealed ? `${say("sealed", { move: sealed.label })} ${waiting}` : waiting;
}
