"""The pictures that a game's things may show."""

from pathlib import Path, PurePosixPath

from boardgame.errors import BadScene
from boardgame.game.game import Game
from boardgame.words import Phrase, clip

LARGEST_PICTURE = 2_000_000  # bytes
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


def picture_path(game: Game, image: str) -> Path:
    """Find the file that `image=` names. Anything but a picture in `assets` is refused."""
    name = PurePosixPath(image)
    if game.assets is None:
        fault = Phrase("the game has no folder for it; give Game(assets=...) one")
    elif name.suffix.lower() not in SUFFIXES:
        fault = Phrase("its name must end in one of: {names}", names=SUFFIXES)
    else:
        try:
            folder = Path(game.assets).resolve()
            path = (folder / name).resolve()
            if name.is_absolute() or ".." in name.parts or not path.is_relative_to(folder):
                fault = Phrase("it lies outside the game's assets; name it from within that folder")
            elif not path.is_file():
                fault = Phrase('there is no such file in "{folder}"', folder=str(folder))
            elif path.stat().st_size > LARGEST_PICTURE:
                fault = Phrase("it is over {most:,} bytes; make it smaller", most=LARGEST_PICTURE)
            else:
                return path
        except (OSError, ValueError, RuntimeError) as error:
            fault = Phrase("it cannot be read: {cause}", cause=clip(error))
    raise BadScene('the picture "{name}" cannot be shown: {fault}.', name=clip(image), fault=fault)
