"""A lobby's words, and what a position says of a sole move and of a loss."""

import boardgame_lanterns
import pytest
from attrs import frozen

import boardgame
from boardgame import Engine, InputError, Language, Phrase
from boardgame.hosting import Menu, Presenter
from tests.toys import Race, engine_of

ENGINE = Engine()


def menu(game, code="pt"):
    return Menu(ENGINE, game, Language(code))


def field(game, key, code="pt", **setup):
    return next(one for one in menu(game, code).settings(setup) if one.key == key)


def test_levels_come_from_the_weakest_each_named_and_explained():
    bots = menu("ludo").bots()
    assert (bots[0].name, [bot.name for bot in bots[-2:]]) == ("random", ["greedy", "search"])
    assert bots[-2].label == "Forte"
    assert all(bot.about for bot in bots)
    assert menu("ludo").bot("search:200").label == "Especialista (200)"
    assert menu("ludo").bot("my_bot") == ("my_bot", "My bot", "")


def test_presets_settings_and_choices_have_labels_and_keep_their_keys():
    assert {p.name: p.label for p in menu("ludo").presets()}["quick"] == "Rápido"
    finish = field("ludo", "finish", finish="exact")
    assert (finish.label, finish.shown, finish.typed) == ("Chegada", "Exata", "exact")
    assert field("ludo", "castles").shown == "Sim"


def test_numbers_are_written_as_people_write_them():
    assert field("lasvegas", "minimum", minimum=60000).typed == "60.000"
    assert field("ludo", "safe_squares", safe_squares=[0, 8]).typed == "0, 8"
    assert field("ludo", "safe_squares")[5:7] == ("nenhum", "")
    notes = field("lasvegas", "notes", "en")
    assert notes.shown.startswith("10,000: 6, 20,000: 8")
    assert notes.typed.startswith("10000: 6, 20000: 8")


@pytest.mark.parametrize("code", ["en", "pt"])
@pytest.mark.parametrize("game", [game.name for game in ENGINE.games()])
def test_a_form_left_as_it_is_gives_the_same_setup(game, code):
    for preset in [None, *ENGINE.presets(game)]:
        setup = ENGINE.setup(game, preset=preset)
        typed = {one.key: one.typed for one in menu(game, code).settings(setup)}
        assert ENGINE.setup(game, typed) == setup


def test_the_rules_in_force_come_first():
    usual = Language("en").rules(ENGINE.game("lasvegas"))
    assert menu("lasvegas", "en").rules() == usual
    first, _, rest = menu("lasvegas", "en").rules({"minimum": 60000}).partition("\n\n# Las Vegas")
    assert first.startswith("# Rules in force")
    assert first.count("- **") == first.count("- **Minimum: 60,000** Each casino") == 1
    assert usual.endswith(rest)


def test_a_setting_stays_text_in_the_rules():
    @frozen
    class Setup:
        motto: str = ""

    toy = Menu(engine_of(Race, setup=Setup), "toy", Language("en"))
    assert r"\[x\](y) \*\<b\>" in toy.rules({"motto": "[x](y) *<b>"})


def sole_moves(game):
    match = boardgame.start(game, seed=1)
    presenter, found = Presenter(match, Language("en")), {}
    while not match.over and match.played < 120:
        seat = match.active[0]
        position = presenter.position(seat)
        assert bool(position.sole) == (len(position.moves) == 1)
        if position.sole:
            found[position.sole.move.split()[0]] = position.sole[1:]
        match.play(seat, match.think(seat, "random"))
    return found


def test_a_sole_move_says_if_it_is_a_button_and_if_its_speed_could_tell():
    assert sole_moves("ludo") == {"roll": (True, False), "move": (False, False)}
    assert sole_moves("backgammon")["roll"] == (True, False)
    assert sole_moves("hearts") == {"play": (False, True)}


def test_a_game_lost_together_reads_as_a_loss():
    match = Engine([boardgame_lanterns]).start("lanterns", 2, preset="storm", seed=1)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0], "random"))
    result = Presenter(match, Language("en")).position(0).result
    assert result.verdict == "The game is lost."
    assert [place.rank for place in result.places] == [None, None]


def test_in_portuguese_zero_is_plural():
    said = [Language("pt").say("{n} {n:dado|dados}", n=n) for n in (0, 1, 2)]
    assert said == ["0 dados", "1 dado", "2 dados"]


def test_semicolons_part_items_that_have_commas():
    assert str(Phrase("{x:;}", x=["a, b", Phrase("c")])) == "a, b; c"


def test_mistakes_are_told_by_each_settings_label(engine):
    with pytest.raises(InputError) as refusal:
        engine.setup("ludo", {"arm_length": "99", "enter_on": "7", "castles": "no"})
    mistakes = Menu(engine, "ludo", Language("en")).mistakes(refusal.value)
    assert [*mistakes] == ["arm_length", "enter_on"]
    assert mistakes["arm_length"].startswith("Arm length: ") and "4 to 10" in mistakes["arm_length"]


@pytest.mark.parametrize("text", ["", " ", "none", "Nenhum"])
def test_an_empty_field_is_an_empty_list(text):
    assert ENGINE.setup("ludo", {"safe_squares": text}, preset="classic").safe_squares == ()


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"teams": "yes", "play_for_places": "yes"}, "desligue “Duplas” ou “"),
        ({"finish": "exakt"}, "Exata"),
    ],
)
def test_a_mistake_names_other_settings_and_choices_as_the_reader_sees_them(wrong, words):
    with pytest.raises(InputError) as refusal:
        ENGINE.setup("ludo", wrong)
    [said] = menu("ludo").mistakes(refusal.value).values()
    assert words in said
    assert not {"_", "`"} & set(said)


def test_rules_name_presets_and_settings_by_their_labels():
    assert (
        menu("ludo").say("`quick`, `roll`, a_b, arm_length").startswith("“Rápido”, `roll`, a_b, “C")
    )
    for game in ENGINE.games():
        names = [*ENGINE.presets(game.name), *(one.key for one in ENGINE.settings(game.name))]
        rules = menu(game.name).rules()
        assert [name for name in names if f"`{name}`" in rules] == []
