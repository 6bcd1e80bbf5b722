// The cases that the engine's draft runs too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Draft } from "../../../plugins/web/src/boardgame_web/page/draft.js";
import { SetDraft } from "../../../plugins/web/src/boardgame_web/page/set-draft.js";

const CASES = JSON.parse(readFileSync(new URL("../../drafts.json", import.meta.url), "utf8"));

const STEPS = {
  click: (draft, thing) => draft.click(thing),
  begin: (draft, things) => draft.begin(things),
  pick: (draft, word) => draft.pick(word),
  choose: (draft, at) => draft.choose(draft.options[at]),
  back: (draft) => draft.previous,
};
const SEEN = {
  lit: (draft) => [...draft.nextPicks],
  picked: (draft) => draft.picked.map(({ thing }) => thing),
  options: (draft) => draft.options.map(({ word, moves }) => [word, moves[1] ? null : moves[0]]),
  stem: (draft) => draft.stem,
  lead_in: (draft) => draft.leadIn,
  numbers: (draft) => draft.numbers.map(({ word }) => word),
  complete: (draft) => draft.complete,
  confirm: (draft) => draft.needsConfirming,
};

for (const { name, moves, some, things, tentative, script } of CASES) {
  test(name, () => {
    const pickable = things.map((thing) => [thing].flat());
    const drawn = pickable.map(([word, times = 1]) => ({ word, times }));
    let draft = some ? SetDraft.ofSome(some, drawn) : Draft.of(moves, drawn, tentative);
    for (const { do: [step, argument] = [], see = {} } of script) {
      if (step) draft = STEPS[step](draft, argument);
      const seen = Object.keys(see).map((key) => [key, SEEN[key](draft)]);
      assert.deepEqual(Object.fromEntries(seen), see);
    }
  });
}
