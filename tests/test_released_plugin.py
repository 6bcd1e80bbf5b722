"""A plugin written for version 1.0 still works. Never edit or reformat `released/`."""

import os
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(autouse=True)
def released_lanterns(install, monkeypatch):
    """For child processes alone, since today's example has the same import name."""
    site = install("lanterns")
    monkeypatch.setenv("PYTHONPATH", f"{site}{os.pathsep}{RELEASED}")


def test_it_passes_the_check(command):
    report = command("check", "lanterns", "--effort", 0.05).stdout
    assert "Lanterns kept every promise" in report
    assert "Warning" not in report


def test_it_plays_in_the_line_mode(command):
    seats = ["-p", "Ana=human", "-p", "Bia=greedy"]
    moves = "".join(f"hang {lantern}\n" for lantern in range(1, 61))  # one in hand is accepted
    shown = command("play", "lanterns", *seats, "--seed", 1, typed=moves * 30).stdout
    assert "Garlands: 0 of 6" in shown
    assert "Ana hangs" in shown
    assert "Bia hangs" in shown
    assert "boardgame resume" not in shown, "the match was played to its end"
