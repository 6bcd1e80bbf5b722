"""Catalogues as editors save them, and codes with scripts and regions."""

import sys
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from boardgame import InputError, Language, SaveError
from boardgame.languages.extraction import update_catalogue

NUMBERS = count()


def po(text, charset="utf-8", source="Hello"):
    header = f'"Language: pt\\n"\n"Content-Type: text/plain; charset={charset}\\n"'
    return f'msgid ""\nmsgstr ""\n{header}\n\nmsgid "{source}"\nmsgstr "{text}"\n'


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Makes a package with these files in its `locale` folder, and gives its name."""

    def make(files):
        (tmp_path / "locale").mkdir()
        for file, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            (tmp_path / "locale" / file).write_bytes(data)
        name = f"package_{next(NUMBERS)}"
        monkeypatch.setitem(sys.modules, name, SimpleNamespace(__path__=[str(tmp_path)]))
        return name

    return make


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "named"),
    [
        ("utf-8-sig", "utf-8"),
        ("utf-16", "utf-8"),
        ("utf-16-be", "UTF-16"),
        ("cp1252", "utf-8"),
        ("mac-roman", "macintosh"),
        ("utf-8", "ISO-8859-1"),
        ("cp1252", "CHARSET"),
    ],
)
def test_a_catalogue_is_read_as_saved(package, tmp_path, encoding, named, end):
    name = package({"pt.po": po("Olá", named).replace("\n", end).encode(encoding)})
    assert [Language("pt", name).say(text) for text in ("Hello", "")] == ["Olá", ""]
    path, left = update_catalogue(tmp_path, "pt", ["Hello"])
    assert (left, "Olá" in path.read_text("utf-8")) == (0, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(po("Olá")[:-2], "line 7"), (b"\x89PNG\xff", "line 1"), (po("a" * 1_000_000), "1 MB")],
    ids=["quote", "picture", "large"],
)
def test_a_broken_one_is_named_once_and_stops_nothing(package, tmp_path, caplog, content, cause):
    name = package({"pt.po": content})
    for code in ("pt", "pt_BR"):
        assert [Language(code, name).say(text) for text in ("Hello", "red")] == [
            "Hello",
            "vermelho",
        ]
    [warning] = caplog.messages
    assert "pt.po" in warning and cause in warning
    with pytest.raises(InputError, match=cause):
        update_catalogue(tmp_path, "pt", ["Hello"])


@pytest.mark.parametrize("wrong", ["{n:nome}", "{n.x}", "{m}"])
def test_a_translation_that_cannot_be_filled_in_gives_the_original(package, wrong):
    name = package({"pt.po": po(wrong, source="Got {n}")})
    assert Language("pt", name).say("Got {n}", n=3) == "Got 3"


@pytest.mark.parametrize(
    ("asked", "file"),
    [
        ("zh_CN.UTF-8", "zh_Hans"),
        ("zh-hans-cn", "zh_Hans"),
        ("zh", "zh_Hans"),
        ("zh-Hant", "zh_TW"),
        ("zh_HK", "zh_TW"),
        ("sr_RS@latin", "sr_Latn"),
        ("sr-RS", "sr"),
        ("es-419", "es_419"),
        ("es_MX", "es_419"),
        ("pt-BR", "pt-br"),
        ("de_XX", "de_XX"),
        ("old:sr", "sr"),
    ],
)
def test_a_reader_gets_the_nearest_catalogue(package, asked, file):
    codes = ["zh_Hans", "zh_TW", "sr", "sr_Latn", "es_419", "pt-br", "de_XX", "old"]
    name = package({f"{code}.po": po(code + " {n:,}", source="{n:,}") for code in codes})
    assert Language(asked, name).say("{n:,}", n=1) == f"{file} 1"


def test_a_region_s_catalogue_goes_with_the_engine_s_and_strays_are_passed_over(package):
    strays = ["old.po", "pt copy.po", "._pt.po", "messages.po", "pt.old.po", "pt.mo"]
    language = Language("pt-br", package({"pt_BR.po": po("Oi")} | dict.fromkeys(strays, "?")))
    assert language.codes == ("en", "pt", "pt_BR")
    assert (language.say("Hello"), language.say("red")) == ("Oi", "vermelho")


@pytest.mark.parametrize("code", ["zh_CN", "zh_Hans", "sr_Latn", "pt_BR", "es_419"])
def test_a_new_catalogue_is_named_as_asked(tmp_path, code):
    assert update_catalogue(tmp_path, code.lower().replace("_", "-"), ["Hello"])[0].stem == code


@pytest.mark.parametrize(
    ("locale", "code"), [("C", "en"), ("POSIX", "en"), ("C.UTF-8", "pt"), ("", "pt")]
)
def test_the_c_locale_overrules_language(monkeypatch, locale, code):
    monkeypatch.setenv("LANGUAGE", "pt")
    monkeypatch.setenv("LC_ALL", locale)
    assert Language().code == code


def test_a_catalogue_that_cannot_be_written_stays_as_it_was(tmp_path, monkeypatch):
    path, _ = update_catalogue(tmp_path, "es", ["Roll"])
    before = path.read_bytes()
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(28, "No space left on device")))
    with pytest.raises(SaveError, match="No space left"):
        update_catalogue(tmp_path, "es", ["Roll", "Hold"])
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]
