"""A program at the server's tables."""

import shlex
import sys


def test_a_program_that_its_host_names_plays_and_its_faults_are_told(serve, engine):
    hangs = shlex.join([sys.executable, "-Sc", "import time; time.sleep(99)"])
    server = serve(engine.with_programs([f"slow={hangs}"], 0.5), bot_thinking=0.4)
    (ana,) = server.begin("lasvegas", people=1, bots=["slow"])
    ana.move("roll")
    ana.until("position", lambda _: ana.position["played"] == 1)
    ana.move(ana.position["moves"][0]["move"])
    assert ana.until("notice")["text"].endswith(": it did not answer in time.")
    ana.until("position", lambda _: ana.position["played"] == 4)
