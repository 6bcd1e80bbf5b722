"""A double click, a held key or a late click makes no move. The times here are given, not taken."""

from time import monotonic

import pytest

from boardgame_cli.screen.drawing.sketch import move_target
from boardgame_cli.screen.guard import InputGuard, Pressed


@pytest.fixture
def later(preferences):
    """Turns the guard on, and gives a time at which nothing on the screen is new."""
    preferences.guard = InputGuard()
    return monotonic() + 3600


def cards(x, y):
    return Pressed("table", x // 3, once=True)


def test_the_second_click_of_two_is_dropped_unless_it_is_elsewhere_or_later():
    guard = InputGuard()
    clicks = [(10, 5, 1.0), (11, 5, 1.2), (10, 5, 1.4), (10, 5, 1.6), (30, 5, 1.7)]
    allowed = [guard.allows_click(*click, cards) for click in clicks]
    assert allowed == [True, False, False, True, True]


def test_a_quick_click_takes_a_neighbour_that_was_there_but_not_one_that_is_new():
    guard = InputGuard()
    assert guard.allows_click(11, 5, 1.0, cards)
    assert guard.allows_click(12, 5, 1.15, cards)
    assert not guard.allows_click(15, 5, 1.3, lambda x, y: Pressed("table", "new", once=True))
    assert not guard.allows_click(15, 5, 1.3, lambda x, y: Pressed("dialog"))


def test_a_stepper_takes_every_click():
    guard = InputGuard()
    assert all(guard.allows_click(1, 1, now, lambda x, y: Pressed("table")) for now in (1, 1.1))


def test_nothing_answers_what_has_only_just_appeared_unless_it_was_pointed_at():
    guard = InputGuard()
    guard.note_change(5.0)
    assert not guard.allows_click(1, 1, 5.1, cards)
    assert guard.key_delay("enter", 5.1, "table", False) is None
    assert guard.key_delay("3", 5.15, "table", False) == 0
    assert guard.key_delay("enter", 5.2, "table", False) == 0


def test_a_held_key_is_doubted_at_its_first_repeat_and_dropped_after():
    guard, times = InputGuard(), (1.0, 1.5, 1.53, 1.56, 3.0)
    delays = [guard.key_delay("enter", now, "table", False) for now in times]
    assert delays == [0, guard.repeat, None, None, 0]


def test_a_doubled_letter_is_typed_twice():
    guard = InputGuard()
    assert [guard.key_delay("l", now, "form", True) for now in (1.0, 1.05)] == [0, 0]


def test_a_double_click_on_roll_rolls_once(play, later):
    async def script(player):
        place = player.place_of(move_target("roll"))
        await player.click_at(place, later)
        await player.sees(" rolls ")
        await player.click_at(place, later + 0.2)
        assert player.match.played == 1

    play(script, "pig", "human", "human")


def test_a_held_enter_rolls_once(play, later):
    async def script(player):
        await player.press_at("enter", later)
        await player.sees(" rolls ")
        player.table_app.preferences.guard.repeat = 60  # so that the first repeat cannot time out
        await player.press_at("enter", later + 0.5, later + 0.53, later + 0.56)
        assert (player.match.played, player.table.pointed) == (1, None)

    play(script, "lasvegas", "human", "human")


def test_two_deliberate_presses_of_enter_both_count(play, later):
    async def script(player):
        await player.press_at("enter", later)
        await player.sees(" rolls ")
        await player.press_at("enter", later + 0.25)
        await player.until(lambda: player.table.pointed)

    play(script, "lasvegas", "human", "human")


def test_enter_twice_on_the_start_screen_plays_nothing(play, later):
    async def script(player):
        await player.sees("Start")
        await player.press_at("enter", later)
        await player.is_asked()
        await player.press_at("enter", later + 0.4, later + 0.8)
        await player.until(lambda: player.match.played)  # by the third press
        assert (player.match.played, player.table.pointed) == (1, None)

    play(script, "lasvegas")


def test_a_double_click_on_a_game_does_nothing_on_the_next_screen(play, later):
    async def script(player):
        await player.sees("Which game?")
        place = player.table.query("Button")[2].region.offset
        await player.click_at(place, later)
        await player.sees("Start")
        form = player.text
        for x in range(4):
            await player.click_at((place.x + x, place.y), later + 0.2)
        assert player.text == form

    play(script, None)


def test_a_key_that_closes_a_dialog_twice_does_not_quit(play, later):
    async def script(player):
        await player.press_at("r", later)
        await player.sees("Close (Esc)")
        await player.press_at("q", later + 1, later + 1.2)
        await player.press_at("right", later + 2)
        await player.until(lambda: player.table.pointed)
        assert not player.table_app._exit

    play(script, "pig", "human", "human")
