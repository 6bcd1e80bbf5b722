// @ts-check
// Builds a move from its words: first by picks on the scene, then by asking for the rest.
// The engine's hosting/draft.py does the same, and both run the cases in tests/drafts.json.

import { grouped, lastWord, splitMoves, withoutWord } from "./steps.js";

/** @import { Steps } from "./steps.js" */
/** A thing that stands for a word. A heap stands for it `times` times.
 * `word` is its whole `pick`, with any words that must come before it.
 * @typedef {{word: string, times: number}} Pickable */
/** `thing` is its place among the pickable things.
 * @typedef {{word: string, thing: number}} Picked */
/** An answer to the question, and the moves that it leaves. A move offered whole has no `word`.
 * @typedef {{word: string, moves: string[]}} Option */
/** A legal move that the draft can still become. `words` are the steps that no thing stands for,
 * and `said` those that were answered, or that needed no asking.
 * @typedef {{move: string, picks: Steps, words: Steps, hasSet: boolean, said: string[]}} Candidate
 */

const FEW = 8; // so many moves are offered whole, and so many numbers need no stepper

/** Part of a move. Each step gives a new draft, or the same one if it leads nowhere. */
export class Draft {
  /** Returns the first draft of a position. A pick that every move begins with is made.
   * @param {string[]} moves @param {Pickable[]} things
   * @param {string[]} tentative the moves whose forced picks are made for the player */
  static of(moves, things, tentative = []) {
    const candidates = readMoves(moves, new Set(things.map(({ word }) => word)));
    let draft = new Draft(things, candidates, [], null, new Set(tentative));
    for (;;) {
      const forced = draft.forced();
      if (!forced?.candidates.every(({ picks }) => picks.length)) return draft;
      draft = new Draft(things, forced.candidates, forced.picked, null, draft.tentative);
    }
  }

  /** @param {Pickable[]} things @param {Candidate[]} candidates @param {Picked[]} picked
   * @param {Draft | null} previous @param {Set<string | null>} [tentative] */
  constructor(things, candidates, picked, previous, tentative) {
    /** @type {Set<string | null>} */
    this.tentative = tentative ?? previous?.tentative ?? new Set();
    this.things = things;
    this.candidates = candidates;
    this.picked = picked;
    this.previous = previous;
    /** @type {Draft} The first draft. */
    this.start = previous?.start ?? this;
    /** The words whose things are lit. */
    this.nextPicks = new Set(candidates.flatMap(({ picks }) => picks[0] ?? []));
    /** The candidates that need no more picks. */
    this.ready = withoutSharedWords(candidates.filter(({ picks }) => !picks.length));
    const done = this.ready.filter(({ words }) => !words.length || this.ready.length === 1);
    /** The draft's move, if the draft is complete. */
    this.complete = previous && done.length === 1 ? done[0].move : null;
  }

  // What to show

  /** What can be chosen without picking more: a few whole moves, or else their next words.
   * @returns {Option[]} */
  get options() {
    const ready = this.ready.filter(({ move }) => move !== this.complete);
    const whole = (/** @type {Candidate} */ { move }) => ({ word: "", moves: [move] });
    if (ready.length <= FEW) return ready.map(whole);
    const leads = [...grouped(ready, ({ words }) => new Set(words[0]))];
    return [
      ...leads.map(([word, left]) => ({ word, moves: left.map(({ move }) => move) })),
      ...ready.filter(({ words }) => !words.length).map(whole),
    ];
  }

  /** The words that come before those of the options, such as "bid 3". */
  get stem() {
    return this.ready[0]?.said ?? [];
  }

  /** The numbers for a stepper, lowest first. There are none unless many are on offer. */
  get numbers() {
    const numbers = this.options.filter(({ word }) => /^-?[0-9]{1,15}$/.test(word));
    return numbers.length > FEW ? numbers.sort((a, b) => Number(a.word) - Number(b.word)) : [];
  }

  /** The words that all moves have between the last pick and the next, such as "take". */
  get leadIn() {
    const last = lastWord(this.picked.at(-1)?.word ?? "");
    const found = this.candidates.flatMap(({ move, picks: [next] }) => {
      if (!next) return [];
      const all = move.split(/[ +]+/);
      const words = all.slice(all.indexOf(last) + 1);
      const at = words.findIndex((word) => next.map(lastWord).includes(word));
      return [words.slice(0, Math.max(at, 0)).join(" ")];
    });
    return new Set(found).size === 1 && found[0] ? found[0].split(" ") : [];
  }

  /** Whether a complete move needs Confirm: it has a set, or a longer move starts with it. */
  get needsConfirming() {
    return this.candidates.length > 1 || this.candidates[0].hasSet;
  }

  timesPicked(/** @type {number} */ thing) {
    return this.picked.filter((pick) => pick.thing === thing).length;
  }

  // Steps

  /** Picks those of these things that a move can go on with. A click takes each back.
   * @param {number[]} things @returns {Draft} */
  begin(things) {
    /** @type {Draft} */ let draft = this;
    for (const thing of things) {
      const { word } = this.things[thing];
      if (draft.nextPicks.has(word)) draft = draft.with({ word, thing });
    }
    return draft;
  }

  /** Picks a thing, or unpicks it. A thing that can only come first starts a new draft.
   * @param {number} thing @returns {Draft} */
  click(thing) {
    const { word, times } = this.things[thing];
    if (this.nextPicks.has(word)) {
      const isSpent = this.timesPicked(thing) >= times && this.#isInOpenSet(thing);
      if (!isSpent || this.unused(word) < 0) return this.#onward(this.with({ word, thing }));
    }
    if (this.start.timesPicked(thing)) return this.#onward(this);
    const last = this.picked.findLastIndex((pick) => pick.thing === thing);
    if (last >= 0) return this.without(last);
    if (this.picked.length === 1 && this.start.nextPicks.has(word)) {
      const other = this.start.with({ word, thing });
      const onward = this.#onward(other);
      if (this.tentative.has(onward.complete)) return onward;
      if (other.needsConfirming || !other.complete) return other;
    }
    return this;
  }

  /** Picks a word from a list. @param {string} word @returns {Draft} */
  pick(word) {
    return this.nextPicks.has(word) ? this.#onward(this.withWord(word)) : this;
  }

  /** Answers the question. @param {Option} option @returns {Draft} */
  choose({ word, moves }) {
    const left = word
      ? this.ready
          .filter(({ words }) => words[0]?.includes(word))
          .map((one) => answered(one, word))
      : this.ready
          .filter(({ move }) => move === moves[0])
          .map((one) => ({ ...one, words: [], hasSet: false, said: [] }));
    return left.length ? new Draft(this.things, left, this.picked, this) : this;
  }

  /** Returns the complete draft of a legal move, with its things picked.
   * @param {string} move @returns {Draft} */
  whole(move) {
    const words = this.start.candidates.find((one) => one.move === move)?.picks.flat() ?? [];
    const picked = words.reduce((draft, word) => draft.withWord(word), this.start);
    return picked.choose({ word: "", moves: [move] });
  }

  // Narrowing

  /** Returns the draft after the only pick that can come next, if all its moves are tentative.
   * @returns {Draft | undefined} */
  forced() {
    const [word, other] = this.nextPicks;
    const isForced = this.candidates.every(
      ({ move, picks, hasSet }) => picks.length && this.tentative.has(move) && !hasSet,
    );
    return word && !other && isForced ? this.withWord(word) : undefined;
  }

  /** Makes the picks that are forced after a step from this draft, as part of that step.
   * @param {Draft} draft @returns {Draft} */
  #onward(draft) {
    const forced = draft.forced();
    if (forced) return this.#onward(forced);
    const isOneStep = draft === this || draft.previous === this;
    return isOneStep ? draft : new Draft(this.things, draft.candidates, draft.picked, this);
  }

  /** @param {string} word @returns {Draft} */
  withWord(word) {
    const first = this.things.findIndex((thing) => thing.word === word);
    return this.with({ word, thing: Math.max(first, this.unused(word)) });
  }

  /** @param {Picked} pick @returns {Draft} */
  with(pick) {
    const left = this.candidates
      .filter(({ picks }) => picks[0]?.includes(pick.word))
      .map((one) => ({ ...one, picks: withoutWord(one.picks, pick.word) }));
    return new Draft(this.things, left, [...this.picked, pick], this);
  }

  /** Takes a pick back, with those after it unless they are of the same set. */
  without(/** @type {number} */ at) {
    /** @type {Draft} */ let before = this;
    while (before.previous && before.picked.length > at) before = before.previous;
    let draft = before;
    for (const pick of this.picked.slice(at + 1)) {
      if (!draft.goesTogether(pick.word, this.picked[at].word)) return before;
      draft = draft.with(pick);
    }
    return draft;
  }

  /** Whether a set that can come next has both words. @param {string} word @param {string} other */
  goesTogether(word, other) {
    return this.candidates.some(
      ({ picks: [step = []] }) => step.length > 1 && step.includes(word) && step.includes(other),
    );
  }

  /** Returns whether the thing was picked into a set that can take the same word again. */
  #isInOpenSet(/** @type {number} */ thing) {
    const { word } = this.things[thing];
    /** @type {Draft} */ let draft = this;
    while (draft.previous && draft.timesPicked(thing)) draft = draft.previous;
    return draft.candidates.some(
      ({ picks: [step = []] }) => step.indexOf(word) !== step.lastIndexOf(word),
    );
  }

  /** Returns the first thing for this word that can still be picked, or -1. */
  unused(/** @type {string} */ word) {
    return this.things.findIndex((one, at) => one.word === word && this.timesPicked(at) < one.times);
  }
}

/** @param {Candidate} one @param {string} word @returns {Candidate} */
function answered(one, word) {
  return { ...one, words: withoutWord(one.words, word), said: [...one.said, word] };
}

/** Skips the leading words that all the candidates share, as nobody need choose them.
 * @param {Candidate[]} ready */
function withoutSharedWords(ready) {
  /** @type {string[]} */ const shared = [];
  for (const [at, [word]] of ready[0]?.words.entries() ?? []) {
    if (!ready.every(({ words }) => words[at]?.length === 1 && words[at][0] === word)) break;
    shared.push(word);
  }
  if (!shared.length) return ready;
  return ready.map((one) => ({
    ...one,
    words: one.words.slice(shared.length),
    said: [...one.said, ...shared],
  }));
}

/** @param {string[]} moves @param {Set<string>} pickable @returns {Candidate[]} */
function readMoves(moves, pickable) {
  const split = [...splitMoves(moves)];
  const stem = (/** @type {Steps} */ steps, /** @type {number} */ at) =>
    JSON.stringify(steps.slice(0, at));
  const beforeSets = new Set(
    split.flatMap(([, steps]) => steps.flatMap((step, at) => (step[1] ? stem(steps, at) : []))),
  );
  const only = (/** @type {Steps} */ steps, /** @type {boolean} */ arePicks) =>
    steps
      .map((step) => step.filter((word) => pickable.has(word) === arePicks))
      .filter((step) => step.length);
  const long = [...pickable].filter((pick) => pick.includes(" "));
  const byWord = grouped(long.sort((a, b) => b.length - a.length), (pick) => [lastWord(pick)]);
  return split.map(([move, steps]) => {
    const named = long.length ? withLongPicks(steps, byWord) : steps;
    return {
      move,
      picks: only(named, true),
      words: only(named, false),
      // A word that stands where another move has a set is a set of one.
      hasSet: beforeSets.size > 0 && steps.some((_, at) => beforeSets.has(stem(steps, at))),
      said: [],
    };
  });
}

/** Replaces each word with the first of its picks whose other words come just before it.
 * @param {Steps} steps @param {Map<string, string[]>} picks */
function withLongPicks(steps, picks) {
  return steps.map((step, at) => {
    const before = steps.slice(0, at).map((one) => ` ${one.join("+")}`).join("");
    return step.map(
      (word) => picks.get(word)?.find((pick) => `${before} ${word}`.endsWith(` ${pick}`)) ?? word,
    );
  });
}
