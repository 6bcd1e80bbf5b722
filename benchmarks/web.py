"""`boardgame serve` under load, beside a bare relay that writes and sends the same bytes.

Half the tables play Ludo and half Las Vegas, with four people at each and a move a second. A move
is timed from its sending until the last of the four seats has it. All is on loopback.
The same is played on a server that does not sync. TMPDIR must be on a real disk for that to differ.
A last run has a fifth of the tables played by `search`, each with four watchers.
`python -m benchmarks.web TABLES SECONDS` runs another size.
"""

import asyncio
import gc
import json
import os
import pickle
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

import psutil
from attrs import define, field
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.report import at_most

TABLES, SECONDS = 250, 30
SEATS = {"Ana": "red", "Bia": "green", "Caio": "yellow", "Duda": "blue"}
GAMES = [{"game": "ludo"}, {"game": "lasvegas", "settings": {"rounds": "100"}}]


@define
class LoadedTable:
    number: int
    opening: list[str]  # each seat's first position
    sockets: list[ClientConnection]
    code: str = ""
    sent: list[str] = field(factory=list)
    heard: list[list[str]] = field(factory=list)
    delays: list[float] = field(factory=list)


@contextmanager
def running(home: Path, *arguments: str) -> Iterator[tuple[str, psutil.Process]]:
    env = os.environ | {"BOARDGAME_HOME": str(home)}
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            [place] = re.findall(r"http://([\d.:]+)", process.stdout.readline().decode())
            yield place, psutil.Process(process.pid)
        finally:
            process.kill()


async def join(url: str) -> ClientConnection:
    return await connect(url, compression=None, ping_interval=None, proxy=None)


async def until(socket: ClientConnection, kind: str) -> str:
    while json.loads(text := await socket.recv())["type"] != kind:
        pass
    return str(text)


def new_table(place: str, number: int, kind: str) -> str:
    options = json.dumps(GAMES[number % len(GAMES)] | {"seats": [kind] * len(SEATS)})
    with build_opener(ProxyHandler({})).open(f"http://{place}/tables", options.encode()) as answer:
        return str(json.load(answer)["code"])


async def watch(place: str, code: str, played: dict[str, int]) -> None:
    """Watch a table of bots, and keep count of its moves."""
    async with await join(f"ws://{place}/tables/{code}/socket") as socket:
        await socket.send(json.dumps({"type": "hello"}))
        while True:
            played[code] = json.loads(await until(socket, "position"))["position"]["played"]


async def open_table(place: str, number: int) -> LoadedTable:
    code, sockets = new_table(place, number, "human"), []
    for name, colour in SEATS.items():
        sockets.append(socket := await join(f"ws://{place}/tables/{code}/socket"))
        await socket.send(json.dumps({"type": "hello"}))
        await socket.send(json.dumps({"type": "sit", "name": name, "colour": colour}))
        await until(socket, "seated")
    await sockets[0].send(json.dumps({"type": "start", "first": 0}))
    opening = [await until(socket, "position") for socket in sockets]
    return LoadedTable(number, opening, sockets, code)


async def play(table: LoadedTable, start: float, seconds: int) -> None:
    """The same code plays against both, so the load of the clients is the same."""
    rng, texts = Random(table.number), table.opening
    start += rng.random()
    for second in range(seconds):
        await asyncio.sleep(start + second - time.monotonic())
        players = json.loads(texts[0])["position"]["players"]
        [seat] = (seat for seat, player in enumerate(players) if player["active"])
        position = json.loads(texts[seat])["position"]
        table.sent.append(move := rng.choice(position["moves"])["move"])
        text = json.dumps({"type": "move", "seat": seat, "played": second, "move": move})
        began = time.perf_counter()
        await table.sockets[seat].send(text)
        texts = [str(await socket.recv()) for socket in table.sockets]
        table.delays.append(time.perf_counter() - began)
        table.heard.append(texts)


async def load(tables: list[LoadedTable], seconds: int, server: psutil.Process) -> float:
    """Play at every table, and return the most memory of the server and its bots, in MB."""
    gc.collect()
    gc.disable()  # the clients' own pauses would blur both figures
    start, most = time.monotonic() + 1, 0
    playing = asyncio.gather(*(play(table, start, seconds) for table in tables))
    async with asyncio.timeout(10 * seconds + 60):
        while not playing.done():
            most = max(most, server.memory_info().rss)
            await asyncio.wait([playing], timeout=1)
    gc.enable()
    await playing
    for bot in server.children():  # only now, as finding them would hold up the clients
        with suppress(psutil.Error):
            most += bot.memory_info().rss
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
    return most / 1e6


def recorded(home: Path, table: LoadedTable) -> list[bytes]:
    return (home / "tables" / table.code / "match-1.jsonl").read_bytes().splitlines(True)[1:]


def lost(home: Path, table: LoadedTable) -> int:
    """The moves that are not in the record, or that some seat did not get."""
    kept = [json.loads(line)["move"] for line in recorded(home, table)]
    return sum(
        kept[number : number + 1] != [move]
        or any(json.loads(text).get("position", {}).get("played") != number + 1 for text in texts)
        for number, (move, texts) in enumerate(zip(table.sent, table.heard, strict=True))
    )


def percentiles(tables: list[LoadedTable]) -> tuple[float, float]:
    cuts = quantiles([delay * 1000 for table in tables for delay in table.delays], n=100)
    return cuts[49], cuts[98]


async def beside_search(home: Path, count: int, seconds: int, usual: float) -> list[bool]:
    """The same load, but with a fifth of the tables played by `search`."""
    played: dict[str, int] = {}
    with running(home, "boardgame_cli", "serve", "--port", "0") as (place, server):
        ours = [await open_table(place, number) for number in range(count - count // 5)]
        codes = [new_table(place, number, "search") for number in range(count // 5)]
        watching = [asyncio.create_task(watch(place, code, played)) for code in codes * len(SEATS)]
        await asyncio.sleep(10)  # for the bots' processes to start
        before = sum(played.values())
        megabytes = await load(ours, seconds, server)
        for task in watching:
            task.cancel()
    median, slow = percentiles(ours)
    print(f"With {len(codes)} tables of search, which made {sum(played.values()) - before} moves:")
    print(f"The others' median: {median:.2f} ms; 99th percentile: {slow:.2f} ms")
    return [
        at_most("Moves lost", sum(lost(home, table) for table in ours), 0),
        at_most("Memory with the bots' processes, MB", megabytes, 500),
        at_most("99th percentile, as a multiple of that without search", slow / usual, 3),
    ]


async def compare(home: Path, count: int, seconds: int) -> bool:
    with running(home, "boardgame_cli", "serve", "--port", "0") as (place, server):
        ours = [await open_table(place, number) for number in range(count)]
        megabytes = await load(ours, seconds, server)
    with running(home, "benchmarks.web_unsynced", "serve", "--port", "0") as (place, server):
        unsynced = [await open_table(place, number) for number in range(count)]
        await load(unsynced, seconds, server)
    unsynced_median, _ = percentiles(unsynced)
    missing = sum(lost(home, table) for table in ours)
    scripts = [list(zip(recorded(home, table), table.heard, strict=False)) for table in ours]
    (home / "scripts").write_bytes(pickle.dumps(scripts))
    with running(home, "benchmarks.web_relay", str(home)) as (place, relay):
        bare = [
            LoadedTable(n, table.opening, [await join(f"ws://{place}/{n}") for _ in SEATS])
            for n, table in enumerate(ours)
        ]
        await load(bare, seconds, relay)
    (median, slow), (bare_median, bare_slow) = percentiles(ours), percentiles(bare)
    print(f"{count} tables, {count * len(SEATS):,} connections, {count * seconds:,} moves")
    print(f"Median: {median:.2f} ms, and the relay's {bare_median:.2f} ms")
    print(f"Median without syncing: {unsynced_median:.2f} ms")
    print(f"99th percentile: {slow:.2f} ms, and the relay's {bare_slow:.2f} ms")
    targets = [
        at_most("Moves lost", missing, 0),
        at_most("Median, as a multiple of that without syncing", median / unsynced_median, 2),
        at_most("The server's memory, MB", megabytes, 500),
        at_most("99th percentile, as a multiple of the relay's", slow / bare_slow, 5),
    ]
    return all(targets + await beside_search(home, count, seconds, slow))


def main(tables: int = TABLES, seconds: int = SECONDS) -> bool:
    with suppress(ImportError, OSError, ValueError):  # Windows has no limit of this kind
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (6 * tables + 1024, most))
    with TemporaryDirectory() as home:
        return asyncio.run(compare(Path(home), tables, seconds))


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
