"""One open page at a table."""

from collections.abc import Callable

from attrs import define

from boardgame import Language
from boardgame_web.limits import Refusal


@define(eq=False)
class Visitor:
    language: Language
    token: str
    link: str  # the table's link, to share with friends
    deliver: Callable[[str], None]  # these two are called on the event loop
    dismiss: Callable[[Refusal], None]
    network: str = ""  # the address whose limits they count against, if any
    seat: int | None = None  # `None` for a watcher
    heard: int = 0  # how many events they have been sent
