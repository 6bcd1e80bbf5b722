"""Which of a person's moves are tentative, and the moves that take a piece several steps at once.

All is tried in an imagined world, so that what is offered tells no secret.
"""

from collections import deque
from collections.abc import Container
from typing import NamedTuple

from attrs import evolve

from boardgame.hosting.move_names import MoveNames, capital
from boardgame.hosting.position import Move, Position
from boardgame.hosting.presenter import Presenter
from boardgame.languages.language import Language
from boardgame.match.blaming import blames_game
from boardgame.match.match import Match
from boardgame.play.referee import Referee
from boardgame.play.tentative import imagine, try_out
from boardgame.scene import Thing

MOST_TRIED = 200


class Leg(NamedTuple):
    """A leg is one move of a shortcut, with the position that it is made in."""

    move: str
    before: Referee


def with_shortcuts(match: Match, presenter: Presenter, position: Position) -> Position:
    """Mark a position's tentative moves, and add their shortcuts after them."""
    seat, language = position.seat, presenter.language
    if seat is None or not position.moves or position.some:
        return position
    if not (ways := _tentative_ways(match, seat, position.scene)):
        return position
    moves = [move._replace(tentative=move.move in ways) for move in position.moves]
    names = MoveNames(position.scene, language)
    for name, legs in ways.items():
        if len(legs) > 1:
            effects = [presenter.effect_in(b.view(seat), seat, move) for move, b in legs]
            effect = _in_turn(effects, language) if all(effects) else ""
            text = capital(effect) or names.name(name)
            moves.append(Move(name, language.move(name), effect, text, tentative=True))
    return evolve(position, moves=tuple(moves))


def _in_turn(effects: list[str], language: Language) -> str:
    """Join the wordings of several moves. Their details go last, as a screen may leave them out."""
    parts = [effect.partition(": ") for effect in effects]
    whole, *others = (name for name, _, _ in parts)
    for other in others:
        whole = language.say("{first}, then {next}", first=whole, next=other)
    details = dict.fromkeys(detail for _, _, detail in parts if detail)
    return f"{whole}: {', '.join(details)}" if details else whole


def legs_of(match: Match, seat: int, move: str) -> tuple[str, ...]:
    """Return the moves that a shortcut stands for. Any other move stands for itself."""
    legal = match.moves(seat)
    if move in legal or not legal or "+" in move:
        return (move,)
    legs = _tentative_ways(match, seat, match.drawing(seat)).get(move)
    return tuple(leg.move for leg in legs) if legs else (move,)


@blames_game
def _tentative_ways(match: Match, seat: int, scene: Thing) -> dict[str, list[Leg]]:
    """Return the legs of each tentative move, and of each shortcut.

    "move 13 10" and then "move 10 5" give the shortcut "move 13 5", if both are tentative and
    their last two words are picks. Of several ways to one place, the rules' first is taken.
    """
    legal, referee = match.moves(seat), match.course.referee
    if len(legal) > MOST_TRIED or referee.open_seat != seat or not match.game.can_imagine:
        return {}
    picks = {thing.pick for thing in scene.walk() if thing.pick}
    if not picks:  # each move takes one press, so there is nothing to spare the player
        return {}
    world = imagine(referee, seat)
    ways: dict[str, list[Leg]] = {}
    waiting = deque((move, [Leg(move, world)]) for move in legal)
    seen = set(legal)
    while waiting and len(ways) < MOST_TRIED:
        name, legs = waiting.popleft()
        if not (after := try_out(legs[-1].before, seat, [legs[-1].move])):
            continue
        ways[name] = legs
        for move in after.moves(seat):
            if (longer := _joined(name, move, picks)) and longer not in seen:
                seen.add(longer)
                waiting.append((longer, [*legs, Leg(move, after)]))
    return ways


def _joined(first: str, second: str, picks: Container[str]) -> str | None:
    match first.split(" "), second.split(" "):
        case [*verb, start, middle], [*other_verb, onward, end]:
            goes_on = verb == other_verb and middle == onward and end != start
            if goes_on and all(word in picks for word in (start, middle, end)):
                return " ".join([*verb, start, end])
    return None
