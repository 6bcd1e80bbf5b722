"""`boardgame dev`: what its runner does with a script, and the real command in a browser."""

import asyncio
import linecache
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from copy import deepcopy
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import boardgame_pig
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from boardgame import Engine
from boardgame.workers import Watchdog
from boardgame_web.serving.site import PAGE
from boardgame_web.serving.words import WORDS as TABLE_WORDS
from boardgame_web.workbench import rehearsal
from boardgame_web.workbench.runner import Runner
from boardgame_web.workbench.script import Script
from boardgame_web.workbench.watching import saves
from boardgame_web.workbench.words import WORDS
from tests.web.clients import step

PLAY = "        self.rolled = []\n        self.places[seat]"


class Author:
    """Edits hill_race.py, and talks to a runner in this process as the server would."""

    def __init__(self, game="hill-race", players=None):
        self.file = Path("hill_race.py")
        self.script = Script(game=game, players=players, config=None, seed=1)
        self.reload()

    def reload(self):
        self.runner = Runner()
        linecache.checkcache()  # as in the new process of a real reload
        return self.do("load", files=[str(self.file)], script=self.script)

    def edit(self, old, new):
        assert old in self.file.read_text()
        self.file.write_text(self.file.read_text().replace(old, new))
        return self.reload()

    def do(self, kind, /, eyes="turn", **parts):
        answer, shown = map(self.ask, [{"type": kind, **parts}, {"type": "show", "eyes": eyes}])
        self.script = answer.get("script", self.script)
        return SimpleNamespace(**shown, reply=answer.get("reply"))

    def ask(self, question):
        return deepcopy(self.runner.answer(deepcopy(question)))

    def play(self, *moves):
        for move in moves:
            shown = self.do("go", step=self.script.at)
            shown = self.do("move", seat=shown.moves[0]["seat"], played=shown.at, move=move)
        return shown


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(rehearsal, "new_seed", count().__next__)
    shutil.copy(Path(__file__).with_name("hill_race.py"), tmp_path)
    yield tmp_path
    sys.modules.pop("hill_race", None)


@pytest.fixture
def author(folder):
    author = Author()
    author.do("dice", faces=[6, 2, 3, 1])
    author.play("roll", "move 6", "roll", "move 3")
    return author


def test_the_state_is_shown_with_what_it_was_before_the_step(author):
    shown = author.do("go", step=4)
    assert (shown.before[0]["places"], shown.trees[0]["places"]) == ([6, 0], [6, 3])
    assert shown.events == [{"text": "Bip moves to 3.", "seats": None}]


def test_an_edit_plays_the_same_moves_with_the_same_dice_though_it_draws_more(author):
    shown = author.edit(PLAY, "        table.dice.roll(6)\n" + PLAY)
    assert (shown.at, shown.trees[0]["places"], shown.problem) == (4, [6, 3], "")


def test_a_move_that_no_longer_fits_stops_the_match_until_it_does(author):
    shown = author.edit("set(self.rolled))]", "set(self.rolled)) if face != 3]")
    assert (shown.at, shown.total) == (3, 4)
    assert 'Step 4, "move 3", no longer fits' in shown.problem
    assert "Legal moves: move 1" in shown.problem
    assert author.edit(" if face != 3]", "]").at == 4


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (PLAY, "        [][0]\n" + PLAY),
        ("        return cls(", "        [][0]\n        return cls("),
        ("        return View(", "        [][0]\n        return View("),
        ("    squares = [", "    [][0]\n    squares = ["),
        ("WIDTH = 10", "[][0]\nWIDTH = 10"),
        ("WIDTH = 10", "[][0])\nWIDTH = 10"),
    ],
)
def test_an_error_shows_the_authors_lines_alone_until_the_next_save(author, old, new):
    problem = author.edit(old, new).problem
    assert re.search(r'hill_race\.py", line \d+|line \d+ of "hill_race', problem)
    assert "[][0]" in problem
    assert "workbench" not in problem
    shown = author.edit(new, old)
    assert (shown.problem, shown.at) == ("", 4)


def test_a_script_takes_a_whole_set_and_is_reloaded_and_copied_in_mid_turn(folder):
    shutil.copy(Path(__file__).parents[2] / "docs/examples/cheat.py", "hill_race.py")
    author = Author("cheat", 3)
    cards = author.do("go", step=0).trees[0]["hands"][0][:2]
    shown = author.play(f"lay {'+'.join(cards)}")
    assert (shown.at, sorted(shown.trees[0]["laid"])) == (3, sorted(cards))
    assert shown.trees[1]["laid"] == [None, None]
    [line] = shown.waiting
    assert "await table.choose_first(" in line["code"]
    moved = author.edit("from typing", "\n\nfrom typing")
    assert (moved.problem, moved.waiting) == ("", [line | {"line": line["line"] + 2}])
    assert "choose_some" in author.do("go", step=1).waiting[0]["code"]
    shown = author.do("bots", kind="greedy", count=9)
    assert shown.at == shown.total >= 10
    exec(author.do("test").reply["source"], copied := {})
    copied[f"test_cheat_after_{shown.at}_steps"]()


def test_a_new_move_that_fails_is_tried_again_after_the_fix(author):
    author.edit("self.rolled = table", "assert self.places[1] == 0; self.rolled = table")
    assert "AssertionError" in author.play("roll").problem
    assert author.edit("assert self.places[1] == 0; ", "").at == 5


def test_only_another_move_drops_the_later_steps(author):
    author.do("go", step=1)
    assert author.play("move 6").total == 4
    author.do("go", step=1)
    shown = author.play("move 2")
    assert (shown.total, shown.trees[0]["places"]) == (2, [2, 0])


def test_dice_that_cannot_be_are_told(author):
    assert author.do("dice", faces=[0, None]).reply["type"] == "refused"
    author.do("dice", faces=[7, 5, 4])
    shown = author.play("roll")
    assert "cannot show 7" in shown.reply["text"]
    assert (shown.trees[0]["rolled"][1], shown.next_rolls) == (5, [4])


def test_bots_play_so_many_moves_or_until_a_word_is_legal(author, monkeypatch):
    assert author.do("bots", kind="random", count=6).at == 10
    author.edit('or ["roll"]', 'or ["roll"] + ["dance a+b"] * (self.places == [17, 17 + 5])')
    shown = author.do("until", kind="random", words="B")
    assert shown.trees[0]["places"] == [17, 22]
    monkeypatch.setattr(rehearsal, "BOTS_SECONDS", 0.05)
    author.edit("[17, 17 + 5]", "None")
    author.do("go", step=4)
    after = author.do("until", kind="random", words="fly")
    assert 'No move with "fly"' in after.reply["text"]
    assert (after.at, after.steps) == (4, shown.steps)


def test_chance_that_an_edit_adds_outlasts_a_search_that_finds_nothing(author, monkeypatch):
    deal = author.edit("places=[0] * table.seats", "places=table.dice.rolls(table.seats, 9)").trees
    monkeypatch.setattr(rehearsal, "BOTS_SECONDS", 0.1)
    assert author.do("until", kind="random", words="fly").trees == deal


def test_what_a_seat_is_told_twice_is_listed_twice(author):
    shown = author.edit(PLAY, '        table.tell(0, "Psst"); table.tell([0, 1], "Psst")\n' + PLAY)
    assert [event["seats"] for event in shown.events] == [None, [0, 1], [0]]


def test_each_seat_has_its_own_eyes_and_any_may_move(folder):
    author = Author("hearts")
    shown = author.do("go", step=0, eyes=2)
    assert shown.position["seat"] == 2
    assert shown.trees[4]["hand"] == shown.trees[0]["hands"][2]
    assert author.do("go", step=0, eyes="spectator").position["seat"] is None
    shown = author.do("move", seat=3, played=0, move=shown.moves[3]["moves"][0])
    assert [one["seat"] for one in shown.moves] == [0, 1, 2]
    assert [0] in [event["seats"] for event in author.do("bots", kind="random", count=3).events]


@pytest.mark.parametrize("game", ["hill-race", "hearts", "lasvegas"])
def test_the_copied_test_runs(folder, game):
    author = Author(game, 4)
    author.edit(
        "        return cls(", "        table.dice.shuffle([object(), 1])\n        return cls("
    )
    author.script.changes = {"lasvegas": ["rounds=2"]}.get(game, [])
    author.reload()
    author.do("bots", kind="random", count=9)
    author.do("forfeit", seat=1)
    author.do("bots", kind="random", count=9)
    source = author.do("test").reply["source"]
    assert ("RecordedDice" in source) == (game == "hill-race")
    exec(source, found := {})
    [test] = [value for name, value in found.items() if name.startswith("test_")]
    test()
    exec(source.replace("match.forfeit(1)", "pass"), found)
    with pytest.raises(Exception):  # noqa: B017
        found[test.__name__]()


def test_a_record_opens_as_far_as_it_fits(author):
    match = Engine(files=[author.file]).start("hill-race", ["Ana", "Bia"], first=1, seed=2)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0], "random"))
    match.save("m.jsonl")
    author.script = author.script.opening_record("m.jsonl")
    assert author.reload().position["result"]["verdict"] == str(match.verdict())
    assert author.edit('f"move {face}" for', 'f"go {face}" for').at == 1


def test_the_page_uses_the_words_that_it_is_sent_and_no_others():
    scripts = "".join(path.read_text("utf-8") for path in (PAGE / "workbench").glob("*.js"))
    assert set(re.findall(r'say\("(\w+)"', scripts)) <= {*WORDS, *TABLE_WORDS}
    assert [key for key in WORDS if f'"{key}"' not in scripts or key in TABLE_WORDS] == []


def test_code_that_never_returns_is_stopped_at_its_line(author):
    author.file.write_text("while True: pass\n")
    author.runner.watchdog = Watchdog(0.5, time.process_time)
    problem = author.do("load", files=[str(author.file)], script=author.script).problem
    assert "still running" in problem
    assert problem.endswith("while True: pass")


@pytest.mark.parametrize("body", ["table.dice.roll(6)", "pass"])
def test_an_endless_loop_in_a_move_is_the_games_own(author, body):
    author.file.write_text(
        author.file.read_text().replace(PLAY, f"        while True: {body}\n{PLAY}")
    )
    author.runner.watchdog = Watchdog(0.5, time.process_time)
    problem = author.do("load", files=[str(author.file)], script=author.script).problem
    assert 'Plugin "hill_race' in problem
    assert f"while True: {body}" in problem
    assert "web" not in problem.replace(str(Path.cwd()), "")


def test_a_new_match_after_a_record_has_the_games_own_settings(author):
    engine = Engine(files=[author.file])
    engine.start("hill-race", 3, first=2, setup={"goal": 7}).save("m.jsonl")
    author.script = author.script.opening_record("m.jsonl").opening_record("m.jsonl")
    assert author.reload().moves[0]["seat"] == 2
    shown = author.do("restart", players=2, eyes=2)
    assert (author.script.config, shown.position["seat"]) == (None, 0)


def test_a_configs_house_rules_last_through_a_reload_a_new_match_and_a_copied_test(folder):
    Path("house.yaml").write_text("house_rules: {turn_order: snake, dice: deck, scoring: lowest}")
    author = Author("pig", 2)
    shutil.copy(boardgame_pig.__file__, author.file)
    author.script.config = "house.yaml"
    author.reload()
    author.do("restart", players=3)
    for _ in range(36):
        shown = author.play("roll")
        if len(author.script.steps) == 20:
            author.reload()
    rolls = [draw["rolls"][0] for draws in author.script.chance for draw in draws]
    assert sorted(rolls) == sorted([1, 2, 3, 4, 5, 6] * 6)
    assert re.search("Snake.*From a deck.*Lowest wins", shown.game["rules"], re.DOTALL)
    match = author.runner.inspection.match
    assert type(match.plan.fresh_dice(Random())).__name__ == "DeckDice"
    source = author.do("test").reply["source"]
    assert 'turn_order="snake"' in source and 'scoring="lowest"' in source
    exec(source, found := {})
    found["test_pig_after_36_steps"]()


def test_a_record_keeps_its_house_rules_though_the_game_has_since_fixed_one(author):
    Engine(files=[author.file]).start("hill-race", 2, scoring="lowest", dice="deck").save("m.jsonl")
    author.script = author.script.opening_record("m.jsonl")
    rules = author.edit("rules=", 'fixed=("scoring",), rules=').game["rules"]
    assert "From a deck" in rules and "Lowest wins" in rules
    assert "Lowest wins" not in author.do("restart", players=2).game["rules"]


def test_fair_dice_stand_in_for_those_that_a_person_must_roll(author):
    author.script = author.script.afresh(2)
    author.script.changes = ["house_rules.dice=typed"]
    author.reload()
    assert (author.play("roll").at, author.runner.inspection.match.plan.dice) == (1, "fair")


def test_a_test_copied_at_a_failing_move_fails_there_from_any_folder(author, monkeypatch):
    author.edit(PLAY, "        [][0]\n" + PLAY)
    exec(author.do("test").reply["source"], found := {})
    monkeypatch.chdir(Path.cwd().parent)
    with pytest.raises(IndexError):
        found["test_hill_race_after_2_steps"]()


def test_an_observer_hears_each_event_once_though_the_match_is_played_again(folder, capsys):
    with Path("hill_race.py").open("a") as file:
        file.write(
            "from boardgame import Observer\n@hookimpl\n"
            "def boardgame_observers(): return [Observer('ear', print)]\n"
        )
    author = Author()
    author.do("bots", kind="random", count=6)
    author.do("go", step=2)
    author.reload()
    author.do("go", step=6)
    events = author.runner.inspection.match.events(None)
    assert capsys.readouterr().out.splitlines() == list(map(str, events)) != []


def test_saves_are_noticed_in_a_folder_made_anew_and_beside_any_name(tmp_path):
    async def watch():
        watching = saves([str(folder := tmp_path / "game")])
        for name in (b"caf\xe9.py", b"game.py", b"game.py"):
            noticed = asyncio.ensure_future(anext(watching))
            while not noticed.done():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                (folder / os.fsdecode(name)).write_text("")
                await asyncio.wait([noticed], timeout=1)
            assert noticed.result() is None

    asyncio.run(asyncio.wait_for(watch(), 60))


@pytest.fixture
def dev(folder):
    with ExitStack() as ending:

        def start(*arguments):
            line = [sys.executable, "-m", "boardgame_cli", "dev", "--port", "0", *arguments]
            process = ending.enter_context(
                subprocess.Popen(line, stdout=subprocess.PIPE, text=True)
            )
            ending.callback(process.terminate)
            return re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]

        yield start


def status_of(url, data=None, **headers):
    try:
        with urlopen(Request(url, data, headers)) as response:
            return response.status
    except HTTPError as error:
        with error:
            return error.code


def test_an_author_works_in_a_browser(dev, browse, folder):
    game, picture, settings = map(Path, ("hill_race.py", "art/a.svg", "setup.yaml"))
    picture.parent.mkdir()
    picture.write_text(svg := '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>')
    settings.write_text("goal: 12")
    named = 'draw=draw, assets=Path("art").resolve(), defaults=Path("setup.yaml").resolve(),'
    source = game.read_text().replace("draw=draw,", named)
    source = source.replace("Piece(seat=player)", 'Piece(seat=player, image="a.svg")')
    game.write_text(source := "from pathlib import Path\n" + source)
    url = dev("hill-race", "--plugin", "hill_race.py")
    page = browse(url, viewport={"width": 1400, "height": 800})

    page.wait_for_selector(".match[data-played]")
    page.fill("[name=dice]", "6, 2")
    page.press("[name=dice]", "Enter")
    page.click(".scene .lit")
    page.click(".playable >> text=move 6")
    expect(page.locator(".leaf.changed").first).to_have_text("places[6, 0]was [0, 0]")

    game.write_text(source.replace(PLAY, "        [][0]\n" + PLAY))
    expect(page.locator(".problem")).to_contain_text("[][0]")
    expect(page.locator(".step")).to_have_text("Step 1 of 2")
    game.write_text(source)
    expect(page.locator(".problem")).to_be_hidden()
    expect(page.locator(".step")).to_have_text("Step 2 of 2")
    settings.write_text("goal: 6")
    expect(page.locator(".result")).to_contain_text("Astro wins.")
    picture.write_text(svg.replace("7", "9"))
    page.wait_for_selector("img.picture")
    while page.locator("img.picture").first.evaluate("picture => picture.naturalWidth") != 9:
        assert time.time() < picture.stat().st_mtime + 30

    page.set_input_files("[type=file]", game)
    expect(page.locator("#notice")).to_contain_text('"hill_race.py" is not a record')
    Engine(files=[game]).start("hill-race", ["<b>Ana", "Bia", "Cid"]).save("m.jsonl")
    page.set_input_files("[type=file]", "m.jsonl")
    page.select_option("[name=eyes]", label="2 · Cid")
    expect(page.locator(".prompt")).to_contain_text("<b>Ana")

    assert status_of(f"{url}/dev/words", Host="example.org") == 403
    assert status_of(f"{url}/dev/record", b"", Origin="http://example.org") == 403
    assert status_of(f"{url}/dev/1/pictures/../hill_race.py") == 404
    with pytest.raises(InvalidStatus):
        connect(url.replace("http", "ws") + "/dev/socket", origin="http://example.org")


def test_serve_has_none_of_its_routes_and_gives_a_file_to_its_bots(serve, folder):
    server = serve(Engine([], files=["hill_race.py"]))
    for path in ("/dev/words", "/dev/1", "/dev/record", "/page/workbench/main.js"):
        assert status_of(server.url + path) == 404
    Path("hill_race.py").unlink()
    [ana] = server.begin("hill-race", 1, ["greedy"])
    while ana.position["played"] < 12:
        step([ana]) if ana.position["moves"] else ana.until("position")
    assert server.record(ana.code).read_text().count('"seat": 1') >= 6
