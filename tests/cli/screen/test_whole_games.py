"""Every game can be played to its end by the mouse alone, by the keys alone, and by typing."""

import io

import pytest

from boardgame_cli.main import run
from tests.cli.screen.hands import by_keys, by_mouse, make

SHORT = {
    "lasvegas": ["rounds=2", "dice_per_player=3"],
    "ludo": ["arm_length=4", "pieces_per_player=2", "enter_on=[1,2,3,4,5,6]"],
    "pig": ["target=10"],
    "connect-four": [],
    "liars-dice": ["dice=1"],
    "lanterns": ["garlands=1"],
    "backgammon": ["layout={1: 12, 3: 1, 8: 1, 20: 1}"],
    "hearts": ["target=1"],
    "morris": ["pieces=4", "moves_to_draw=10"],
    "truco": ["target=3"],
    "yacht": ["rolls=2"],
    "hex": ["size=4"],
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

    bots = ["greedy"] * max(engine.game(game).players[0] - 1, 1)
    table_app = play(script, game, "Ana=human", *bots, changes=SHORT[game])

    saved = engine.load(table_app.table.session.file.path)
    assert saved.over
    assert [step.move for step in saved.record.steps if step.seat == 0] == meant


@pytest.mark.parametrize("game", SHORT)
def test_a_whole_game_can_be_typed_in_the_line_mode(engine, game, monkeypatch, tmp_path):
    """Each move is typed in capitals, with its sets backwards and parted by spaces."""
    kinds = ["human", *["greedy"] * max(engine.game(game).players[0] - 1, 1)]
    setup = engine.setup(game, changes=SHORT[game])
    match, typed = engine.start(game, len(kinds), kinds=kinds, setup=setup, seed=1), ""
    while not match.over:
        seat = max(match.active, key=bool)  # in an ask the bots go first
        match.play(seat, move := match.think(seat, "greedy"))
        words = (" ".join(word.split("+")[::-1]) for word in move.upper().split())
        typed += "" if seat else " ".join(words) + "\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    options = [*(f"-p{kind}" for kind in kinds), *(f"--set={change}" for change in SHORT[game])]
    assert run(["play", game, "--seed=1", f"--save={tmp_path / 'm'}", *options], engine) == 0
    assert engine.load(tmp_path / "m").course.steps == match.course.steps
