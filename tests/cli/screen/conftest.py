"""A player at the full-screen table, who acts through Textual's Pilot and reads the cells."""

import asyncio
from time import monotonic

import boardgame_connect_four
import boardgame_lanterns
import boardgame_liars_dice
import boardgame_pig
import pytest

import boardgame
import boardgame_lasvegas
import boardgame_ludo
from boardgame_cli import parts
from boardgame_cli.screen import app
from boardgame_cli.screen.guard import Guard
from boardgame_cli.screen.habits import Habits
from boardgame_cli.table.seating import seat_players
from boardgame_cli.table.sitting import Wishes

PLUGINS = [
    parts,
    boardgame_lasvegas,
    boardgame_ludo,
    boardgame_connect_four,
    boardgame_lanterns,
    boardgame_liars_dice,
    boardgame_pig,
]


class Player:
    def __init__(self, room, pilot):
        self.room, self.pilot, self.press = room, pilot, pilot.press

    @property
    def table(self):
        return self.room.table or self.room.screen

    @property
    def match(self):
        return self.table.sitting.match

    @property
    def offers(self):
        return list(self.table.sight.offers)

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.room.screen._compositor.render_strips())

    async def until(self, condition):
        deadline = monotonic() + 60
        while not condition():
            assert not self.room.failure
            assert monotonic() < deadline, self.text
            await asyncio.sleep(0.002)

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def is_asked(self):
        await self.until(lambda: self.room.table and self.room.table.is_asking)

    def place_of(self, target):
        """The first cell that stands for a target: in the scene if it is there, else below."""
        canvas = self.table.surface.canvas
        centres = (tuple(map(int, zone.center)) for zone, its in canvas.zones if its == target)
        places = [place for place in centres if canvas.target_at(*place) == target]
        return min(places, key=lambda place: place[1], default=None)

    async def click(self, target):
        await self.pilot.click(offset=self.place_of(target))

    async def click_on(self, words):
        await self.sees(words)
        y, row = next((y, row) for y, row in enumerate(self.text.split("\n")) if words in row)
        await self.pilot.click(offset=(row.index(words), y))


@pytest.fixture
def engine():
    return boardgame.Engine(plugins=PLUGINS)


@pytest.fixture
def habits():
    """Bots that move at once, and no guard, since a test is quicker than any hand."""
    return Habits(pace=3, blinks=False, guard=Guard(0, 0, 0, 0))


@pytest.fixture
def visit():
    """Runs `await script(player)` in a room, and closes what was saved."""

    def run(room, script, size=(80, 24)):
        async def session():
            async with room.run_test(size=size) as pilot:
                await script(Player(room, pilot))

        asyncio.run(session())
        if room.table and room.table.sittings:
            room.table.sitting.close()
        return room

    return run


@pytest.fixture
def play(engine, habits, visit):
    """Starts a match as `boardgame play` would, and gives the script its first decision."""

    def run(script, game, *players, size=(80, 24), plugins=(), fails=False, **wished):
        own = boardgame.Engine(plugins=[*PLUGINS, *plugins]) if plugins else engine
        seating = seat_players(own, own.game(game), players, None, None) if players else None
        wishes = Wishes(game=game, seating=seating, **{"seed": 1, "max_moves": 1000} | wished)

        async def seated(player):
            if players and not fails and "dice" not in wished:
                await player.is_asked()
            await script(player)

        room = visit(app.playing(own, boardgame.Language("en"), wishes, habits), seated, size)
        assert bool(room.failure) == fails, room.failure
        return room

    return run
