"""A tiny run of the docs' training script. `make bench ARGS=learning` makes the whole one."""

import runpy
from itertools import cycle

import pytest

import boardgame


def test_a_short_training_repeats_with_its_seed_and_can_be_measured():
    pytest.importorskip("pettingzoo")
    from benchmarks import learning

    script = runpy.run_path(str(learning.SCRIPT))
    weights, again, other = (script["train"](8, seed).tolist() for seed in (0, 0, 1))
    assert weights == again != other
    assert 0 < learning.win_rate(script, weights, 20) < 1


def test_the_agent_is_seated_against_a_person(monkeypatch, capsys):
    pytest.importorskip("pettingzoo")
    from benchmarks import learning

    script, answers = runpy.run_path(str(learning.SCRIPT)), cycle(["what", "Roll", *"123456"])
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    script["challenge"](script["train"](2))
    shown = capsys.readouterr().out
    assert "You are You." in shown
    assert "That is not one of your moves." in shown
    assert "win" in shown.splitlines()[-1]


def test_a_policy_as_a_bot_gets_what_the_environment_gives():
    rl = pytest.importorskip("boardgame.rl")
    given = []

    def cautious(observation, mask):
        given.append((observation.tolist(), mask.tolist()))
        return mask.argmax()

    env = rl.env("lasvegas", bots=[rl.bot(cautious), "random"], play_forced=True, seat=2)
    observation, info = env.reset(seed=1)
    assert env.match.kinds == ("cautious", "random", "human")
    assert len(given) == 1
    env.match.think(2, rl.bot(cautious))
    assert given[1] == (observation.tolist(), info["action_mask"].tolist())
    env = rl.env("lasvegas", 3, bots=rl.bot(cautious), seat=0)
    env.reset()
    assert env.match.kinds == ("human", "cautious", "cautious")


def test_a_forbidden_action_is_a_fault():
    rl = pytest.importorskip("boardgame.rl")
    bots = [rl.bot(lambda _, mask: mask.argmin()), rl.bot(lambda _, mask: mask.argmax())]
    wrong, right = boardgame.simulate("lasvegas", bots, games=2, seed=1, workers=2).players
    assert wrong.faults > 0 == right.faults
