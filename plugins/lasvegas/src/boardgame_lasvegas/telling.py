"""The game in words: what has happened, and what a move would do."""

from boardgame import Phrase, Table
from boardgame_lasvegas.payout import is_tied, share_notes
from boardgame_lasvegas.view import View

LAST_PAYOUT = Phrase("After the last round, the most money wins.")


def tell_round(table: Table, round: int, rounds: int) -> None:
    table.say(
        "Round {round} of {rounds}. {seat:name} has the start card.",
        round=round,
        rounds=rounds,
        seat=table.turns.starter,
    )


def tell_shortage(table: Table, notes: list[list[int]], minimum: int) -> None:
    if short := [casino for casino, held in enumerate(notes, 1) if sum(held) < minimum]:
        table.say(
            "The pile has run out. Short of the minimum: {casinos:casino|casinos} {casinos}.",
            casinos=short,
        )


def tell_roll(table: Table, seat: int, own: list[int], neutral: list[int]) -> None:
    facts = {"seat": seat, "faces": sorted(own), "neutral": sorted(neutral)}
    if not neutral:
        table.say("{seat:name} rolls {faces}.", **facts)
    elif own:
        table.say("{seat:name} rolls {faces}, and neutral {neutral}.", **facts)
    else:
        table.say("{seat:name} rolls neutral {neutral}.", **facts)


def tell_placing(table: Table, seat: int, casino: int, own: int, neutral: int) -> None:
    table.say(
        "{seat:name} places {dice} on casino {casino}.",
        seat=seat,
        dice=_dice(own, neutral),
        casino=casino,
    )


def tell_payout(table: Table, round: int, notes: list[list[int]], bets: list[list[int]]) -> None:
    for casino, place in enumerate(zip(notes, bets, strict=True), 1):
        table.say("Casino {casino}: {results:;}.", casino=casino, results=_results(table, *place))
    table.pause("Round {round} is paid out.", round=round)


def _results(table: Table, notes: list[int], bets: list[int]) -> list[Phrase]:
    results = []
    for dice in sorted({bets[seat] for seat in range(len(bets)) if is_tied(bets, seat)})[::-1]:
        seats = [seat for seat in range(table.seats) if bets[seat] == dice]
        if bets[-1] == dice:
            tie = Phrase("{seats:name} {seats:ties|tie} with the neutral dice", seats=seats)
        else:
            tie = Phrase("{seats:name} tie with {dice} {dice:die|dice}", seats=seats, dice=dice)
        results.append(tie)
    unwon = notes.copy()
    for seat, note in share_notes(notes, bets).items():
        if seat in table.turns.remaining:
            results.append(Phrase("{seat:name} wins ${note:,}", seat=seat, note=note))
            unwon.remove(note)
    if unwon:
        results.append(Phrase("${money:,} goes under the pile", money=sum(unwon)))
    return results or [Phrase("nothing to win")]


def describe(view: View, seat: int, move: str) -> Phrase:
    if move == "roll":
        return Phrase("roll {dice}", dice=_dice(view.hands[seat], view.neutral_hands[seat]))
    face = int(move.split()[1])
    own, neutral = view.roll.count(face), view.neutral_roll.count(face)
    bets = view.bets[face - 1].copy()
    bets[seat] += own
    bets[-1] += neutral
    if note := share_notes(view.notes[face - 1], bets).get(seat):
        outlook = Phrase("${note:,} as it stands", note=note)
    elif not is_tied(bets, seat):
        outlook = Phrase("no note as it stands")
    elif rivals := [s for s, dice in enumerate(bets[:-1]) if dice == bets[seat] and s != seat]:
        outlook = Phrase("tied with {seats:name}", seats=rivals)
    else:
        outlook = Phrase("tied with the neutral dice")
    return Phrase(
        "{dice} on casino {casino}: {outlook}",
        dice=_dice(own, neutral),
        casino=face,
        outlook=outlook,
    )


def refusal(view: View, seat: int, move: str) -> Phrase | None:
    verb, _, face = move.partition(" ")
    if not (view.roll or view.neutral_roll):
        return Phrase("roll first") if verb == "place" else None
    if verb == "roll":
        return Phrase("you have rolled; now pick a number to place")
    if verb == "place" and face.isdecimal():
        return Phrase("no die shows {face}", face=face)
    return None


def _dice(own: int, neutral: int) -> Phrase:
    if not neutral:
        return Phrase("{own} {own:die|dice}", own=own)
    if not own:
        return Phrase("{neutral} neutral {neutral:die|dice}", neutral=neutral)
    return Phrase("{own} {own:die|dice} and {neutral} neutral", own=own, neutral=neutral)
