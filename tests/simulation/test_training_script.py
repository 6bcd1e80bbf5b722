"""A tiny run of the docs' training script. `make bench ARGS=learning` makes the whole one."""

import runpy

import pytest


def test_a_short_training_repeats_with_its_seed_and_can_be_measured():
    pytest.importorskip("pettingzoo")
    from benchmarks import learning

    script = runpy.run_path(str(learning.SCRIPT))
    weights, again, other = (script["train"](8, seed).tolist() for seed in (0, 0, 1))
    assert weights == again != other
    assert 0 < learning.win_rate(script, weights, 20) < 1
