"""A new match refuses a name that cannot be seen or told apart. A stored one keeps it."""

import json

import pytest

from boardgame import InputError, Language, clean_name
from boardgame.hosting import free_name
from boardgame_cli.table.session import Session
from boardgame_web.tables.roster import Roster, Ticket

UNSEEN = ["\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\ufe0f", "\u0301\u0301", "\u034f \u17b4"]
TWINS = [
    ("A B", "A \u200b B"),
    ("A B", "A \ufe0f B"),
    ("Ana", "Ana\u3164"),
    ("Ana", "A\u200dna"),
    ("Ana", "An\U000e0101a"),
    ("Ana", "\uff21\uff4e\uff41"),
    ("Ana", "\U0001d400na"),
    ("Ana", "\u0410n\u0430"),
    ("Tom", "\u03a4\u039f\u039c"),
    ("Ian", "\u0406an"),
    ("Zoë", "Zo\u0451"),
    ("José", "Jose\u200b\u0301"),
    ("Bia", "Bi\u0307a"),
    ("O'Neil", "O\u2019Neil"),
]


@pytest.mark.parametrize("name", UNSEEN)
def test_a_name_must_be_seen(engine, name):
    with pytest.raises(InputError, match="cannot be seen"):
        engine.start("lasvegas", ["Ana", name])


@pytest.mark.parametrize("names", TWINS)
def test_twins_are_refused_wherever_a_match_is_seated(engine, names):
    table = Roster(
        game="ludo", preset=None, settings={}, turn_seconds=0, seats=[Ticket("human")] * 2
    )
    table.sit(names[0], "red")
    for seat in (
        lambda: engine.start("lasvegas", names),
        lambda: engine.simulate("lasvegas", [f"{name}=random" for name in names]),
        lambda: table.sit(names[1], "blue"),
    ):
        with pytest.raises(InputError, match=r"called|looks the same"):
            seat()


def test_real_names_stay_as_they_are():
    names = ["Anna", "Анна", "Άννα", "José", "Jose", "Ian", "Lan", "李明", "민수", "अनु", "अनू"]
    names += ["علی\u200cمحمد", "👩\u200d💻", "👩", "❤\ufe0f", "🇧🇷", "👍🏽", "👍", "?"]
    assert [clean_name(name, names[:seat]) for seat, name in enumerate(names)] == names


def test_a_bot_takes_no_name_that_looks_like_a_person_s():
    assert free_name("random", 1, ["\u0410stro"]) == "Bip"


def test_a_record_with_such_names_opens_and_has_a_rematch(engine, tmp_path):
    names, path = ["\u3164", "A B", "A  B", "Ana", "\u0410na"], tmp_path / "old.jsonl"
    engine.start("lasvegas", 5).save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"players": names}) + "\n")
    match = engine.load(path)
    rematch = Session(engine, match, Language("en"), 100).rematch(input)
    rematch.close()
    assert list(match.names) == list(rematch.match.names) == names


def test_the_command_refuses_them(command):
    done = command("play", "ludo", "-p", "Ana=human", "-p", "\u0410na=human", status=2)
    assert "looks the same" in done.stderr
