"""A saved match at the table, a step at a time, as a spectator saw it."""

from time import monotonic

from attrs import evolve

from boardgame import Language, Match
from boardgame_cli.screen.drawing.panes import Key
from boardgame_cli.screen.drawing.sight import Line, Sight
from boardgame_cli.screen.habits import Habits
from boardgame_cli.screen.story import Story
from boardgame_cli.screen.table import Table
from boardgame_cli.table.sitting import Sitting

LEAP = 10
LOOK_BACK = 4  # the steps searched for the last one that moved something


class Replaying(Table):
    KEYS = {  # noqa: RUF012
        **Table.KEYS,
        **dict.fromkeys(["right", "enter"], "forward"),
        **dict.fromkeys(["left", "backspace"], "back"),
        "down": "leap_forward",
        "up": "leap_back",
        "home": "first",
        "end": "last",
        "space": "run",
    }

    def __init__(self, match: Match, language: Language, habits: Habits) -> None:
        super().__init__(habits)
        self.match, self.language = match, language
        self.sights: list[Sight] = []  # this step's stops, and then where it ends
        self.at = 0
        self.runs = False
        self._shown = 0.0
        self._rewind()

    @property
    def step(self) -> int:
        return self.sitting.match.played

    def on_mount(self) -> None:
        self.seek(0)
        self.set_interval(0.05, self._run_on)

    def keys(self) -> list[Key]:
        say = self.sitting.language.say
        return [
            Key("Home", "", "first"),
            Key("←", say("Back"), "back"),
            Key("→", say("Next"), "forward"),
            Key("End", "", "last"),
            Key("␣", say("Pause") if self.runs else say("Play"), "run"),
            Key("s", say("Speed: {pace}", pace=self.habits.pace_name), "pace"),
            Key("r", say("Rules"), "rules"),
            Key("q", say("Quit"), "quit"),
        ]

    def whole_log(self) -> list[Line]:
        return self.story.log(None)

    def seek(self, step: int, at: int = -1) -> None:
        """The way back is from the start again, so that no step needs to be kept."""
        step = min(max(step, 0), self.match.played)
        if step <= self.step:
            self._rewind()
        while self.step < step:
            if self.step >= step - LOOK_BACK:
                self.story.skip_news()
                self.story.sight(None)
            next(self._steps)
        self.sights = [*self.story.stops(None), self.story.sight(None)]
        self.turn_to(at % len(self.sights))

    def turn_to(self, at: int) -> None:
        self.at, sight, self._shown = at, self.sights[at], monotonic()
        place = self.sitting.language.say(
            "Move {step:,} of {steps:,}.", step=self.step, steps=self.match.played
        )
        self.show(evolve(sight, prompt=Line(f"{place} {sight.prompt.text}")))

    def _rewind(self) -> None:
        self._steps = self.match.replay()
        self.sitting = Sitting(next(self._steps), self.language)
        self.sitting.people = []  # a spectator's view
        self.story = Story(self.sitting)

    def _run_on(self) -> None:
        seconds = self.habits.seconds * (1 + len(self.sights[self.at].news))
        if self.runs and self.is_active and monotonic() >= self._shown + seconds:
            self.do_forward()

    def do_forward(self) -> None:
        if self.at + 1 < len(self.sights):
            self.turn_to(self.at + 1)
        elif self.step < self.match.played:
            self.seek(self.step + 1, at=0)
        elif self.runs:
            self.do_run()

    def do_back(self) -> None:
        self.runs = False
        if self.at:
            self.turn_to(self.at - 1)
        else:
            self.seek(self.step - 1)

    def do_leap_forward(self) -> None:
        self.seek(self.step + LEAP)

    def do_leap_back(self) -> None:
        self.seek(self.step - LEAP)

    def do_first(self) -> None:
        self.seek(0)

    def do_last(self) -> None:
        self.seek(self.match.played)

    def do_run(self) -> None:
        self.runs = not self.runs
        self.paint()
