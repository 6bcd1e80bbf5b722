// @ts-check
// The buttons beside the scene: Confirm and Cancel, the draft's options, and a list of all that
// can come next, so that each move can be played whether or not the scene shows it.

import { dialog } from "./dialogs.js";
import { button, html, refill, setText } from "./dom.js";
import { stepper } from "./stepper.js";
import { capital, say } from "./words.js";

/** @import { Chooser } from "./chooser.js" */
/** @import { Option } from "./draft.js" */

const MOST_WORDS = 20; // more are in the list alone
const ECHO_LETTERS = 36; // what one line of a phone holds

export class MoveBar {
  element = html("section.moves", { "aria-label": say("moves") });
  /** @type {HTMLDialogElement | undefined} */ #list;
  /** @type {HTMLElement | undefined} It keeps its number for as long as the draft. */ #stepper;

  constructor(/** @type {Chooser} */ chooser) {
    this.chooser = chooser;
  }

  /** Clears the state that belonged to the last draft. */
  forget() {
    this.#list?.close();
    this.#stepper = undefined;
  }

  show() {
    const { draft } = this.chooser;
    const { options, numbers, complete, previous, nextPicks } = draft;
    const stepped = new Set(numbers.map(({ word }) => word));
    const others = options.filter(({ word }) => !stepped.has(word));
    const needed = this.#worthAButton(others);
    const shown = needed.length > MOST_WORDS ? [] : needed;
    if (this.#worthAButton(numbers).length) this.#stepper ??= this.#numberField(numbers);
    const buttons = shown.map((option) => this.#optionButton(option));
    const isLeftOut = (/** @type {Option} */ one) =>
      !shown.includes(one) && !this.chooser.stage.buttons.has(one.moves[0]);
    const hasMore =
      nextPicks.size > 0 ||
      (this.#stepper ? others : options).some(isLeftOut) ||
      buttons.some((one) => one.matches(".echo.told"));
    const needsEnds = !(this.chooser.stage.targets.confirming && draft.picked.length);
    const confirm = needsEnds && complete && this.#confirmButton(complete);
    refill(
      this.element,
      needsEnds && previous && this.#cancelButton(Boolean(complete || this.#stepper || buttons.length)),
      html("div.options", {}, this.#undrawnItems(), confirm, this.#stepper, buttons),
      hasMore && this.#listButton(needed.length > MOST_WORDS),
    );
  }

  /** Shows the descriptions that have come since the buttons were made. */
  describe() {
    for (const element of this.element.querySelectorAll("[data-move] > .effect")) {
      const effect = this.chooser.wording.effect(element.parentElement.dataset.move);
      if (effect) setText(element, effect);
    }
  }

  highlight(/** @type {string[]} */ moves) {
    for (const element of this.element.querySelectorAll(".move")) {
      element.classList.toggle("pointed", moves.includes(element.dataset.move));
    }
  }

  /** Asks which move is meant: a click on a stack of pieces may mean any of several. */
  askWhich(/** @type {string[]} */ moves) {
    const play = (/** @type {string} */ move) => () => this.chooser.play(move);
    this.#open(moves.map((move) => this.#moveButton(move, play(move))));
  }

  /** Leaves out moves that the scene offers. Small things are hard to hit, though, so moves that
   * have no button there are repeated here, if one line holds them all. */
  #worthAButton(/** @type {Option[]} */ options) {
    const { stage, wording } = this.chooser;
    const drawn = this.#drawnMoves();
    const isDrawn = (/** @type {Option} */ { moves }) => moves.every((move) => drawn.has(move));
    const echoes = options.filter(
      (option) => !option.word && isDrawn(option) && !stage.buttons.has(option.moves[0]),
    );
    const words = echoes.flatMap(({ moves }) => wording.label(moves[0]).split(" "));
    const fit = words.every(({ length }) => length * echoes.length <= ECHO_LETTERS);
    return options.filter((option) => !isDrawn(option) || (fit && echoes.includes(option)));
  }

  /** Returns a button for each item of a set that the scene does not draw. */
  #undrawnItems() {
    const { draft, wording, stage } = this.chooser;
    const drawn = stage.targets.pickable.length;
    return draft.things.slice(drawn).map(({ word }, n) => {
      const [isPicked, after] = [draft.timesPicked(drawn + n) > 0, draft.click(drawn + n)];
      const text = `${isPicked ? "✓ " : ""}${wording.word(word)}`;
      return button(".move.legal.item", text, () => this.chooser.step(after), {
        "data-word": word,
        "data-key": `item ${n}`,
        "aria-pressed": String(isPicked),
        disabled: after === draft,
      });
    });
  }

  #drawnMoves() {
    return new Set(this.chooser.stage.targets.withMoves().flatMap(([, moves]) => moves));
  }

  #cancelButton(/** @type {boolean} */ isCrowded) {
    const cancel = () => this.chooser.cancel();
    if (isCrowded) return iconButton(".cancel", "✕", say("cancel"), cancel);
    return button(".cancel", say("cancel"), cancel);
  }

  #confirmButton(/** @type {string} */ move) {
    const { wording } = this.chooser;
    return html(
      "button.main.confirm",
      { "data-key": "confirm", "data-move": move, onclick: () => this.chooser.play(move) },
      html("b", {}, say("confirm")),
      html("span.effect", {}, wording.effect(move) || wording.label(move)),
    );
  }

  #numberField(/** @type {Option[]} */ numbers) {
    const { chooser } = this;
    const { draft, wording } = chooser;
    return stepper(numbers, {
      name: capital(draft.stem.map(wording.word).join(" ")),
      words: ({ word, moves: [move, other] }) => {
        if (other) return { label: `${[...draft.stem, word].map(wording.word).join(" ")}…` };
        wording.wantSoon(move);
        return { move, label: wording.label(move), effect: wording.effect(move) };
      },
      choose: (option) => chooser.step(draft.choose(option)),
    });
  }

  /** @param {Option} option @param {Set<string>} drawn the moves that the scene offers */
  #optionButton(option, drawn = this.#drawnMoves()) {
    const { draft, wording } = this.chooser;
    const { word, moves } = option;
    const choose = () => this.chooser.step(draft.choose(option));
    if (moves.length > 1) return wordButton(`${capital(wording.word(word))}…`, word, choose);
    const element = this.#moveButton(moves[0], choose);
    element.classList.toggle("echo", drawn.has(moves[0]));
    return element;
  }

  /** @param {string} move @param {() => void} onclick */
  #moveButton(move, onclick) {
    const { chooser } = this;
    const told = chooser.wording.effect(move);
    // After picks, the game's own words say more than the names of the picks.
    const [label, effect] =
      told && chooser.draft.picked.length ? [told, ""] : [chooser.wording.label(move), told];
    const element = html(
      effect ? "button.move.legal.told" : "button.move.legal",
      { "data-move": move, "data-key": `move ${move}`, onclick },
      html("b", {}, capital(label)),
      effect && html("span.effect", {}, effect),
    );
    element.onpointerenter = element.onfocus = () =>
      chooser.point(element.matches(":hover, :focus-visible") ? [move] : []);
    element.onpointerleave = element.onblur = () => chooser.point([]);
    return element;
  }

  /** @param {boolean} isNeeded whether there are options that nothing else offers */
  #listButton(isNeeded) {
    const open = () => {
      const { draft, wording } = this.chooser;
      const drawn = new Set();
      const pickButton = (/** @type {string} */ word) =>
        wordButton(wording.listed(word), word, () => this.chooser.step(draft.pick(word)));
      this.#open([
        [...draft.nextPicks].map(pickButton),
        draft.options.map((option) => this.#optionButton(option, drawn)),
      ]);
    };
    if (isNeeded) return button(".list.needed.legal", say("more_moves"), open);
    return iconButton(".list", "☰", say("more_moves"), open);
  }

  #open(/** @type {unknown[]} */ buttons) {
    const box = dialog(say("moves"), html("div.options", {}, buttons));
    // It closes first, so that the step can move the focus.
    const close = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest(".move") && box.close();
    box.addEventListener("click", close, { capture: true });
    box.querySelector(".move")?.focus();
    this.#list = box;
  }
}

/** @type {(text: string, word: string, onclick: () => void) => HTMLElement} */
const wordButton = (text, word, onclick) =>
  button(".move.legal", text, onclick, { "data-word": word });

/** @type {(classes: string, sign: string, name: string, onclick: () => void) => HTMLElement} */
const iconButton = (classes, sign, name, onclick) =>
  button(`.icon${classes}`, sign, onclick, { "aria-label": name, title: name });
