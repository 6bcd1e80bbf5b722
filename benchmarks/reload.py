"""How long `boardgame dev` takes from a save to the page's message, at the end of a match."""

import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from websockets.sync.client import connect

from benchmarks.report import at_most

SAVES = 10


def main() -> bool:
    with TemporaryDirectory() as folder:
        settings = Path(folder, "ludo.yaml")
        settings.write_text("pieces_per_player: 4\n")
        command = [sys.executable, "-m", "boardgame_cli", "dev", "ludo", "--players", "4"]
        command += ["--config", str(settings), "--seed", "1", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"//[\d.:]+", server.stdout.readline())[0]
                times = time_saves(f"ws:{address}/dev/socket", settings)
            finally:
                server.terminate()
    return at_most("the slowest reload, in seconds", max(times), 2)


def time_saves(url: str, settings: Path) -> list[float]:
    times = []
    with connect(url, proxy=None, max_size=None) as socket:
        socket.send(json.dumps({"type": "bots", "kind": "greedy", "count": 10_000}))
        steps = json.loads(socket.recv())["at"]
        for number in range(SAVES):
            sleep(0.5)
            settings.write_text(f"pieces_per_player: 4  # {number}\n")
            began = perf_counter()
            assert json.loads(socket.recv())["at"] == steps
            times.append(perf_counter() - began)
    print(f"{steps:,} steps of Ludo are played again")
    return times


if __name__ == "__main__":
    raise SystemExit(not main())
