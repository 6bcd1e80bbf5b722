"""A table's match while it is played: its host, its clocks, and the bots' work on it."""

from attrs import evolve

from boardgame import IllegalMove, InputError, Language, Recorder
from boardgame.hosting import Host, Position
from boardgame_web.limits import Limits
from boardgame_web.tables.bots import BotRequest, HintRequest
from boardgame_web.tables.clocks import Clocks
from boardgame_web.tables.lanes import MatchKey
from boardgame_web.tables.messages import Message
from boardgame_web.tables.roster import Roster
from boardgame_web.tables.visitor import Visitor

LOG_LENGTH = 200  # the events that a page gets when it opens


class LiveMatch:
    def __init__(self, recorder: Recorder, limits: Limits, roster: Roster) -> None:
        self.match = recorder.match
        stand_ins = {seat: roster.seats[seat].kind for seat in roster.stand_ins}
        self.host = Host(self.match, recorder, stand_ins)
        self.clocks = Clocks(self.host, limits, roster)
        self.key = MatchKey(repr((roster.game, roster.preset, roster.settings)))
        self.hints: dict[int, tuple[HintRequest, Message | None]] = {}  # `None` until found
        # The step counts in the middle of sets. Pages count a set as one move, to hide its size.
        past = self.match.walk() if self.match.game.is_script else ()
        self._mid_set = [moment.played for moment in past if moment.picks_made]

    def play(self, seat: int, played: int, move: str) -> None:
        """Make a person's move. `played` is the number of moves that they had seen."""
        self.host.check_is_current(seat, self._steps_in(played))
        try:
            self._play(seat, move)
        except IllegalMove:
            raise
        except InputError as error:  # the game's own, whose words might hold a secret
            raise RuntimeError(str(error)) from error

    def _play(self, seat: int, move: str, by_bot: bool = False) -> None:
        before = self.match.played
        self.host.play(seat, move, by_bot)
        self._mid_set += range(before + 1, self.match.played + (1 if self.match.picks_made else 0))

    def _steps_in(self, played: int) -> int:
        """Turn a page's count of moves into the match's count of steps."""
        for count in self._mid_set:
            if count <= played + 1:
                played += 1
        return played

    def bot_request(self, seat: int) -> BotRequest:
        played = self.clocks.start_thinking(seat)
        return BotRequest(self.key, seat, self.host.bot_for(seat), played, self.match.record)

    def play_for(self, request: BotRequest, move: str) -> bool:
        """Make a bot's move, unless the match is paused or has gone on. Return whether it did."""
        seat, played = request.seat, request.played
        if self.clocks.thinking.get(seat) != played:
            return False
        del self.clocks.thinking[seat]
        if not (self.clocks.running and self.host.is_current(seat, played)):
            return False
        self._play(seat, move, by_bot=True)
        return True

    def describe(self, seat: int, played: int, move: str, language: Language) -> str:
        """Return what a legal move would do, or "" if the match has gone on meanwhile."""
        is_current = self.host.is_current(seat, self._steps_in(played))
        is_legal = is_current and move in self.match.moves(seat)
        return self.host.presenter(language).describe(seat, move) if is_legal else ""

    def hint_request(self, seat: int, language: Language) -> HintRequest | None:
        """Return a request to work on, unless this choice's hint is known or one is on its way."""
        self.host.check_is_current(seat, self.match.played)
        played = self.host.asked_at[seat]
        last, hint = self.hints.get(seat, (None, None))
        if last and (hint is None or (last.language, last.played) == (language.code, played)):
            return None
        request = HintRequest(self.key, seat, language.code, played, self.match.record)
        self.hints[seat] = request, None
        return request

    def position(self, visitor: Visitor, is_news: bool) -> Position:
        """Return a visitor's position: with their new events if `is_news`, or else a whole log."""
        since = visitor.heard if is_news else -LOG_LENGTH
        position = self.host.presenter(visitor.language).position(visitor.seat, since)
        visitor.heard = position.heard
        if not self._mid_set:
            return position
        played = position.played - len(self._mid_set)
        events = (
            e._replace(pause=e.pause and evolve(e.pause, played=played)) for e in position.events
        )
        return evolve(position, played=played, events=tuple(events))
