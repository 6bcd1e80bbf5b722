"""A hint: the best few moves with their chances, from what one seat knows."""

from typing import NamedTuple

from boardgame.bots.outlook import best_few
from boardgame.hosting.opponent import default_bot
from boardgame.hosting.presenter import Presenter
from boardgame.hosting.whole_sets import open_set, whole_move
from boardgame.languages.language import Language
from boardgame.match.blaming import blames_game
from boardgame.match.match import Match
from boardgame.words import Phrase

_CHANCES = Phrase("Hint: {moves}. Chances to win, as a bot estimates them.")
_SCORES = Phrase("Hint: {moves}. Final scores, as a bot estimates them.")


class Hint(NamedTuple):
    move: str  # the best
    text: str


def hint(match: Match, seat: int, language: Language) -> Hint:
    """Work out a hint, without changing the match. On another thread, pass `match.copy()`."""
    presenter = Presenter(match, language)
    language, game = presenter.language, match.game

    is_set = open_set(match) is not None

    def described(move: str) -> str:
        if is_set:
            return language.move(move.removesuffix("+"))
        return " - ".join(filter(None, [language.move(move), presenter.describe(seat, move)]))

    if not game.can_imagine:
        move = whole_move(match, seat, lambda now: now.think(seat, default_bot(now.plan)))
        words = Phrase(
            "Hint: {move}. This game cannot be imagined by a bot, so no chances are known.",
            move=described(move),
        )
        return Hint(move, language.say(words))
    worths = _best_set(match, seat) if is_set else _best_few(match, seat)
    best, *_ = worths
    options = [
        f"{described(move) if move == best else language.move(move)} "
        f"({amount(worth, match.plan.reward, language)})"
        for move, worth in worths.items()
    ]
    words = _SCORES if match.plan.reward == "score" else _CHANCES
    return Hint(best, language.say(words.template, moves="; ".join(options)))


def amount(value: float, reward: str, language: Language) -> str:
    """Write a chance to win as a percentage, or a score as a number."""
    if reward == "score":
        return language.say(
            "{value:,}", value=round(value, 1) if abs(value) < 1000 else round(value)
        )
    return language.say("{percent}%", percent=round(100 * value))


def _best_set(match: Match, seat: int) -> dict[str, float]:
    """Return one whole set, with the worth of its first pick. The bot adds the rest, for speed."""
    first, worth = next(iter(_best_few(match, seat).items()))

    def choose(now: Match) -> str:
        return first if now.played == match.played else now.think(seat, default_bot(now.plan))

    return {whole_move(match, seat, choose): worth}


@blames_game
def _best_few(match: Match, seat: int) -> dict[str, float]:
    return best_few(match.decision(seat))
