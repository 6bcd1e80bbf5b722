"""The table: the casinos side by side, the roll, and what each player holds."""

from functools import lru_cache

from boardgame import Phrase
from boardgame.scene import Button, Card, Column, Die, Panel, Prompt, Row, Status, Text, Thing
from boardgame_lasvegas.payout import is_tied, share_notes
from boardgame_lasvegas.view import View

MOST_NOTES_SHOWN = 5
PLACING = Prompt(Phrase("Pick a number to place"))

Numbers = tuple[int, ...]


def draw(view: View, seat: int | None) -> Thing:
    casinos = [
        casino(face, tuple(notes), tuple(bets), tuple(view.leavers))
        for face, (notes, bets) in enumerate(zip(view.notes, view.bets, strict=True), 1)
    ]
    return Column(
        [
            heading(view.round, view.rounds),
            Row(casinos, even=True),
            roll(view),
            *([PLACING] if view.roll or view.neutral_roll else []),
            *(holdings(view, player) for player in range(len(view.hands))),
        ]
    )


@lru_cache(maxsize=64)
def heading(round: int, rounds: int) -> Thing:
    return Text(Phrase("Round {round} of {rounds}", round=round, rounds=rounds), style="strong")


@lru_cache(maxsize=4096)  # a move changes one casino, and all seats see it alike
def casino(face: int, notes: Numbers, bets: Numbers, leavers: Numbers) -> Thing:
    cards: list[Thing] = [banknote(note) for note in notes[:MOST_NOTES_SHOWN]]
    if more := len(notes) - len(cards):
        cards.append(Text(Phrase("+{more:,} more", more=more), style="faint"))
    total = Text(Phrase("= ${total:,}", total=sum(notes)), style="faint")
    ranked = sorted(range(len(bets)), key=lambda seat: -bets[seat])
    placed = [bet(face, notes, bets, seat, leavers) for seat in ranked if bets[seat]]
    title = Phrase("Casino {casino}", casino=face)
    return Panel(title, [*cards, total, *placed], move=f"place {face}")


def banknote(note: int) -> Thing:
    return Card(money(note), small=True, banknote=True)


def bet(face: int, notes: Numbers, bets: Numbers, seat: int, leavers: Numbers) -> Thing:
    """Draw one player's dice on a casino, and what they would win if the round ended now."""
    owner = seat if seat < len(bets) - 1 else None
    things: list[Thing] = [Die(face, count=bets[seat], seat=owner, small=True)]
    if is_tied(bets, seat):
        things.append(Text(Phrase("tied"), style="faint"))
    elif note := share_notes(notes, bets).get(seat):
        kept = owner is not None and owner not in leavers
        things.append(Text(money(note), style="strong" if kept else "faint"))
    return Row(things)


def roll(view: View) -> Thing:
    """Draw the roll grouped by face, or the button that makes it."""
    if view.turn is None or not (view.hands[view.turn] or view.neutral_hands[view.turn]):
        return Row([])
    hand = view.hands[view.turn] + view.neutral_hands[view.turn]
    return dice_of(view.turn, hand, tuple(view.roll), tuple(view.neutral_roll))


@lru_cache(maxsize=256)
def dice_of(seat: int, hand: int, own: Numbers, neutral: Numbers) -> Thing:
    if not (own or neutral):
        label = Phrase("Roll {count} {count:die|dice}", count=hand)
        return Row([Button(label, seat=seat, move="roll")])
    return Row(
        Die(face, count=faces.count(face), seat=owner, move=f"place {face}")
        for face in sorted({*own, *neutral})
        for owner, faces in ((seat, own), (None, neutral))
        if face in faces
    )


def holdings(view: View, seat: int) -> Thing:
    own, neutral, won = view.hands[seat], view.neutral_hands[seat], view.money[seat]
    return status(seat, own, neutral, view.notes_won[seat], won, seat == view.starter)


@lru_cache(maxsize=4096)
def status(seat: int, own: int, neutral: int, notes: int, won: int | None, starts: bool) -> Thing:
    dice = f"{own}+{neutral}" if neutral else own
    parts = [
        Phrase("{dice} {count:die|dice}", dice=dice, count=own + neutral),
        Phrase("{count} {count:note|notes}", count=notes),
    ]
    if won:
        parts.append(money(won))
    if starts:
        parts.append(Phrase("start card"))
    return Status(Phrase("{parts}", parts=parts), seat=seat)


def money(amount: int) -> Phrase:
    return Phrase("${amount:,}", amount=amount)
