"""Programs as bots: the good, the unruly, and their end."""

import json
import shlex
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import psutil
import pytest

import boardgame
from tests.web.clients import wait_until

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
PYTHON = [sys.executable, "-Su"]
FIRST = "first=" + shlex.join([*PYTHON, str(EXAMPLES / "first_move.py")])
WRONG = "wrong=" + shlex.join([*PYTHON, "-c", "for _ in open(0): print('what')"])
SHORT = ["lasvegas", "--set", "rounds=1", "--seed", 1]


def source(each):
    return (
        "import json, os, subprocess, sys, time\n"
        "for n, line in enumerate(sys.stdin):\n"
        f"    asked = json.loads(line); move = asked['moves'][-1]; {each}"
    )


def outcomes(engine, code, seconds=30):
    """Ask a program three choices. Each gives "right", "wrong", or the reason for a fault."""
    bot, found = boardgame.program(*PYTHON, "-c", code, seconds=seconds), []
    for seed in range(3):
        match = engine.start("lasvegas", 2, seed=seed)
        match.play(0, "roll")
        move = bot(decision := match.decision(0))
        assert move in decision.moves
        verdict = "right" if move == decision.moves[-1] else "wrong"
        found.append(str(decision.fault.facts["why"]) if decision.fault else verdict)
    bot.close()
    return found


RIGHT, NONE, ENDED = "right", "it gave no legal move", "it ended, or flooded its output"


@pytest.mark.parametrize(
    ("each", "expected"),
    [
        ("print(move.title() if n < 2 else '')", [RIGHT, RIGHT, NONE]),
        ("print(move if 'what' in asked.get('error', '') else 'what')", [RIGHT] * 3),
        (r"os.write(1, b'\xff\0\xfe\n')", [NONE] * 3),
        (r"os.write(1, (move + '\n1\n2\n').encode())", [RIGHT] * 3),
        (r"os.write(1, b'Hmm\nWell\n'); time.sleep(0.1); print(move)", [RIGHT] * 3),
        ("sys.exit() if n else print(move)", [RIGHT, ENDED, RIGHT]),
        ("[os.write(1, b'x' * 9999) for _ in iter(int, 1)]", [ENDED] * 3),
        ("os.write(2, b'x' * 2_000_000); print(move)", [RIGHT] * 3),
    ],
)
def test_an_unruly_program_costs_only_its_own_moves(engine, each, expected, capfd):
    assert outcomes(engine, source(each)) == expected
    assert len(capfd.readouterr().err) < 1_200_000


def test_a_late_answer_is_not_taken_for_the_next_choice(engine):
    late = source("time.sleep(0.3); print(move)")
    assert outcomes(engine, late, 0.2) == ["it did not answer in time"] * 3


def test_a_program_that_never_reads_blocks_nothing(engine):
    assert set(outcomes(engine, "while 1: print('what')")) <= {NONE, ENDED}


@pytest.mark.parametrize("workers", [1, 2])
def test_results_count_the_faults(command, workers):
    flags = [*SHORT, "--program", FIRST, "--program", WRONG, "-p", "first", "-p", "wrong"]
    flags += ["--games", 2, "--workers", workers]
    first, wrong = json.loads(command("simulate", *flags, "--json").stdout)["players"]
    assert wrong["faults"] > 0 == first["faults"]
    done = command("tournament", *flags)
    assert "wrong had" in done.stdout + done.stderr
    assert "first had" not in done.stdout + done.stderr


def test_a_table_tells_a_fault_and_its_record_names_no_command(command, tmp_path):
    seats = ["-p", "Bo=wrong", "-p", "Ana=human", "--save", "match.jsonl"]
    done = command("play", *SHORT, "--program", WRONG, *seats)
    assert "A random move was made for Bo: it gave no legal move." in done.stderr
    assert "--program" in done.stdout
    assert "print" not in (tmp_path / "match.jsonl").read_text()
    assert boardgame.load(tmp_path / "match.jsonl").kinds == ("wrong", "human")
    assert "Ana" in command("resume", "match.jsonl", "--program", WRONG).stdout


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("x=./missing", "cannot be started"),
        ("x=/", "cannot be started"),
        ("x=", "takes a short name"),
        ("x='open", "takes a short name"),
        ("a:b=true", "takes a short name"),
        ("greedy=true", "already"),
    ],
)
def test_a_bad_command_is_refused_at_once(engine, given, words):
    with pytest.raises(boardgame.InputError, match=words):
        engine.with_programs([given])


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize("workers", [1, 2])
def test_a_program_and_its_children_end_with_a_command_that_is_killed(tmp_path, workers):
    child = "open('up', 'w'); import time; time.sleep(99)"
    hangs = source(f"subprocess.run([sys.executable, '-Sc', {child!r}])")
    flags = ["--program", "x=" + shlex.join([*PYTHON, "-c", hangs])]
    line = [sys.executable, "-m", "boardgame_cli", "simulate", "lasvegas", "-p", "x", "-p", "x"]
    with subprocess.Popen([*line, *flags, "--workers", str(workers)], cwd=tmp_path) as parent:
        try:
            wait_until((tmp_path / "up").exists)
            family = psutil.Process(parent.pid).children(recursive=True)
        finally:
            parent.kill()
    assert len(family) >= 3
    wait_until(lambda: all(map(has_ended, family)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_language_model_is_asked_in_words(engine):
    prompts = []

    class Stub(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            prompts.append(asked["messages"][0]["content"])
            reply = "Hmm.\nLet me think." if len(prompts) == 1 else "Place 6\n"
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}]}).encode())

    match = engine.start("lasvegas", 2, seed=0)
    match.play(0, "roll")
    with HTTPServer(("127.0.0.1", 0), Stub) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        bot = boardgame.program(sys.executable, EXAMPLES / "ask_model.py", url, "stub")
        assert match.think(0, bot) == "place 6"
        server.shutdown()
    assert match.decision(0).text() in prompts[0]
    assert "is not one of your moves" in prompts[1]
