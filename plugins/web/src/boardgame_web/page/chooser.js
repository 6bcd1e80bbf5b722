// @ts-check
// Choosing a move: keeps the draft, shows it on the scene and the buttons, and plays it.

import { Draft } from "./draft.js";
import { MoveBar } from "./moves.js";
import { SetDraft } from "./set-draft.js";
import { Wording } from "./wording.js";

/** @import { Stage } from "./scene.js" */
/** @import { Target } from "./targets.js" */

export class Chooser {
  draft = Draft.of([], []);
  wording = new Wording((move) => this.#tell("describe", move));
  bar = new MoveBar(this);
  hasSent = false;
  /** @type {string[]} The moves that the pointer or the focus is on. */ pointed = [];
  /** @type {Position | undefined} */ #position;
  /** @type {Element | undefined} The thing that is pointed at. */ #under;
  #choice = ""; // the moves that the draft was made for
  #things = ""; // and the pickable things

  /** @param {Stage} stage @param {(message: object) => boolean} send
   * @param {{stepped(): void, pointed(): void}} screen is told of each step, and of pointing */
  constructor(stage, send, screen) {
    this.stage = stage;
    this.send = send;
    this.screen = screen;
    const on = stage.element.addEventListener.bind(stage.element);
    const targetOf = (/** @type {Event} */ event) => stage.targets.of(event);
    on("click", (/** @type {Event} */ event) => this.#click(targetOf(event)));
    on("pointermove", (/** @type {PointerEvent} */ event) => {
      const target = targetOf(event);
      if (event.pointerType !== "touch" && target?.element !== this.#under) this.#pointAt(target);
    });
    on("focusin", (/** @type {Event} */ event) => {
      if (stage.element.querySelector(":focus-visible")) this.#pointAt(targetOf(event));
    });
    on("pointerleave", () => this.point([]));
    on("focusout", (/** @type {Event} */ event) => {
      if (targetOf(event)?.element === this.#under) this.point([]);
    });
  }

  /** Shows the choice of a newly drawn position. The draft stays if the choice is the same. */
  show(/** @type {Position} */ position) {
    const { pickable } = this.stage.targets;
    const moves = position.moves.map(({ move }) => move);
    const things = pickable.map(({ pick = "", count = 1 }) => ({ word: pick, times: count }));
    const [choice, drawn] = [JSON.stringify([moves, position.some]), JSON.stringify(things)];
    const isSame = choice === this.#choice && !this.hasSent;
    if (!isSame || drawn !== this.#things) {
      const kept = isSame ? this.draft.picked : [];
      this.draft = position.some ? SetDraft.ofSome(position.some, things) : Draft.of(moves, things);
      if (isSame) this.#pickAgain(kept.map(({ word }) => word));
      else this.draft = this.draft.begin(pickable.flatMap(({ picked }, at) => (picked ? at : [])));
      this.bar.forget();
    }
    [this.#position, this.#choice, this.#things, this.hasSent] = [position, choice, drawn, false];
    this.wording.read(position, pickable);
    this.#showDraft();
  }

  /** Makes this the current draft, and plays it if it is complete and needs no Confirm. */
  step(/** @type {Draft} */ draft) {
    if (this.hasSent || draft === this.draft) return;
    const isForward = draft.previous === this.draft;
    if (isForward && draft.complete && !draft.needsConfirming) return this.play(draft.complete);
    this.draft = draft;
    this.bar.forget();
    this.#showDraft();
    this.screen.stepped();
  }

  play(/** @type {string} */ move) {
    this.hasSent ||= this.#tell("move", move);
  }

  cancel() {
    this.step(this.draft.start);
  }

  /** The server has refused the move. */
  refused() {
    this.hasSent = false;
    this.cancel();
  }

  described(/** @type {DescriptionMessage} */ { played, move, text }) {
    if (played !== this.#position?.played) return;
    this.wording.learn(move, text);
    this.bar.describe();
    this.screen.pointed();
  }

  /** @param {string[]} moves @param {Element} [element] */
  point(moves, element) {
    [this.pointed, this.#under] = [moves, element];
    if (moves.length === 1) this.wording.wantSoon(moves[0]);
    this.stage.highlight(moves, element);
    this.bar.highlight(moves);
    this.screen.pointed();
  }

  /** Makes the same picks on a scene whose things have changed, if they can all be made. */
  #pickAgain(/** @type {string[]} */ words) {
    const again = words.reduce((draft, word) => draft.pick(word), this.draft);
    const wouldPlay = again.complete && !again.needsConfirming;
    if (again.picked.length === words.length && !wouldPlay) this.draft = again;
  }

  #showDraft() {
    this.stage.targets.mark(this.draft);
    this.bar.show();
    this.point([]);
    if (this.draft.complete) this.wording.want(this.draft.complete);
  }

  #click(/** @type {Target | undefined} */ target) {
    if (!target) return;
    const moves = this.stage.targets.openMoves(target);
    if (moves.length > 1) this.bar.askWhich(moves);
    else if (moves.length) this.play(moves[0]);
    else this.step(this.#after(target));
  }

  /** Returns the draft after a click on a target, which may stand for several things. */
  #after(/** @type {Target} */ { picks }) {
    const drafts = picks.map((thing) => this.draft.click(thing));
    const forward = drafts.find(({ previous }) => previous === this.draft);
    return forward ?? drafts.find((draft) => draft !== this.draft) ?? this.draft;
  }

  #pointAt(/** @type {Target | undefined} */ target) {
    if (!target?.isLit) return this.point([], target?.timesPicked ? target.element : undefined);
    const moves = this.stage.targets.openMoves(target);
    const complete = moves.length ? null : this.#after(target).complete;
    this.point(complete ? [complete] : moves, target.element);
  }

  /** @param {"move" | "describe"} type @param {string} move */
  #tell(type, move) {
    return this.send({ type, seat: this.#position?.seat, played: this.#position?.played, move });
  }
}
