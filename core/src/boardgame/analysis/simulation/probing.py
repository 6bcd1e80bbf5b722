"""Settling a run's opening: reading it, and trying it before any game is played."""

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from attrs import evolve

from boardgame.analysis.simulation.opening import (
    AT_RANDOM,
    IllegalOpening,
    Opener,
    Opening,
    illegal,
    illegal_in,
)
from boardgame.errors import InputError
from boardgame.inputs.values import is_list, whole
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.match.record import Step
from boardgame.play.loop import run
from boardgame.play.no_chance import NoChance
from boardgame.play.plan import Plan
from boardgame.play.scripts import start_referee
from boardgame.plugins.blame import FAILURES
from boardgame.words import bare

GivenOpening = int | str | Sequence[str] | None

LONGEST = 200
USUAL_RANDOM_MOVES = 4
GAMES_TO_FIND_CHANCE = 3
MOVES_TO_FIND_CHANCE = 300
GAMES_TRIED = 10
MOST_MOVES_TRIED = 5000


def settle_opening(plan: Plan, given: GivenOpening, seeds: Sequence[int]) -> Opening:
    """Return the opening for a plan. `seeds` are those of the run's first games."""
    plan = evolve(plan, observed=False)
    typed, choices = _split(given), _choices_without_chance(plan)
    if given is None:
        # Every seat gets as many, and together they are at most a quarter of a short game.
        seats = len(plan.names)
        each = min(max(USUAL_RANDOM_MOVES // seats, 1), (choices or 0) // (4 * seats))
        return Opening((None,) * each * seats, has_chance=choices is None)
    is_random = set(typed) <= {AT_RANDOM}
    moves = (None,) * len(typed) if is_random else _read(Match(plan, seeds[0]), typed)
    opening = Opening(moves, is_default=False, has_chance=choices is None)
    if moves:
        _try(plan, opening, seeds)
    return opening


def open_match(match: Match, opening: Opening, max_moves: int) -> None:
    opener = Opener(opening)
    while opener.left and not match.over and match.played < max_moves:
        seat = match.active[0]
        match.play(seat, opener.move(seat, match.moves(seat), match.decision(seat)._bot_seed))


def _split(given: Any) -> list[str]:
    if given is None:
        return []
    if isinstance(given, str):
        is_count = re.fullmatch(r"\s*[-+]?\d[\d,._]*\s*", given)
        given = _count(given) if is_count else given.strip().removesuffix(";").split(";")
    if type(count := whole(given)) is int and 0 <= count <= LONGEST:
        return [AT_RANDOM] * count
    is_short = is_list(given) and len(given) <= LONGEST
    if is_short and all(isinstance(move, str) and move.strip() for move in given):
        return [move.strip() for move in given]
    raise InputError(
        "An opening is a number of random moves, from 0 to {most}, or up to so many moves, as in "
        '"MOVE; MOVE".',
        most=LONGEST,
    )


def _count(text: str) -> int:
    return int(text) if text.strip().isdecimal() and len(text) < 10 else -1


def _read(match: Match, typed: Sequence[str]) -> tuple[str | None, ...]:
    """Play typed moves, and return them in the game's own spelling."""
    moves: list[str | None] = []
    for place, text in enumerate(typed, 1):
        move = None
        while move is None and match.played < MOST_MOVES_TRIED:
            if match.over:
                raise _ends_the_game()
            legal = match.moves(seat := match.active[0])
            if text != AT_RANDOM and (move := _meant(match, seat, text)):
                moves += [step.move for step in match.steps_for(Step(seat, move))]
            elif len(legal) > 1:
                if text != AT_RANDOM:
                    raise illegal(place, text, legal)
                move = legal[match.decision(seat)._bot_seed % len(legal)]
                moves.append(None)
            match.play(seat, move or legal[0])
        if move is None:
            raise illegal(place, text, match.moves(match.active[0]) if match.active else [])
    return tuple(moves)


def _meant(match: Match, seat: int, text: str) -> str | None:
    """Return the move that the text means, in any of the game's languages."""
    legal, words = match.moves(seat), bare(text).split()
    if text in legal:
        return text
    for code in Language("en").of(match.game).codes:
        language = Language(code).of(match.game)
        if len(found := [one for one in legal if bare(language.move(one)).split() == words]) == 1:
            return found[0]
    return match.decision(seat).read(text)


def _try(plan: Plan, opening: Opening, seeds: Sequence[int]) -> None:
    """Refuse an opening that is illegal in one of these games, or that ends half of them."""
    ended = 0
    for number, seed in enumerate(seeds, 1):
        try:
            open_match(match := Match(plan, seed), opening, MOST_MOVES_TRIED)
        except IllegalOpening as error:
            raise illegal_in(number, error) from None
        except FAILURES:  # The run reports a game's fault, with its record.
            return
        ended += match.over
    if 2 * ended >= len(seeds):
        raise _ends_the_game()


def _ends_the_game() -> InputError:
    return InputError("The opening ends the game, and leaves the bots nothing to play. Shorten it.")


def _choices_without_chance(plan: Plan) -> int | None:
    """Return the fewest choices in a few random games, or `None` if one rolls or shuffles."""
    rng = Random(0)
    counts: list[int] = []

    def next_seed(bits: int) -> int:
        counts[-1] += 1
        return rng.getrandbits(bits)

    with suppress(*FAILURES):  # The run reports a game's fault, with its record.
        for _ in range(GAMES_TO_FIND_CHANCE):
            counts.append(0)
            referee = start_referee(plan, NoChance(rng), will_be_copied=False)
            run(referee, [None] * len(plan.names), next_seed, MOVES_TO_FIND_CHANCE)
        return min(counts)
    return None
