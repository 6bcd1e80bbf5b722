"""A match's seed, and the generators that follow from it."""

import os
from random import Random

from boardgame.errors import InputError
from boardgame.inputs.values import whole


def checked_seed(seed: int | None) -> int:
    """The given seed, or else 128 random bits: a small one can be found from the first deal."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    seed = whole(seed)
    if type(seed) is not int or seed.bit_length() > 1024:
        raise InputError("A seed is a whole number of up to 1,024 bits.")
    return seed


def seeded_rng(seed: int, purpose: str) -> Random:
    """A generator for one purpose. The seed is hashed, so one stream tells nothing of another."""
    return Random(f"{purpose}/{seed}")
