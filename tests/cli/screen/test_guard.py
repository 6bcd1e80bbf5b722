"""A double click, a held key or a late click makes no move. The times here are given, not taken."""

from time import monotonic

from textual import events

from boardgame_cli.screen.drawing.sketch import move_target
from boardgame_cli.screen.guard import InputGuard


def test_the_second_click_of_two_is_dropped_unless_it_is_elsewhere_or_later():
    guard = InputGuard()
    clicks = [(10, 5, 1.0), (11, 5, 1.2), (10, 5, 1.4), (10, 5, 1.6), (30, 5, 1.7)]
    assert [guard.allows_click(*click) for click in clicks] == [True, False, False, True, True]


def test_nothing_answers_what_has_only_just_appeared():
    guard = InputGuard()
    guard.note_change(5.0)
    assert not guard.allows_click(1, 1, 5.1)
    assert guard.key_delay("enter", 5.1) is None
    assert guard.allows_click(20, 1, 5.4)
    assert guard.key_delay("enter", 6.0) == 0


def test_a_held_key_is_doubted_at_its_first_repeat_and_dropped_after():
    guard = InputGuard()
    delays = [guard.key_delay("enter", now) for now in (1.0, 1.5, 1.53, 1.56, 3.0)]
    assert delays == [0, guard.repeat, None, None, 0]


def test_a_double_click_on_roll_rolls_once(play, preferences):
    async def script(player):
        preferences.guard = InputGuard(double_click=3600, reaction=0)
        await player.pilot.click(offset=player.place_of(move_target("roll")), times=2)
        await player.sees(" rolls ")
        await player.press("l", "escape")
        assert player.match.played == 1

    play(script, "pig", "human", "human")


def test_a_held_enter_rolls_once(play, preferences):
    async def script(player):
        preferences.guard, now = InputGuard(reaction=0), monotonic() + 3600
        for seconds in (0, 0.5, 0.53, 0.56, 0.59):
            key = events.Key("enter", None)
            key.time = now + seconds
            player.table.on_key(key)
            if not seconds:
                await player.sees(" rolls ")
        await player.press("l", "escape")
        assert player.match.played == 1
        assert player.table.pointed is None

    play(script, "lasvegas", "human", "human")
