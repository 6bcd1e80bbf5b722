// @ts-check
// The steps of a move: its words in order, each of them one item or a set of several.

/** @typedef {string[][]} Steps */

/** Splits moves into steps. `+` joins a set, unless an item is empty or two moves would clash.
 * @param {string[]} moves @returns {Map<string, Steps>} */
export function splitMoves(moves) {
  const split = new Map(moves.map((move) => [move, wordsOf(move).map(itemsOf)]));
  const withSets = [...split].filter(([move]) => move.includes("+"));
  for (const alike of grouped(withSets, ([, steps]) => [unordered(steps)]).values()) {
    if (alike.length === 1) continue;
    for (const [move] of alike) split.set(move, wordsOf(move).map((word) => [word]));
  }
  return split;
}

/** Returns the steps that are left after this word is taken from the first step.
 * @param {Steps} steps @param {string} word */
export function withoutWord([first, ...rest], word) {
  return first.length === 1 ? rest : [first.toSpliced(first.indexOf(word), 1), ...rest];
}

/** Returns the word that a pick stands for: "estate" for "play estate". */
export const lastWord = (/** @type {string} */ pick) => pick.slice(pick.lastIndexOf(" ") + 1);

/** Groups items by their keys, in the order in which the keys first come.
 * @template T @param {T[]} items @param {(item: T) => Iterable<string>} keysOf */
export function grouped(items, keysOf) {
  /** @type {Map<string, T[]>} */ const groups = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}

const wordsOf = (/** @type {string} */ move) => move.split(" ").filter(Boolean);

function itemsOf(/** @type {string} */ word) {
  const items = word.split("+");
  return items.every(Boolean) ? items : [word];
}

const unordered = (/** @type {Steps} */ steps) =>
  steps.map((step) => step.toSorted().join("+")).join(" ");
