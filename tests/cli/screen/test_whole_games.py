"""Every game can be played to its end by the mouse alone, and by the keys alone."""

import pytest

from tests.cli.screen.hands import by_keys, by_mouse, make

SHORT = {
    "lasvegas": ["rounds=2", "dice_per_player=3"],
    "ludo": ["arm_length=4", "pieces_per_player=2", "enter_on=[1,2,3,4,5,6]"],
    "pig": ["target=10"],
    "connect-four": [],
    "liars-dice": ["dice=1"],
    "lanterns": ["garlands=1"],
}


@pytest.mark.parametrize("hand", [by_mouse, by_keys])
@pytest.mark.parametrize("game", SHORT)
def test_a_whole_game_makes_just_the_moves_that_were_chosen(play, engine, game, hand):
    meant = []

    async def script(player):
        while player.offers[0].action != "rematch":
            assert not player.table.window.scrolls
            if player.table.choosing:
                meant.append(player.match.think(0, "greedy"))
                await make(player, meant[-1], hand)
            else:
                frame = player.table.frame
                await hand(player, player.offers[0])
                await player.until(lambda: player.table.frame is not frame)  # noqa: B023
            await player.is_asked()
        await player.sees(player.table.session.language.say(player.match.verdict()))
        await player.sees("Rank")

    table_app = play(script, game, "Ana=human", "greedy", changes=SHORT[game])

    saved = engine.load(table_app.table.session._recorder.path)
    assert saved.over
    assert [step.move for step in saved._steps if step.seat == 0] == meant
