"""The yardstick of `benchmarks.web`: a WebSocket relay that knows no game.

For each message it appends a line to the table's file, flushes it, and sends each seat the next
text of a script: the very lines and texts that the real server made.
"""

import asyncio
import pickle
import sys
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve


async def relay(folder: Path) -> None:
    scripts = [iter(script) for script in pickle.loads((folder / "scripts").read_bytes())]
    files = [(folder / f"relay-{table}").open("ab") for table in range(len(scripts))]
    seats: list[list[ServerConnection]] = [[] for _ in scripts]

    async def visit(socket: ServerConnection) -> None:
        assert socket.request
        table = int(socket.request.path.strip("/"))
        seats[table].append(socket)
        async for _ in socket:
            line, texts = next(scripts[table])
            files[table].write(line)
            files[table].flush()
            for seat, text in zip(seats[table], texts, strict=True):
                await seat.send(text)

    keepalive = {"ping_interval": 10, "ping_timeout": 10}
    async with serve(visit, "127.0.0.1", 0, compression=None, **keepalive) as server:
        print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(relay(Path(sys.argv[1])))
