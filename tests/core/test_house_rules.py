"""Parts that a setup names, parts that a game fixes, and variants."""

import pickle
from random import Random

import pytest
from attrs import define, evolve, field, frozen

import boardgame
from boardgame import Dice, DiceKind, Engine, InputError, Language, PlayerKind, PluginError
from boardgame.hosting import Menu, Presenter
from boardgame.plugins.parts import TurnOrder
from tests.toys import Race, RaceSetup, engine_of, game_of, play, play_out, plugin

HOUSE = "target: 9\nhouse_rules: {turn_order: snake, dice: deck, scoring: lowest}\n"
NAMED = {"turn_order": "snake", "dice": "deck", "scoring": "lowest"}


@pytest.fixture
def race():
    return engine_of(Race, setup=RaceSetup)


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE)
    return tmp_path / "house.yaml"


def test_a_file_names_the_parts_and_an_argument_goes_before_it(race, house):
    assert race.start("toy", 3, setup=house).plan.parts == NAMED
    assert race.start("toy", 3, setup=house, dice="fair").plan.parts == NAMED | {"dice": "fair"}
    assert race.setup("toy", house) == RaceSetup(9)


@pytest.mark.parametrize(
    "typed",
    [
        "house_rules:\n  dice: deck",
        "House rules:\r\n\tDice: deck\r\n",
        "house_rules.dice: deck",
        "house-rules: {dice: 'deck', scoring: none}",
    ],
)
def test_house_rules_are_read_as_people_type_them(race, tmp_path, typed):
    (tmp_path / "typed.yaml").write_text(typed)
    assert race.setup_and_parts("toy", tmp_path / "typed.yaml")[1] == {"dice": "deck"}


def test_a_preset_names_parts_and_later_layers_change_one(tmp_path):
    (tmp_path / "odd.yaml").write_text(HOUSE)
    engine = engine_of(Race, setup=RaceSetup, presets=tmp_path)
    _, parts = engine.setup_and_parts("toy", preset="odd", changes=["house_rules.dice=fair"])
    assert parts == NAMED | {"dice": "fair"}
    swept = engine.simulate("toy", 2, games=2, workers=1, sweep={"preset": ["none", "odd"]})
    assert [one.parts for one in swept._job.conditions] == [{}, NAMED]


def test_an_unknown_or_fixed_part_is_named_with_its_line_and_the_choices(house):
    engine = engine_of(Race, setup=RaceSetup, fixed=("scoring",))
    house.write_text("house_rules:\n  turn_order: zigzag\n  scoring: lowest\n")
    with pytest.raises(InputError) as caught:
        engine.start("toy", setup=house)
    order, scoring = [line for line in str(caught.value).splitlines() if "house_rules." in line]
    assert "2" in order and "zigzag" in order and "snake" in order
    assert "3" in scoring and "cannot be changed" in scoring and "highest" in scoring


def test_a_fixed_part_is_refused_and_not_offered_but_a_stored_match_keeps_it(race):
    record = play_out(race.start("toy", 2, scoring="lowest", seed=1)).record
    engine = engine_of(Race, setup=RaceSetup, fixed=("scoring",))
    for refused in (engine.start, engine.simulate, engine.tournament):
        with pytest.raises(InputError, match="cannot be changed"):
            refused("toy", scoring="lowest")
    offered = [one.key for one in Menu(engine, "toy", Language("en")).house_rules()]
    assert offered == ["house_rules.turn_order", "house_rules.dice"]
    assert engine.load(record).plan.scoring.name == "lowest"


def test_a_snake_goes_along_the_seats_and_back(race):
    match, movers = race.start("toy", 3, turn_order="snake"), []
    for _ in range(8):
        movers += match.active
        play(match, "step")
    assert movers == [0, 1, 2, 2, 1, 0, 0, 1]


@pytest.mark.parametrize("ring", [[0, 0, 1], [0, 1, 2, 3], [0, 1, 2.5], []])
def test_a_ring_that_leaves_a_seat_out_or_invents_one_is_refused(ring):
    engine = engine_of(Race, plugin("rings", turn_orders=[TurnOrder("odd", lambda seats: ring)]))
    with pytest.raises(PluginError, match="List every seat"):
        engine.start("toy", 3, turn_order="odd")


class Ones(Dice):
    def roll(self, faces=6):
        return 1


@pytest.mark.parametrize(("seeded", "most"), [(True, 1), (False, 6)])
def test_bots_imagine_dice_of_the_kind_in_use_unless_a_person_rolls_them(seeded, most):
    engine = engine_of(Race, plugin("dice", dice=[DiceKind("ones", Ones, seeded=seeded)]))
    decision, gains = engine.start("toy", 2, dice="ones", seed=1).decision(0), []
    for _ in range(40):
        for sandbox in (decision.imagine(), decision.imagine().copy()):
            sandbox.play(0, "roll")
            gains.append(sandbox.score(0)[0])
    assert max(gains) == most


def test_under_another_scoring_the_games_own_bot_and_estimate_are_set_aside():
    eager = PlayerKind("greedy", lambda decision: "roll", game="toy")
    engine = engine_of(Race, plugin("bots", players=[eager]), estimate=lambda state, seat: 0.5)
    usual, lowest = (engine.start("toy", 2, scoring=name) for name in ("highest", "lowest"))
    assert usual.plan.bot("greedy").own and usual.plan.estimate
    assert not lowest.plan.bot("greedy").own and not lowest.plan.estimate


def test_the_rules_begin_with_the_house_rules_and_the_result_names_them(race, house):
    match = play_out(race.start("toy", 2, setup=house))
    rules = Menu(race, "toy", Language("en")).rules(match.setup, match.plan.parts)
    assert rules.index("The lowest score wins.") < rules.index("Target") < rules.index("Roll and")
    note = Presenter(match, Language("en")).position(0).result.note
    assert note == "Turn order: Snake; Dice: From a deck; Scoring: Lowest wins"


def test_a_game_upgrades_the_header_of_its_stored_records(race):
    record = play(race.start("toy", 3), "step", "step").record
    mislabelled = evolve(record, header=evolve(record.header, turn_order="counterclockwise"))
    with pytest.raises(InputError):
        race.load(mislabelled)
    engine = engine_of(Race, setup=RaceSetup, upgrade=lambda h: evolve(h, turn_order="clockwise"))
    assert engine.load(mislabelled).played == 2


@frozen
class BonusSetup(RaceSetup):
    bonus: int = 2


@define
class Bonus(Race):
    """A step counts for more."""

    bonus: int = field(default=0)

    @classmethod
    def start(cls, setup, table):
        return evolve(super().start(setup, table), bonus=setup.bonus)

    def play(self, seat, move, table):
        self.totals[seat] += self.bonus * (move == "step")
        super().play(seat, move, table)


BASE = game_of(Race, setup=RaceSetup)
VARIANT = BASE.variant(name="bonus", title="Bonus", rules=Bonus, setup=BonusSetup)


def test_a_variant_keeps_its_bases_bots_and_rules_and_its_own_class():
    bots = [PlayerKind("careful", lambda decision: "step", game="toy")]
    engine = Engine([plugin(games=[BASE, VARIANT], players=bots)])
    match = engine.start("bonus", 2, setup={"bonus": 4})
    assert play(match, match.think(0, "careful")).standings()[0].score == (5,)
    assert type(match.course.referee.imagine(0, Dice(Random(1))).state) is Bonus
    assert VARIANT.read_rules() == f"A step counts for more.\n\n{BASE.read_rules()}"
    assert engine.load(match.record).game.name == "bonus"


def test_a_variants_own_part_goes_before_its_bases():
    bots = [
        PlayerKind("own", lambda _, m=m: m, game=g) for g, m in [("toy", "roll"), ("bonus", "step")]
    ]
    engine = Engine([plugin(games=[BASE, VARIANT], players=bots)])
    assert [engine.start(name, 2).think(0, "own") for name in ("toy", "bonus")] == ["roll", "step"]


def test_a_variant_needs_a_name_of_its_own():
    with pytest.raises(PluginError, match="name of its own"):
        BASE.variant(name="toy", title="Again")


def test_a_match_under_house_rules_can_be_pickled():
    match = boardgame.start("lasvegas", 3, setup={"house_rules": NAMED}, seed=1)
    assert pickle.loads(pickle.dumps(match)).plan.parts == NAMED
