"""What stands on a scene's boards, in words and with no picture."""

from collections.abc import Iterator, Sequence

from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Position
from boardgame.hosting.text.boards import coordinates
from boardgame.hosting.text.drawing import Drawing
from boardgame.languages.language import Language
from boardgame.scene import Grid, Link, Map, Piece, Spot, Square, Stack, Text, Thing, Tower


def whereabouts(position: Position, language: Language) -> list[str]:
    """Return a line for each player's things, and one for the things that have no owner."""
    drawing, say = Drawing(position, language), language.say
    found: dict[int | None, list[str]] = {}
    places = [*_places(position.scene)]
    has_named_spots = any(isinstance(one, Spot) and (one.label or one.pick) for one in places)
    for place in places:
        name = _name(place, language) + drawing.turn(place.rotate if isinstance(place, Spot) else 0)
        is_aside = has_named_spots and isinstance(place, Spot) and not (place.label or place.pick)
        if isinstance(place, Link) and place.seat is not None:
            found.setdefault(place.seat, []).append(name)
        held = [one for one in _singly(place._inside()) if not (is_aside and _is_lettering(one))]
        for seat in dict.fromkeys(thing.seat for thing in held):
            own = [thing for thing in held if thing.seat == seat]
            plain = sum(isinstance(t, Piece) and not _words(t, drawing) for t in own)
            named = [_words(thing, drawing) for thing in own if _words(thing, drawing)]
            if plain > 1 or (plain and (named or is_aside)):
                named.insert(0, say("{count} {count:piece|pieces}", count=plain))
            words = say("{what} on {place}", what=" ".join(named), place=name) if named else name
            words = say("{what} to one side", what=" ".join(named)) if is_aside else words
            found.setdefault(seat, []).append(words)
    owners = {seat: player.name for seat, player in enumerate(position.players)}
    return [
        f"{name}: {'; '.join(found[seat])}."
        for seat, name in (*owners.items(), (None, say("On the board")))
        if seat in found
    ]


def _places(scene: Thing) -> Iterator[Square | Spot | Link]:
    for board in scene.walk():
        if isinstance(board, Grid | Map):
            yield from (one for one in board.things if isinstance(one, Square | Spot | Link))


def _singly(things: Sequence[Thing]) -> Iterator[Thing]:
    for thing in things:
        yield from thing.things if isinstance(thing, Stack | Tower) else (thing,)


def _is_lettering(thing: Thing) -> bool:
    return isinstance(thing, Text) and thing.style == "faint"


def _words(thing: Thing, drawing: Drawing) -> str:
    return (
        drawing.piece(thing).strip() if isinstance(thing, Piece) else drawing.joined((thing,)).plain
    )


def _name(place: Square | Spot | Link, language: Language) -> str:
    if not isinstance(place, Square):
        return str(place.label) or place.pick or coordinates(place)
    column, row = place.column + 1, place.row + 1
    return last_word(place.pick or "") or language.say(
        "column {column}, row {row}", column=column, row=row
    )
