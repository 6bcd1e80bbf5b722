"""Random settings, moves and forfeits, with the test doing its own geometry."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

import boardgame
import boardgame_ludo

ENGINE = boardgame.Engine(plugins=[boardgame_ludo])
FACES = st.integers(1, 6)
SETUPS = st.fixed_dictionaries(
    {
        "pieces_per_player": st.integers(1, 9),
        "arm_length": st.integers(4, 7),
        "enter_on": st.lists(FACES, min_size=1, max_size=6),
        "roll_again_on": st.lists(FACES, max_size=5),
        "castles": st.sampled_from([True, True, False]),
        "finish": st.sampled_from(["bounce", "exact"]),
        "safe_squares": st.lists(st.integers(0, 8), max_size=2),
        "void_third_six": st.booleans(),
        "roll_again_on_capture": st.booleans(),
        "roll_again_on_finish": st.booleans(),
    }
)


@given(SETUPS, st.integers(2, 4), st.integers(), st.randoms(use_true_random=True))
def test_no_piece_is_lost_none_passes_a_castle_and_someone_can_move(setup, seats, seed, rng):
    quarter = 2 * setup["arm_length"] + 1

    def squares(seat, steps):
        start = quarter * seat * (2 if seats == 2 else 1)
        ring = [(start + step) % (4 * quarter) for step in steps if 0 <= step < 4 * quarter - 1]
        return [square for square in ring if square % quarter not in setup["safe_squares"]]

    match = ENGINE.start("ludo", seats, setup=setup, seed=seed)
    while not match.over and match.played < 400:
        if rng.random() < 0.002:
            match.forfeit(rng.randrange(seats))
            continue
        (seat,), before = match.active, match.view(None)["steps"]
        match.play(seat, rng.choice(match.moves(seat)))
        after = match.view(None)["steps"]
        assert all(len(own) == setup["pieces_per_player"] for own in after)

        moved = [(a, b) for a, b in zip(before[seat], after[seat], strict=True) if a != b]
        passed = {square for a, b in moved for square in squares(seat, range(a + 1, b))}
        landed = set(squares(seat, [b for _, b in moved]))
        for other in set(range(seats)) - {seat}:
            stacks = Counter(squares(other, before[other]))
            castles = {square for square, n in stacks.items() if n > 1 and setup["castles"]}
            assert not castles & passed
            assert not castles & landed or len(moved) > 1
            hit = [bool(set(squares(other, [step])) & landed) for step in before[other]]
            assert after[other] == [-1 if h else s for h, s in zip(hit, before[other], strict=True)]
    match.course.referee.state.check_invariants()
