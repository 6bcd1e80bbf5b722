"""The game in words: what has happened, what a move would do, and why one is refused."""

from boardgame import Phrase, Table
from boardgame_classics.yacht.boxes import BOXES, DICE, FACES, points_for
from boardgame_classics.yacht.view import View

BOX_NAMES = {
    "ones": Phrase("Ones"),
    "twos": Phrase("Twos"),
    "threes": Phrase("Threes"),
    "fours": Phrase("Fours"),
    "fives": Phrase("Fives"),
    "sixes": Phrase("Sixes"),
    "fullhouse": Phrase("Full house"),
    "fourkind": Phrase("Four of a kind"),
    "little": Phrase("Little straight"),
    "big": Phrase("Big straight"),
    "choice": Phrase("Choice"),
    "yacht": Phrase("Yacht"),
}
ALL_FILLED = Phrase("Every box is filled.")
ANOTHERS_BOX = "score theirs"  # never legal: it is what a press on another's column tries


def kept_by(move: str) -> list[int]:
    """Return the faces that a move such as "keep 3+3+5" keeps. "roll" keeps none."""
    if move == "roll":
        return []
    return [int(face) for face in move.removeprefix("keep ").split("+")]


def tell_roll(table: Table, seat: int, kept: list[int], rolled: list[int]) -> None:
    if kept:
        table.say("{seat:name} keeps {kept} and rolls {faces}.", seat=seat, kept=kept, faces=rolled)
    else:
        table.say("{seat:name} rolls {faces}.", seat=seat, faces=rolled)


def tell_score(table: Table, seat: int, box: str, points: int) -> None:
    name = BOX_NAMES[box]
    table.say("{seat:name} scores {points} in {box}.", seat=seat, points=points, box=name)


def describe(view: View, seat: int, move: str) -> Phrase:
    if move.startswith("score "):
        box = move.removeprefix("score ")
        points = points_for(box, view.dice, view.setup)
        return Phrase("score {points} in {box}", points=points, box=BOX_NAMES[box])
    if kept := kept_by(move):
        return Phrase(
            "keep {kept} and roll {count} {count:die|dice}", kept=kept, count=DICE - len(kept)
        )
    return Phrase("roll all five dice")


def refusal(view: View, seat: int, move: str) -> Phrase | None:
    verb, _, rest = move.partition(" ")
    if move == ANOTHERS_BOX:
        return Phrase("score in your own column")
    if verb in ("keep", "score") and not view.has_rolled:
        return Phrase("roll first")
    if verb in ("keep", "roll") and not view.rolls_left:
        return Phrase("no roll is left; score in a box")
    if verb == "score" and rest in view.sheets[seat]:
        return Phrase("that box is filled")
    if verb == "score" and rest not in BOXES:
        return Phrase("there is no such box")
    return _bad_keep(view.dice, rest.replace("+", " ").split()) if verb == "keep" else None


def _bad_keep(dice: list[int], words: list[str]) -> Phrase | None:
    for face in FACES:
        count = dice.count(face)
        if words.count(str(face)) > count > 0:
            return Phrase("only {count} {count:die shows|dice show} {face}", count=count, face=face)
        if words.count(str(face)) > count:
            return Phrase("no die shows {face}", face=face)
    if sorted(words) == sorted(map(str, dice)):
        return Phrase("to keep all five, score them in a box")
    return None
