"""Every type that a setup class may declare, read and written back."""

import contextlib
import io
from enum import Enum
from typing import Annotated, Literal

import pytest
import yaml
from attrs import field, frozen, validators
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from boardgame import Between, InputError, PluginError
from boardgame_cli.main import run
from tests.toys import Race, engine_of


class Suit(Enum):
    HEARTS = "hearts"
    SPADES = "spades"


@frozen
class Deck:
    size: int = field(default=52, validator=[validators.ge(1), validators.le(99)])
    jokers: bool = False


@frozen
class Everything:
    rate: float = 0.5
    motto: str = "go"
    answer: Literal["yes", "no", 3] = "yes"
    suit: Suit = Suit.HEARTS
    limit: int | None = 7
    nickname: str | None = None
    words: Annotated[list[str], Between(0, 3)] = field(factory=list)
    weights: tuple[float, ...] = ()
    size: tuple[int, int] = (3, 4)
    prices: dict[str, list[int]] = field(factory=dict)
    deck: Deck = Deck(size=40)
    spares: tuple[Deck, ...] = ()


ENGINE = engine_of(Race, setup=Everything)


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("rate: 1,5", "rate", 1.5),
        ("rate: 0.125", "rate", 0.125),
        ("rate: 1.234,5", "rate", 1234.5),
        ("rate: 2", "rate", 2.0),
        ("motto: no", "motto", "no"),
        ("motto: 050", "motto", "050"),
        ("motto: it\u2019s 12:30, C#", "motto", "it\u2019s 12:30, C#"),
        ("motto: \u201cit\u2019s on\u201d", "motto", "\u201cit\u2019s on\u201d"),
        ("rate:2\nMotto\uff1a你好\uff0c世界", "motto", "你好\uff0c世界"),
        ("motto:\n  see http://a\n  b:c", "motto", "see http://a b:c"),
        ("words:\n\t- a:b\n\t- «a» or «b»", "words", ["a:b", "«a» or «b»"]),
        ("prices:\n  tea:1\n  pie:\u201c2\u201d", "prices", {"tea": [1], "pie": [2]}),
        ("prices:\n\xa0\xa0tea: [1,\xa02]", "prices", {"tea": [1, 2]}),
        ("suit: \u201cSpades\u201d\xa0# black", "suit", Suit.SPADES),
        ("motto: |\n  a\tb\n  # c\n", "motto", "a\tb\n# c\n"),
        ("answer: No", "answer", "no"),
        ("answer: 3", "answer", 3),
        ("suit: SPADES", "suit", Suit.SPADES),
        ("limit: none", "limit", None),
        ("limit:", "limit", None),
        ("nickname: 'none'", "nickname", "none"),
        ("words: on, off", "words", ["on", "off"]),
        ("size: 8, 8", "size", (8, 8)),
        ("prices:\n  tea: 1, 2k", "prices", {"tea": [1, 2000]}),
        ("deck:\n  Jokers: yes", "deck", Deck(40, True)),
        ("deck.size: 10", "deck", Deck(10)),
        ("spares:\n- size: 3\n- {}", "spares", (Deck(3), Deck())),
    ],
)
def test_a_value_is_read_by_its_type(file, typed, key, value):
    read = getattr(ENGINE.setup("toy", file(typed)), key)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("rate: 1.500", "could mean 1500 or 1.5"),
        ("rate: 1,125", "write 1125, or 1.1250"),
        ("weights: [1,5]", "one number or two; write 1.5"),
        ("words: [a, b, c, d]", "length 0 to 3"),
        ("size: 8", "its length is 1"),
        ("deck: {size: 100}", "deck.size: this needs a whole number, 1 to 99"),
        ("deck: {sise: 1}", 'deck.sise: no such setting. Did you mean "size"'),
    ],
)
def test_what_could_mean_two_things_or_does_not_fit_is_refused(file, typed, says):
    with pytest.raises(InputError) as caught:
        ENGINE.setup("toy", file(typed))
    assert says in str(caught.value)


def test_a_type_that_cannot_be_read_is_the_plugins_mistake():
    @frozen
    class Odd:
        when: complex = 1j

    with pytest.raises(PluginError, match=r'Plugin "toy".*"when" has the type complex'):
        engine_of(Race, setup=Odd).setup("toy")


NUMBERS = st.floats(-1e15, 1e15) | st.integers(0, 10**7).map(lambda n: n / 1000)
DECKS = st.builds(Deck, st.integers(1, 99), st.booleans())
SETUPS = st.builds(
    Everything,
    rate=NUMBERS,
    motto=st.text(),
    answer=st.sampled_from(["yes", "no", 3]),
    suit=st.sampled_from(Suit),
    limit=st.none() | st.integers(-(10**18), 10**18),
    nickname=st.none() | st.sampled_from(["none", "", "~"]) | st.text(),
    words=st.lists(st.text(), max_size=3),
    weights=st.lists(NUMBERS).map(tuple),
    prices=st.dictionaries(st.text(max_size=9), st.lists(st.integers(0, 999))),
    deck=DECKS,
    spares=st.lists(DECKS).map(tuple),
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(setup=SETUPS)
def test_a_setup_survives_a_record_and_the_setup_command(file, tmp_path, setup):
    ENGINE.start("toy", 1, setup=setup).save(tmp_path / "match")
    assert ENGINE.load(tmp_path / "match").setup == setup
    changes = [f"--set={one.key}={one.value}" for one in ENGINE.settings("toy", setup)]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert run(["setup", "toy", *changes], ENGINE) == 0
    assert ENGINE.setup("toy", file(printed.getvalue())) == setup


ODD = [
    *" \n\t:,#-[]{}'\"|\xa0\u200d\u2028\u3000\uff0c\uff1a\u201c\u201d«»•",
    ": ",
    "---",
    "word " * 17,
]
TEXTS = st.text() | st.lists(st.sampled_from(ODD) | st.text(max_size=3)).map("".join)


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=TEXTS)
@example(text="\u2028")
@example(text="你好\uff0c世界")
@example(text="👩\u200d👩\u200d👧")
@example(text="«a» or «b»")
def test_text_is_never_changed(file, tmp_path, text):
    data = {"motto": text, "words": [text, text], "rate": 2}
    setup = Everything(**data)
    for style in ({}, {"default_flow_style": True}, {"default_style": "|"}):
        for allow_unicode in (True, False):
            written = yaml.safe_dump(data, allow_unicode=allow_unicode, **style)
            written = written.replace("!!int ", "")
            if yaml.safe_load(written)["motto"] == text:  # PyYAML itself loses a raw U+0085
                assert ENGINE.setup("toy", file(written)) == setup
    ENGINE.start("toy", 1, setup=setup).save(tmp_path / "match")
    assert ENGINE.load(tmp_path / "match").setup == setup
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert run(["setup", "toy", f"--config={file(yaml.safe_dump(data))}"], ENGINE) == 0
    assert ENGINE.setup("toy", file(printed.getvalue())) == setup


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(["rate", "deck", "prices", "words", "1", "000", "e9", "k", "&a", "*a"])
        | st.sampled_from([*":,.-[]{}\"'#|>!?%@= \t\n\n\x00\x1b\u201c\u201d", ": ", "\n  "]),
        max_size=14,
    ).map("".join)
)
def test_any_text_is_read_or_refused_and_nothing_else(file, text):
    for options in ({"setup": file(text)}, {"changes": [text]}, {"setup": {"prices": text}}):
        with contextlib.suppress(InputError):
            assert isinstance(ENGINE.setup("toy", **options), Everything)
