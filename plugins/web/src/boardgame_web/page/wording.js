// @ts-check
// A position's moves and picks in the reader's words, and what each move would do.

import { lastWord } from "./steps.js";

/** @import { Draft } from "./draft.js" */
/** @import { Part } from "./targets.js" */

const ASKING_MS = 120; // a pointer that sweeps over a board asks for nothing

export class Wording {
  /** @type {Map<string, Move>} */ #moves = new Map();
  /** @type {Map<string, string>} */ #words = new Map();
  /** @type {Map<string | undefined, string | null | undefined>} */ #names = new Map();
  /** @type {Some | null} */ #some = null;
  /** @type {number | undefined} */ #asking;

  /** @param {(move: string) => void} ask has the server describe a move */
  constructor(ask) {
    this.ask = ask;
  }

  /** @param {Position} position @param {Part[]} pickable */
  read({ moves, words, some }, pickable) {
    clearTimeout(this.#asking);
    this.#some = some;
    this.#moves = new Map(moves.map((move) => [move.move, move]));
    this.#words = new Map(Object.entries(words));
    this.#names = new Map(pickable.filter(nameOf).map((thing) => [thing.pick, nameOf(thing)]));
  }

  word = (/** @type {string} */ word) => this.#words.get(word) ?? word;

  /** Returns a pick as the scene shows it, such as "Q♠" for QS. */
  pick = (/** @type {string} */ word) => this.#names.get(word) ?? this.word(lastWord(word));

  /** Returns a pick with the words before it, so that a list tells "play" from "buy". */
  listed = (/** @type {string} */ pick) =>
    [...(this.#some ? [] : pick.split(" ").slice(0, -1).map(this.word)), this.pick(pick)].join(" ");

  label = (/** @type {string} */ move) => this.#moves.get(move)?.label ?? this.#setLabel(move);

  #setLabel(/** @type {string} */ move) {
    if (!this.#some) return move;
    const { verb } = this.#some;
    const name = (/** @type {string} */ word) => this.#names.get(`${verb} ${word}`) ?? this.pick(word);
    return [this.word(verb), ...lastWord(move).split("+").filter(Boolean).map(name)].join(" ");
  }

  /** Returns what a move would do, if the server has said. */
  effect = (/** @type {string} */ move) => this.#moves.get(move)?.effect ?? "";

  /** What has been picked and answered so far. It is empty if the game's words on the buttons
   * say that better. */
  progress(/** @type {Draft} */ { picked, stem, complete, candidates, nextPicks }) {
    const isDescribed = candidates.every(({ move, hasSet }) => !hasSet && this.effect(move));
    if (picked.length && !nextPicks.size && isDescribed) return "";
    const picks = picked.map(({ word }) => this.pick(word)).join(", ");
    return picks || (complete ? this.label(complete) : stem.map(this.word).join(" "));
  }

  /** The move so far, if words before its next pick say what that is for: "place d3 take…". */
  leadIn(/** @type {Draft} */ { picked, candidates, nextPicks }) {
    const words = candidates[0]?.move.split(" ") ?? [];
    const last = words.indexOf(lastWord(picked.at(-1)?.word ?? ""));
    const next = words.findIndex((word, n) => n > last && nextPicks.has(word));
    if (last < 0 || next <= last + 1) return "";
    const start = words.slice(0, next);
    const isShared = candidates.every(({ move }) => move.startsWith(`${start.join(" ")} `));
    return isShared ? `${start.map(this.pick).join(" ")}…` : "";
  }

  /** Asks the server what a move would do. A position with many moves does not say. */
  want(/** @type {string} */ move) {
    if (this.#moves.get(move)?.effect === null) this.ask(move);
  }

  /** Asks after a short delay, unless another move is wanted by then. */
  wantSoon(/** @type {string} */ move) {
    clearTimeout(this.#asking);
    this.#asking = setTimeout(() => this.want(move), ASKING_MS);
  }

  /** @param {string} move @param {string} effect */
  learn(move, effect) {
    const known = this.#moves.get(move);
    if (known) known.effect = effect;
  }
}

/** @param {Part} thing */
function nameOf({ kind, title, text, label }) {
  if (kind === "card" || kind === "button") return title || text;
  return kind === "spot" || kind === "link" ? label : null;
}
