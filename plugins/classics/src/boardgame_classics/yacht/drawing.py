"""The table: the score sheet, and beside it the dice and what to do with them."""

from boardgame import Phrase
from boardgame.scene import Button, Column, Die, Row, Sheet, Text, Thing
from boardgame_classics.yacht.boxes import BOXES, DICE, points_for
from boardgame_classics.yacht.telling import BOX_NAMES
from boardgame_classics.yacht.view import View


def draw(view: View, seat: int | None) -> Thing:
    return Column([Text(prompt(view, seat), style="strong"), tray(view), sheet(view, seat)])


def prompt(view: View, seat: int | None) -> Phrase:
    if view.turn is None:
        return Phrase("The game is over")
    if seat != view.turn:
        return Phrase(
            "{seat:name} has {rolls} {rolls:roll|rolls} left", seat=view.turn, rolls=view.rolls_left
        )
    if not view.has_rolled:
        return Phrase("Roll the dice")
    if not view.rolls_left:
        return Phrase("No rolls left: pick a box to score in")
    return Phrase(
        "Pick dice to keep, or score ({rolls} {rolls:roll|rolls} left)", rolls=view.rolls_left
    )


def tray(view: View) -> Thing:
    """Draw the dice and the roll button. Scored dice stay until the next player rolls."""
    dice: list[Thing] = [
        Die(face, key=key, pick=str(face)) for face, key in zip(view.dice, view.keys, strict=True)
    ]
    dice = dice or [Die(None)] * DICE
    if view.turn is None or not view.rolls_left:
        return Row(dice)
    label = Phrase("Roll all") if view.has_rolled else Phrase("Roll")
    return Row([*dice, Button(label, seat=view.turn, move="roll")])


def sheet(view: View, viewer: int | None) -> Thing:
    seats = range(len(view.sheets))
    names = [Text(Phrase("{seat:name}", seat=seat), seat=seat) for seat in seats]
    rows = [[Text(BOX_NAMES[box]), *(cell(view, s, box, viewer) for s in seats)] for box in BOXES]
    totals = [Text(str(sum(filled.values())), style="strong") for filled in view.sheets]
    return Sheet([*rows, [Text(Phrase("Total"), style="strong"), *totals]], header=["", *names])


def cell(view: View, seat: int, box: str, viewer: int | None) -> Thing:
    """Draw a box's points. The viewer's open box shows faintly what it would score."""
    if box in view.sheets[seat]:
        is_newest = view.last_box == (seat, box)
        return Text(str(view.sheets[seat][box]), style="strong" if is_newest else "plain")
    if not (seat == viewer == view.turn and view.has_rolled):
        return Text("")
    return Text(str(points_for(box, view.dice, view.setup)), style="faint", move=f"score {box}")
