"""A match's seed, and the generators that follow from it."""

import os
from random import Random

from boardgame.errors import InputError
from boardgame.inputs.values import whole


def checked_seed(seed: int | None) -> int:
    """Check a seed. The default has 128 random bits, as a small one can be found from a deal."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    seed = whole(seed)
    if type(seed) is not int or seed.bit_length() > 1024:
        raise InputError("A seed is a whole number of up to 1,024 bits.")
    return seed


def seeded_rng(seed: int, purpose: str) -> Random:
    """Return a generator for one purpose. Its numbers tell nothing of another purpose's."""
    return Random(f"{purpose}/{seed}")
