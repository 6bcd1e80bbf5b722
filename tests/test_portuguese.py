"""Our catalogues are whole and current, and the language changes the words alone."""

import json
import re
import shutil
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import boardgame
from boardgame import Language
from boardgame.languages.extraction import needs_translating
from boardgame_cli.commands.translating import words_of
from boardgame_cli.main import run

PACKAGES = [
    "boardgame",
    "boardgame_cli",
    "boardgame_classics",
    "boardgame_lasvegas",
    "boardgame_ludo",
    "boardgame_web",
]
ANY_MOVE = "\n1\n2\n3\n4\n5\n6\n" * 400


def folder_of(package):
    return Path(import_module(package).__file__).parent


def catalogue_of(package):
    with (folder_of(package) / "locale" / "pt.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def placeholders(template):
    """Each field with its format. Words that agree with a number are each language's own."""
    gaps = [(name, form) for _, name, form, _ in Formatter().parse(template) if name is not None]
    return {gap for gap in gaps if "|" not in gap[1]}, {name for name, _ in gaps}


@pytest.mark.parametrize("package", PACKAGES)
def test_no_translation_is_missing_or_stale(package):
    """Fix it with `boardgame translate PACKAGE pt`."""
    catalogue = catalogue_of(package)
    done = {message.id for message in catalogue if message.id and message.string}
    assert done == set(needs_translating(words_of(boardgame.Engine(), package)))
    assert [message.id for message in catalogue if message.id and message.fuzzy] == []
    assert list(catalogue.obsolete) == []


@pytest.mark.parametrize("package", PACKAGES)
def test_a_translation_has_the_placeholders_of_its_original(package):
    for message in catalogue_of(package):
        if message.id:
            assert placeholders(message.string) == placeholders(message.id), message.id


@pytest.mark.parametrize(
    "line",
    [
        "play lasvegas --preset neutral --players 4 --seed 1",
        "play ludo --preset quick --seed 1",
        "play ludo --preset classic -p greedy -p random --seed 1",
        "rules lasvegas",
        "setup ludo",
        "setup lasvegas --set rounds=x --set notes=[1] --set minimun=1",
        "simulate ludo --games 3 --workers 1 --report page.html",
        "play --help",
        "--help",
    ],
)
def test_all_that_is_said_is_found_in_a_catalogue(line, monkeypatch, tmp_path):
    asked, translate = set(), Language._translate
    monkeypatch.setattr(
        Language, "_translate", lambda s, text: asked.add(text) or translate(s, text)
    )
    monkeypatch.chdir(tmp_path)
    Path("typed").write_text("ajuda\nregras\ncolocar 9\n\ndica\ndesfazer\n" + ANY_MOVE)
    with Path("typed").open() as typed:
        monkeypatch.setattr("sys.stdin", typed)
        run([*line.split(), "--lang", "pt"])
    known = {message.id for package in PACKAGES for message in catalogue_of(package)}
    assert len(asked) > 5
    assert set(needs_translating(asked)) - known == set()


@pytest.mark.parametrize(
    ("env", "is_portuguese"),
    [
        ({"LANG": "pt_BR.UTF-8"}, True),
        ({"LANG": "pt_BR.UTF-8", "LC_ALL": "C"}, False),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "pt_PT"}, True),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "pt"}, True),
        ({"LANGUAGE": "de:pt_BR:en", "LC_ALL": "en_US"}, True),
        ({"LANGUAGE": "en:pt", "LANG": "pt_BR"}, False),
        ({"LANG": "de_DE"}, False),
    ],
)
def test_the_language_is_the_systems_installed_or_not(env, is_portuguese, monkeypatch, capsys):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    run(["games"])
    assert ("jogadores" in capsys.readouterr().out) == is_portuguese
    run(["games", "--lang", "en"])
    assert "players" in capsys.readouterr().out


def test_it_speaks_the_players_words(command):
    vegas = command("play", "lasvegas", "--lang", "pt", "--seed", 1, typed=ANY_MOVE).stdout
    for word in ("Cassino 1", "notas", "Rodada", "dados", "carta de jogador inicial", "$50.000"):
        assert word in vegas
    assert ("Jogador 1" in vegas, "Player" in vegas) == (True, False)
    ludo = command("rules", "ludo", "--lang", "pt").stdout
    assert all(word in ludo for word in ("peça", "casa inicial", "castelo", "reta final"))


def test_moves_typed_in_either_language_make_the_same_record(command, tmp_path):
    typed = {"en": "roll\nplace 2\nquit\n", "pt": "Rolar\ncolocar 2\nsair\n"}
    for code, moves in typed.items():
        command("play", "lasvegas", "--seed", 1, "--lang", code, "--save", code, typed=moves)
    assert (tmp_path / "en").read_bytes() == (tmp_path / "pt").read_bytes()
    assert "Player 1 places 4 dice on casino 2." in command("replay", "pt").stdout
    assert "coloca 4 dados no cassino 2." in command("replay", "en", "--lang", "pt").stdout


@pytest.mark.parametrize("line", ["games", "setup ludo", "play ludo -p random -p greedy --seed 1"])
def test_json_is_the_same_in_every_language(command, line):
    english, portuguese = (command(*line.split(), "--json", "--lang", c) for c in ("en", "pt"))
    assert json.loads(english.stdout) == json.loads(portuguese.stdout)


def test_a_plugin_shows_its_own_words_until_it_has_a_catalogue(command, install, tmp_path):
    site = install("pig")
    shutil.copytree(folder_of("boardgame_pig"), site / "boardgame_pig")
    play = ("play", "pig", "-p", "Ana=random", "-p", "random", "--set", "target=9", "--seed", 1)
    shown = command(*play, "--lang", "pt").stdout
    assert ("Ana rolls" in shown, "vence." in shown) == (True, True)

    assert "Left to translate: 7" in command("translate", "boardgame_pig", "es").stdout
    file = site / "boardgame_pig" / "locale" / "es.po"
    text = file.read_text("utf-8")
    file.write_text(re.sub(r'(rolls {face}."\nmsgstr) ""', r'\1 "{seat:name} saca {face}."', text))
    assert "Left to translate: 6" in command("translate", "boardgame_pig", "es").stdout
    assert "Ana saca" in command(*play, "--lang", "es").stdout
