import csv
import re
from html.parser import HTMLParser
from pathlib import Path
from statistics import fmean

import pytest

from boardgame_cli.statistics.sweeping import read_sweep

NAMES = ["=SUM(A1)", "</script><!--<img src=x>", '[/x] "a", {b}', "@Zoë"]
NAMED = [word for name in NAMES for word in ("-p", f"{name}=random")]


def read_csv(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8").splitlines()))


class Page(HTMLParser):
    def __init__(self, name):
        super().__init__()
        self.tags, self.attributes, self.texts = [], {}, []
        self.feed(Path(name).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= dict(attrs)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_summary_says_who_stands_out(simulate):
    out, _ = simulate(
        "toss",
        *["-p", "rolling", "--players", 4, "--set", "ending=first"],
        "--games",
        100,
        "--seed",
        7,
    )
    assert "Toss: 100 games, seed 7" in out
    assert re.search(r"Seat 0 \(starts\) +100.0% +96.3% - 100.0%", out)
    players, seats = out.split("\n\n")[1:3]
    assert "could be chance" in players
    assert "Clearly above an even share of 25.0%: Seat 0 (starts)." in seats


def test_unfinished_games_and_uneven_seating_are_told(simulate):
    out, _ = simulate(
        *["toss", "-p", "rolling", "--players", 4],
        "--max-moves",
        2,
        "--games",
        5,
        "--csv",
        "a.csv",
        "--report",
        "a.html",
    )
    assert "5 games were unfinished after 2 moves" in out
    assert "a multiple of 4 games" in out
    assert {(r["finished"], r["rank"], r["won"]) for r in read_csv("a.csv")} == {("0", "", "0.0")}


@pytest.mark.parametrize("sweep", [[], ["--sweep", "faces=2,6"]])
def test_the_json_has_the_same_keys_with_a_sweep(simulate, sweep):
    results, _ = simulate("toss", "--games", 8, "--json", *sweep)
    for part in [results, *results["sweep"]]:
        assert set(part) == {
            *["game", "seed", "setup", "change", "games", "moves", "seconds", "unfinished", "ties"],
            *["nobody_won", "length", "players", "seats", "sweep", "partial", "compiled", "teams"],
            *["turn_order", "dice", "scoring", "opening", "openings", "repeated", "differences"],
        }
        for showing in part["players"] + part["seats"]:
            assert list(showing) == ["name", "win_rate", "low", "high", "scores", "faults"]
    assert [part["setup"]["faces"] for part in results["sweep"]] == ([2, 6] if sweep else [])


def test_the_options_reach_the_games(simulate, engine):
    Path("mine.yaml").write_text("rounds: 1")
    simulate(
        *["lasvegas", "-p", "Ana=random", "--players", 3, "--first", "ana", "--preset", "neutral"],
        *["--config", "mine.yaml", "--set", "casinos=4", "--turn-order", "counterclockwise"],
        *["--dice", "deck", "--scoring", "lowest", "--record", 2, "--save", "two.jsonl"],
    )
    match = engine.load("two.jsonl")
    plan = match.plan
    assert (match.names, plan.first) == (("greedy 2", "Ana", "greedy 1"), 1)
    assert match.setup == engine.setup("lasvegas", {"rounds": 1, "casinos": 4}, preset="neutral")
    assert (plan.turn_order.name, plan.dice) == ("counterclockwise", "deck")
    assert plan.scoring.name == "lowest"


def test_the_csv_the_json_and_a_record_agree(simulate, engine):
    run = ["lasvegas", "-p", "greedy", "-p", "random", "--games", 6, "--seed", 1]
    results, _ = simulate(*run, "--csv", "a.csv", "--json")
    rows = read_csv("a.csv")
    assert [(int(r["game"]), int(r["seat"])) for r in rows] == [
        (game, seat) for game in range(1, 7) for seat in range(2)
    ]
    for player in results["players"]:
        assert player["win_rate"] == fmean(
            float(r["won"]) for r in rows if r["player"] == player["name"]
        )
    out, err = simulate(*run, "--record", 4)
    assert not out
    assert "boardgame replay lasvegas-seed-1-game-4.jsonl" in err
    standings = sorted(
        engine.load("lasvegas-seed-1-game-4.jsonl").standings(), key=lambda s: s.seat
    )
    assert [(s.name, s.score) for s in standings] == [
        (r["player"], (int(r["score"]), int(r["score_2"]))) for r in rows[6:8]
    ]


def test_the_csv_is_the_same_on_any_number_of_workers(simulate):
    for workers in (1, 2):
        run = ["toss", "--games", 300, "--seed", 1, "--sweep", "faces=2,6"]
        simulate(*run, "--workers", workers, "--csv", f"{workers}.csv")
    assert read_csv("1.csv") == read_csv("2.csv")
    assert [row["change"] for row in read_csv("1.csv")[:8]] == ["faces=2"] * 4 + ["faces=6"] * 4


def test_names_stay_text_and_the_page_loads_nothing(simulate):
    sweep = "note=<b>,</svg><script>"
    out, _ = simulate(
        "toss", *NAMED, "--games", 4, "--sweep", sweep, "--csv", "a.csv", "--report", "a.html"
    )
    assert [row["player"] for row in read_csv("a.csv")[:4]] == ["'=SUM(A1)", *NAMES[1:3], "'@Zoë"]
    page = Page("a.html")
    assert all(name in out and name in page.texts for name in NAMES)
    assert {"<b>", "</svg><script>"} <= set(page.texts)
    assert not {"script", "img", "b", "link"} & set(page.tags)
    assert not {"src", "href", "xlink:href"} & set(page.attributes)
    assert not re.search(r"url\(|@import", "".join(page.texts))


@pytest.mark.parametrize("ending", ["score", "tie", "nobody"])
def test_one_solo_game_makes_a_page(simulate, ending):
    simulate(
        "toss", "--players", 1, "--games", 1, "--set", f"ending={ending}", "--report", "a.html"
    )
    assert Page("a.html").tags.count("figure") == 2  # scores and lengths


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("k=1, 2,3", ["1", "2", "3"]),
        ("k=100,200,300", ["100", "200", "300"]),
        ("k=10,0,0.5", ["10", "0", "0.5"]),
        ("k=[1,6],[],[6]", ["[1,6]", "[]", "[6]"]),
        ("k={1: 2, 3: 4},{5: [6,7]}", ["{1: 2, 3: 4}", "{5: [6,7]}"]),
        ("k=\"a,b\",it's,Ana's", ['"a,b"', "it's", "Ana's"]),
    ],
)
def test_a_sweeps_commas_only_separate_values(text, values):
    assert read_sweep([text]) == {"k": values}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--sweep minimum=50,000", "Write 50000."),
        ("--sweep minimum=20000,$50,000", "Write $50000."),
        ("--sweep minimum", "KEY=A,B,C"),
        ("--sweep minimum=1,,2", "no empty value"),
        ("--sweep minimun=1,2", 'Did you mean "minimum"'),
        ("--sweep rounds=1,many", "many"),
        ("--sweep rounds=1,2 --sweep rounds=3,4", "swept twice"),
        ("--sweep rounds=1,2 --sweep Rounds=3,4", "is also given"),
        ("--sweep rounds=1,2 --set ROUNDS:3", "is also given"),
        ("--sweep players=2,3 --players 4", "is also given"),
        ("--sweep dice=fair,deck --dice fair", "is also given"),
        ("--sweep preset=none,neutral --preset neutral", "is also given"),
        ("-p human -p random", "every player is a bot"),
        ("-p gredy -p random", 'Did you mean "greedy"'),
        ("-p random -p random -p random --players 2", "Leave --players out"),
        ("--players 0", "2-5 players"),
        ("--record 9 --games 8", "no game 9"),
        ("--record 1 --sweep rounds=1,2", "--set KEY=VALUE"),
        ("--save a.jsonl", "--record NUMBER"),
        ("--csv a --report ./a", "a file of their own"),
        ("--csv a.csv --report missing/a.html", "cannot be written"),
        ("--csv . --overwrite", "is a folder"),
        ("--csv a.csv --workers 9999", "from 1 to 512"),
    ],
)
def test_a_wrong_call_is_refused_with_the_fix_and_leaves_no_file(simulate, arguments, words):
    out, err = simulate("lasvegas", *arguments.split(), status=2)
    assert words in err
    assert not out
    assert not list(Path().iterdir())


def test_typed_dice_are_refused(command):
    assert "other dice" in command("simulate", "ludo", "--dice", "typed", status=2).stderr


@pytest.mark.parametrize(
    "flags", [["--csv"], ["--report"], ["--record", 1, "--overwrite", "--save"]]
)
def test_a_file_that_exists_is_refused_before_the_run(simulate, flags):
    Path("mine").write_text("precious")
    _, err = simulate("toss", "--games", 10**12, *flags, "mine", status=2)
    assert "already exists" in err
    assert Path("mine").read_text() == "precious"


def test_a_file_is_overwritten_only_by_a_run_that_gave_results(simulate):
    Path("mine").write_text("precious")
    run = ["toss", "--seed", 4, "--csv", "mine", "--overwrite"]
    for copy in ("", "-2"):
        _, err = simulate(*run, "--set", "fault=raise", status=1)
        number = re.match(r"Game (\d+) of seed 4 failed", err)[1]
        assert f'"toss-seed-4-game-{number}{copy}.jsonl"' in err
        assert "in misbehave" in err
    assert Path("mine").read_text() == "precious"
    simulate(*run, "--games", 2)
    assert len(read_csv("mine")) == 8
    assert len(list(Path().iterdir())) == 3
