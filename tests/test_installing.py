"""The READMEs' ways to install and start, each run as written on a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = r"<!-- tested in tests/test_installing.py -->\n```sh\n(.*?)```"
BLOCKS = [
    b for page in ROOT.glob("README*") for b in re.findall(BLOCK, page.read_text("utf-8"), re.S)
]
INSTALLS = sorted({block for block in BLOCKS if not block.startswith("make")})

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the commands are for a POSIX shell")


@pytest.fixture
def shell(tmp_path):
    """Runs lines in the copy or elsewhere, with an empty virtual environment first on the PATH."""
    leave_out = shutil.ignore_patterns(".*", "__pycache__", "dist", "uv.lock")
    clone = shutil.copytree(ROOT, tmp_path / "clone", ignore=leave_out)
    venv.create(tmp_path / "env", symlinks=True)
    tools = tmp_path / "env" / "bin"
    (tools / "pip").write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -m pip --python "{tools}/python" "$@"\n'
    )
    (tools / "pip").chmod(0o755)
    for name in ("pipx", "uv"):
        (tools / name).symlink_to(Path(sys.executable).with_name(name))
    env = {
        name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "ARGS"))
    }
    env |= {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}", "REPO": clone.as_uri()}
    env |= {"PIP_COMPILE": "0", "UV_PYTHON": str(tools / "python")}
    env |= dict.fromkeys(["PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"], str(tools))
    env |= {name: str(tmp_path / name) for name in ("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR")}

    def run(lines, folder=clone, typed=""):
        done = subprocess.run(
            ["sh", "-ec", lines], cwd=folder, env=env, input=typed, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.mark.parametrize(
    "block",
    INSTALLS,
    ids=lambda block: " ".join(block.split()[:3]),
)
def test_each_way_to_install_gives_the_command_and_all_plugins(block, shell, tmp_path):
    if "git+" in block:
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        shell("git init; git add .; git -c user.name=t -c user.email=t@example.org commit -m all")
    shell(block)
    shutil.rmtree(tmp_path / "clone")
    assert shell("command -v boardgame", tmp_path).startswith(str(tmp_path))
    assert "commands: serve" in shell("boardgame plugins", tmp_path)
    for game in ("lasvegas", "ludo", "yacht"):
        assert '"over": true' in shell(f"boardgame play {game} -prandom -prandom --json", tmp_path)


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_plays_a_whole_game_and_serves(shell):
    """`make test` is what runs this."""
    lines = [line for block in BLOCKS for line in block.splitlines() if "make play" in line]
    played = "".join(shell(line, typed="\n1\n2\n3\n4\n5\n6\n" * 300) for line in lines)
    assert ("Rank" in played, "Posição" in played) == (True, True)
    assert "--grace" in shell("make serve ARGS=--help")
