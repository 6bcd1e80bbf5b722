// @ts-check
// Choosing a move: keeps the draft, shows it on the scene and the buttons, and plays it.

import { Draft } from "./draft.js";
import { Drag } from "./drag.js";
import { MoveBar } from "./moves.js";
import { SetDraft } from "./set-draft.js";
import { lastWord } from "./steps.js";
import { Wording } from "./wording.js";

/** @import { Frame } from "./pauses.js" */
/** @import { Stage } from "./scene.js" */
/** @import { Part, Target } from "./targets.js" */

const REMARK_MS = 4000;

export class Chooser {
  draft = Draft.of([], []);
  wording = new Wording((move) => this.#tell("describe", { move }));
  bar = new MoveBar(this);
  hasSent = false;
  /** @type {string[]} The moves that the pointer or the focus is on. */ pointed = [];
  /** @type {Frame | undefined} */ position;
  hinted = ""; // the best move of a hint that is shown
  /** @type {Element[]} The things that its move picks. */ #hintedThings = [];
  remark = ""; // it stands in the prompt's place for a moment
  /** @type {number | undefined} */ #remarking;
  /** @type {Element | undefined} The thing that is pointed at. */ #under;
  #choice = ""; // the moves that the draft was made for
  #things = ""; // and the pickable things

  /** @param {Stage} stage @param {(message: object) => boolean} send
   * @param {{stepped(): void, pointed(): void}} screen is told of each step, and of pointing
   * @param {AbortSignal} signal */
  constructor(stage, send, screen, signal) {
    this.stage = stage;
    this.send = send;
    this.screen = screen;
    this.drag = new Drag(this, signal);
    const on = stage.element.addEventListener.bind(stage.element);
    const targetOf = (/** @type {Event} */ event) => stage.targets.of(event);
    on("click", (/** @type {MouseEvent} */ event) => {
      if (!this.press(targetOf(event))) this.askWhy(stage.targets.thingAt(event));
    });
    on("pointermove", (/** @type {PointerEvent} */ event) => {
      if (event.pointerType === "touch" || this.drag.isMoving) return;
      const target = targetOf(event);
      if (target?.element !== this.#under) this.pointAt(target);
    });
    on("focusin", (/** @type {Event} */ event) => {
      if (stage.element.querySelector(":focus-visible")) this.pointAt(targetOf(event));
    });
    on("pointerleave", () => this.point([]));
    on("focusout", (/** @type {Event} */ event) => {
      if (targetOf(event)?.element === this.#under) this.point([]);
    });
  }

  /** Shows the choice of a newly drawn position. The draft stays if the choice is the same. */
  show(/** @type {Frame} */ position) {
    const { pickable } = this.stage.targets;
    const moves = position.moves.map(({ move }) => move);
    const tentative = position.moves.filter((one) => one.tentative).map(({ move }) => move);
    const things = pickable.map(({ pick = "", count = 1 }) => ({ word: pick, times: count }));
    const choice = JSON.stringify([moves, position.some, position.undoable]);
    const drawn = JSON.stringify(things);
    const isSame = choice === this.#choice && !this.hasSent;
    if (!isSame || drawn !== this.#things) {
      const { some } = position;
      const before = this.draft;
      const picked = pickable.flatMap((thing, at) => (thing.picked ? at : []));
      this.draft = some ? SetDraft.ofSome(some, things) : Draft.of(moves, things, tentative);
      if (isSame) this.#pickAgain(before);
      else [this.draft, this.remark, this.hinted] = [this.draft.begin(picked), "", ""];
      this.bar.forget();
    }
    [this.position, this.#choice, this.#things] = [position, choice, drawn];
    this.#setSent(false);
    this.drag.cancel();
    this.wording.read(position, this.stage.targets.things);
    this.#findHinted();
    this.#showDraft();
  }

  /** Makes this the current draft, and plays it if it is complete and needs no Confirm.
   * @param {Draft} draft @param {boolean} isForward whether picks were made, and not taken back */
  step(draft, isForward = draft.previous === this.draft) {
    if (this.hasSent || draft === this.draft) return;
    if (isForward && draft.complete && !draft.needsConfirming) return this.play(draft.complete);
    [this.draft, this.remark] = [draft, ""];
    this.bar.forget();
    this.#showDraft();
    this.screen.stepped();
  }

  play(/** @type {string} */ move) {
    this.#setSent(this.hasSent || this.#tell("move", { move }));
  }

  /** Takes the last tentative move back, or makes them all for good. */
  settle(/** @type {"undo" | "done"} */ how) {
    this.#setSent(this.hasSent || this.#tell(how));
  }

  /** Does what a tap on a target means, and returns whether it meant anything. */
  press(/** @type {Target | undefined} */ target) {
    if (!target) return false;
    const [moves, after] = [this.stage.targets.openMoves(target), this.after(target)];
    if (moves.length > 1) this.bar.askWhich(moves);
    else if (moves.length) this.play(moves[0]);
    else if (after !== this.draft) this.step(after);
    else return target.timesPicked > 0;
    return true;
  }

  /** Returns a draft after a click on a target, which may stand for several things.
   * @param {Target} target */
  after({ picks }, draft = this.draft) {
    const drafts = picks.map((thing) => draft.click(thing));
    const forward = drafts.find(({ previous }) => previous === draft);
    return forward ?? drafts.find((one) => one !== draft) ?? draft;
  }

  /** Asks the server why a thing cannot be played after a draft's picks.
   * @param {Part | undefined} thing */
  askWhy(thing, { picked } = this.draft) {
    const { position } = this;
    if (!thing || !position || position.seat === null || this.hasSent) return;
    if (position.result || position.pause !== undefined) return;
    const { move = null, pick } = thing;
    const picks = pick && !move ? [...picked.map(({ word }) => word), pick] : null;
    // While others move, a tap that magnifies a card is only for reading it.
    const isWorthAsking = position.moves.length ? move || picks : !this.stage.magnifier.isShown;
    if (isWorthAsking) this.send({ type: "why", seat: position.seat, move, picks });
  }

  /** Shows words in the prompt's place, where they cover nothing. */
  say(/** @type {string} */ remark) {
    clearTimeout(this.#remarking);
    if (remark) this.#remarking = setTimeout(() => this.say(""), REMARK_MS);
    this.remark = remark;
    this.screen.pointed();
  }

  /** Lights a hint's move until the choice changes. With "" it lights none. */
  hint(/** @type {string} */ move) {
    this.hinted = move;
    this.#findHinted();
    this.point([]);
  }

  #findHinted() {
    const { draft, hinted, position } = this;
    let whole = draft.start;
    if (hinted && position?.some) {
      for (const item of lastWord(hinted).split("+")) {
        whole = whole.pick([...whole.nextPicks].find((word) => lastWord(word) === item) ?? "");
      }
    } else if (hinted) whole = draft.whole(hinted);
    const places = hinted ? whole.picked.map(({ thing }) => thing) : [];
    this.#hintedThings = this.stage.targets.ofPicks(places).map(({ element }) => element);
  }

  cancel() {
    if (this.drag.isMoving) return this.drag.cancel();
    this.step(this.draft.start);
  }

  /** The server has refused the move. */
  refused() {
    this.#setSent(false);
    this.drag.cancel();
    this.remark = "";
    this.#showDraft();
    this.cancel();
  }

  described(/** @type {DescriptionMessage} */ { played, move, text }) {
    if (played !== this.position?.played) return;
    this.wording.learn(move, text);
    this.bar.describe(move);
    this.screen.pointed();
  }

  /** @param {string[]} moves @param {Element} [element] */
  point(moves, element) {
    [this.pointed, this.#under] = [moves, element];
    if (moves.length === 1) this.wording.wantSoon(moves[0]);
    const showsHint = this.hinted && !moves.length && !element;
    const lit = showsHint ? [this.hinted] : moves;
    this.stage.highlight(lit, showsHint ? this.#hintedThings : element ? [element] : []);
    this.stage.element.classList.toggle("hinting", Boolean(showsHint));
    this.bar.highlight(lit);
    this.screen.pointed();
  }

  /** Shows what a press on a target would do after a draft.
   * @param {Target | undefined} target */
  pointAt(target, draft = this.draft) {
    if (!target?.isLit) return this.point([], target?.timesPicked ? target.element : undefined);
    const moves = this.stage.targets.openMoves(target);
    const complete = moves.length ? null : this.after(target, draft).complete;
    this.point(complete ? [complete] : moves, target.element);
  }

  /** Makes a draft's picks again on a scene whose things have changed, if all can be made. */
  #pickAgain(/** @type {Draft} */ { picked }) {
    let again = this.draft;
    for (const [at, { word }] of picked.entries()) {
      if (again.picked.length === at) again = again.pick(word);
    }
    const wouldPlay = again.complete && !again.needsConfirming;
    if (again.picked.length === picked.length && !wouldPlay) this.draft = again;
  }

  #setSent(/** @type {boolean} */ hasSent) {
    this.hasSent = hasSent;
    this.bar.element.setAttribute("aria-busy", hasSent);
  }

  #showDraft() {
    this.stage.targets.mark(this.draft);
    this.bar.show();
    this.point([]);
    if (this.draft.complete) this.wording.want(this.draft.complete);
  }

  #tell(/** @type {string} */ type, parts = {}) {
    return this.send({ type, seat: this.position?.seat, played: this.position?.played, ...parts });
  }
}
