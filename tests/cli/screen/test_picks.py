"""A move of several picks at the full screen, and leaving a game."""

from time import monotonic

from boardgame_cli.screen.choosing import pick_target
from boardgame_cli.screen.guard import InputGuard
from tests.picking import Picking, draw, picking
from tests.toys import game_of, plugin

A1, B1, A2, B2, THREE, OTHER_THREE, FIVE, SIX = map(pick_target, range(8))


def moves_of(table_app):
    return [(step.seat, step.move, step.by) for step in table_app.table.session.match.course.steps]


def run(play, script, *players, **facts):
    players = players or ("Ana=human", "Bia=human")
    return moves_of(play(script, "picking", *players, plugins=[picking(**facts)]))


def test_a_complete_draft_is_played_at_once(play):
    async def script(player):
        await player.click(A1)
        await player.sees("Ana: a1, and then?")
        assert player.table.pointable()[:3] == [B1, A2, A1]
        await player.click(B1)
        await player.sees("Ana gains")

    assert run(play, script) == [(0, "hop a1 b1", None)]


def test_pointing_at_a_pick_names_it(play):
    async def script(player):
        await player.press("right")
        await player.sees("Pick a1")
        await player.press("enter", "right", "right")
        await player.sees("a1, and then a2")

    run(play, script)


def offering(*moves):
    rules = type("Offering", (Picking,), {"moves": lambda *_: moves})
    return [plugin(games=[game_of(rules, name="picking", draw=draw)])]


def test_after_the_picks_only_the_words_that_differ_are_asked(play):
    async def script(player):
        await player.click(A1)
        await player.sees("[Queen] [Rook]")
        await player.sees("Ana: a1, and then?")

    play(script, "picking", "Ana=human", "random", plugins=offering("up a1 queen", "up a1 rook"))


def test_a_stepper_tells_what_it_adds(play):
    async def script(player):
        await player.sees("[-50] [-5] [Bid 10] [+5] [+50]")

    bids = (f"bid {n}" for n in range(10, 200, 5))
    play(script, "picking", "Ana=human", "random", plugins=offering(*bids))


def test_a_set_waits_for_confirm_and_a_second_click_takes_back(play):
    async def script(player):
        for target in (SIX, OTHER_THREE, FIVE, OTHER_THREE):
            await player.click(target)
        await player.sees("Ana: Keep 5, 6?")
        assert (player.table.frame.picked, player.match.played) == ({FIVE, SIX}, 0)
        await player.click_on("Confirm")
        await player.sees("Ana gains")

    assert run(play, script) == [(0, "keep 5+6", None)]


def test_escape_drops_the_draft_and_backspace_its_last_step(play):
    async def script(player):
        await player.press("right", "enter", "right", "right", "enter")
        await player.sees("Ana: Hop a1 a2?")
        await player.press("backspace")
        assert player.table.frame.picked == {A1}
        await player.press("escape", "c")
        assert not player.table.frame.picked

    assert run(play, script) == []


def test_a_double_click_or_a_held_key_picks_once(play, preferences):
    async def script(player):
        preferences.guard, now = InputGuard(), monotonic() + 3600
        for seconds in (0, 0.2):
            await player.click_at(player.place_of(THREE), now + seconds)
        assert player.table.frame.picked == {THREE}
        await player.press("5")
        await player.press_at("enter", now + 1, now + 1.03, now + 1.06)
        assert player.table.frame.picked == {THREE, FIVE}

    assert run(play, script) == []


def test_a_move_can_be_typed(play):
    async def script(player):
        await player.press("slash", *"fly", "enter")
        await player.sees('"fly" is not one of your moves.')
        await player.press("slash", "6", "space", "3", "enter")
        await player.sees("Ana gains")

    assert run(play, script) == [(0, "keep 3+6", None)]


def test_a_hint_fills_the_draft_and_plays_nothing(play):
    async def script(player):
        await player.press("h")
        await player.sees("as a bot")
        assert player.table.choosing.draft.complete == player.match.think(0, "search")

    assert run(play, script, horizon=1, estimate=lambda state, seat: 0) == []


def test_a_bot_takes_the_seat_of_someone_who_leaves_a_game_that_needs_it(play):
    async def script(player):
        await player.press("x")
        await player.click_on("Stay")
        await player.click_on("Leave")
        await player.sees("Ana, leave your seat to a bot?")
        await player.press("left", "enter")
        await player.sees("a bot is playing")
        await player.sees("Bia: click")

    [(seat, _, by)] = run(play, script, stand_in=True)
    assert (seat, by) == (0, "search")


def test_leaving_any_other_game_loses_it(play):
    async def script(player):
        await player.press("x")
        await player.sees("You would lose it.")
        await player.press("left", "enter")
        await player.sees("Bia wins as the last one left.")

    assert run(play, script) == [(0, None, None)]
