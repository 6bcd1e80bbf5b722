"""Random games of Hearts, played here and in OpenSpiel, which must agree at every move.

OpenSpiel's game is one hand, so each of our hands is dealt to it, and its points are added up.
"""

from itertools import combinations
from random import Random
from typing import Any

import pyspiel

import boardgame
import boardgame_classics
from benchmarks.report import at_most

GAMES, SEATS, TARGET, ALL_POINTS = 1000, 4, 100, 26
ENGINE = boardgame.Engine(plugins=[boardgame_classics])
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # by OpenSpiel's number
DIRECTIONS = [1, 3, 2, 0]  # its numbers for left, right, across and no pass


class Disagreement(Exception):
    pass


def compare(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: we have {ours}, and OpenSpiel has {theirs}")


def legal_cards(state: Any) -> list[str]:
    return sorted(CARDS[action] for action in state.legal_actions())


def cards_of(move: str) -> list[str]:
    return sorted(move.split()[1].split("+"))


def play_hand(match: boardgame.Match, state: Any, number: int, rng: Random) -> list[int]:
    """Play one hand in both engines, and return OpenSpiel's points for it."""
    direction = DIRECTIONS[number % len(DIRECTIONS)]
    state.apply_action(direction)
    for cards in zip(*(match.view(seat)["hand"] for seat in range(SEATS)), strict=True):
        for card in cards:
            state.apply_action(CARDS.index(card))
    for seat in range(SEATS) if direction else ():
        sets = sorted(tuple(cards_of(move)) for move in match.moves(seat))
        compare("the passes", sets, list(combinations(legal_cards(state), 3)))
        play_both(match, state, seat, rng)
    while not state.is_terminal():
        seat = state.current_player()
        compare("the seat to play", match.active, (seat,))
        cards = sorted(cards_of(move)[0] for move in match.moves(seat))
        compare("the legal cards", cards, legal_cards(state))
        play_both(match, state, seat, rng)
    return [ALL_POINTS - round(reward) for reward in state.returns()]


def play_both(match: boardgame.Match, state: Any, seat: int, rng: Random) -> None:
    move = rng.choice(match.moves(seat))
    match.play(seat, move)
    for card in cards_of(move):
        state.apply_action(CARDS.index(card))


def play_game(seed: int) -> list[list[int]]:
    """The points of each hand. In every other game the queen of spades breaks hearts."""
    queen_breaks = bool(seed % 2)
    match = ENGINE.start("hearts", SEATS, seed=seed, setup={"queen_breaks_hearts": queen_breaks})
    theirs = pyspiel.load_game("hearts", {"qs_breaks_hearts": queen_breaks})
    rng, hands, totals = Random(seed), list[list[int]](), [0] * SEATS
    while max(totals) < TARGET:
        hands.append(play_hand(match, theirs.new_initial_state(), len(hands), rng))
        totals = [sum(points) for points in zip(*hands, strict=True)]
        compare("the totals", match.view(None)["totals"], totals)
        compare("the end", match.over, max(totals) >= TARGET)
    winners = sorted(standing.seat for standing in match.standings() if standing.won)
    compare("the winners", winners, [seat for seat in range(SEATS) if totals[seat] == min(totals)])
    return hands


def main() -> bool:
    hands, disagreements = [], 0
    for seed in range(GAMES):
        try:
            hands += play_game(seed)
        except Disagreement as error:
            disagreements += 1
            print(f"seed {seed}: {error}")
    moons = sum(sum(points) > ALL_POINTS for points in hands)
    print(f"hearts: {GAMES:,} games, {len(hands):,} hands, {moons:,} with the moon shot")
    return at_most("  games in which OpenSpiel disagrees", disagreements, 0)


if __name__ == "__main__":
    raise SystemExit(not main())
