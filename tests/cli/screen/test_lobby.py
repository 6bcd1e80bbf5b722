"""Choosing the game and the players."""

from boardgame import Language
from boardgame_cli.screen import app
from boardgame_cli.table.options import PlayOptions
from tests.picking import picking


def test_enter_picks_a_game_and_enter_starts_with_the_defaults(engine, preferences, visit):
    async def script(player):
        await player.sees("Which game?")
        assert all(game.title in player.text for game in engine.games()[:5])
        place = [game.name for game in engine.games()].index("lasvegas")
        await player.press(*["down"] * place, "enter")
        await player.sees("Start")
        await player.press("enter")
        await player.is_asked()
        assert player.match.game.name == "lasvegas"
        assert player.match.kinds == ("human", "greedy", "greedy")

    assert not visit(app.playing(engine, Language("en"), PlayOptions(max_moves=9)), script).failure


def test_the_mouse_sets_the_number_colours_bots_starter_and_preset(play):
    async def script(player):
        await player.sees("Start")
        await player.pilot.click(player.table_app.screen.count, offset=(5, 0))
        for words in ("red", "bot: Strong", "Standard"):
            await player.click_on(words)
        await player.pilot.click(player.table_app.screen.first, offset=(0, 0))
        await player.click_on("Start")
        await player.is_asked()
        match = player.match
        assert match.colours == ("green", "red", "yellow", "blue")
        assert match.kinds[1] not in ("human", "greedy")
        assert match.plan.first == 3
        assert match.setup.safe_squares

    play(script, "ludo")


def test_two_players_of_one_name_are_refused_until_one_is_changed(play):
    async def script(player):
        await player.sees("Start")
        await player.press("down", "down", *"[b]", "down", "down", "down", *"[B]", "enter")
        await player.sees('Two players are called "[B]"')
        await player.press("q", "enter")
        await player.is_asked()
        assert player.match.names == ("[b]", "[B]q", "Astro")

    play(script, "lasvegas")


def test_each_seat_shows_its_team_and_partners_get_related_colours(play):
    async def script(player):
        await player.sees("Team 2")
        assert player.text.count("Team 1") == 2
        await player.press("enter")
        await player.sees("with Bip")
        assert player.match.colours == ("red", "blue", "orange", "cyan")

    pairs = picking(players=(4, 4), teams=lambda setup, seats: [(0, 2), (1, 3)])
    play(script, "picking", plugins=[pairs])


def test_the_next_lobby_has_the_same_names_colours_and_level(play):
    async def first(player):
        await player.sees("Start")
        await player.press("down", "down", *"Ana", "down", "left", "down", "down", "down", "down")
        await player.press("left")
        await player.sees("slips now and then")
        await player.press("enter")
        await player.is_asked()

    async def second(player):
        await player.sees("Start")
        await player.press("enter")
        await player.is_asked()
        match = player.match
        assert (match.names[0], match.colours[0], match.kinds[1]) == ("Ana", "pink", "casual")

    play(first, "lasvegas")
    play(second, "ludo")


def test_settings_are_checked_as_typed_and_then_saved_and_remembered(play, tmp_path):
    async def first(player):
        await player.click_on("Settings: standard")
        await player.sees("Reset all")
        await player.press("9", "9", "enter")
        await player.sees("Casinos: ")
        await player.press("backspace")
        await player.click_on("Highest wins")
        await player.click_on("Save as a file")
        await player.sees("which new file")
        player.table_app.screen.query_one("Input").value = str(tmp_path / "mine")
        await player.press("enter")
        await player.sees("Saved. Use with")
        await player.click_on("Done")
        await player.sees("Scoring: Lowest wins; Casinos: 9")
        await player.click_on("Start")
        await player.is_asked()
        assert (player.match.setup.casinos, player.match.plan.scoring.name) == (9, "lowest")

    async def second(player):
        await player.click_on("Casinos: 9")
        await player.click_on("Reset all")
        await player.sees("Settings: standard")

    play(first, "lasvegas")
    assert "casinos: 9" in (tmp_path / "mine").read_text()
    play(second, "lasvegas")


def test_who_starts_is_not_asked_where_the_rules_decide(play):
    async def script(player):
        await player.sees("Start")
        assert not player.table_app.screen.first.is_attached

    play(script, "picking", plugins=[picking(who_starts="")])
