// @ts-check
// The lines above the scene: whose turn it is, what is asked, and what has just happened.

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
    const { wording, pointed, remark } = this.chooser;
    const [line, under] = isMyTurn(frame) ? this.#asking(frame) : [waitingText(frame, isRunning)];
    setText(this.turn, frame.pause ?? (remark || line));
    this.turn.classList.toggle("long", this.turn.textContent.length > LONG);
    this.turn.classList.toggle("remark", this.turn.textContent === remark);

    this.latest = frame.events.at(-1)?.text ?? (frame.live ? this.latest : "");
    const meaning = pointed.map(wording.text).join("; ");
    const isRepeat = this.latest === this.turn.textContent;
    setText(this.aside, meaning || under || (isRepeat ? "" : this.latest));
    this.aside.classList.toggle("meaning", meaning !== "");
  }

  /** Returns what is asked of the reader, and any words for the line under that. */
  #asking(/** @type {Position} */ { moves, undoable, prompt, prompts }) {
    if (undoable && !moves.length) return [say("done_or_undo")];
    const { draft, wording } = this.chooser;
    if (this.chooser.stage.targets.confirming && draft.complete) {
      return [prompt || say("your_turn"), wording.text(draft.complete)];
    }
    const [picks, { leadIn }] = [wording.progress(draft), draft];
    const picked = picks && say("your_picks", { picks });
    const asked = leadIn.map((word) => prompts[word]).findLast((text) => typeof text === "string");
    if (asked) return [asked, picked];
    const next = draft.previous && capital(leadIn.map(wording.word).join(" "));
    return [picked || prompt || say("your_turn"), next ? `${next}…` : picked && prompt];
  }
}

/** @param {Position} position @param {boolean} isRunning */
function waitingText({ seat, players, sealed, result }, isRunning) {
  if (result) return result.verdict;
  if (!isRunning) return say("paused");
  const name = listed(players.filter(({ active }) => active).map(({ name }) => name));
  const waiting = say(seat === null ? "watching" : "their_turn", { name });
  return sealed ? `${say("sealed", { move: sealed.text })} ${waiting}` : waiting;
}
