"""A table's match: its moves, each saved as it is made, and what each visitor is shown of it."""

from boardgame import IllegalMove, InputError, Language, Recorder
from boardgame.hosting import HUMAN, Position, Presenter
from boardgame_web.children import Data
from boardgame_web.limits import Limits
from boardgame_web.tables.bots import BotRequest, HintRequest
from boardgame_web.tables.clocks import Clocks
from boardgame_web.tables.lanes import Journal
from boardgame_web.tables.seating import Seating
from boardgame_web.tables.visitor import Visitor

LOG_LENGTH = 200  # the events that a page gets when it opens


class LiveMatch:
    def __init__(self, recorder: Recorder, limits: Limits, seating: Seating) -> None:
        self.recorder, self.match = recorder, recorder.match
        self.clocks = Clocks(self.match, limits, seating)
        rules = repr((seating.game, seating.preset, seating.settings))
        self.journal = Journal(recorder.path, self.match.played, rules)
        self._presenters: dict[str, Presenter] = {}  # by language
        self.hints: dict[int, tuple[HintRequest, Data | None]] = {}  # each seat's last, once known

    def play(self, seat: int, played: int, move: str) -> None:
        """Make a person's move, which they chose when so many had been `played`."""
        if seat not in self.match.active:
            raise InputError("It is not your turn.")
        if not self.clocks.is_current(seat, played):
            raise InputError("The match has moved on since you chose that move.")
        try:
            self.match.play(seat, move)
        except IllegalMove:
            raise
        except InputError as error:  # the game's own, whose words might hold a secret
            raise RuntimeError(str(error)) from error
        self._save(seat, move)

    def play_for(self, request: BotRequest, move: str | None) -> bool:
        """Make a bot's move, unless the match is paused or has gone on. Say whether it was made."""
        seat, played = request.seat, request.played
        if self.clocks.thinking.get(seat) != played:
            return False
        del self.clocks.thinking[seat]
        if move is None or not (self.clocks.running and self.clocks.is_current(seat, played)):
            return False
        self.match.play(seat, move, by=request.kind if self.match.kinds[seat] == HUMAN else None)
        self._save(seat, move)
        return True

    def describe(self, seat: int, played: int, move: str, language: Language) -> str:
        """What a legal move would do. Empty if the match has gone on since the page asked."""
        is_legal = self.clocks.is_current(seat, played) and move in self.match.moves(seat)
        return self.presenter(language).describe(seat, move) if is_legal else ""

    def wants_hint(self, seat: int, language: Language) -> HintRequest | None:
        """A request to work on, unless this choice's hint is known or one is on its way."""
        if seat not in self.match.active:
            raise InputError("It is not your turn.")
        request = HintRequest(self.journal, seat, language.code, self.clocks.asked_at[seat])
        last, hint = self.hints.get(seat, (None, None))
        if request == last or (last and hint is None):
            return None
        self.hints[seat] = request, None
        return request

    def check_is_in(self, seat: int) -> None:
        if self.match.over or seat in self.clocks.out:
            raise InputError("You are already out of this match.")

    def forfeit(self, seat: int) -> None:
        self.clocks.out.add(seat)
        self.match.forfeit(seat)
        self._save(seat, None)

    def presenter(self, language: Language) -> Presenter:
        if language.code not in self._presenters:
            self._presenters[language.code] = Presenter(self.match, language)
        return self._presenters[language.code]

    def position(self, visitor: Visitor, is_news: bool) -> Position:
        """What a visitor is shown: with their new events, or with the last few."""
        since = visitor.heard if is_news else -LOG_LENGTH
        position = self.presenter(visitor.language).position(visitor.seat, since)
        visitor.heard = position.heard
        return position

    def _save(self, mover: int, move: str | None) -> None:
        self.recorder.flush()
        if self.match.played > self.journal.opened_at + len(self.journal.steps):
            self.journal.steps.append((mover, move))
        self.clocks.moved(mover)
