"""The examples play by their rules, and give the figures that are known from outside."""

import ast
from functools import cache
from pathlib import Path

import boardgame_connect_four
import boardgame_hex
import boardgame_house_rules
import boardgame_lanterns
import boardgame_liars_dice
import boardgame_pig
import pytest

import boardgame
import boardgame.scene
from boardgame import Engine, testing
from boardgame.game import Turns
from boardgame.hosting import picture_path

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
GAMES = [
    boardgame_pig,
    boardgame_connect_four,
    boardgame_hex,
    boardgame_liars_dice,
    boardgame_lanterns,
]


@pytest.fixture
def start():
    engine = Engine([*GAMES, boardgame_house_rules])
    return lambda *arguments, **options: testing.start(*arguments, engine=engine, **options)


def test_pig_takes_under_50_lines():
    lines = Path(boardgame_pig.__file__).read_text(encoding="utf-8").splitlines()
    assert len(list(filter(None, lines))) < 50


def test_in_pig_the_first_wins_53_47_percent_when_both_hold_at_20():
    """Exactly: every roll of a turn is played by the example's rules, and the turns are summed."""

    @cache
    def turn(banked, at_risk=0):
        """The chance of each bank after the turn."""
        hold = at_risk >= 20 or banked + at_risk >= 100
        chances = {}
        for face in [1] if hold else range(1, 7):
            table = boardgame.Table(2, boardgame.ScriptedDice([face]), Turns([0, 1]))
            pig = boardgame_pig.Pig(100, [banked, 0], at_risk)
            pig.play(0, "hold" if hold else "roll", table)
            assert table.turns.over == (pig.banked[0] >= 100)
            done = table.turns.over or table.turns.current == 1
            for bank, chance in ({pig.banked[0]: 1} if done else turn(banked, pig.at_risk)).items():
                chances[bank] = chances.get(bank, 0) + chance / (1 if hold else 6)
        return chances

    banks, first_wins = {0: 1.0}, 0.0
    while (unfinished := sum(banks.values())) > 1e-9:
        after = {}
        for banked, chance in banks.items():
            for bank, next_chance in turn(banked).items():
                after[bank] = after.get(bank, 0) + chance * next_chance
        banks = {bank: chance for bank, chance in after.items() if bank < 100}
        first_wins += (unfinished - sum(banks.values())) * unfinished  # the second is no faster
    assert round(100 * first_wins, 2) == 53.47


def test_connect_four_has_the_known_numbers_of_move_sequences(start):
    """Sequences that lead to one position are counted together."""
    positions, counts = {"": (start("connect-four").decision(0).imagine(), 1)}, []
    for length in range(1, 8):
        offers = [(box, ways, box.moves((length - 1) % 2)) for box, ways in positions.values()]
        counts.append(sum(ways * len(moves) for _, ways, moves in offers))
        positions = {}
        for box, ways, moves in offers if length < 7 else ():
            for move in moves:
                after = box.copy()
                after.play(after.active[0], move)
                key = str(after.view(None))
                positions[key] = after, ways + positions.get(key, (None, 0))[1]
    assert counts == [7, 49, 343, 2_401, 16_807, 117_649, 823_536]


@pytest.mark.parametrize("columns", ["1122334", "1212121", "12234334544", "76654554344"])
def test_four_in_a_line_win_in_every_direction(start, columns):
    match = testing.play(start("connect-four"), *(f"drop {column}" for column in columns))
    assert [(standing.seat, standing.won) for standing in match.standings()] == [(0, 1), (1, 0)]


@pytest.mark.parametrize(
    ("cells", "winner"),
    [
        ("c1 a1 b2 b1 a3", 0),
        ("a1 a3 b1 b2 c3 c1", 1),
        ("a1 c1 b2 c2 c3", None),
        ("a2 a1 b2 b1 c2", None),
    ],
)
def test_in_hex_a_chain_between_ones_own_edges_wins(start, cells, winner):
    match = start("hex", setup={"size": 3})
    testing.play(match, *(f"place {cell}" for cell in cells.split()))
    assert (match.standings()[0].seat if match.over else None) == winner


@pytest.mark.parametrize(("bid", "dice"), [("bid 3 5", [2, 1]), ("bid 4 5", [1, 2])])
def test_in_liars_dice_whoever_was_wrong_loses_a_die_and_starts(start, bid, dice):
    match = start("liars-dice", setup={"dice": 2}, rolls=[5, 5, 5, 1, 2, 2, 2])
    assert match.view(0)["cups"] == [[5, 5], [None, None]]
    testing.play(match, bid, "liar")
    assert [len(cup) for cup in testing.state(match).cups] == dice
    assert match.active == (dice.index(1),)


def test_in_liars_dice_the_first_out_comes_last(start):
    match = start("liars-dice", 3, setup={"dice": 1}, rolls=[1] * 5)
    testing.play(match, "bid 1 6", "liar", "bid 1 1", "liar")
    assert [(s.seat, s.rank) for s in match.standings()] == [(1, 1), (2, 2), (0, 3)]


def deck(*top):
    return [[*top, *(lantern for lantern in range(1, 61) if lantern not in top)]]


def test_lanterns_are_hung_lowest_first_and_all_win_together(start):
    match = start("lanterns", 2, setup={"hand": 1, "garlands": 1}, shuffles=deck(2, 1, 4, 3, 6, 5))
    testing.play(match, (1, "hang 1"))
    assert match.view(0)["ropes"] == [[], [], []]
    testing.play(match, "hang 2", "hang 4", "hang 3", "hang 6", "hang 5")
    assert match.view(None)["raised"] == [[1, 2, 3, 4, 5, 6]]
    assert [standing.won for standing in match.standings()] == [1, 1]


def test_a_lantern_that_falls_with_no_spare_loses_the_solo_game(start):
    match = start("lanterns", 1, setup={"spares": 0}, shuffles=deck(40, 30, 20, 10))
    testing.play(match, "hang 40", "hang 30", "hang 20", "hang 10")
    assert match.over
    assert match.standings()[0].won == 0


def test_each_third_of_the_lanterns_has_a_picture_of_its_own(start):
    [game] = boardgame_lanterns.boardgame_games()
    scene = start("lanterns", 1, shuffles=deck(1, 20, 21, 60)).scene(0)
    cards = [thing for thing in scene.walk() if thing.move]
    assert [(card.title, picture_path(game, card.image).stem) for card in cards] == [
        ("1", "round"),
        ("20", "round"),
        ("21", "tall"),
        ("60", "diamond"),
    ]


def test_the_house_turn_order_and_scoring(start):
    match = start("pig", 3, rolls=[6, 2, 3], turn_order="zigzag", scoring="middling")
    testing.play(match, *["roll", "hold"] * 3)
    assert testing.state(match).banked == [6, 3, 2]
    assert [standing.seat for standing in match.standings()] == [1, 2, 0]


def test_the_house_dice_roll_high(start):
    def total(dice):
        return sum(map(sum, testing.state(start("liars-dice", 6, dice=dice)).cups))

    assert total("lucky") > total("fair")


def test_the_house_bot_takes_a_win(start):
    match = testing.play(start("connect-four"), *(f"drop {column}" for column in "121212"))
    assert match.think(0, "hasty") == "drop 1"


def test_the_house_observer_and_command(command, install, tmp_path):
    install("house-rules")
    install("lanterns")
    assert command("suggest", 1).stdout.split() == ["lanterns", "yacht"]
    command("play", "lanterns", "-p", "Ana=greedy", "--json", env={"HOUSE_DIARY": "diary.txt"})
    diary = (tmp_path / "diary.txt").read_text(encoding="utf-8")
    assert "Ana hangs" in diary
    assert "draws" not in diary


def test_the_examples_use_public_names_only():
    public = {"boardgame": boardgame.__all__, "boardgame.scene": boardgame.scene.__all__}
    sources = list(EXAMPLES.glob("*/src/*/*.py"))
    assert len(sources) >= 5
    for node in (n for source in sources for n in ast.walk(ast.parse(source.read_bytes()))):
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "boardgame":
            assert {alias.name for alias in node.names} <= set(public[node.module])
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_")
