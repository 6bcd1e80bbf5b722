"""Which squares, spots and panels the last move changed."""

from collections.abc import Sequence

from attrs import evolve

from boardgame.scene import Card, Panel, Piece, Spot, Square, Thing
from boardgame.scene.things import Point
from boardgame_cli.screen.drawing.pieces import ARRIVED, LEFT


class Marks:
    """Compares scenes. A mark is a square's (column, row), a panel's title, or (sign, x, y)."""

    def __init__(self) -> None:
        self._scene: Thing | None = None
        self._places: dict[object, Sequence[Thing]] = {}
        self._spots: dict[Point, Sequence[Thing]] = {}
        self._changed: set[object] = set()
        self._signs: dict[Point, str] = {}

    def note(self, scene: Thing) -> None:
        """Take the next scene. If nothing has moved, the marks stay."""
        places, spots = _places(scene), _spots(scene)
        changed = {key for key, held in places.items() if self._places.get(key, held) != held}
        has_grown = any(at in spots for at in self._spots)
        before = {at: self._spots.get(at, [] if has_grown else held) for at, held in spots.items()}
        signs = {at: _sign(before[at], held) for at, held in spots.items()}
        if changed or any(signs.values()):
            self._changed, self._signs = changed, {at: sign for at, sign in signs.items() if sign}
        self._scene, self._places, self._spots = scene, places, spots

    def in_scene(self, scene: Thing) -> frozenset[object]:
        """Return one reader's marks. On a rotated map, spots are matched by their contents."""
        signs = self._signs
        if stated := _stated_signs(scene):
            signs = stated
        elif signs and scene is not self._scene and (own := _spots(scene)) != self._spots:
            by_contents = {tuple(held): at for at, held in own.items() if held}
            found = ((by_contents.get(tuple(self._spots.get(at, ()))), signs[at]) for at in signs)
            signs = {at: sign for at, sign in found if at}
        return frozenset({*self._changed, *((sign, *at) for at, sign in signs.items())})


def _stated_signs(scene: Thing) -> dict[Point, str]:
    """Return the signs for the pieces that say where they came from."""
    starts = [one.came_from for one in scene.walk() if isinstance(one, Piece) and one.came_from]
    spots = [spot for spot in scene.walk() if isinstance(spot, Spot)] if starts else []
    signs = {}
    for spot in (one for one in spots if one.label or one.pick or one.things):  # no backgrounds
        (width, height), held = spot._extent(), list(spot.walk())
        if any(isinstance(one, Piece) and one.came_from for one in held):
            signs[spot.x, spot.y] = ARRIVED
        elif any(abs(x - spot.x) < width / 2 and abs(y - spot.y) < height / 2 for x, y in starts):
            signs[spot.x, spot.y] = LEFT
    return signs


def _sign(before: Sequence[Thing], now: Sequence[Thing]) -> str:
    """Return the sign for a spot whose contents changed. Removing cards leaves no sign."""
    if now == before:
        return ""
    if any(now.count(thing) > before.count(thing) for thing in now):
        return ARRIVED
    return LEFT if len(now) < len(before) and isinstance(before[0], Piece) else ""


def _places(scene: Thing) -> dict[object, Sequence[Thing]]:
    places: dict[object, Sequence[Thing]] = {}
    for place in scene.walk():
        if isinstance(place, Square):
            places[place.column, place.row] = _contents(place)
        elif isinstance(place, Panel):
            places[place.text] = _contents(place)
    return places


def _spots(scene: Thing) -> dict[Point, Sequence[Thing]]:
    return {
        (spot.x, spot.y): [thing for thing in _contents(spot) if isinstance(thing, Piece | Card)]
        for spot in scene.walk()
        if isinstance(spot, Spot)
    }


def _contents(place: Thing) -> list[Thing]:
    """Return the things in a place, without their moves, picks and paths, for comparing."""
    leaves = (thing for thing in place.walk() if not hasattr(thing, "things"))
    plain = (evolve(t, move=None, pick=None) if t.move or t.pick else t for t in leaves)
    return [_without_way(t) if isinstance(t, Piece) else t for t in plain]


def _without_way(piece: Piece) -> Piece:
    return evolve(piece, via=(), came_from=None) if piece.via or piece.came_from else piece
