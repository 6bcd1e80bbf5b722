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
        self.host.mid_set += [moment.played for moment in past if moment.picks_made]

    def play(self, seat: int, played: int, move: str) -> bool:
        """Make a person's move, and return whether it is tentative.

        `played` is the number of moves that they had seen.
        """
        self.host.check_is_current(seat, self._steps_in(played))
        try:
            return self.host.propose(seat, move)
        except IllegalMove:
            raise
        except InputError as error:  # the game's own, whose words might hold a secret
            raise RuntimeError(str(error)) from error

    def check_has_pending(self, seat: int, played: int) -> None:
        """Refuse an Undo or a Done that is not for the tentative moves as they now stand."""
        if not (self.has_pending(seat) and self.host.is_current(seat, self._steps_in(played))):
            raise InputError("The match has moved on since you chose that move.")

    def has_pending(self, seat: int) -> bool:
        return self.host.pending_of(seat) is not None

    def pending_moves(self, seat: int) -> tuple[str, ...]:
        return tuple(pending.moves) if (pending := self.host.pending_of(seat)) else ()

    def _steps_in(self, played: int) -> int:
        """Turn a page's count of moves into the match's count of steps."""
        for count in self.host.mid_set:
            if count <= played + 1:
                played += 1
        return played

    def bot_request(self, seat: int) -> BotRequest:
        played = self.clocks.start_thinking(seat)
        return BotRequest(self.key, seat, self.host.bot_for(seat), played, self.match.record)

    def play_for(self, request: BotRequest, move: str, now: float) -> bool:
        """Make a bot's move, unless the match is paused or has gone on. Return whether it did."""
        seat, played = request.seat, request.played
        if self.clocks.thinking.get(seat) != played:
            return False
        del self.clocks.thinking[seat]
        if self.has_pending(seat):  # the person has moved meanwhile, so play on from there
            self.clocks.move_at[seat] = now
            return False
        if not (self.clocks.running and self.host.is_current(seat, played)):
            return False
        self.host.play(seat, move, by_bot=True)
        return True

    def describe(self, seat: int, played: int, move: str, language: Language) -> str:
        """Return a legal move in words, or "" if the match has gone on meanwhile."""
        is_current = self.host.is_current(seat, self._steps_in(played))
        is_legal = is_current and move in self.host.match_for(seat).moves(seat)
        return self.host.worded(seat, move, language).text if is_legal else ""

    def hint_request(self, seat: int, language: Language) -> HintRequest | None:
        """Return a request to work on, unless this choice's hint is known or one is on its way."""
        if seat not in self.host.match_for(seat).active:
            raise InputError("It is not your turn.")
        last, hint = self.hints.get(seat, (None, None))
        if last and (hint is None or (last.language == language.code and self.is_for_now(last))):
            return None
        played, pending = self.host.asked_at[seat], self.pending_moves(seat)
        request = HintRequest(self.key, seat, language.code, played, self.match.record, pending)
        self.hints[seat] = request, None
        return request

    def is_for_now(self, request: HintRequest) -> bool:
        """Return whether a hint was asked for the choice that its seat now has."""
        now = self.host.asked_at.get(request.seat), self.pending_moves(request.seat)
        return (request.played, request.pending) == now

    def position(self, visitor: Visitor, is_news: bool) -> Position:
        """Return a visitor's position: with their new events if `is_news`, or else a whole log."""
        since = visitor.heard if is_news else -LOG_LENGTH
        position = self.host.position(visitor.seat, visitor.language, since)
        visitor.heard = position.heard
        if not self.host.mid_set:
            return position
        played = position.played - len(self.host.mid_set)
        events = (
            e._replace(pause=e.pause and evolve(e.pause, played=played)) for e in position.events
        )
        return evolve(position, played=played, events=tuple(events))
