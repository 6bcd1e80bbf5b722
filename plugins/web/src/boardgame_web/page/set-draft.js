// @ts-check
// Builds a set for a script's choice of several items, with no list of all the sets.
// The engine's hosting/set_draft.py does the same.

import { Draft } from "./draft.js";
import { lastWord } from "./steps.js";

/** @import { Pickable, Picked } from "./draft.js" */

/** Its candidates are the set so far, if that is enough, and each set of one item more. */
export class SetDraft extends Draft {
  /** Returns the empty draft. Each item that is not drawn gets a thing after the scene's.
   * @param {Some} some @param {Pickable[]} things */
  static ofSome(some, things) {
    const drawn = new Set(things.map(({ word }) => word));
    const withVerb = (/** @type {string} */ word) => `${some.verb} ${word}`;
    const items = some.words.map((word) => (drawn.has(withVerb(word)) ? withVerb(word) : word));
    const undrawn = items.filter((word) => !drawn.has(word)).map((word) => ({ word, times: 1 }));
    return new SetDraft(some, items, [...things, ...undrawn], [], null);
  }

  /** @param {Some} some @param {string[]} items the pick of each item
   * @param {Pickable[]} things @param {Picked[]} picked @param {Draft | null} previous */
  constructor(some, items, things, picked, previous) {
    super(things, candidates(some, items, picked), picked, previous);
    this.some = some;
    this.items = items;
  }

  /** Picks a thing, unpicks it, or lets it replace the only one that may be picked.
   * @param {number} thing @returns {Draft} */
  click(thing) {
    const { word, times } = this.things[thing];
    const isFree = this.timesPicked(thing) < times || this.unused(word) < 0;
    if (this.nextPicks.has(word) && isFree) return this.with({ word, thing });
    const last = this.picked.findLastIndex((pick) => pick.thing === thing);
    if (last >= 0) return this.without(last);
    const replaces = this.some.most === 1 && this.start.nextPicks.has(word);
    return replaces ? this.start.with({ word, thing }) : this;
  }

  /** @param {Picked} pick @returns {Draft} */
  with(pick) {
    return new SetDraft(this.some, this.items, this.things, [...this.picked, pick], this);
  }

  goesTogether() {
    return true;
  }
}

/** @param {Some} some @param {string[]} items @param {Picked[]} picked */
function candidates({ verb, fewest, most }, items, picked) {
  const chosen = picked.map(({ word }) => word);
  const candidate = (/** @type {string[]} */ more) => {
    const words = [...chosen, ...more].map(lastWord);
    const set = words.length === 1 ? `${words[0]}+` : words.join("+");
    const picks = more.map((item) => [item]);
    return { move: set ? `${verb} ${set}` : "done", picks, words: [], hasSet: true, said: [] };
  };
  /** @type {(list: string[], item: string) => number} */
  const count = (list, item) => list.filter((one) => one === item).length;
  const left = [...new Set(items)].filter((item) => count(chosen, item) < count(items, item));
  return [
    ...(chosen.length >= fewest ? [candidate([])] : []),
    ...(chosen.length < most ? left.map((item) => candidate([item])) : []),
  ];
}
