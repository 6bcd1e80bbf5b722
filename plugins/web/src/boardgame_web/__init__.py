"""`boardgame serve`: tables for browsers, as a plugin.

`serving` speaks to the network, `tables` plays the matches, and `page` is what the browser runs.
"""

from boardgame import Command, hookimpl


@hookimpl
def boardgame_commands() -> list[Command]:
    from boardgame_web.command import serve

    return [Command("serve", serve)]
