"""A review on the full screen: its progress, then the graph, the table and the highlights."""

from threading import Event
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, OptionList, Static
from textual.widgets.option_list import Option

from boardgame.hosting.comments import Commentary
from boardgame.hosting.highlights import Highlight
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.highlight import HighlightScreen
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.screen.waiting import in_thread
from boardgame_cli.table.reviewing import (
    Reviewing,
    bars,
    graph_caption,
    heights,
    highlight_lists,
    table_lines,
)

LONGEST_NAME = 12
BAR_WIDTH = 30


class Stopped(Exception):
    """Ends the thread of a review whose screen was left. Nobody waits for it any more."""


class ReviewScreen(Screen[tuple[int, int] | None]):
    """Shows a review. Its result is the step to play on from and the seat, if one was chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,q", "dismiss")]

    def __init__(self, reviewing: Reviewing, preferences: Preferences) -> None:
        super().__init__()
        self.reviewing, self.preferences = reviewing, preferences
        self.say = reviewing.session.language.say
        self.commentary: Commentary | None = None
        self.highlights: list[Highlight] = []
        self._share_done, self._is_left = 0.0, Event()

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            with VerticalScroll():
                yield Static(id="overview")
                yield OptionList(compact=True)
                yield Static(id="notes")
            yield Button(Text(self.say("Stop (Esc)")), compact=True)

    def on_mount(self) -> None:
        self.query_one(OptionList).display = False
        self.run_worker(self._review())

    def on_unmount(self) -> None:
        self._is_left.set()

    def on_resize(self) -> None:
        if self.commentary:
            self.call_after_refresh(self._show_overview, self.commentary)

    def on_button_pressed(self) -> None:
        self.dismiss()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        def play_on(_: None) -> None:
            if screen.wants_to_play:
                self.dismiss((screen.step, highlight.seat))

        highlight = self.highlights[int(event.option.id or 0)]
        screen = HighlightScreen(self.reviewing.session, self.preferences, highlight)
        self.app.push_screen(screen, play_on)

    async def _review(self) -> None:
        if refusal := self.reviewing.refusal():
            self.query_one("#overview", Static).update(Text(refusal))
        else:
            self._show_progress()
            showing = self.set_interval(0.1, self._show_progress)
            self.commentary = await in_thread(lambda: self.reviewing.run(self._note_progress))
            showing.stop()
            self._show_overview(self.commentary)
            self._list_highlights(self.commentary)
        self.query_one(Button).label = Text(self.say("Close (Esc)"))

    def _note_progress(self, done: int, total: int) -> None:
        if self._is_left.is_set():
            raise Stopped
        self._share_done = done / total

    def _show_progress(self) -> None:
        words = self.say("Reviewing the match… {percent}%", percent=int(100 * self._share_done))
        bar = ("█" * round(BAR_WIDTH * self._share_done)).ljust(BAR_WIDTH, "░")
        self.query_one("#overview", Static).update(Text(f"\n{words}\n{bar}", justify="center"))

    def _show_overview(self, commentary: Commentary) -> None:
        overview = self.query_one("#overview", Static)
        rows = min(max((self.app.size.height - 16) // len(commentary.players), 1), 4)
        headings, *table = table_lines(commentary)
        lines = [
            Text(" ".join(commentary.findings), f"bold {inks.GOLD}"),
            Text(graph_caption(commentary, self.reviewing.session.language), inks.SILVER),
            *_graph(commentary, max(overview.size.width, 30), rows),
            Text(headings, inks.SILVER),
            *map(Text, table),
        ]
        overview.update(Text("\n").join(lines))
        self.query_one("#notes", Static).update(Text(" ".join(commentary.notes), inks.SILVER))

    def _list_highlights(self, commentary: Commentary) -> None:
        options = self.query_one(OptionList)
        for heading, highlights in highlight_lists(commentary):
            words = self.say("{heading}: choose one to see it", heading=heading)
            options.add_option(Option(Text(words, inks.GOLD), disabled=True))
            for highlight in highlights:
                options.add_option(Option(Text(highlight.text), id=str(len(self.highlights))))
                self.highlights.append(highlight)
        seat = next(iter(self.reviewing.session.people), 0)
        replay = Highlight(0, seat, self.say("Step through the whole match"))
        options.add_option(Option(Text(replay.text), id=str(len(self.highlights))))
        self.highlights.append(replay)
        options.display = True
        options.focus(scroll_visible=False)
        options.action_first()


def _graph(commentary: Commentary, width: int, rows: int) -> list[Text]:
    """Draw a band of bars for each player, with their name beside its last row."""
    margin = min(max(cell_len(player.name) for player in commentary.players), LONGEST_NAME) + 1
    lines = []
    for seat, player in enumerate(commentary.players):
        labels = [""] * (rows - 1) + [player.name]
        for label, row in zip(
            labels, bars(heights(commentary, seat, width - margin), rows), strict=True
        ):
            name = set_cell_size(label, margin - 1)
            lines.append(Text.assemble(f"{name} ", (row, inks.SEATS[player.colour])))
    return lines
