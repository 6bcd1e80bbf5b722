"""The full-screen table, run in a pseudo-terminal and timed by the bytes that it sends."""

import os
import select
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil

STARTS, MOVES, PICKS = 21, 500, 60
BACKSPACE = b"\x7f"

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Quit")

Empty().run()
"""

# The command, but it obeys keys that come faster than a hand's, and sends no blinks between them.
UNGUARDED = """
from boardgame_cli.__main__ import main
from boardgame_cli.screen import app, guard

app.Preferences.recall = lambda _: app.Preferences(blinks=False, guard=guard.InputGuard(0, 0, 0, 0))
main()
"""
WITH_BIG_GAMES = f"""
from benchmarks import big_games
from boardgame import engine
from boardgame_cli import parts

engine.installed_engine = lambda: engine.Engine(plugins=[big_games, parts])
{UNGUARDED}"""


class Terminal:
    def __init__(self, line: int, process: psutil.Process, home: Path) -> None:
        self.line, self.process, self.home = line, process, home

    def wait_for(self, words: bytes) -> None:
        seen = b""
        while words not in seen:
            seen += self.read(30) or sys.exit(f"The table never showed {words!r}.")

    def read(self, seconds: float) -> bytes:
        ready, _, _ = select.select([self.line], [], [], seconds)
        return os.read(self.line, 1 << 16) if ready else b""

    def press(self, key: bytes) -> float:
        """The seconds until the last byte of the answer."""
        began = perf_counter()
        os.write(self.line, key)
        self.read(2)
        ended = perf_counter()
        while self.read(0.02):
            ended = perf_counter()
        return ended - began

    def moves_saved(self) -> int:
        return sum(path.read_bytes().count(b"\n") - 1 for path in self.home.glob("*.jsonl"))


@contextmanager
def terminal(*arguments: str, size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    import pty
    import termios

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, size[::-1])
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"BOARDGAME_HOME": home, "TERM": "xterm-256color", "LANGUAGE": "en"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled already
        command = [sys.executable, *arguments]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as run:
            try:
                yield Terminal(ours, psutil.Process(run.pid), Path(home))
            finally:
                run.kill()
                os.close(ours)
                os.close(theirs)


def first_frame(*arguments: str) -> float:
    began = perf_counter()
    with terminal(*arguments) as screen:
        screen.wait_for(b"uit")
        return perf_counter() - began


def starts_quickly() -> bool:
    play = ("-m", "boardgame_cli", "play")
    rivals = {
        "an empty Textual app": ("-c", EMPTY_APP),
        "the players' screen": (*play, "lasvegas"),
        "Las Vegas": (*play, "lasvegas", "--players", "5"),
        "Ludo": (*play, "ludo", "--players", "4"),
    }
    rounds = [[first_frame(*arguments) for arguments in rivals.values()] for _ in range(STARTS)]
    ratios = [median(times[n] / times[0] for times in rounds) for n in range(len(rivals))]
    for name, times, ratio in zip(rivals, zip(*rounds, strict=True), ratios, strict=True):
        print(f"First frame of {name}: {median(times) * 1000:.0f} ms, {ratio:.2f}×")
    return max(ratios) <= 2


def stays_quick(game: str, size: tuple[int, int], *options: str) -> bool:
    """Four people at one screen, each playing the first move on offer."""
    arguments = ("play", game, "--seed", "1", *["-p", "human"] * 4, *options)
    times = []
    with terminal("-c", UNGUARDED, *arguments, size=size) as screen:
        screen.wait_for(b"Quit")
        while screen.moves_saved() < MOVES and len(times) < 2 * MOVES:
            screen.press(b"\t")
            times.append(screen.press(b"\r"))
        moves, megabytes = screen.moves_saved(), screen.process.memory_info().rss / 1e6
    slow, slowing = quantiles(times, n=20)[-1], median(times[-100:]) / median(times[:100])
    print(
        f"{game} at {size[0]}×{size[1]}, {moves} moves: shown in {median(times) * 1000:.0f} ms, "
        f"95% within {slow * 1000:.0f} ms; the last 100 take {slowing:.2f}× the first 100; "
        f"{megabytes:.0f} MB"
    )
    return moves >= MOVES and slow <= 0.05 and slowing <= 1.5 and megabytes < 150


def picks_quickly(game: str, size: tuple[int, int]) -> bool:
    """The first pick of a move, which has the most to narrow, each time on another thing."""
    times = []
    with terminal("-c", WITH_BIG_GAMES, "play", game, "-p", "human", size=size) as screen:
        screen.wait_for(b"Quit")
        for pick in range(PICKS):
            for _ in range(1 + pick % 12):
                screen.press(b"\t")
            times.append(screen.press(b"\r"))
            screen.press(BACKSPACE)
        has_moved = screen.moves_saved()
    slow = quantiles(times, n=20)[-1]
    print(
        f"{game} at {size[0]}×{size[1]}: a pick is shown in {median(times) * 1000:.0f} ms, "
        f"95% within {slow * 1000:.0f} ms"
    )
    return slow <= 0.05 and not has_moved


def main() -> bool:
    if sys.platform == "win32":
        print("Not measured: this needs a pseudo-terminal.")
        return True
    held = [
        starts_quickly(),
        stays_quick("lasvegas", (80, 24), "--set", "rounds=20"),
        stays_quick("ludo", (180, 50)),
        picks_quickly("many-moves", (80, 24)),
        picks_quickly("many-spots", (180, 50)),
    ]
    return all(held)


if __name__ == "__main__":
    sys.exit(not main())
