"""What a player can do at the table, besides moving."""

import threading
from types import SimpleNamespace

import boardgame_liars_dice
import boardgame_pig
import pytest
from attrs import evolve

from boardgame import Language, PlayerKind, PluginError, hookimpl
from boardgame.scene import Grid, Piece, Square
from boardgame_cli.screen import app
from boardgame_cli.screen.drawing.sketch import Target, move_target
from boardgame_cli.table.session import Session
from tests.toys import Auction, game_of, plugin

ROLL = move_target("roll")
VEGAS = ("lasvegas", "Ana=human", "Bia=human")


def bot(name, choose):
    return SimpleNamespace(boardgame_players=hookimpl(lambda: [PlayerKind(name, choose)]))


def variant(source, **changes):
    game = evolve(source.boardgame_games()[0], name="variant", **changes)
    return SimpleNamespace(boardgame_games=hookimpl(lambda: [game]))


async def roll(player):
    await player.press("enter")
    await player.sees(" rolls ")


def test_the_arrow_follows_the_turn_and_the_last_move_is_marked(play):
    async def script(player):
        await player.sees("▶  A  Ana")
        await roll(player)
        target = player.offers[0]
        await player.click(target)
        await player.sees("▶  B  Bia")
        assert "▶  A  Ana" not in player.text
        await player.press("enter")
        await player.sees("Bia rolls")
        assert f"Casino {target.move[-1]} ◆" in player.text
        assert player.text.count("◆") == 1

    play(script, *VEGAS)


def test_pointing_tells_what_a_move_would_do_and_makes_none(play):
    async def script(player):
        await roll(player)
        first, second = player.offers[:2]
        await player.pilot.hover(offset=player.place_of(second))
        await player.sees(str(player.match.describe(0, second.move)))
        await player.press(first.move[-1])
        await player.sees(str(player.match.describe(0, first.move)))
        assert player.match.played == 1

    play(script, *VEGAS)


def test_what_can_be_played_blinks_until_that_is_turned_off(play, preferences):
    preferences.blinks = True

    async def script(player):
        x, y = player.place_of(ROLL)
        still = player.table.surface.canvas.inks[y][x]
        await player.until(lambda: player.table.surface.canvas.inks[y][x] != still)
        await player.click_on("Options")
        await player.click_on("[x] Blink")
        await player.sees("[ ] Blink")
        await player.press("escape")
        for _ in range(2):
            player.table._blink()
            assert player.table.surface.canvas.inks[y][x] == still

    play(script, "ludo", "human", "greedy")


def test_a_hint_points_at_the_move_and_undo_takes_it_back(play):
    async def script(player):
        await player.press("u")
        await player.sees("There is no choice of yours to take back.")
        await roll(player)
        before = player.match.view(0)
        await player.press("h")
        await player.sees("% 1 die on casino")
        assert player.table.pointed == move_target(player.match.think(0, "search"))
        await player.press("enter")
        await player.sees("Ana places")
        await player.press("u")
        await player.sees("Taken back.")
        assert player.match.view(0) == before
        assert "Ana places" not in player.text

    play(script, *VEGAS, changes=["rounds=1", "dice_per_player=3"])


def test_the_rules_and_the_log_open_and_close(play):
    async def script(player):
        await player.click_on("Rules")
        await player.sees("Click what blinks")
        await player.click_on("Close")
        await player.sees("Roll 8 dice")
        await player.press("l")
        await player.sees("Close")
        assert "Ana has the start card" in player.text
        await player.press("escape")
        await roll(player)

    play(script, *VEGAS)


def test_the_table_is_live_while_a_bot_thinks_and_a_stale_answer_is_dropped(play):
    thinking, done = threading.Event(), threading.Event()

    def ponder(decision):
        thinking.set()
        done.wait(60)
        return decision.moves[0]

    async def script(player):
        place = player.place_of(move_target("drop 4"))
        await player.pilot.click(offset=place)
        await player.until(thinking.is_set)
        await player.pilot.click(offset=place)
        await player.press("4", "enter", "minus")
        await player.sees("Speed: fast")
        assert player.match.played == 1
        await player.press("u")
        await player.sees("Taken back.")
        done.set()
        await player.press("l", "escape")
        assert player.match.played == 0

    play(script, "connect-four", "human", "ponder", plugins=[bot("ponder", ponder)])


def test_the_table_waits_at_a_payout_where_all_of_it_can_be_read(play):
    async def script(player):
        while player.offers[0].action == "play":
            player.table.take(player.offers[0])
            await player.is_asked()
        await player.sees("Round 1 is paid out.")
        assert "Round 1 of 4" in player.text
        news = " ".join(player.text.split())
        assert all(f"Casino {casino}: " in news for casino in range(1, 7))
        assert not player.table.window.scrolls
        await player.click_on("Continue")
        await player.sees("Round 2 of 4")

    play(script, "lasvegas", "human", *["greedy"] * 4, preset="neutral")


def test_a_rematch_has_a_new_seed_and_leaves_the_first_record_alone(play, engine, tmp_path):
    path = tmp_path / "first.jsonl"

    async def script(player):
        await player.click_on("Rematch")
        await player.until(lambda: len(player.table.sessions) == 2)

    table_app = play(script, "pig", "greedy", "random", changes=["target=10"], save=path)

    first, second = table_app.table.sessions
    assert engine.load(path).standings() == first.match.standings()
    assert second.file.path != path
    assert second.match.seed != first.match.seed
    assert (second.match.names, second.match.setup) == (first.match.names, first.match.setup)


def test_bots_on_their_own_stop_at_the_cap(play):
    async def script(player):
        await player.until(lambda: player.table_app.table and player.table_app._exit)

    assert (
        play(
            script, "ludo", "greedy", "greedy", max_moves=5, dice="fair"
        ).table.session.match.played
        == 5
    )


def test_the_device_is_passed_before_a_secret_hand_is_shown(play):
    async def script(player):
        for seat, name in enumerate(["Ana", "Bia"]):
            await player.sees(f"Pass the device to {name}.")
            assert " draws " not in player.text
            assert "hang" not in player.text
            await player.click_on(f"I am {name}")
            await player.sees(f"{name} draws")
            assert player.text.count(" draws ") == 1
            assert [offer.move for offer in player.offers] == player.match.moves(seat)
            await player.press("right", "enter")

    play(script, "lanterns", "Ana=human", "Bia=human")


@pytest.mark.parametrize("game", ["lasvegas", "ludo", "connect-four"])
def test_with_no_secrets_to_keep_the_device_is_never_passed(play, game):
    async def script(player):
        for _ in range(40):
            if player.match.over:
                break
            assert "Pass the device" not in player.table.frame.prompt.text + str(player.table.frame)
            assert game != "lasvegas" or player.table.frame.position.seat is None
            player.table.take(player.offers[0])
            await player.is_asked()

    play(script, game, "Ana=human", "Bia=human")


def test_real_dice_are_typed_in_and_checked(play):
    async def script(player):
        await player.is_asked()
        await player.press("enter")
        await player.sees("Ana: Roll 2 dice and type the faces")
        await player.press("escape")
        await player.is_asked()
        assert player.match.played == 0
        await player.press("enter")
        await player.sees("type the faces")
        await player.press("7", "1", "enter")
        await player.sees("That takes 2 numbers from 1 to 6.")
        await player.press("5", "space", "2", "enter")
        await player.sees("Ana rolls 2, 5.")

    play(script, *VEGAS, dice="typed", changes=["dice_per_player=2"])


def test_real_dice_can_be_needed_before_the_first_move(play):
    async def script(player):
        for face in "35":
            await player.sees("type the face")
            question = player.table_app.screen
            await player.press(face, "enter")
            await player.until(lambda: player.table_app.screen is not question)  # noqa: B023
        await player.is_asked()
        assert [player.match.view(seat)["cups"][seat] for seat in (0, 1)] == [[3], [5]]

    play(script, "liars-dice", "human", "greedy", dice="typed", changes=["dice=1"])


def test_a_game_with_no_drawing_is_played_from_its_list_of_moves(play):
    async def script(player):
        await player.click_on("[Roll]")
        await player.sees(" rolls ")
        assert "banked: 0, 0" in player.text

    play(script, "variant", "human", "human", plugins=[variant(boardgame_pig, draw=None)])


def test_very_many_moves_are_chosen_word_by_word_with_a_stepper(play):
    async def script(player):
        await player.click_on("[+1]")
        await player.sees("Bid 2")
        await player.press("1", "5")
        await player.sees("▸Bid 15◂")
        await player.press("up", "down", "up", "enter")
        await player.click_on("6]")
        await player.until(lambda: player.match.played)
        assert player.match.course.steps[0].move == "bid 15 6"

    plugins = [variant(boardgame_liars_dice)]
    play(script, "variant", "human", "greedy", "greedy", plugins=plugins)


def test_a_scene_too_large_scrolls_by_hand_and_to_the_chosen_move(play):
    def draw(view, seat):
        far = Square(59, 39, [Piece("9", seat=0)], move="roll")
        return Grid(60, 40, [Square(0, 0, [Piece("1", seat=0)]), far])

    async def script(player):
        await player.sees("A1")
        await player.click(Target("scroll down"))
        await player.until(lambda: "A1" not in player.text)
        await player.press("pageup")
        await player.sees("A1")
        await player.press("right")
        await player.sees("A9")

    play(script, "variant", "Ana=human", "greedy", plugins=[variant(boardgame_pig, draw=draw)])


def test_the_table_survives_any_resize(play):
    async def script(player):
        for size in [(200, 60), (20, 6), (1, 1), (80, 24)]:
            await player.pilot.resize_terminal(*size)
            await player.until(lambda: player.table.window.width == size[0])  # noqa: B023
        await player.click(ROLL)
        await player.sees(" rolls ")

    play(script, "ludo", "human", "human")


def test_names_stay_text(play):
    async def script(player):
        await player.sees("[/x][b]Ana")
        await player.sees("名前")
        await player.press("l")
        await player.sees("[/x][b]Ana has the start card")
        await player.press("escape", "enter")
        await player.sees("[/x][b]Ana: Roll 8 dice")

    play(script, "lasvegas", "[/x][b]Ana=human", "名前=greedy", dice="typed")


def test_a_bot_that_raises_closes_the_table_with_its_error(play):
    async def script(player):
        await player.until(lambda: player.table_app.failure)

    plugins = [bot("broken", lambda decision: 1 / 0)]
    table_app = play(script, "connect-four", "broken", "human", plugins=plugins, fails=True)

    assert isinstance(table_app.failure, PluginError)
    assert "ZeroDivisionError" in str(table_app.failure)


def test_a_failed_save_is_told_and_play_goes_on(play, tmp_path):
    table_app = play(roll, *VEGAS, save=tmp_path / "missing" / "match.jsonl")
    (warning,) = table_app.table.warnings
    assert "Play goes on unsaved." in str(warning)


def test_a_match_resumes_where_it_was_left(play, visit, engine, preferences):
    left = play(roll, *VEGAS).table.session

    async def script(player):
        await player.is_asked()
        assert [offer.move for offer in player.offers] == left.match.moves(0)
        await player.press("right", "enter")
        await player.sees("Ana places")

    visit(app.resuming(engine, Language("en"), left.file.path, 10), script)
    assert engine.load(left.file.path).played == 2


def test_a_replay_steps_forward_and_back_and_stops_at_the_payout(visit, engine, preferences):
    match = engine.start("lasvegas", 2, setup={"rounds": 1, "dice_per_player": 2}, seed=1)
    while not match.over:
        match.play(match.active[0], match.moves(match.active[0])[0])

    async def script(player):
        await player.sees(f"Move 0 of {match.played}.")
        start = player.text
        await player.press("right")
        await player.sees("Player 1 rolls")
        await player.click_on("Back")
        await player.until(lambda: player.text == start)
        await player.press("end")
        await player.sees("Rank")
        await player.press("left")
        await player.sees("Casino 6: ")
        await player.press("home", "space")
        await player.sees(f"Move {match.played} of {match.played}.")

    assert not visit(app.replaying(Session(engine, match, Language("en"), 0)), script).failure


@pytest.mark.parametrize("once_public", [False, True])
def test_the_device_is_passed_for_an_ask_even_if_all_see_the_same(play, once_public):
    async def script(player):
        for played, name in enumerate(["Ana", "Bia", "Ana"], 1):
            await player.sees(f"Pass the device to {name}.")
            await player.press("enter")
            await player.sees(f"{name}: click a move")
            await player.press("3", "enter")
            await player.until(lambda: player.match.played == played)  # noqa: B023
            await player.sees("Pass the device")
            assert (player.table.pointed, player.table.frame.position.sealed) == (None, None)

    toy = plugin(games=[game_of(Auction, once_public=once_public)])
    play(script, "toy", "Ana=human", "Bia=human", plugins=[toy])
