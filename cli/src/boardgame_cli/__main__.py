"""Where the process starts and ends."""

import gc
import sys
import warnings
from typing import NoReturn

from boardgame_cli import streams
from boardgame_cli.signals import ignore_repeats, stop_as_on_ctrl_c


def main() -> NoReturn:
    gc.set_threshold(50_000)  # imports are quicker when no collection interrupts them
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
    """Run the command. What plugins print as they load, among data, or at exit is diverted."""
    from boardgame.engine import installed_engine  # here, so that an early Ctrl-C is quiet too
    from boardgame_cli.app import writes_data
    from boardgame_cli.main import run

    streams.divert_output()
    engine = installed_engine()
    if not writes_data(engine, arguments):
        streams.restore_output()
    try:
        return run(arguments, engine)
    finally:
        streams.results().flush()
        streams.divert_output()


if __name__ == "__main__":
    main()
