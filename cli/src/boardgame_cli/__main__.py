"""Starts the process, and ends it with the command's exit status."""

import gc
import os
import sys
import warnings
from typing import NoReturn

from boardgame_cli import streams
from boardgame_cli.signals import ignore_repeats, stop_as_on_ctrl_c


def main() -> NoReturn:
    gc.set_threshold(50_000)  # Imports are quicker when no collection interrupts them.
    streams.prepare_streams()
    warnings.showwarning = lambda message, *_, **__: streams.warn(str(message))
    try:
        stop_as_on_ctrl_c()
        status = _run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    except OSError as error:
        if streams.is_closed_pipe(error):
            streams.drop_output()
            status = 0
        elif streams.drop_lost_terminals():
            status = 130
        else:
            raise
    if status == 130:
        ignore_repeats()
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    # These imports are slow. Here, a Ctrl-C during them shows no traceback.
    from boardgame.engine import installed_engine
    from boardgame_cli.main import run

    with streams.diverted_output():
        engine = installed_engine()
    try:
        return run(arguments, engine, streams.diverted_output)
    finally:
        sys.stdout.flush()
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Plugins may print at exit, too.


if __name__ == "__main__":
    main()
