"""A script's choice of several items at the full screen."""

from boardgame_cli.screen.choosing import pick_target
from tests.shedding import shedding
from tests.toys import game_of, plugin


def test_items_that_are_not_drawn_are_picked_and_unpicked_on_buttons(play):
    async def script(player):
        await player.sees("Ana: Drop: choose 0 to 3")
        for thing in (0, 3, 2, 0):
            await player.click(pick_target(thing))
        await player.sees("Ana: Drop gold, tin?")
        await player.sees("✓ gold")
        assert player.match.played == 0
        await player.press("c")
        await player.sees("Ana: Any objection?")

    plugins = [plugin(games=[game_of(shedding())])]
    steps = play(
        script, "toy", "Ana=human", "random", plugins=plugins
    ).table.session.match.course.steps
    assert [step.move for step in steps[:3]] == ["drop gold", "drop tin", "done"]
