"""Every game is played to its end in Chromium: by touch on a phone, by mouse, and by keys."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.web.hands import DESKTOP, PHONE, SIDEWAYS, catch_up, finish, keys, mouse, play, touch

NAMES = ["Ana", "Bia", "Caio", "Duda", "Edu"]
GAMES = {  # how many play, and the settings that make it short
    "lasvegas": (5, {"rounds": 1}),
    "ludo": (2, {"pieces_per_player": 1, "arm_length": 4, "enter_on": [1, 2, 3, 4, 5, 6]}),
    "backgammon": (2, {"layout": {1: 13, 3: 1, 8: 1}}),
    "hearts": (4, {"target": 1}),
    "morris": (2, {"pieces": 4, "moves_to_draw": 10}),
    "truco": (4, {"target": 3}),
    "yacht": (1, {"rolls": 2}),
    "hex": (2, {"size": 5}),
}
LAST_MOVES = 3  # of the first seat's, where the whole game is not played


def script(shelf, game):
    """A new match, and the seats and moves that play it to its end."""
    players, setup = GAMES[game]
    match, twin = (shelf.start(game, NAMES[:players], setup=setup, seed=1) for _ in range(2))
    choice, steps = Random(1).choice, []
    while not twin.over:
        seat = twin.active[0]
        steps.append((seat, choice(twin.moves(seat))))
        twin.play(*steps[-1])
    return match, steps


def play_out(shelf, resume, game, hand, screen, last=None):
    match, steps = script(shelf, game)
    start = [n for n, (seat, _) in enumerate(steps) if seat == 0][-last:][0] if last else 0
    for step in steps[:start]:
        match.play(*step)
    page, others, record = resume(match, **screen)
    felts = set()
    for played, (seat, move) in enumerate(steps[start:], start):
        if seat == 0:
            catch_up(page, hand, played)
            felts.add(str(page.locator(".felt").bounding_box()))
            play(page, hand, move)
        else:
            others[seat - 1].move(move)
        match.play(seat, move)
        if seat != 0:
            if others[seat - 1].until("position")["undoable"]:
                others[seat - 1].send("done", seat=seat, played=played + 1)
        elif not finish(page, hand, played + 1):
            continue
        for other in others:
            if other.position["played"] <= played or other.position["undoable"]:
                other.until("position", lambda now, n=played: now["played"] > n)
    catch_up(page, hand, len(steps))
    expect(page.locator(".result h2")).to_have_text(str(match.verdict()))
    assert shelf.load(record).view(0) == match.view(0)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    return felts


@pytest.mark.parametrize("game", GAMES)
def test_by_touch_on_a_phone_with_no_scrolling_and_a_board_that_holds_still(shelf, resume, game):
    assert len(play_out(shelf, resume, game, touch, PHONE)) == 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("hand", "screen"),
    [
        (mouse, DESKTOP),
        (keys, DESKTOP),
        (touch, SIDEWAYS),
    ],
    ids=["mouse", "keys", "sideways"],
)
def test_the_end_of_a_game(shelf, resume, game, hand, screen):
    last = None if (game, hand) == ("hearts", keys) else LAST_MOVES  # its set comes first
    play_out(shelf, resume, game, hand, screen, last)
