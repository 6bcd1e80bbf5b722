"""The table while it waits for a choice: pointing, picking, confirming and typing."""

import asyncio

from textual import events

from boardgame.hosting.text.typed_moves import read_answer
from boardgame.words import Phrase
from boardgame_cli.screen.choosing import CANCEL, COMMIT, Choosing, is_of_a_pick, pick_target
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.sketch import Target, move_target
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.screen.table import TableScreen

LEAVE = Target("leave", "\nleave")


class AskingScreen(TableScreen):
    KEYS = {  # noqa: RUF012
        **TableScreen.KEYS,
        **dict.fromkeys(["enter", "space"], "confirm"),
        **dict.fromkeys(["right", "tab"], "point_along 1"),
        **dict.fromkeys(["left", "shift+tab"], "point_along -1"),
        "down": "point_across 1",
        "up": "point_across -1",
        "escape": "cancel",
        "backspace": "back",
        "c": "commit",
        "slash": "type",
    }

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.choosing: Choosing | None = None  # while a person is to move
        self._choice: asyncio.Future[Target] | None = None
        self._held: tuple[Choosing, Target] | None = None  # the pick that the mouse went down on

    def choose(self, frame: Frame, asked_for: bool = False) -> "asyncio.Future[Target]":
        self._choice = asyncio.get_running_loop().create_future()
        self.show(frame, asked_for)
        return self._choice

    @property
    def is_asking(self) -> bool:
        return self._choice is not None and not self._choice.done()

    def take(self, offer: Target) -> None:
        if not (self._choice and self.is_asking):
            return
        if not self.choosing or offer == LEAVE:
            self._choice.set_result(offer)
        elif move := self.choosing.take(offer):
            self._choice.set_result(move_target(move))
        else:
            self.show_draft(offer)

    def show_draft(self, taken: Target | None) -> None:
        """Show the draft as it now is, and point at what is likely to be wanted next."""
        assert self.choosing
        draft, self.frame, self._digits = self.choosing.draft, self.choosing.frame(), ""
        self.window.first_offers()
        if taken and taken.action == "step":
            self.point(self.choosing.stepper(), follow=False)
        elif draft.complete and not (draft.next_picks or draft.options):
            self.point(self.choosing.commit, follow=False)
        else:
            stays = taken and taken.action == "pick" and taken in self.pointable()
            self.point(taken if stays and self.choosing.is_in_a_set else None, follow=False)

    def act(self, target: Target) -> None:
        if target.action == "why":
            self.explain(target)
        else:
            super().act(target)

    def explain(self, target: Target) -> None:
        """Say why a thing that was pressed cannot be played. A card's own words follow."""
        if not (choosing := self.choosing):
            return
        (move, picks), language = choosing.attempt(target), self.session.language
        draft = choosing.draft
        if (
            picks
            and draft.complete
            and not draft.next_picks
            and picks[-1] in draft.start.next_picks
        ):
            why = language.say("Take one of your picks back first.")
        else:
            why = self.session.host.why_not(choosing.seat, language, move, picks)
        self.pointed = None
        self.do_read(" · ".join(filter(None, [why, choosing.words_on(target)])))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Note where a drag may start. Textual calls the base's handler next, which picks."""
        target = self.surface.canvas.target_at(*event.screen_offset)
        is_pick = event.button == 1 and target and target.action == "pick"
        self._held = (self.choosing, target) if self.choosing and target and is_pick else None

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """End a drag from one pick to another, which picks both."""
        held, self._held = self._held, None
        if not (held and held[0] is self.choosing and self.is_asking):
            return
        (choosing, start), end = held, self.surface.canvas.target_at(*event.screen_offset)
        if not (end and is_of_a_pick(end)) or end.move == start.move:
            return
        if choosing.is_next(start) and not choosing.is_in_a_set:
            self.take(start)  # it was picked before, so the press took it back
        if self.is_asking and choosing.is_next(onward := end._replace(action="pick")):
            self.take(onward)
        elif self.is_asking and not choosing.is_in_a_set:
            self.explain(end)

    def pointable(self) -> list[Target]:
        """Leave out the picks that every move begins with, which are made already."""
        made = self.choosing.draft.start.picked if self.choosing else ()
        fixed = {pick_target(pick.thing) for pick in made}
        return [target for target in super().pointable() if target not in fixed]

    def meaning(self, target: Target) -> str:
        return self.choosing.meaning(target) if self.choosing else ""

    def point_by_digit(self, digit: str) -> None:
        choosing, tries = self.choosing, (self._digits + digit, digit)
        if choosing and (typed := next(filter(choosing.step_to, tries), None)):
            self.show_draft(Target("step"))
            self._digits = typed
        else:
            super().point_by_digit(digit)

    def tell(self, remark: Phrase) -> None:
        self.remark = Line(self.session.language.say(remark))
        self.paint()

    # Actions

    def do_confirm(self) -> None:
        """Take the offer that is pointed at, or the only one. Otherwise point at the first."""
        offers = self.pointable()
        if self.pointed or len(offers) == 1:
            self.take(self.pointed or offers[0])
        elif self.choosing and (stepper := self.choosing.stepper()):
            self.point(stepper)
        else:
            self.do_point_along("1")

    def do_point_across(self, way: str) -> None:
        if self.choosing and self.choosing.stepper():
            self.take(Target("step", str(-int(way))))
        else:
            super().do_point_across(way)

    def do_commit(self) -> None:
        if self.choosing and self.choosing.draft.complete:
            self.take(COMMIT)

    def do_cancel(self) -> None:
        if self.choosing:
            self.take(CANCEL)
        self.point(None)

    def do_back(self) -> None:
        if self.choosing and self.is_asking and self.choosing.draft.previous:
            self.choosing.draft, self.choosing.number = self.choosing.draft.previous, 0
            self.show_draft(None)

    def do_type(self) -> None:
        from boardgame_cli.screen.dialogs import Question

        def play(typed: str | None) -> None:
            if typed and choosing and choosing is self.choosing and self.frame:
                if move := read_answer(typed, self.frame.position):
                    self.take(move_target(move))
                else:
                    self.tell(self.session.refusal(choosing.seat, typed))

        if choosing := self.choosing:
            question = self.session.language.say("Type a move:")
            self.app.push_screen(Question(self.session.language, question), play)
