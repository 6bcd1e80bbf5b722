"""YAML's merge key."""

import pytest
import yaml

from boardgame import InputError


@pytest.mark.parametrize(
    "text",
    [
        "notes: {<<: {10000: 20}, 90000: 30}",
        "notes: {10000: 50, <<: {10000: 20, 90000: 30}}",
        "notes:\n  <<: [{10000: 40}, {10000: 1, 20000: 30, <<: {30000: 2}}]",
        "<<: {rounds: 2, notes: &usual {10000: 60}}\nnotes: {<<: *usual, 20000: 1}",
    ],
)
def test_it_merges_as_yaml_does(engine, file, text):
    merged, plain = (
        engine.setup("lasvegas", given) for given in (file(text), yaml.safe_load(text))
    )
    assert (merged, list(merged.notes)) == (plain, list(plain.notes))


def test_a_key_goes_over_a_merged_one_however_it_is_spelt(engine):
    setup = engine.setup("lasvegas", changes=["notes={<<: {10k: 1}, 10000: 60}"])
    assert setup.notes == {10000: 60}


BOMB = "".join(f", &n{n + 1} {{<<: [*n{n}, *n{n}]}}" for n in range(40))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("notes: {<<: 3}", "merges `key: value` pairs"),
        ("notes: {<<: {10000: 60, 10000: 70}}", "given twice"),
        ('notes: {"<<": {10000: 60}}', "whole number"),
        (f"<<: [&n0 {{rounds: 1}}{BOMB}]", "over the limit"),
    ],
)
def test_a_wrong_merge_is_refused(engine, file, text, cause):
    with pytest.raises(InputError, match=cause):
        engine.setup("lasvegas", file(text))
