"""Lanterns, co-operative or solo: piles, pictures and `choose_all`. Start reading at rules.py."""

from pathlib import Path

from attrs import evolve

from boardgame import Decision, Game, Phrase, Pile, PlayerKind, hookimpl
from boardgame.scene import Card, Column, Hand, Panel, Row, Status, Text, Thing
from boardgame_lanterns.rules import FULL_ROPE, LANTERNS, Lanterns, Setup, rope_for

HERE = Path(__file__).parent
FACES = [  # one for each third of the numbers
    Card(Phrase("low"), icon="●", image="round.svg", tint="blue"),
    Card(Phrase("middle"), icon="■", image="tall.svg", tint="orange"),
    Card(Phrase("high"), icon="◆", image="diamond.svg", tint="red"),
]


def draw(view: Lanterns, seat: int | None) -> Thing:
    progress = Phrase(
        "Garlands: {raised} of {needed}   Spares: {spares}   Deck: {deck}",
        raised=len(view.raised),
        needed=view.setup.garlands,
        spares=max(view.setup.spares - len(view.fallen), 0),
        deck=len(view.deck),
    )
    ropes = [draw_rope(number, rope) for number, rope in enumerate(view.ropes, 1)]
    hand = Hand([] if seat is None else map(draw_lantern, sorted(view.hands[seat])))
    held = [
        Status(Phrase("{n} in hand", n=len(pile)), seat=owner)
        for owner, pile in enumerate(view.hands)
    ]
    return Column([Text(progress, style="strong"), Row(ropes, even=True), hand, *held])


def draw_lantern(lantern: int) -> Thing:
    """A card with a face. The browser shows its picture, and a terminal its icon."""
    face = FACES[(lantern - 1) * len(FACES) // LANTERNS]
    return evolve(face, title=str(lantern), key=lantern, move=f"hang {lantern}")


def draw_rope(number: int, rope: Pile[int]) -> Thing:
    lanterns: list[Thing] = [Card(str(lantern), small=True, key=lantern) for lantern in rope]
    hooks = [Text("-", style="faint")] * (FULL_ROPE - len(rope))
    return Panel(Phrase("Rope {number}", number=number), [*lanterns, *hooks])


def describe(view: Lanterns, seat: int, move: str) -> Phrase:
    lantern = int(move.removeprefix("hang "))
    rope = rope_for(lantern, view.ropes)
    if rope is None:
        return Phrase("hang {n}: fits no rope now", n=lantern)
    if len(view.ropes[rope]) == FULL_ROPE - 1:
        return Phrase("hang {n}: would finish rope {rope}", n=lantern, rope=rope + 1)
    return Phrase("hang {n}: would go on rope {rope}", n=lantern, rope=rope + 1)


def greedy(decision: Decision) -> str:
    """Hangs the lantern nearest to its ideal: low at a rope's start, and high at its end."""
    view: Lanterns = decision.view

    def misfit(lantern: int) -> float:
        rope = rope_for(lantern, view.ropes)
        if rope is None:
            return LANTERNS + lantern
        return abs(lantern - LANTERNS * len(view.ropes[rope]) / (FULL_ROPE - 1))

    return f"hang {min(sorted(view.hands[decision.seat]), key=misfit)}"


@hookimpl
def boardgame_games() -> list[Game]:
    return [
        Game(
            name="lanterns",
            title="Lanterns",
            summary="Hang numbered lanterns in rising order, together and without a word.",
            players=(1, 4),
            rules=Lanterns,
            setup=Setup,
            defaults=HERE / "setup.yaml",
            presets=HERE / "presets",
            assets=HERE / "pictures",
            rules_text=HERE / "rules.md",
            score_labels=("Garlands",),
            fixed=("turn_order", "dice", "scoring"),
            last_one_wins=False,
            reward="score",
            draw=draw,
            describe=describe,
        )
    ]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("greedy", greedy, game="lanterns")]
