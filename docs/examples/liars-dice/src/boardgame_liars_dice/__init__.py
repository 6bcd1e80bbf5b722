"""Liar's Dice: cups of hidden dice, and elimination. Start reading at rules.py."""

from math import comb

from boardgame import Decision, Game, Phrase, PlayerKind, hookimpl
from boardgame.scene import Button, Column, Die, Panel, Row, Status, Text, Thing
from boardgame_liars_dice.rules import FACES, LiarsDice, Setup


def lowest_bids(view: LiarsDice) -> list[tuple[int, int]]:
    """For each face, the fewest dice that top the last bid."""
    count, face = (view.bid.count, view.bid.face) if view.bid else (1, 0)
    bids = [(count + (other <= face), other) for other in FACES]
    return sorted(bid for bid in bids if bid[0] <= sum(map(len, view.cups)))


def draw(view: LiarsDice, seat: int | None) -> Thing:
    things: list[Thing] = []
    for owner, cup in enumerate(view.cups):
        things.append(Status(Phrase("{n} {n:die|dice}", n=len(cup)), seat=owner))
        if cup and view.lifted:
            things.append(
                Text(Phrase("{seat:name}: {cup}", seat=owner, cup=sorted(cup)), seat=owner)
            )
        elif cup and owner == seat:
            things.append(Panel("Your cup", [Row(Die(face, seat=owner) for face in sorted(cup))]))
    things.append(Text(Phrase("{n} {n:die|dice} on the table", n=sum(map(len, view.cups)))))
    if bid := view.bid:
        claim = Phrase("{seat:name} bids {n} × {face}", seat=bid.seat, n=bid.count, face=bid.face)
        things.append(Text(claim, seat=bid.seat, style="strong"))
    if not view.lifted:
        bids = [Button(f"{n} × {face}", move=f"bid {n} {face}") for n, face in lowest_bids(view)]
        things.append(Row([Button("Liar!", move="liar"), *bids] if bid else bids))
    return Column(things)


def greedy(decision: Decision) -> str:
    """Makes the claim that is likeliest to be true, give or take a bluff."""
    view: LiarsDice = decision.view
    dice: list[int | None] = [face for cup in view.cups for face in cup]
    hidden = dice.count(None)

    def chance(count: int, face: int) -> float:
        needed = range(max(count - dice.count(face), 0), hidden + 1)
        return sum(comb(hidden, n) * (1 / 6) ** n * (5 / 6) ** (hidden - n) for n in needed)

    chances = {f"bid {count} {face}": chance(count, face) for count, face in lowest_bids(view)}
    if view.bid:
        chances["liar"] = 1 - chance(view.bid.count, view.bid.face)
    return max(chances, key=lambda move: chances[move] + decision.rng.random() / 5)


@hookimpl
def boardgame_games() -> list[Game]:
    return [
        Game(
            name="liars-dice",
            title="Liar's Dice",
            summary="Bid on everyone's hidden dice, and call the bluffs.",
            players=(2, 6),
            rules=LiarsDice,
            setup=Setup,
            score_labels=("Dice", "Rounds survived"),
            draw=draw,
        )
    ]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("greedy", greedy, game="liars-dice")]
