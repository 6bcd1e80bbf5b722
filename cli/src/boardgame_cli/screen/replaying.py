"""A saved match at the table, a step at a time, as a spectator or one seat saw it."""

from sys import maxsize
from time import monotonic

from attrs import evolve

from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.panes import Key
from boardgame_cli.screen.history import History
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.screen.table import TableScreen
from boardgame_cli.table.session import Session

TO_START, TO_END = f"leap -{maxsize}", f"leap {maxsize}"
LOOK_BACK = 4  # the steps searched for the last one that moved something


class ReplayScreen(TableScreen):
    KEYS = {  # noqa: RUF012
        **TableScreen.KEYS,
        **dict.fromkeys(["right", "enter"], "forward"),
        **dict.fromkeys(["left", "backspace"], "back"),
        "down": "leap 10",
        "up": "leap -10",
        "home": TO_START,
        "end": TO_END,
        "space": "run",
    }

    def __init__(self, saved: Session, preferences: Preferences, first_step: int) -> None:
        super().__init__(preferences)
        self.saved, self.steps = saved, saved.position(None).played
        self.frames: list[Frame] = []  # this step's pauses, and then where it ends
        self.first_step, self.at = first_step, 0
        self.runs = False
        self._shown = 0.0
        self._rewind()

    def on_mount(self) -> None:
        self.seek(self.first_step)
        self.set_interval(0.05, self._run_on)

    def keys(self) -> list[Key]:
        say = self.session.language.say
        return [
            Key("Home", "", TO_START),
            Key("←", say("Back"), "back"),
            Key("→", say("Next"), "forward"),
            Key("End", "", TO_END),
            Key("␣", say("Pause") if self.runs else say("Play"), "run"),
            Key("s", say("Speed: {pace}", pace=self.preferences.pace_name), "pace"),
            Key("r", say("Rules"), "rules"),
            Key("q", say("Quit"), "quit"),
        ]

    def seek(self, step: int, at: int = -1) -> None:
        """Go to a step. Going back replays from the start, so no earlier step need be kept."""
        step = min(max(step, 0), self.steps)
        if step <= self.step:
            self._rewind()
        while self.step < step:
            if self.step >= step - LOOK_BACK:
                self.history.skip_pauses()
                self.history.frame()
            next(self._replay)
            self.step += 1
        self.frames = [*self.history.pauses(), self.history.frame()]
        self.turn_to(at % len(self.frames))

    def turn_to(self, at: int) -> None:
        self.at, frame, self._shown = at, self.frames[at], monotonic()
        place = self.session.language.say(
            "Move {step:,} of {steps:,}.", step=self.step, steps=self.steps
        )
        self.show(evolve(frame, prompt=Line(f"{place} {frame.prompt.text}")))

    def _rewind(self) -> None:
        self._replay = self.saved.replay()
        self.session, self.step = next(self._replay), 0
        self.history = History(self.session)

    def _run_on(self) -> None:
        seconds = self.preferences.seconds * (1 + len(self.frames[self.at].news))
        if self.runs and self.is_active and monotonic() >= self._shown + seconds:
            self.do_forward()

    def do_forward(self) -> None:
        if self.at + 1 < len(self.frames):
            self.turn_to(self.at + 1)
        elif self.step < self.steps:
            self.seek(self.step + 1, at=0)
        elif self.runs:
            self.do_run()

    def do_back(self) -> None:
        self.runs = False
        if self.at:
            self.turn_to(self.at - 1)
        else:
            self.seek(self.step - 1)

    def do_leap(self, steps: str) -> None:
        self.seek(self.step + int(steps))

    def do_run(self) -> None:
        self.runs = not self.runs
        self.paint()
