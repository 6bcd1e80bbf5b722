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

_CHANCES = Phrase("Chances to win, as a bot estimates them:")
_SCORES = Phrase("Final scores, as a bot estimates them:")
_UNKNOWN = Phrase("A bot would play this. It cannot imagine this game, so it knows no chances:")


class Advice(NamedTuple):
    move: str
    label: str  # as the reader would type it
    text: str  # as people read it
    worth: str  # its chance to win or its score, as people write it; empty if unknown


class Hint(NamedTuple):
    heading: str  # what the figures are
    moves: tuple[Advice, ...]  # the best first

    @property
    def move(self) -> str:
        return self.moves[0].move

    @property
    def text(self) -> str:
        """The heading, and then a line for each move."""
        lines = (f"{one.worth:>4}  {one.text}" if one.worth else one.text for one in self.moves)
        return "\n".join([self.heading, *lines])


def hint(match: Match, seat: int, language: Language) -> Hint:
    """Work out a hint, without changing the match. On another thread, pass `match.copy()`."""
    presenter = Presenter(match, language)
    language, reward = presenter.language, match.plan.reward

    def advice(move: str, worth: str = "") -> Advice:
        worded = presenter.worded(seat, move)
        return Advice(move, worded.label, worded.text, worth)

    if not match.game.can_imagine:
        move = whole_move(match, seat, lambda now: now.think(seat, default_bot(now.plan)))
        return Hint(language.say(_UNKNOWN), (advice(move),))
    worths = _best_set(match, seat) if open_set(match) else _best_few(match, seat)
    return Hint(
        language.say(_SCORES if reward == "score" else _CHANCES),
        tuple(advice(move, amount(worth, reward, language)) for move, worth in worths.items()),
    )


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
