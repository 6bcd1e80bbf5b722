"""Keeping a session's match in its file. A failure is a warning, and play goes on."""

from pathlib import Path

from boardgame import Match, Phrase, Recorder, SaveError
from boardgame.match.recorder import ForeignRecord
from boardgame_cli.table import saves


class MatchFile:
    """Saves a match once `start` or `go_on_with` is called. Failures are added to `warnings`."""

    def __init__(self, match: Match, warnings: list[Phrase]) -> None:
        self._match, self._warnings = match, warnings
        self._recorder: Recorder | None = None
        self._is_whole = False  # the file holds every move
        self._has_warned = False

    @property
    def path(self) -> Path | None:
        """Return the file's path, or `None` unless it holds every move so far."""
        return self._recorder.path if self._recorder and self._is_whole else None

    def start(self, path: Path | None = None) -> None:
        """Begin a new file: this one, or one in the user's folder."""
        game = self._match.game.name
        try:
            self.go_on_with(Recorder.create(path or saves.new_path(game), self._match))
            if path:
                saves.remember(game, path)
        except SaveError as error:
            self.cannot_save(error)

    def go_on_with(self, recorder: Recorder) -> None:
        if self._recorder:
            self._recorder.close()
        self._recorder, self._is_whole = recorder, True

    def flush(self) -> None:
        try:
            if self._recorder:
                self._recorder.flush()
                self._is_whole = True
        except ForeignRecord as error:
            self._save_elsewhere(error)
        except SaveError as error:
            self.cannot_save(error)

    def close(self) -> None:
        self.flush()
        if self._recorder:
            self._recorder.close()
        saves.prune(spared=self._recorder.path if self._recorder else None)

    def cannot_save(self, error: SaveError) -> None:
        self._is_whole = False
        if not self._has_warned:
            self._has_warned = True
            self._warnings.append(
                Phrase("Warning: {cause} Play goes on unsaved.", cause=error.phrase)
            )

    def _save_elsewhere(self, error: SaveError) -> None:
        try:
            self.go_on_with(Recorder.create(saves.new_path(self._match.game.name), self._match))
        except SaveError:
            self.cannot_save(error)
        else:
            self._warnings.append(
                Phrase(
                    "Warning: {cause} The match is now saved in {path}",
                    cause=error.phrase,
                    path=str(self.path),
                )
            )
