"""Running mypyc on copies of the sources, and telling which line it stopped at."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from boardgame.compiling.rewriting import rewrite
from boardgame.compiling.sources import Source
from boardgame.errors import BoardgameError
from boardgame.game import Game
from boardgame.words import Phrase, Words, clip

TRANSLATING = Phrase("Translating to C")
COMPILING = Phrase("Compiling the C")
MOST_LINES_SHOWN = 10

_SCRIPT = """
import os, signal, sys, threading

def end_with_parent():
    os.read(0, 1)
    os._exit(1) if os.name == "nt" else os.killpg(0, signal.SIGKILL)

threading.Thread(target=end_with_parent, daemon=True).start()
from mypyc.build import mypycify
from setuptools import setup

level = os.environ.get("_BOARDGAME_OPTIMISATION", "3")  # tests lower it
modules = mypycify(sys.argv[1:], opt_level=level, debug_level="0", group_name="boardgame_build")
flags = [] if os.name == "nt" else ["-Wno-error", "-ffp-contract=off"]  # round as Python does
if sys.platform == "linux":
    flags += ["-fno-semantic-interposition", "-fno-plt"]  # let small functions be inlined
for module in modules:
    module.extra_compile_args = [*module.extra_compile_args, *flags]
setup(name="build", ext_modules=modules, script_args=["build_ext", "-j2", "-b", "../built"])
"""
# Other libraries are left unread: that is quicker, and their types gain nothing.
_SETTINGS = """
[mypy]
follow_imports = skip
ignore_missing_imports = True
[mypy-{packages}]
follow_imports = silent
"""


def check_tools() -> None:
    """Say what to install, if anything that a build needs is missing."""
    if not (find_spec("mypyc") and find_spec("setuptools")):
        raise BoardgameError(
            'Compiling needs the extra "fast". Install it with: '
            'pip install "mypy>=2.5" "setuptools>=70.1"'
        )
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    headers = Path(sysconfig.get_path("include"), "Python.h")
    if (compiler and not shutil.which(compiler[0])) or not headers.exists():
        raise _no_c_compiler()


def run_mypyc(
    game: Game,
    sources: dict[str, Source],
    modules: list[str],
    workshop: Path,
    show: Callable[[Phrase], None],
) -> Path:
    """Build these modules as one group, and return the folder that holds them."""
    show(TRANSLATING)
    folder, origins = workshop / "sources", {}
    for name, source in sources.items():
        data = source.data
        if name in modules:
            text, origins[name] = rewrite(source, game.setup)
            data = text.encode()
        (folder / source.place).parent.mkdir(parents=True, exist_ok=True)
        (folder / source.place).write_bytes(data)
    packages = ",".join(f"{name}.*" for name in sources if "." not in name)
    (folder / "mypy.ini").write_text(_SETTINGS.format(packages=packages), encoding="utf-8")
    status, output = _run([str(sources[name].place) for name in modules], folder, show)
    if status < 0:
        raise BoardgameError(
            "The compiler was killed (signal {number}), and {game} runs as before. If memory ran "
            "out, free some and compile again.",
            number=-status,
            game=game.title,
        )
    if status:
        raise _failure(game, output, sources, origins)
    return workshop / "built"


def in_the_way(game: Game, lines: list[Words]) -> BoardgameError:
    return BoardgameError(
        "{game} cannot be compiled, and runs as before. This is in the way:\n{lines:lines}",
        game=game.title,
        lines=lines[:MOST_LINES_SHOWN],
    )


def at_line(source: Source, line: int, cause: Words) -> Phrase:
    return Phrase(
        "{path}:{line}: {cause}\n    {code}",
        path=str(source.path),
        line=str(line),
        cause=cause,
        code="".join(source.text.split("\n")[line - 1 : line]).strip(),
    )


def _run(files: list[str], folder: Path, show: Callable[[Phrase], None]) -> tuple[int, str]:
    """Run mypyc in a process group of its own, so that the C compiler ends with this call."""
    output = []
    with subprocess.Popen(
        [sys.executable, "-P", "-u", "-c", _SCRIPT, "--config-file=mypy.ini", *files],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder), "MYPYPATH": ""},
        stdin=subprocess.PIPE,  # it closes if this process is killed
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        start_new_session=True,
    ) as process:
        try:
            ending = Thread(target=_end_group_after, args=[process], daemon=True)
            ending.start()
            for line in process.stdout or ():
                output.append(line)
                if line.startswith("running build_ext"):
                    show(COMPILING)
            ending.join()
        except BaseException:
            process.kill()
            _end_group_after(process)
            raise
    return process.returncode, "".join(output)


def _end_group_after(process: subprocess.Popen[str]) -> None:
    """Wait for mypyc, and then end any C compiler that it left running."""
    process.wait()
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def _failure(
    game: Game, output: str, sources: dict[str, Source], origins: dict[str, dict[int, int]]
) -> BoardgameError:
    if "Microsoft Visual C++" in output:
        return _no_c_compiler()
    by_place = {source.place: source for source in sources.values()}
    lines: list[Words] = []
    for path, line, cause in re.findall(r"^(.+?\.py):(\d+): (?!note|warn)(.*)", output, re.M):
        if source := by_place.get(Path(path)):
            origin, number = origins.get(source.module, {}), int(line)
            # A decorator's line goes with the statement below it.
            number = next((origin[n] for n in sorted(origin) if n >= number), number)
            lines.append(at_line(source, number, cause.removeprefix("error: ")))
    return in_the_way(game, lines or [clip(line, 300) for line in output.splitlines()[-5:]])


def _no_c_compiler() -> BoardgameError:
    return BoardgameError(
        "Compiling needs a C compiler and Python's headers. On Debian or Ubuntu run "
        "`sudo apt install gcc python3-dev`, and on macOS `xcode-select --install`. On Windows, "
        "install Microsoft's C++ Build Tools."
    )
