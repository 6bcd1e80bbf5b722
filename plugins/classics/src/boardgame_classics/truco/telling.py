"""What has happened, in words."""

from boardgame import Phrase, Table
from boardgame_classics.truco.cards import called, face
from boardgame_classics.truco.tricks import Play

SHOUTS = {3: Phrase("Truco!"), 6: Phrase("Six!"), 9: Phrase("Nine!"), 12: Phrase("Twelve!")}


def tell_deal(table: Table, number: int, vira: str, manilha: str) -> None:
    table.say(
        "Hand {number}: the vira is {vira}, so the manilha is {rank}.",
        number=number,
        vira=face(vira),
        rank=manilha,
    )


def tell_card(table: Table, play: Play, manilha: str) -> None:
    if play.card is None:
        table.say("{seat:name} covers a card.", seat=play.seat)
    else:
        table.say("{seat:name} plays {card}.", seat=play.seat, card=called(play.card, manilha))


def tell_trick(table: Table, taker: int | None) -> None:
    if taker is None:
        table.say("The trick is tied.")
    else:
        table.say("{seat:name} wins the trick.", seat=taker)


def tell_score(table: Table, winners: list[int], stake: int) -> None:
    table.pause("{scoring}.", scoring=scoring(winners, stake))


def reaching(target: int) -> Phrase:
    """Say why the game has ended."""
    return Phrase("First to {n} {n:point|points}.", n=target)


def scoring(winners: list[int], stake: int) -> Phrase:
    return Phrase(
        "{seats:name} {players:scores|score} {n} {n:point|points}",
        seats=winners,
        players=len(winners),
        n=stake,
    )
