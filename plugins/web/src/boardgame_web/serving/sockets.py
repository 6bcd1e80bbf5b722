"""Accepts connections, and closes idle ones so that file descriptors never run out."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable
from typing import Any

from boardgame_web.limits import Limits

Peer = tuple[str, int]
_CLOSING_SECONDS = 2  # for what is still to be sent
_QUIET_SECONDS = 600  # between two lines in the log


class Sockets:
    """Tracks open sockets. All but visitors' have a deadline, and close first if there are many."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._transports: dict[Peer, asyncio.Transport] = {}
        self._deadlines: dict[Peer, float] = {}  # the longest silent first
        self._quiet_until = 0.0

    async def accept_forever(
        self, listener: socket.socket, protocol: Callable[[], asyncio.Protocol]
    ) -> None:
        """Accept connections. asyncio's own loop would stop on Windows if one were aborted."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                accepted, address = await loop.sock_accept(listener)
                transport, _ = await loop.connect_accepted_socket(protocol, accepted)
            except OSError as error:
                if not isinstance(error, ConnectionError):
                    self._warn(f"A connection could not be accepted: {error}")
                    await asyncio.sleep(0.1)
            else:
                self._add(address[:2], transport)

    def began_request(self, peer: Any) -> None:
        if self._deadlines.pop(peer, None):
            self._deadlines[peer] = time.monotonic() + self.limits.request

    def keep(self, peer: Any) -> None:
        self._deadlines.pop(peer, None)

    def sweep(self) -> None:
        now = time.monotonic()
        for peer, transport in list(self._transports.items()):
            is_closed = transport.is_closing() and not transport.get_write_buffer_size()
            if is_closed or self._deadlines.get(peer, now) < now:
                self._end(peer)
            elif transport.is_closing() and peer not in self._deadlines:
                # After an unanswered ping, closing would wait for bytes that nobody will read.
                self._deadlines[peer] = now + _CLOSING_SECONDS

    def _add(self, peer: Peer, transport: asyncio.Transport) -> None:
        self._end(peer)
        self._transports[peer] = transport
        self._deadlines[peer] = time.monotonic() + self.limits.hello
        if len(self._transports) > self.limits.sockets:
            self.sweep()
        if len(self._transports) > self.limits.sockets:
            self._warn(f"Over {self.limits.sockets:,} connections are open. Idle ones are closed.")
            self._end(next(iter(self._deadlines)))

    def _end(self, peer: Peer) -> None:
        self._deadlines.pop(peer, None)
        if transport := self._transports.pop(peer, None):
            transport.abort()

    def _warn(self, text: str) -> None:
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            logging.getLogger(__name__).warning("%s", text)
