"""What a person meant by pressing a thing that cannot be played."""

from collections.abc import Sequence

from boardgame.hosting.draft import Draft, pickables
from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Position


def attempted_move(position: Position, picks: Sequence[str]) -> str:
    """Spell the move that these picks would begin, for the game's `refusal`.

    The last pick is the one that was not allowed: "13" and "7" give "move 13 7".
    """
    *made, refused = picks
    draft = Draft.of([move.move for move in position.moves], pickables(position.scene))
    for word in made:
        draft = draft.pick(word)
    going_on = [one.move.split(" ") for one in draft.candidates if one.picks]
    if not going_on and draft.complete and draft.candidates[0].has_set:
        return f"{draft.complete}+{last_word(refused)}"
    if " " in refused or not going_on:
        return refused
    words, last = going_on[0], last_word(made[-1]) if made else ""
    before = words[: words.index(last) + 1] if last in words else []
    return " ".join([*before, *draft.lead_in, refused])
