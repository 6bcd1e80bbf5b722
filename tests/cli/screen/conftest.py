"""A player at the full-screen table, who acts through Textual's Pilot and reads the cells."""

import asyncio
from time import monotonic

import boardgame_connect_four
import boardgame_hex
import boardgame_lanterns
import boardgame_liars_dice
import boardgame_pig
import pytest
from textual import events

import boardgame
import boardgame_classics
import boardgame_lasvegas
import boardgame_ludo
from boardgame_cli import parts
from boardgame_cli.screen import app
from boardgame_cli.screen.guard import InputGuard
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.players import seat_players

PLUGINS = [
    parts,
    boardgame_lasvegas,
    boardgame_ludo,
    boardgame_classics,
    boardgame_connect_four,
    boardgame_hex,
    boardgame_lanterns,
    boardgame_liars_dice,
    boardgame_pig,
]


class Player:
    def __init__(self, table_app, pilot):
        self.table_app, self.pilot, self.press = table_app, pilot, pilot.press

    @property
    def table(self):
        return self.table_app.table or self.table_app.screen

    @property
    def match(self):
        return self.table.session.match

    @property
    def offers(self):
        return list(self.table.frame.offers)

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.table_app.screen._compositor.render_strips())

    async def until(self, condition):
        deadline = monotonic() + 60
        while not condition():
            assert not self.table_app.failure
            assert monotonic() < deadline, self.text
            await asyncio.sleep(0.002)

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def is_asked(self):
        await self.until(lambda: self.table_app.table and self.table_app.table.is_asking)

    def place_of(self, target):
        """The first cell that stands for a target: in the scene if it is there, else below."""
        canvas = self.table.surface.canvas
        centres = (tuple(map(int, zone.center)) for zone, its in canvas.zones if its == target)
        places = [place for place in centres if canvas.target_at(*place) == target]
        return min(places, key=lambda place: place[1], default=None)

    async def click(self, target):
        await self.pilot.click(offset=self.place_of(target))

    async def send(self, *sent):
        """Hands the app events as a terminal does, each with its time. Pilot's clicks skip that."""
        for event, time in sent:
            event.time = time
            self.table_app.post_message(event)
            await self.pilot.pause()

    async def click_at(self, place, time, release=None):
        down, up = (
            kind(None, x, y, 0, 0, 1, False, False, False)
            for kind, (x, y) in ((events.MouseDown, place), (events.MouseUp, release or place))
        )
        await self.send((down, time), (up, time))

    async def press_at(self, key, *times):
        await self.send(*((events.Key(key, None), time) for time in times))

    async def click_on(self, words):
        await self.sees(words)
        await self.pilot.pause()  # a screen that has just come back may not take clicks yet
        y, row = next((y, row) for y, row in enumerate(self.text.split("\n")) if words in row)
        await self.pilot.click(offset=(row.index(words), y))


@pytest.fixture
def engine():
    return boardgame.Engine(plugins=PLUGINS)


@pytest.fixture
def preferences():
    """Bots that move at once, and no guard, since a test is quicker than any hand."""
    return Preferences(pace=3, blinks=False, guard=InputGuard(0, 0, 0, 0))


@pytest.fixture
def visit(preferences):
    """Runs `await script(player)` in a table_app, and closes what was saved."""

    def run(table_app, script, size=(80, 24)):
        table_app.preferences = preferences

        async def session():
            async with table_app.run_test(size=size) as pilot:
                await script(Player(table_app, pilot))

        asyncio.run(session())
        if table_app.table and table_app.table.sessions:
            table_app.table.session.close()
        return table_app

    return run


@pytest.fixture
def play(engine, preferences, visit):
    """Starts a match as `boardgame play` would, and gives the script its first decision."""

    def run(script, game, *players, size=(80, 24), plugins=(), fails=False, **wished):
        own = boardgame.Engine(plugins=[*PLUGINS, *plugins]) if plugins else engine
        options = PlayOptions(game=game, **{"seed": 1, "max_moves": 1000} | wished)
        options.seating = seat_players(options.seat(own, game), players) if players else None

        async def seated(player):
            if players and not fails and "dice" not in wished:
                await player.is_asked()
            await script(player)

        table_app = visit(app.playing(own, boardgame.Language("en"), options), seated, size)
        assert bool(table_app.failure) == fails, table_app.failure
        return table_app

    return run
