"""The report opens with what was found, and claims nothing that could be chance."""

import re
from html import unescape
from math import comb
from pathlib import Path

import pytest

from boardgame.analysis.simulation.estimates import Share, z_for


@pytest.fixture
def report(simulate):
    def make(line):
        simulate("toss", "--seed", 1, *line.split(), "--report", "a.html", "--overwrite")
        page = Path("a.html").read_text(encoding="utf-8")
        opening = page[: page.index("<h2>")]
        return unescape(" ".join(re.findall('"finding">(.*?)</p>', opening))), page

    return make


def test_a_seats_advantage_is_found_and_equal_bots_are_not_compared(report):
    findings, page = report("--set ending=first --games 40")
    assert findings.startswith("Clearly above an even share of 25.0%: Seat 0 (starts) wins 100.0%.")
    assert "Which bot wins?" not in page
    assert page.count("<figure>") == 4


def test_equal_bots_are_charted_as_one(report):
    findings, page = report("-p rolling -p passing -p passing --games 30")
    assert "rolling wins 100.0%" in findings
    assert "No seat has a clear advantage" in findings
    assert re.findall('"row"><span>(.*?)<', page)[:2] == ["rolling", "passing (×2)"]


def test_a_grid_tells_which_key_matters(report):
    findings, page = report("--sweep faces=2,100 --sweep note=a,b --games 40")
    assert "clearly more with faces=100; note=a" in findings
    assert "than with faces=2; note=a" in findings
    assert "No clear difference comes from note alone" in findings
    assert 'class="heat"' in page


def test_what_says_nothing_is_left_out(report):
    findings, page = report("--players 1 --games 40")
    assert ">Wins<" not in page
    assert findings.startswith("The bots score")
    _, page = report("--sweep players=2,3,4 --games 12")
    assert "By player" not in page
    assert "No clear change" not in page


def test_a_sweep_of_few_games_asks_for_more(report):
    findings, _ = report("--sweep faces=2,100 --games 12")
    assert "Play at least 30" in findings
    assert "comes from faces alone" not in findings


def test_a_large_grid_of_mere_chance_has_no_finding(report):
    faces = ",".join(str(10**6 + 4099 * step) for step in range(10))
    findings, _ = report(f"--players 2 --sweep faces={faces} --sweep dice=fair --games 40")
    assert "learly" not in findings


@pytest.mark.parametrize(
    "line", ["--max-moves 1", "--max-moves 1 --sweep players=1,2", "--first 1"]
)
def test_few_games_show_nothing_clearly(report, line):
    findings, _ = report(f"--games 2 --set ending=first {line}")
    assert findings
    assert "learly" not in findings


@pytest.mark.parametrize(("games", "truth"), [(4, 0.25), (20, 0.25), (60, 0.1), (100, 0.5)])
def test_a_thousand_intervals_all_hold_95_times_in_100(games, truth):
    bounds = [Share(wins / games, games).bounds(z_for(1000)) for wins in range(games + 1)]
    missed = sum(
        comb(games, wins) * truth**wins * (1 - truth) ** (games - wins)
        for wins, (low, high) in enumerate(bounds)
        if not low <= truth <= high
    )
    assert 1000 * missed <= 0.05
