"""Putting a move together. The page's script runs the cases of drafts.json too."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgame.hosting.draft import Draft, Pickable, pickables
from boardgame.hosting.position import Some
from boardgame.hosting.set_draft import SetDraft
from boardgame.scene import Card, Die, Row

CASES = json.loads(Path(__file__).parent.with_name("drafts.json").read_text())

STEPS = {
    "click": lambda draft, thing: draft.click(thing),
    "begin": Draft.begin,
    "pick": Draft.pick,
    "choose": lambda draft, at: draft.choose(draft.options[at]),
    "back": lambda draft: draft.previous,
}
SEEN = {
    "lit": lambda draft: list(draft.next_picks),
    "picked": lambda draft: [pick.thing for pick in draft.picked],
    "options": lambda draft: list(map(list, draft.options)),
    "stem": lambda draft: list(draft.stem),
    "lead_in": lambda draft: draft.lead_in,
    "numbers": lambda draft: draft.numbers,
    "complete": lambda draft: draft.complete,
    "confirm": lambda draft: draft.needs_confirming,
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    things = [Pickable(t) if isinstance(t, str) else Pickable(*t) for t in case["things"]]
    some = case.get("some")
    if some:
        draft = SetDraft.of_some(Some(**some), things)
    else:
        draft = Draft.of(case["moves"], things, case.get("tentative", ()))
    for line in case["script"]:
        if "do" in line:
            step, *arguments = line["do"]
            draft = STEPS[step](draft, *arguments)
        assert {key: SEEN[key](draft) for key in line.get("see", ())} == line.get("see", {}), line


def test_a_heap_stands_for_its_word_once_for_each_die():
    scene = Row([Die(3, count=2, pick="3"), Card("x"), Card("Q", pick="QS")])
    assert pickables(scene) == [("3", 2), ("QS", 1)]


def test_any_number_of_thirty_cards_needs_no_list_of_sets():
    cards = tuple(f"c{n}" for n in range(30))
    draft = SetDraft.of_some(Some("drop", cards, 0, 30), [])
    move = f"drop {'+'.join(cards[::-2])}"
    assert len(draft.candidates) == 31
    assert draft.whole(move).complete == move


words = st.lists(st.sampled_from(["a", "b", "c", "1", ""]), min_size=1, max_size=3).map("+".join)
moves = st.lists(words, min_size=1, max_size=3).map(" ".join).filter(str.strip)


@given(st.lists(moves, min_size=1, max_size=25, unique=True), st.sets(st.sampled_from("abc1")))
def test_the_moves_that_can_be_put_together_are_the_legal_ones(legal, picks):
    reached, drafts = set(), [Draft.of(legal, [Pickable(word) for word in sorted(picks)])]
    while drafts:
        draft = drafts.pop()
        reached.add(draft.complete)
        if not draft.complete or draft.needs_confirming:
            further = [*map(draft.pick, draft.next_picks), *map(draft.choose, draft.options)]
            assert further or draft.complete
            drafts += further
    assert reached - {None} == set(legal)
