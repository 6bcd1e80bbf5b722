"""A replay that opens at a review's highlight. At a mistake it shows either of the two moves."""

from attrs import evolve

from boardgame.hosting.highlights import Highlight
from boardgame_cli.screen.choosing import Choosing
from boardgame_cli.screen.drawing.frame import Line
from boardgame_cli.screen.drawing.panes import Key
from boardgame_cli.screen.drawing.sketch import move_target
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.screen.replaying import ReplayScreen
from boardgame_cli.table.session import Session


class HighlightScreen(ReplayScreen):
    KEYS = {**ReplayScreen.KEYS, "escape": "quit", "p": "play_on", "m": "other_move"}  # noqa: RUF012

    def __init__(self, saved: Session, preferences: Preferences, highlight: Highlight) -> None:
        super().__init__(saved.seen_by(highlight.seat), preferences, highlight.step)
        self.highlight, self.shows_better, self.wants_to_play = highlight, True, False

    def on_mount(self) -> None:
        if self.highlight.is_pause:
            self.call_next(lambda: self.turn_to(max(len(self.frames) - 2, 0)))

    @property
    def is_at_mistake(self) -> bool:
        is_there = self.step == self.highlight.step and self.at == len(self.frames) - 1
        return is_there and bool(self.highlight.move)

    def keys(self) -> list[Key]:
        say = self.session.language.say
        other = say("The move made") if self.shows_better else say("The better move")
        return [
            Key("←", "", "back"),
            Key("→", "", "forward"),
            *([Key("m", other, "other_move")] if self.is_at_mistake else []),
            Key("p", say("Play on from here"), "play_on"),
            Key("Esc", say("Back to the review"), "quit"),
        ]

    def turn_to(self, at: int) -> None:
        super().turn_to(at)
        if self.is_at_mistake:
            self._show_mistake()
        elif self.step == self.highlight.step and not self.highlight.move:
            self.show(evolve(self.frames[at], prompt=Line(self.highlight.text)))

    def _show_mistake(self) -> None:
        session, seat = self.session, self.highlight.seat
        choosing = Choosing(self.frames[-1], seat, session.language, lambda move: move)
        move = self.highlight.better if self.shows_better else self.highlight.move
        pointed = choosing.light(move)
        shown = session.described(seat, choosing.moves[move]).text
        words = session.language.say(
            "{mistake} Shown: {move}", mistake=self.highlight.text, move=shown
        )
        frame = choosing.frame()
        offers = {
            t: m for t, m in frame.offers.items() if t == move_target(move) or t in frame.picked
        }
        self.show(evolve(frame, offers=offers, tray=[], prompt=Line(words, seat), explains=False))
        self.point(pointed)

    def do_other_move(self) -> None:
        if self.is_at_mistake:
            self.shows_better = not self.shows_better
            self._show_mistake()

    def do_play_on(self) -> None:
        self.wants_to_play = True
        self.dismiss()

    def do_quit(self) -> None:
        self.dismiss()
