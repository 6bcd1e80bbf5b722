"""Shortcuts, drags, prompts, reasons and hints at the full screen."""

from time import monotonic

import pytest

from boardgame_cli.screen.choosing import pick_target
from boardgame_cli.screen.drawing.sketch import refusal_target
from tests.toys import plugin
from tests.walking import WALK


@pytest.fixture
def walk(play):
    def run(script):
        table_app = play(script, "toy", "Ana=human", "Bia=human", plugins=[plugin(games=[WALK])])
        return [step.move for step in table_app.table.session.match.course.steps]

    return run


def test_a_shortcut_takes_one_click_after_a_forced_pick_and_one_undo(walk):
    async def script(player):
        await player.sees("Ana: Walk on.")
        assert player.table.frame.picked == {pick_target(0)}
        await player.click(pick_target(3))
        await player.until(lambda: player.match.played == 2)
        await player.press("u")
        await player.sees("Taken back.")

    assert walk(script) == []


@pytest.mark.parametrize("keys", [["3", "enter"], ["slash", "0", "space", "3", "enter"]])
def test_a_shortcut_can_be_pointed_at_or_typed(walk, keys):
    async def script(player):
        await player.press(*keys)
        await player.until(lambda: player.match.played)

    assert walk(script) == ["go 0 1", "go 1 3"]


def test_a_click_on_what_cannot_be_played_says_why(walk):
    async def script(player):
        await player.click(refusal_target(pick_target(6).move))
        await player.sees("6 is too far.")

    assert walk(script) == []


def test_a_drag_picks_both_ends_and_the_game_asks_for_the_rest(walk):
    async def script(player):
        await player.click(pick_target(2))
        await player.until(lambda: player.match.played)
        far, end = refusal_target(pick_target(6).move), refusal_target(pick_target(4).move)
        start, far, end = map(player.place_of, (pick_target(2), far, end))
        await player.click_at(start, monotonic(), release=far)
        await player.sees("6 is too far.")
        await player.click_at(start, monotonic(), release=end)
        await player.sees("Ana: Take a stone.")
        await player.click(pick_target(8))
        await player.sees("The line is walked. Ana wins.")

    assert walk(script) == ["go 0 2", "go 2 4 take 8"]


def test_a_rematch_ends_with_the_running_score(walk):
    async def script(player):
        for winner in ("Ana", "Bia"):
            for move in ("go 0 2", "go 2 4 take 7"):
                await player.is_asked()
                await player.press("slash", *move, "enter")
            await player.sees(f"{winner} wins.")
            if winner == "Ana":
                assert "Wins in" not in player.text
                await player.click_on("Rematch")
                await player.sees("Bia: Walk on.")
        assert "Wins in 2 matches: Ana 1 · Bia 1." in player.text

    walk(script)


def test_a_hint_leaves_the_hand_in_place_and_a_full_set_says_so(play):
    async def script(player):
        places = [player.place_of(pick_target(n)) for n in range(13)]
        await player.press("h")
        await player.sees("Confirm")
        assert player.text.count("% Pass") == 3
        free = next(n for n in range(13) if pick_target(n) not in player.table.frame.picked)
        await player.pilot.click(offset=places[free])
        await player.sees("Take one of your picks back first.")
        await player.press("escape")
        assert [player.place_of(pick_target(n)) for n in range(13)] == places

    play(script, "hearts", "Ana=human", "random", "random", "random")


def test_a_hinted_move_is_played_by_its_last_pick_and_blocks_no_other(walk):
    async def script(player):
        choosing = player.table.choosing
        for clicked, move in ((1, "go 0 1"), (2, "go 0 2")):
            choosing.light("go 0 2")
            assert choosing.frame().picked == {pick_target(0), pick_target(2)}
            assert choosing.take(pick_target(clicked)) == move

    walk(script)
