"""Keeps a browser's tokens in a cookie, which outlasts the storage that its scripts can write."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from boardgame_web.limits import DAY

MOST_SEATS = 50  # so many fit in the 4,096 bytes of a cookie
KEPT_SECONDS = 400 * DAY  # the longest that browsers allow
TOKEN = r"[A-Za-z0-9_-]{1,64}"


def tokens(request: HTTPConnection) -> dict[str, str]:
    """Return the tokens by their tables' codes, the newest first."""
    found = re.findall(rf"([a-z2-9]{{12}}):({TOKEN})", request.cookies.get(_name(request), ""))
    return dict(found[:MOST_SEATS])


def keeping(response: Response, request: HTTPConnection, code: str, token: str) -> Response:
    """Have a response put this token first in the cookie, and return it."""
    others = [pair for pair in tokens(request).items() if pair[0] != code]
    response.set_cookie(
        _name(request),
        "|".join(map(":".join, [(code, token), *others][:MOST_SEATS])),
        max_age=KEPT_SECONDS,
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response


def _name(request: HTTPConnection) -> str:
    """Name the cookie for the server's port, as a browser sends a host's cookies to every port."""
    return "seats" + "".join(re.findall(r":([0-9]+)$", request.headers["host"]))
