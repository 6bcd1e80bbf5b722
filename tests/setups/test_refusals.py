import re

import pytest

from boardgame import InputError, PluginError
from tests.toys import Race, RaceSetup, engine_of


def refusal(engine, game, setup=None, **options):
    with pytest.raises(InputError) as caught:
        engine.setup(game, setup, **options)
    return str(caught.value)


@pytest.mark.parametrize(
    ("game", "typed", "says"),
    [
        ("lasvegas", "minimun: 60000", 'minimun: no such setting. Did you mean "minimum"?'),
        ("lasvegas", "pieces_per_player: 2", "casinos, minimum, dice_per_player, rounds"),
        ("lasvegas", "rounds: 2.5", "rounds: this needs a whole number"),
        ("lasvegas", "rounds: yes", "rounds: this needs a whole number"),
        ("lasvegas", "rounds:", "rounds: this needs a whole number, 1 to 100, not an empty value"),
        ("lasvegas", "rounds: [3]", "a whole number"),
        ("lasvegas", "rounds: 1:30", "a whole number"),
        ("lasvegas", "rounds: 0x10", "a whole number"),
        ("lasvegas", "rounds: 1 2", "a whole number"),
        ("lasvegas", "rounds: .inf", "a whole number"),
        ("lasvegas", "casinos: 0", "casinos: this needs a whole number, 2 to 20"),
        ("lasvegas", "casinos: 1000000", "2 to 20"),
        ("lasvegas", "minimum: \u22125", "1 or more"),
        ("lasvegas", "minimum: 1e999", "limited to"),
        ("lasvegas", "minimum: " + "9" * 5000, "a whole number"),
        ("lasvegas", "minimum: 0.500", "a whole number"),
        ("lasvegas", "minimum: 60000.000", "could mean 60000000 or 60000"),
        ("lasvegas", "minimum: 1.500k", "could mean 1500000 or 1500"),
        ("lasvegas", "notes: {10,000: 6}", 'comma splits the number "10,000"; write 10000'),
        ("lasvegas", "notes: {5: 1,000}", "write 1000"),
        ("lasvegas", "notes: {10k: 1, 10000: 2}", "10000 is given twice"),
        ("lasvegas", "notes: {}", "1 to 10,000 notes"),
        ("lasvegas", "notes: {1: 9000, 2: 9000}", "1 to 10,000 notes, not 18,000"),
        ("lasvegas", "rounds = 3", '`key: value`, here "rounds: 3"'),
        ("lasvegas", "My setup", "`key: value`; if it is a comment, put # before it"),
        ("lasvegas", "notes: {1: 2", 'notes: "notes: {1: 2" cannot be read'),
        ("lasvegas", "rounds: !!python/object/apply:os.getcwd []", 'tag "!!python'),
        ("lasvegas", "rounds: *many", "stands for nothing"),
        ("ludo", "enter_on: []", "enter_on: no piece could ever leave its base"),
        ("ludo", "roll_again_on: [1, 2, 3, 4, 5, 6]", "the turn would never pass"),
        ("ludo", "enter_on: [1, 7]", "1 to 6"),
        ("ludo", "safe_squares: [13]", "from 0 to 12"),
        ("ludo", "safe_squares: [1,000]", "one number or two; write 1000, or 1, 000"),
        ("ludo", "castles: maybe", "true or false"),
        ("ludo", "finish: exakt", 'Did you mean "exact"?'),
    ],
)
def test_a_mistake_names_the_file_the_line_the_key_and_the_fix(engine, file, game, typed, says):
    message = refusal(engine, game, path := file(f"# mine\n\n{typed}\n"))
    assert message.startswith(f"{path}, line 3: ")
    assert says in message
    assert len(message) < len(str(path)) + 250


def test_a_setting_given_twice_names_both_lines(engine, file):
    assert "line 1 and line 3" in refusal(engine, "lasvegas", file("rounds: 2\n\nRounds: 3"))


def test_several_mistakes_are_listed_at_once(engine, file):
    typed = "My Ludo\ncastles: maybe\nfinish: exact\nenter_on: []\narm: 5\nsafe_squares: [1\n"
    message = refusal(engine, "ludo", file(typed), changes=["arm_length=99", "oops"])
    assert re.findall(r"line (\d)|(--set)", message) == [
        *[(line, "") for line in "12456"],
        *[("", "--set")] * 2,
    ]


def test_a_mistake_is_refused_even_where_a_later_layer_covers_it(engine, file):
    assert "line 1" in refusal(engine, "lasvegas", file("rounds: x"), changes=["rounds=2"])


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a text file"),
        (b"{\\rtf1\\ansi\n{\\fonttbl}\nrounds: 3\\par}", "line 1"),
        (b"\x7fELF\x00\x00\x01\x00\x00\x00\x00\x00", "not a text file"),
        ("# padding\n" * 100_001, "limit of 1 MB"),
        ("notes: " + "[" * 100, "limit of 20 deep"),
        ("notes: " + "[" * 100_000, "line 1"),
        ("".join(" " * depth + "a:\n" for depth in range(99)), "limit of 20 deep"),
        ("notes: [" + "1, " * 300_000 + "]", "50,000 values"),
        ("a: &a0 x\n" + "".join(f"b: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        ("a: &a " + "x" * 9000 + "\nb: [" + "*a, " * 200 + "]", "limit of 1 MB"),
        ("oops\n" * 100_000, "There may be more"),
        ("- 1\n- 2\n", "`key: value` pairs, not a list"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_setup_or_past_a_limit_says_so(engine, file, data, says):
    assert says in refusal(engine, "lasvegas", file(data))


def test_a_folder_and_a_missing_file_say_what_they_are(engine, tmp_path):
    assert "this is a folder" in refusal(engine, "ludo", tmp_path)
    assert "no such file" in refusal(engine, "ludo", tmp_path / "gone.yaml")


def test_a_programs_values_are_checked_too(engine):
    endless = []
    endless.append(endless)
    for setup in ({"rounds": True}, {"rounds": 2.5}, {"rounds": 10**5000}, {"notes": endless}, 7):
        assert refusal(engine, "lasvegas", setup)


def test_escape_codes_in_a_file_do_not_reach_the_terminal(engine, file):
    assert "\x1b" not in refusal(engine, "lasvegas", file('rounds: "\\e[2J"\n\x1b[2J'))


@pytest.mark.parametrize("typed", ["goal: 3", "target: many", "target = 3"])
def test_a_mistake_in_a_plugins_own_yaml_is_that_plugins(file, typed):
    engine = engine_of(Race, setup=RaceSetup, defaults=file(typed))
    with pytest.raises(PluginError, match=r'(?s)Plugin "toy": its own YAML.*line 1'):
        engine.start("toy", 2, setup={"target": 5})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("notes:\n\t10000: 30\n  20000: 30", "line 2: notes: this line is indented with a tab"),
        ("```yaml\nrounds: 2\n```", "line 1: this is Markdown's fence"),
    ],
)
def test_a_stray_tab_or_fence_is_named(engine, file, text, cause):
    with pytest.raises(InputError, match=cause):
        engine.setup("lasvegas", file(text))
