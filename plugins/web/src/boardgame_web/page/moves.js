// @ts-check
// The buttons beside the scene: Confirm, Cancel, Undo and Done, the draft's options, and a list of
// all that can come next, so that each move can be played whether or not the scene shows it.

import { dialog } from "./dialogs.js";
import { button, html, refill, setText } from "./dom.js";
import { stepper } from "./stepper.js";
import { headAndDetail } from "./wording.js";
import { capital, say } from "./words.js";

/** @import { Chooser } from "./chooser.js" */
/** @import { Option } from "./draft.js" */

const MOST_WORDS = 20; // more are in the list alone
const ECHO = { letters: 42, lines: 3 }; // what one row of buttons holds on a phone
const SHORT = 16; // a move of more letters is set smaller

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
    const { draft, position } = this.chooser;
    const { options, numbers, complete, previous, nextPicks } = draft;
    const stepped = new Set(numbers.map(({ word }) => word));
    const others = options.filter(({ word }) => !stepped.has(word));
    const { needed, nameOf } = this.#worthAButton(others);
    const shown = needed.length > MOST_WORDS ? [] : needed;
    if (this.#worthAButton(numbers).needed.length) this.#stepper ??= this.#numberField(numbers);
    const drawn = this.#drawnMoves();
    const buttons = shown.map((option) => this.#optionButton(option, drawn, nameOf));
    const isLeftOut = (/** @type {Option} */ one) =>
      !shown.includes(one) && !this.chooser.stage.buttons.has(one.moves[0]);
    const hasMore =
      nextPicks.size > 0 ||
      (this.#stepper ? others : options).some(isLeftOut) ||
      buttons.some((one) => one.matches(".echo") && one.dataset.short !== one.getAttribute("aria-label"));
    const needsEnds = !(this.chooser.stage.targets.confirming && draft.picked.length);
    const confirm = needsEnds && complete && this.#confirmButton(complete);
    const isUndoable = Boolean(position?.undoable);
    const settle = (/** @type {"undo" | "done"} */ how, /** @type {string} */ look) =>
      isUndoable && button(`.${how}${look}`, say(how), () => this.chooser.settle(how));
    refill(
      this.element,
      settle("undo", ".repeats"),
      needsEnds && previous && this.#cancelButton(Boolean(complete || this.#stepper || buttons.length)),
      html("div.options", {}, this.#undrawnItems(), confirm, this.#stepper, buttons),
      !previous && settle("done", position?.moves.length ? "" : ".main"),
      hasMore && this.#listButton(needed.length > MOST_WORDS),
    );
  }

  /** Shows a move's own words, which have come since its button was made. */
  describe(/** @type {string} */ move) {
    const text = this.chooser.wording.text(move);
    for (const element of this.element.querySelectorAll(`.main[data-move="${CSS.escape(move)}"]`)) {
      const parts = element.matches(".confirm") ? [say("confirm"), text] : headAndDetail(text);
      for (const [n, part] of parts.entries()) setText(element.children[n], part);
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
   * have no button there are repeated here, if one row holds them all: in their own words, or
   * else by the names of their things. */
  #worthAButton(/** @type {Option[]} */ options) {
    const { stage, wording, position } = this.chooser;
    const drawn = this.#drawnMoves();
    const isDrawn = (/** @type {Option} */ { moves }) => moves.every((move) => drawn.has(move));
    const echoes = options.filter(
      (option) => !option.word && isDrawn(option) && !stage.buttons.has(option.moves[0]),
    );
    const fits = (/** @type {(move: string) => string} */ name) => {
      const names = echoes.map(({ moves }) => name(moves[0]));
      const letters = ECHO.letters / names.length;
      const isClear = (/** @type {string} */ one) => one && linesOf(one, letters) <= ECHO.lines;
      return names.every(isClear) && new Set(names).size === names.length;
    };
    const head = (/** @type {string} */ move) => headAndDetail(wording.text(move))[0];
    const nameOf = position?.undoable ? undefined : [head, wording.thing].find(fits);
    const needed = options.filter((one) => !isDrawn(one) || (nameOf && echoes.includes(one)));
    return { needed, nameOf };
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
      html("span.effect", {}, wording.text(move)),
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
        const [label, effect] = headAndDetail(wording.text(move));
        return { move, label, effect };
      },
      choose: (option) => chooser.step(draft.choose(option)),
    });
  }

  /** @param {Option} option @param {Set<string>} drawn the moves that the scene offers
   * @param {(move: string) => string} [nameOf] names such a move where there is little room */
  #optionButton(option, drawn, nameOf) {
    const { draft, wording } = this.chooser;
    const { word, moves } = option;
    const choose = () => this.chooser.step(draft.choose(option));
    if (moves.length > 1) return wordButton(`${capital(wording.word(word))}…`, word, choose);
    const element = this.#moveButton(moves[0], choose);
    if (nameOf && drawn.has(moves[0])) {
      element.classList.add("echo");
      element.dataset.short = nameOf(moves[0]);
      element.setAttribute("aria-label", wording.text(moves[0]));
    }
    return element;
  }

  /** @param {string} move @param {() => void} onclick */
  #moveButton(move, onclick) {
    const { chooser } = this;
    const text = chooser.wording.text(move);
    const [head, effect] = headAndDetail(text);
    const element = html(
      effect || text.length > SHORT ? "button.move.legal.told" : "button.move.legal",
      { "data-move": move, "data-key": `move ${move}`, onclick },
      html("b", {}, head),
      effect !== "" && html("span.effect", {}, effect),
    );
    element.onpointerenter = element.onfocus = () =>
      chooser.point(element.matches(":hover, :focus-visible") ? [move] : []);
    element.onpointerleave = element.onblur = () => chooser.point([]);
    return element;
  }

  /** @param {boolean} isNeeded whether there are options that nothing else offers */
  #listButton(isNeeded) {
    const open = () => {
      const { draft, wording, stage } = this.chooser;
      const drawn = new Set();
      const pickButton = (/** @type {string} */ word) => {
        const after = draft.pick(word);
        const step = () => this.chooser.step(after);
        if (after.complete && !after.needsConfirming) return this.#moveButton(after.complete, step);
        const [target] = stage.targets.ofPicks([draft.things.findIndex((one) => one.word === word)]);
        return wordButton(wording.listed(word, target?.name ?? wording.word(word)), word, step);
      };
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

/** Returns how many lines of so many letters a text needs. @param {string} text
 * @param {number} letters */
function linesOf(text, letters) {
  let [lines, used] = [0, Infinity];
  for (const { length } of text.split(" ")) {
    if (length > letters) return Infinity;
    [lines, used] = used + 1 + length > letters ? [lines + 1, length] : [lines, used + 1 + length];
  }
  return lines;
}

/** @type {(text: string, word: string, onclick: () => void) => HTMLElement} */
const wordButton = (text, word, onclick) =>
  button(".move.legal", text, onclick, { "data-word": word });

/** @type {(classes: string, sign: string, name: string, onclick: () => void) => HTMLElement} */
const iconButton = (classes, sign, name, onclick) =>
  button(`.icon${classes}`, sign, onclick, { "aria-label": name, title: name });
