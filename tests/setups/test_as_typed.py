"""What people type is read as the clean file is."""

import codecs

import pytest

SIXTY_THOUSAND = [
    *[
        "60,000",
        "60.000",
        "60_000",
        "60 000",
        "60\u00a0000",
        "60\u202f000",
        "60'000",
        "60\u2019000",
    ],
    *["$60,000", "R$ 60.000", "US$60,000", "€60.000", "60.000 €", "£60k", "60000 BRL", "¥ 60,000"],
    *["60k", "60 K", "60 mil", "0.06M", "60000.0", "60000,00", "60.000,00", "60,000.00", "60000."],
    *[
        "6e4",
        "6.0E+04",
        "6,00E+04",
        "6.000e4",
        "+60000",
        "060000",
        "\uff16\uff10\uff10\uff10\uff10",
    ],
    *['"60000"', "'60,000'", "\u201c60000\u201d", "\u201860.000\u2019", "60000 # dollars"],
]


@pytest.mark.parametrize("typed", SIXTY_THOUSAND)
def test_a_whole_number(engine, file, typed):
    assert engine.setup("lasvegas", file(f"minimum: {typed}\n")).minimum == 60_000
    assert engine.setup("lasvegas", changes=[f"minimum={typed}"]).minimum == 60_000


@pytest.mark.parametrize(
    ("game", "typed", "key", "value"),
    [
        ("lasvegas", "rounds: 010", "rounds", 10),
        ("lasvegas", "minimum: 1.000.000", "minimum", 1_000_000),
        ("lasvegas", "minimum: 1,5k", "minimum", 1500),
        ("lasvegas", "Minimum: 7", "minimum", 7),
        ("lasvegas", "dice-per-player: 7", "dice_per_player", 7),
        ("lasvegas", "Dice per player : 7", "dice_per_player", 7),
        ("lasvegas", "dicePerPlayer:7", "dice_per_player", 7),
        ("lasvegas", "rounds:3", "rounds", 3),
        ("lasvegas", "rounds:\t3\t", "rounds", 3),
        ("lasvegas", "rounds:\u00a03\u200b", "rounds", 3),
        ("lasvegas", "notes: {10.000: 6, 20k:1}", "notes", {10_000: 6, 20_000: 1}),
        ("lasvegas", "notes: {100: 6,200: 1}", "notes", {100: 6, 200: 1}),
        ("lasvegas", 'notes: {"10,000": 6}', "notes", {10_000: 6}),
        *[("ludo", f"castles: {word}", "castles", False) for word in ("no", "Off", "FALSE", "não")],
        ("ludo", "finish: Exact", "finish", "exact"),
        ("ludo", "enter_on: 6", "enter_on", (6,)),
        *[
            ("ludo", f"enter_on: {t}", "enter_on", (2, 6))
            for t in ("2, 6", "2,6", "2; 6", "[2,6,]")
        ],
        ("ludo", "roll_again_on: []", "roll_again_on", ()),
    ],
)
def test_one_setting_in_a_file_and_in_set(engine, file, game, typed, key, value):
    assert getattr(engine.setup(game, file(typed)), key) == value
    assert getattr(engine.setup(game, changes=[typed.replace(":", "=", 1)]), key) == value


TEXT = "# três rodadas\nrounds: 3\nnotes:\n  10,000: 6\n  $20.000: 2\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("  ", "\t"),
        TEXT.replace("  ", "\u00a0\u00a0"),
        TEXT.replace("\n", " \t\n\n"),
        TEXT.replace(": ", ":"),
        TEXT.replace("\n", "\n  "),
        "---\n" + TEXT + "...\n",
        '{"rounds":3,\n"notes":{"10000":6,"20000":2}}',
        "rounds: 3\nnotes: {\n10000: 6,\n20000: 2\n}",
    ],
)
def test_the_same_file_from_any_editor(engine, file, data):
    setup = engine.setup("lasvegas", file(data))
    assert (setup.rounds, setup.notes) == (3, {10_000: 6, 20_000: 2})


@pytest.mark.parametrize("data", ["", "\n\n", "# nothing\n", "---\n", codecs.BOM_UTF8])
def test_an_empty_file_gives_the_defaults(engine, file, data):
    assert engine.setup("ludo", file(data)) == engine.setup("ludo")


def test_the_preset_goes_over_the_defaults_then_the_file_then_set(engine, file):
    mine = file("finish: bounce\narm_length: 5\nenter_on:\n- 1\n- 2")
    setup = engine.setup("ludo", mine, preset="classic", changes=["arm_length=7"])
    assert (setup.pieces_per_player, setup.castles) == (4, False)
    assert (setup.finish, setup.enter_on, setup.arm_length) == ("bounce", (1, 2), 7)


def test_a_mapping_from_a_program_goes_through_the_same_reader(engine):
    setup = engine.setup("lasvegas", {"Minimum": "$60.000", "rounds": 2.0, "notes": {"10k": 1}})
    assert (setup.minimum, setup.rounds, setup.notes) == (60_000, 2, {10_000: 1})
