"""The table: the score sheet, and beside it the dice and what to do with them."""

from boardgame import Phrase
from boardgame.scene import Button, Column, Die, Prompt, Row, Sheet, Status, Text, Thing
from boardgame_classics.yacht.boxes import BOXES, DICE, points_for
from boardgame_classics.yacht.telling import ANOTHERS_BOX, BOX_NAMES
from boardgame_classics.yacht.view import View


def draw(view: View, seat: int | None) -> Thing:
    statuses = [] if view.turn is None else [Status(rolls_left(view), seat=view.turn)]
    return Column([Prompt(prompt(view)), tray(view, seat), sheet(view, seat), *statuses])


def prompt(view: View) -> Phrase:
    if not view.has_rolled:
        return Phrase("Roll the dice")
    return Phrase("Keep dice and roll, or score" if view.rolls_left else "Pick a box to score in")


def rolls_left(view: View) -> Phrase:
    return Phrase("{rolls} {rolls:roll|rolls} left", rolls=view.rolls_left)


def tray(view: View, viewer: int | None) -> Thing:
    """Draw the dice, and the button that rolls those which are not picked."""
    dice = [die(view, place, viewer) for place in range(len(view.dice))]
    dice = dice or [Die(None, move="keep")] * DICE
    if view.turn is None:
        return Row(dice)
    return Row([*dice, Button(Phrase("Roll"), seat=view.turn, move="roll", confirms=True)])


def die(view: View, place: int, viewer: int | None) -> Thing:
    """Draw a die. A kept one begins picked for its player, and is marked for the others."""
    face, key = view.dice[place], view.keys[place]
    is_kept = view.has_rolled and place < view.kept
    if viewer == view.turn and view.has_rolled and view.rolls_left:
        return Die(face, key=key, pick=str(face), picked=is_kept)
    return Die(face, key=key, move="keep", marked=is_kept)


def sheet(view: View, viewer: int | None) -> Thing:
    seats = range(len(view.sheets))
    names = [Text(Phrase("{seat:name}", seat=seat), seat=seat) for seat in seats]
    rows = [[Text(BOX_NAMES[box]), *(cell(view, s, box, viewer) for s in seats)] for box in BOXES]
    totals = [Text(str(sum(filled.values())), style="strong") for filled in view.sheets]
    return Sheet([*rows, [Text(Phrase("Total"), style="strong"), *totals]], header=["", *names])


def cell(view: View, seat: int, box: str, viewer: int | None) -> Thing:
    """Draw a box's points. The viewer's open box shows faintly what it would score."""
    move = f"score {box}" if seat == viewer else ANOTHERS_BOX
    if box in view.sheets[seat]:
        is_newest = view.last_box == (seat, box)
        return Text(
            str(view.sheets[seat][box]), style="strong" if is_newest else "plain", move=move
        )
    if not (seat == viewer == view.turn and view.has_rolled):
        return Text("", move=move)
    return Text(str(points_for(box, view.dice, view.setup)), style="faint", move=move)
