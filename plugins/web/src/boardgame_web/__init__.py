"""`boardgame serve` and `boardgame dev`: tables for browsers, as a plugin.

`serving` speaks to the network, `tables` plays the matches, `workbench` is an author's table, and
`page` is what the browser runs.
"""

from boardgame import Command, hookimpl


@hookimpl
def boardgame_commands() -> list[Command]:
    from boardgame_web.command import dev, serve

    return [Command("serve", serve), Command("dev", dev)]
