"""Kept dice and a taken trick at the full screen."""

from boardgame import Language, testing
from boardgame.hosting import Presenter
from boardgame_cli.screen.choosing import pick_target
from boardgame_cli.screen.drawing.sketch import move_target
from boardgame_cli.table.switches import paces_to_read


def test_kept_dice_stay_kept_and_the_roll_button_rolls_the_others(play):
    async def roll(player, played):
        await player.click_on("⚄ Roll")
        await player.until(lambda: player.match.played == played)
        await player.is_asked()
        return player.match.view(0)["kept"]

    async def script(player):
        assert await roll(player, 1) == 0
        for die in (0, 1):
            await player.click(pick_target(die))
        assert await roll(player, 2) == 2
        assert move_target("score choice") in player.offers
        await player.click_on("Choice")
        await player.click(pick_target(4))
        assert await roll(player, 3) == 3
        assert player.text.count("★") == 3

    play(script, "yacht", "Ana=human")


def test_a_bot_waits_twice_as_long_over_a_taken_trick(engine):
    match, paces = engine.start("hearts", 4, setup={"passing": False}, seed=1), []
    for _ in range(5):
        testing.play(match, match.moves(match.active[0])[0])
        paces.append(paces_to_read(Presenter(match, Language("en")).position(None)))
    assert paces == [1, 1, 1, 2, 1]
