"""Plugins that print, exit or raise; signals; and Windows' streams."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
import yaml

from boardgame import Language
from boardgame_cli import streams
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.main import run

UNRULY = """
    import atexit, os, sys
    from attrs import frozen
    from boardgame import Command, Engine, PlayerKind, hookimpl
    from tests.toys import Race, game_of

    def act(where):
        print("noise")
        os.write(1, b"noise\\n")
        if os.environ.get("EXIT_IN") == where:
            sys.exit(0)

    act("import")
    atexit.register(act, "the end")

    @frozen
    class Setup:
        target: int = 3

        def __attrs_post_init__(self):
            act("setup")

    class Noisy(Race):
        def play(self, seat, move, table):
            act("play")
            Race.play(self, seat, move, table)

        def score(self, seat):
            return (self.totals[seat], *[float("inf")] * seat)

    @hookimpl
    def boardgame_games():
        act("hook")
        return [game_of(Noisy, setup=Setup)]

    @hookimpl
    def boardgame_players():
        return [PlayerKind("guest", None)]

    @hookimpl
    def boardgame_commands():
        return [Command("leave", lambda: sys.exit(7))]
"""
BOTS = ["-p", "greedy", "-p", "random"]


@pytest.fixture
def unruly(install):
    install("unruly", UNRULY)


def test_what_a_plugin_prints_stays_out_of_data(unruly, command):
    for arguments in (
        ["games"],
        ["setup", "toy"],
        ["play", "toy", *BOTS, "--save", "a.jsonl"],
        ["resume", "a.jsonl"],
        ["replay", "a.jsonl"],
        ["simulate", "toy", "--games", 2, "--workers", 2],
    ):
        done = command(*arguments, "--json")
        assert json.loads(done.stdout, parse_constant=pytest.fail)
        assert "noise" in done.stderr
    assert yaml.safe_load(command("--lang", "pt", "setup", "toy").stdout) == {"target": 3}
    typing = {"COMP_WORDS": "boardgame play to", "COMP_CWORD": "2"}
    assert command(env=typing | {"_BOARDGAME_COMPLETE": "complete_bash"}).stdout == "toy\n"


def test_an_exit_is_a_failure_of_that_plugin(unruly, command):
    command("play", "toy", *BOTS, "--save", "a.jsonl")
    for where, status, arguments in (
        ("setup", 1, ["setup", "toy"]),
        ("play", 1, ["play", "toy", *BOTS]),
        ("setup", 2, ["resume", "a.jsonl"]),
        ("play", 2, ["replay", "a.jsonl"]),
        ("play", 1, ["simulate", "toy", "--games", 2, "--workers", 2]),
        ("play", 1, ["check", "toy", "--save", "b.jsonl"]),
    ):
        told = command(*arguments, env={"EXIT_IN": where}, status=status).stderr
        assert 'Plugin "boardgame-unruly"' in told
        assert "SystemExit: 0" in told
        assert "sys.exit(0)" in told
    command("leave", status=7)


def test_a_plugins_person_plays_and_resumes(unruly, command):
    played = command("play", "toy", "-p", "guest", "-p", "random", "--save", "a.jsonl")
    assert "Player 1>" in played.stdout
    assert "Player 1>" in command("resume", "a.jsonl").stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_simulation_that_is_told_to_stop_keeps_its_games(name, tmp_path):
    rows, page = tmp_path / "rows.partial.csv", tmp_path / "page.partial.html"
    (old := tmp_path / "rows.csv").write_text("precious")
    arguments = ["simulate", "lasvegas", "--games", "9999999", "--workers", "1", "--json"]
    arguments += ["--csv", old, "--report", tmp_path / "page.html", "--overwrite"]
    with subprocess.Popen(
        [sys.executable, "-m", "boardgame_cli", *arguments], stdout=subprocess.PIPE
    ) as process:
        while process.poll() is None and not (rows.exists() and rows.stat().st_size):
            time.sleep(0.05)
        for _ in range(2):  # as shells do
            process.send_signal(getattr(signal, name))
            time.sleep(0.02)
        result = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130
    assert (old.read_text(), (tmp_path / "page.html").exists()) == ("precious", False)
    assert len(rows.read_text().splitlines()) == 1 + 4 * result["games"]
    assert "</html>" in page.read_text(encoding="utf-8")


def test_windows_old_console_is_cleared_by_its_own_command(monkeypatch):
    ran, terminal = [], Terminal(Language("en"))
    terminal.console = SimpleNamespace(is_terminal=True, legacy_windows=True, file=io.StringIO())
    monkeypatch.setattr(subprocess, "run", lambda command, **_: ran.append(command))
    terminal.clear()
    assert (ran, terminal.console.file.getvalue()) == (["cls"], "")


def test_on_windows_an_invalid_argument_is_a_closed_pipe_only_at_a_pipe(monkeypatch, tmp_path):
    invalid, (reader, writer) = OSError(errno.EINVAL, "Invalid argument"), os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe, (tmp_path / "file").open("w") as file:
        for platform, output, error, closed in (
            ("win32", pipe, invalid, True),
            ("win32", pipe, OSError(errno.EINVAL, "Invalid argument", "a?.csv"), False),
            ("win32", file, invalid, False),
            ("linux", pipe, invalid, False),
        ):
            monkeypatch.setattr(streams, "sys", SimpleNamespace(platform=platform, stdout=output))
            assert streams.is_closed_pipe(error) is closed


@pytest.mark.parametrize(
    ("option", "sentence"),
    [
        ("--seed=x", "--seed needs a whole number, not 'x'."),
        ("--max-moves=0", "--max-moves needs a number in the range x>=1, not 0."),
        ("--effort=x", "--effort needs a number, not 'x'."),
        ("--debug=1", "--debug takes no value."),
    ],
)
def test_typers_complaints_are_in_our_words(option, sentence, engine, capsys):
    assert run(["check", "ludo", option], engine) == 2
    assert capsys.readouterr().err.startswith(sentence)
