"""How long `boardgame review` takes, from the command's start to its end, in plain Python."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.report import at_most
from benchmarks.review_accuracy import played

MATCHES = 5
MOST_SECONDS = 15


def seconds(game: str, number: int, folder: Path) -> float:
    match = played(game, ["greedy", "casual", "greedy", "greedy"], number)
    match.save(record := folder / f"{game}-{number}.jsonl")
    command = [sys.executable, "-m", "boardgame_cli", "review", record, "--json"]
    began = perf_counter()
    subprocess.run([*command, "--workers", "2", "--no-compiled"], check=True, capture_output=True)
    print(f"{game}: {match.played:,} steps in {(took := perf_counter() - began):.1f} s")
    return took


def main() -> bool:
    holds = []
    with TemporaryDirectory() as folder:
        for game in ("lasvegas", "ludo"):
            longest = max(seconds(game, number, Path(folder)) for number in range(MATCHES))
            holds.append(at_most(f"{game}, the longest, in seconds", longest, MOST_SECONDS))
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
