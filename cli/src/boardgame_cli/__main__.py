"""Where the process starts and ends."""

import gc
import sys
import warnings
from typing import NoReturn

from boardgame_cli.streams import drop_output, prepare_streams, warn


def main() -> NoReturn:
    gc.set_threshold(50_000)  # imports are quicker when no collection interrupts them
    prepare_streams()
    warnings.showwarning = lambda message, *_, **__: warn(str(message))
    try:
        from boardgame_cli.main import run  # here, so that an early Ctrl-C is quiet too

        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        drop_output()
        status = 0
    sys.exit(status)


if __name__ == "__main__":
    main()
