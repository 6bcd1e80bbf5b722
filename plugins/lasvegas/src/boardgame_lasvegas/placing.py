"""The moves that place dice, by their faces."""

from functools import lru_cache

PLACE = [f"place {face}" for face in range(21)]
FACE = {move: face for face, move in enumerate(PLACE)}


def placings(roll: list[int], neutral_roll: list[int]) -> tuple[str, ...]:
    """V7, V16: a move for each face that came up, from the lowest."""
    faces = 0
    for face in roll:
        faces |= 1 << face
    for face in neutral_roll:
        faces |= 1 << face
    return _placings_of(faces)


@lru_cache(maxsize=4096)
def _placings_of(faces: int) -> tuple[str, ...]:
    """Return the moves for a bit mask of faces. Rolls with the same faces share the answer."""
    return tuple([move for face, move in enumerate(PLACE) if faces & 1 << face])
