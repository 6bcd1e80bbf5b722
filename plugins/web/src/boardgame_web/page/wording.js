// @ts-check
// A position's moves and picks in the reader's words.

import { lastWord } from "./steps.js";
import { capital, say } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Part } from "./targets.js" */

const ASKING_MS = 120; // a pointer that sweeps over a board asks for nothing

/** Splits a move's text into its head and its detail, which may be set smaller or left out. */
export function headAndDetail(/** @type {string} */ text) {
  const [head, ...detail] = text.split(": ");
  return [head, detail.join(": ")];
}

export class Wording {
  /** @type {Map<string, Move>} */ #moves = new Map();
  /** @type {Map<string, string>} */ #words = new Map();
  /** @type {Map<string | undefined, string>} By pick. It is empty if the thing shows no name. */
  #names = new Map();
  /** @type {Map<string | undefined, string>} By move. */ #thingNames = new Map();
  #verb = "";
  /** @type {number | undefined} */ #asking;

  /** @param {(move: string) => void} ask has the server describe a move */
  constructor(ask) {
    this.ask = ask;
  }

  /** @param {Position} position @param {Part[]} things those of its scene */
  read({ moves, words, some }, things) {
    clearTimeout(this.#asking);
    this.#verb = some?.verb ?? "";
    this.#moves = new Map(moves.map((move) => [move.move, move]));
    this.#words = new Map(Object.entries(words));
    this.#names = new Map(things.map((thing) => [thing.pick, nameOf(thing)]));
    const named = things.filter((thing) => thing.kind !== "die" && nameOf(thing));
    this.#thingNames = new Map(named.map((thing) => [thing.move, nameOf(thing)]));
  }

  word = (/** @type {string} */ word) => this.#words.get(word) ?? word;

  /** Returns a pick as the scene shows it, such as "Q♠" for QS, or "" if it shows no name. */
  pick = (/** @type {string} */ word) => this.#names.get(word) ?? this.word(lastWord(word));

  /** Returns a pick with the words before it, so that a list tells "play" from "buy".
   * @param {string} pick @param {string} otherwise the name for a thing that shows none */
  listed(pick, otherwise) {
    const before = this.#verb ? [] : pick.split(" ").slice(0, -1).map(this.word);
    return [...before, this.pick(pick) || otherwise].join(" ");
  }

  /** Returns a move as people read it. A position does not list the sets of a `choose_some`. */
  text = (/** @type {string} */ move) => {
    const known = this.#moves.get(move);
    if (known || move === "done") return known?.text ?? capital(this.word(move));
    const name = (/** @type {string} */ word) =>
      this.#names.get(`${this.#verb} ${word}`) ?? this.pick(word);
    const names = lastWord(move).split("+").filter(Boolean).map(name);
    return `${capital(this.word(this.#verb))} ${names.every(Boolean) ? names.join(", ") : `×${names.length}`}`;
  };

  /** Returns the name of the thing that plays a move, such as a panel's title, or "". */
  thing = (/** @type {string} */ move) => capital(this.#thingNames.get(move) ?? "");

  /** Returns what the player has picked or answered so far, if the scene has names for it. */
  progress(/** @type {Draft} */ { picked, previous, stem }) {
    if (!previous) return "";
    const names = picked.map(({ word }) => this.pick(word));
    if (!names.length) return stem.map(this.word).join(" ");
    return names.every(Boolean) ? names.join(", ") : "";
  }

  /** Asks the server for the game's own words. A position with many moves does not have them. */
  want(/** @type {string} */ move) {
    if (this.#moves.get(move)?.effect === null) this.ask(move);
  }

  /** Asks after a short delay, unless another move is wanted by then. */
  wantSoon(/** @type {string} */ move) {
    clearTimeout(this.#asking);
    this.#asking = setTimeout(() => this.want(move), ASKING_MS);
  }

  /** @param {string} move @param {string} text */
  learn(move, text) {
    const known = this.#moves.get(move);
    if (known && text) Object.assign(known, { text, effect: text });
  }
}

/** @param {Part} thing */
function nameOf({ kind, title, text, label, face }) {
  if (kind === "piece") return label ? say("piece", { label }) : "";
  return String(title || text || label || face || "");
}
