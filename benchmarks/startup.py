"""Starting the command, a match's memory, and costs that must grow only with their input."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import psutil

import boardgame
from benchmarks.report import at_most

BOARDGAME = [sys.executable, "-m", "boardgame_cli"]
# Typer imports more once it runs a command, such as Pydantic, so the bare side runs one too.
BARE = [sys.executable, "-c", "import typer, attrs, yaml, pluggy; typer.run(lambda seed=0: None)"]
LARGEST = {"casinos": 20, "dice_per_player": 50, "neutral_dice": 50, "notes": {1000: 10_000}}
PAST_A_LIMIT = {
    "50 MB": "# padding\n" * 5_000_000,
    "deep nesting": "notes: " + "[" * 900_000,
    "too many values": "notes: [" + "1, " * 300_000 + "]",
    "aliases": "a: &a0 x\n" + "".join(f"b: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(99)),
}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(command: list[str]) -> None:
    subprocess.run(command, capture_output=True, check=False)


def megabytes(command: list[str]) -> float:
    """The most memory seen while the command runs."""
    most = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.002)
    return most / 1e6


def per_move(rounds: int, path: Path) -> tuple[float, float]:
    """Seconds for each move to play, and to load, Las Vegas with the largest settings."""
    match = boardgame.start("lasvegas", 5, setup=LARGEST | {"rounds": rounds}, seed=1)

    def play() -> None:
        while not match.over:
            match.play(match.active[0], match.think(match.active[0], "random"))

    playing = seconds(play)
    match.save(path)
    return playing / match.played, seconds(lambda: boardgame.load(path)) / match.played


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BOARDGAME_HOME"] = folder
        path = Path(folder, "file")
        ratios = [
            seconds(lambda: run([*BOARDGAME, "games"])) / seconds(lambda: run(BARE))
            for _ in range(21)
        ]
        holds = [at_most("boardgame games against the bare imports", median(ratios), 2)]
        for game in ("lasvegas", "ludo"):
            size = megabytes([*BOARDGAME, "play", game, "-p", "search", "--players", "4"])
            holds.append(at_most(f"a match of {game}, in MB", size, 100))
        short, long = per_move(10, path), per_move(100, path)
        for name, before, after in zip(("playing", "loading"), short, long, strict=True):
            holds.append(
                at_most(f"{name} a move, in a match 10 times as long", after / before, 1.5)
            )
        refuse = [*BOARDGAME, "setup", "lasvegas", "--config", str(path)]
        for name, text in PAST_A_LIMIT.items():
            path.write_text(text)
            holds.append(at_most(f"refusing {name}, in seconds", seconds(lambda: run(refuse)), 1))
            holds.append(at_most(f"refusing {name}, in MB", megabytes(refuse), 200))
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
