"""Starts the server, and prints how to reach it."""

import asyncio
import gc
import logging
import socket
import sys
from contextlib import suppress
from functools import partial

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from boardgame import Engine, Language, Phrase
from boardgame.hosting import data_folder
from boardgame_web.limits import Limits
from boardgame_web.serving.addresses import Address, listen, public_origin
from boardgame_web.serving.routes import Site
from boardgame_web.serving.site import BaseSite
from boardgame_web.tables.store import Store
from boardgame_web.tables.threads import OpenTables


def run(
    engine: Engine, language: Language, host: str, port: int, url: str | None, limits: Limits
) -> None:
    public = None if url is None else public_origin(url)
    store = _store()
    with listen(host, port) as listener, store.locked():
        bound, port, *_ = listener.getsockname()
        address = Address(host, bound, port, public)
        server = Server(Site(OpenTables(engine, store, _fit_to_files(limits)), address))
        _tune_collector()
        print(*map(language.say, welcome(address, store)), sep="\n", flush=True)
        asyncio.run(server.serve([listener]))


def delete_table(language: Language, code: str) -> None:
    """Delete a table with its records. A server that is running need not stop for this."""
    (store := _store()).check(code)
    store.delete(code)
    print(language.say("Deleted the table {code}, with its records.", code=code))


def _store() -> Store:
    return Store(data_folder() / "tables")


class Server(uvicorn.Server):
    """Runs uvicorn, but has the site's `Sockets` accept the connections."""

    def __init__(self, site: BaseSite) -> None:
        config = uvicorn.Config(
            site.app(),
            http="h11",
            ws="websockets-sansio",
            ws_max_size=site.limits.message_bytes,
            ws_per_message_deflate=False,
            ws_ping_interval=site.limits.ping,
            ws_ping_timeout=site.limits.ping,
            timeout_graceful_shutdown=2,
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
        )
        super().__init__(config)
        self.site = site

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        protocol = partial(H11Protocol, self.config, self.server_state, self.lifespan.state)
        [listener] = sockets or []
        self.accepting = asyncio.create_task(self.site.sockets.accept_forever(listener, protocol))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.accepting.cancel()
        await asyncio.wait([self.accepting])
        await super().shutdown(sockets)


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


def _tune_collector() -> None:
    """Make garbage collections small or rare, as each one stops every table."""
    gc.freeze()
    gc.set_threshold(200, 1, 2000)


def _fit_to_files(limits: Limits) -> Limits:
    """Ask the system for enough file descriptors, and lower the limits if it allows fewer."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < limits.files:
            wanted = limits.files if most == resource.RLIM_INFINITY else min(limits.files, most)
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                allowed = wanted
        if 0 <= allowed < limits.files:
            limits = limits.within(allowed)
            logging.getLogger(__name__).warning(
                "The system allows %d open files, so the server takes %d visitors and %d tables. "
                "For more, raise `ulimit -n`.",
                *(allowed, limits.connections, limits.open_tables),
            )
    return limits
