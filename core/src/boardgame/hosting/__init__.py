"""What every front end needs: seats, a host for the match, and the position of each reader.

See docs/reference/hosting.md.
"""

from boardgame.game.pictures import picture_path
from boardgame.hosting.comments import commentary
from boardgame.hosting.failures import explain
from boardgame.hosting.folders import data_folder
from boardgame.hosting.hints import hint
from boardgame.hosting.host import Host
from boardgame.hosting.menu import Menu
from boardgame.hosting.position import Position
from boardgame.hosting.presenter import Presenter
from boardgame.hosting.scores import final_standings, running_score
from boardgame.hosting.seating import Seat, Seating
from boardgame.hosting.seats import (
    BOT_SECONDS,
    COLOURS,
    PACES,
    free_colours,
    free_name,
    is_person,
    rematch_starter,
)
from boardgame.inputs.files import make_folder, write_whole
from boardgame.match.reading import is_finished, read_record
from boardgame.play.kinds import HUMAN

__all__ = [
    "BOT_SECONDS",
    "COLOURS",
    "HUMAN",
    "PACES",
    "Host",
    "Menu",
    "Position",
    "Presenter",
    "Seat",
    "Seating",
    "commentary",
    "data_folder",
    "explain",
    "final_standings",
    "free_colours",
    "free_name",
    "hint",
    "is_finished",
    "is_person",
    "make_folder",
    "picture_path",
    "read_record",
    "rematch_starter",
    "running_score",
    "write_whole",
]
