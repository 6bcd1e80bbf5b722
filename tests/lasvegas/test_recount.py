"""Random settings, moves and forfeits, with the test keeping its own books."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

import boardgame
import boardgame_lasvegas

ENGINE = boardgame.Engine(plugins=[boardgame_lasvegas])
SETUPS = st.fixed_dictionaries(
    {
        "casinos": st.integers(2, 8),
        "minimum": st.integers(1, 120),
        "dice_per_player": st.integers(1, 6),
        "rounds": st.integers(1, 3),
        "neutral_dice": st.integers(0, 7),
        "notes": st.dictionaries(st.integers(1, 90), st.integers(1, 6), min_size=1, max_size=6),
    }
)


def winnings(view):
    """The payout of a view's bets, worked out another way than the game's."""
    for notes, bets in zip(view["notes"], view["bets"], strict=True):
        alone = [dice for dice, players in Counter(bets).items() if dice and players == 1]
        for dice, note in zip(sorted(alone)[::-1], sorted(notes)[::-1], strict=False):
            yield bets.index(dice), note


@given(SETUPS, st.integers(2, 5), st.integers(), st.randoms(use_true_random=True))
def test_no_die_and_no_note_is_lost(setup, seats, seed, rng):
    match = ENGINE.start("lasvegas", seats, setup=setup, seed=seed, first=seed % seats)
    won = [[] for _ in range(seats)]
    while not match.over:
        view, seat = match.view(None), match.active[0]
        for player in set(range(seats)) - set(match.leavers):
            placed = sum(bets[player] for bets in view["bets"])
            assert view["hands"][player] + placed == setup["dice_per_player"]
        if not match.leavers:
            placed = sum(bets[-1] for bets in view["bets"])
            assert sum(view["neutral_hands"]) + placed == setup["neutral_dice"]
        everywhere = [match.course.referee.state.pile, *view["notes"], *won]
        assert Counter(note for notes in everywhere for note in notes) == setup["notes"]

        heard = len(match.events(None))
        if rng.random() < 0.02:
            match.forfeit(rng.randrange(seats))
        else:
            match.play(seat, move := rng.choice(match.moves(seat)))
            if move != "roll":
                face = int(move.split()[1])
                view["bets"][face - 1][seat] += view["roll"].count(face)
                view["bets"][face - 1][-1] += view["neutral_roll"].count(face)
        if any(event.pause for event in match.events(None, heard)):
            for player, note in winnings(view):
                if player < seats and player not in match.leavers:
                    won[player].append(note)
    for standing in match.standings():
        assert standing.score == (sum(won[standing.seat]), len(won[standing.seat]))
