"""Checks each request's Host and Origin, and adds security headers to each response."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boardgame import Phrase
from boardgame_web.serving.addresses import Address
from boardgame_web.serving.words import language_of

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
# An SVG that is opened by itself is a document: this lets it have its styles, and nothing more.
PICTURE_HEADERS = {
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "private, max-age=3600",
}


class SecurityChecks:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self.app, self.address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                sources = [] if objection else self._socket_origins(request)
                headers.setdefault("Content-Security-Policy", " ".join([POLICY, *sources]))
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        objection = self._objection(request)
        if scope["type"] == "http":
            text = objection and language_of(request).say(objection)
            app = PlainTextResponse(text, 403) if text else self.app
            await app(scope, receive, send_with_headers)
        elif objection:
            await send({"type": "websocket.close"})  # before the handshake, so the answer is 403
        else:
            await self.app(scope, receive, send)

    def _socket_origins(self, request: HTTPConnection) -> list[str]:
        """List the socket's origins, which older Safaris omit from 'self'. CSP has no IPv6."""
        origins = [f"http://{request.headers['host']}", self.address.public or ""]
        return ["ws" + one[4:] for one in origins if re.fullmatch(r"https?://[\w.:-]+", one)]

    def _objection(self, request: HTTPConnection) -> Phrase | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self.address.answers_to(host):
            return Phrase(
                "This server does not answer to that name. Start it with --url to add it."
            )
        if origin is not None and not self.address.trusts(origin, host):
            return Phrase("This server answers only its own pages. Behind a proxy, give it --url.")
        return None
