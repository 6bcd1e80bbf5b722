"""Keeping a session's match in its file. After a failure play goes on, and it tries again."""

from contextlib import suppress
from pathlib import Path

from boardgame import BoardgameError, Match, Phrase, Recorder, SaveError
from boardgame.match.recorder import ForeignRecord
from boardgame_cli.table import saves


class MatchFile:
    """Saves a match once `start` or `go_on_with` is called. Failures are added to `warnings`."""

    def __init__(self, match: Match, warnings: list[Phrase]) -> None:
        self._match, self._warnings = match, warnings
        self._recorder: Recorder | None = None
        self._wanted: Path | None = None  # where `start` was asked to save
        self.trouble: Phrase | None = None  # why the file lacks moves, for as long as it does

    @property
    def path(self) -> Path | None:
        """Return the file's path, or `None` unless it holds every move so far."""
        return self._recorder.path if self._recorder and not self.trouble else None

    def start(self, path: Path | None = None) -> None:
        """Begin a new file: this one, or one in the user's folder."""
        self._wanted = path
        try:
            self.save_as(path)
        except BoardgameError as error:
            self._fail(error)

    def save_as(self, path: Path | None) -> None:
        """Do as `start` does, but raise a failure."""
        game = self._match.game.name
        self.go_on_with(Recorder.create(path or saves.new_path(game), self._match))
        if path:
            saves.remember(game, path)

    def go_on_with(self, recorder: Recorder) -> None:
        if self._recorder:
            self._recorder.close()
        self._recorder, self.trouble = recorder, None

    def flush(self) -> None:
        had_trouble = self.trouble is not None
        try:
            if self._recorder:
                self._recorder.flush()
                self.trouble = None
            elif had_trouble:
                self.save_as(self._wanted)
        except ForeignRecord as error:
            self.save_elsewhere(error)
        except BoardgameError as error:
            self._fail(error)
        if had_trouble and self.path:
            self._warnings.append(Phrase("Every move is saved again."))

    def close(self) -> None:
        """Let go of the file. One that still lacks moves stays open, to be tried again."""
        self.flush()
        if self.trouble:
            with suppress(BoardgameError):
                self.save_as(None)
        if self._recorder and not self.trouble:
            self._recorder.close()
            if not self._match.plan.people:
                saves.prune(self._match.plan.registry, spared=self._recorder.path)

    def give_up(self) -> None:
        if self._recorder:
            self._recorder.close()

    def save_elsewhere(self, error: SaveError) -> None:
        try:
            self.save_as(None)
        except SaveError:
            self._fail(error)
        else:
            self._warnings.append(
                Phrase(
                    "Warning: {cause} The match is now saved in {path}",
                    cause=error.phrase,
                    path=str(self.path),
                )
            )

    def _fail(self, error: BoardgameError) -> None:
        if not self.trouble:
            self._warnings.append(
                Phrase("Warning: {cause} Play goes on unsaved.", cause=error.phrase)
            )
        self.trouble = error.phrase
