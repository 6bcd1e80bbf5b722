"""The built wheels, installed in a new environment and used from another folder."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheels_play_outside_the_checkout(tmp_path):
    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, input="", capture_output=True, encoding="utf-8", env=env
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    for project in [ROOT, *ROOT.glob("plugins/*")]:
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", project)
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    run(*pip, "install", "--no-compile", *tmp_path.glob("dist/*.whl"))
    boardgame = scripts / "boardgame"

    for game, preset in [("lasvegas", "neutral"), ("ludo", "quick")]:
        played = run(boardgame, "play", game, "--preset", preset, "-pgreedy", "-prandom", "--json")
        assert json.loads(played)["over"]
    assert "castelo" in run(boardgame, "rules", "ludo", "--lang", "pt")
    assert "vaza" in run(boardgame, "rules", "hearts", "--lang", "pt")
    assert json.loads(run(boardgame, "play", "yacht", "-pgreedy", "--json"))["over"]
    assert "serve" in run(boardgame, "--help")
    run(boardgame, "new", "my-game")
    run(boardgame, "simulate", "ludo", "--games", "4", "--report", "report.html")
    (site,) = tmp_path.glob("env/**/site-packages")
    assert len(list(site.glob("boardgame*/py.typed"))) == 6
    for about in site.glob("boardgame*.dist-info"):
        assert (about / "licenses/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
        assert "engine" in about.name or "boardgame-engine<2," in (about / "METADATA").read_text()
    assert list(site.glob("boardgame_web/**/*.js"))

    run(*pip, "uninstall", "--yes", "boardgame-ludo", "boardgame-classics")
    assert [game["name"] for game in json.loads(run(boardgame, "games", "--json"))] == ["lasvegas"]
