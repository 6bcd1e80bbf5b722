"""`boardgame.review`. It loads the rest only when it is called."""

from collections.abc import Callable

from boardgame.analysis.reviewing.results import Review
from boardgame.match.match import Match


def review(
    match: Match,
    *,
    effort: float = 1,
    seed: int = 0,
    workers: int | None = None,
    compiled: bool = True,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Judge a match. `progress(done, total)` is called as it goes, and stops it by raising.

    Workers use the game's build, if it is `compiled`. `workers=1` stays in this process.
    """
    from boardgame.analysis.reviewing.running import run_review

    return run_review(match, effort, seed, workers, compiled and workers != 1, progress)
