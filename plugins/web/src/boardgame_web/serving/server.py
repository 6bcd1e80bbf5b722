"""Starting the server, and telling the host how to reach it."""

import asyncio
import gc
import sys
from contextlib import suppress

import uvicorn

from boardgame import Engine, Language, Phrase
from boardgame.hosting import data_folder
from boardgame_web.limits import Limits
from boardgame_web.serving.addresses import Address, listen, public_origin
from boardgame_web.serving.routes import Site
from boardgame_web.tables.store import Store
from boardgame_web.tables.threads import OpenTables

_SPARE = 500  # connections beyond the visitors', for pages that are loading or being refused


def run(
    engine: Engine, language: Language, host: str, port: int, url: str | None, limits: Limits
) -> None:
    public = None if url is None else public_origin(url)
    store = Store(data_folder() / "tables")
    with listen(host, port) as listener, store.locked():
        bound, port, *_ = listener.getsockname()
        address = Address(host, bound, port, public)
        server = make_server(Site(OpenTables(engine, store, limits), address))
        _tune(limits)
        print(*map(language.say, welcome(address, store)), sep="\n", flush=True)
        asyncio.run(server.serve([listener]))


def make_server(site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        site.app(),
        http="h11",
        ws="websockets-sansio",
        ws_max_size=site.limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        limit_concurrency=site.limits.connections + _SPARE,
        timeout_graceful_shutdown=2,
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
    )
    return uvicorn.Server(config)


def welcome(address: Address, store: Store) -> list[Phrase]:
    if others := address.for_friends():
        reach = Phrase("Friends reach it at {urls}", urls=others)
    elif address.is_private:
        reach = Phrase(
            "Only this computer can reach it. For friends on your network, add --host 0.0.0.0"
        )
    else:
        reach = Phrase("This computer seems to be on no network, so friends cannot reach it.")
    saving = Phrase("Tables are saved in {path}. Ctrl-C stops.", path=str(store.folder))
    opening = Phrase("Open {url} in your browser, and make a table.", url=address.own())
    return [opening, reach, saving]


def _tune(limits: Limits) -> None:
    """Suit the process to many connections."""
    gc.freeze()
    gc.set_threshold(200, 1, 2000)  # a collection stops every table, so it must be small or rare
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        needed = limits.connections + limits.open_tables + 2 * _SPARE
        if 0 <= allowed < needed:
            with suppress(OSError, ValueError):
                wanted = needed if most == resource.RLIM_INFINITY else min(needed, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
