from types import SimpleNamespace

import numpy as np
import pytest
from attrs import define
from pettingzoo.test import api_test, seed_test

from boardgame import Engine, Game, IllegalMove, InputError, PluginError, Rules, hookimpl, rl

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@define
class Auction(Rules):
    """Everyone bids at once, twice. Whoever bids nothing is out."""

    bids: list[int]
    rounds: int = 0

    @classmethod
    def start(cls, setup, table):
        table.turns.ask(range(table.seats))
        return cls([0] * table.seats)

    def moves(self, seat, turns):
        return ["0", "1", "2"]

    def play(self, seat, move, table):
        raise AssertionError

    def resolve(self, answers, table):
        self.rounds += 1
        for seat, bid in answers.items():
            self.bids[seat] += int(bid)
            if bid == "0":
                table.turns.eliminate(seat)
        if self.rounds == 2 or not table.turns.remaining:
            table.end()
        else:
            table.turns.ask(table.turns.remaining)

    def score(self, seat):
        return (self.bids[seat],)

    def view(self, seat, turns):
        return self.bids


def auction(**facts):
    facts = {"all_moves": lambda *_: ["0", "1", "2"], "observe": lambda view, seat: view, **facts}
    game = Game(name="auction", title="Auction", players=(3, 3), rules=Auction, **facts)
    plugin = SimpleNamespace(boardgame_games=hookimpl(lambda: [game]))
    return rl.env("auction", engine=Engine([plugin]))


def play(env, actions):
    """Who was asked for each action, and each agent's last reward."""
    asked, rewards, actions = [], {}, iter(actions)
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            asked.append(int(agent[-1]))
            env.step(next(actions))
    return asked, [rewards[agent] for agent in env.possible_agents]


@pytest.mark.parametrize(
    "make",
    [
        lambda: rl.env("lasvegas", 5),
        lambda: rl.env("lasvegas", 2, preset="neutral"),
        lambda: rl.env("ludo", 4, max_moves=150),
        lambda: rl.env("ludo", 2, preset="quick"),
        auction,
    ],
)
def test_pettingzoos_own_tests_pass(make):
    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=100)


@pytest.mark.parametrize(
    ("facts", "rewards"),
    [
        ({}, [0.5, 0, 0.5]),
        ({"reward": "score"}, [3, 0, 3]),
        ({"reward": "score", "scoring": "lowest"}, [-3, 0, -3]),
    ],
)
def test_an_eliminated_seat_is_not_asked_and_all_are_rewarded_at_the_end(facts, rewards):
    env = auction(**facts)
    env.reset()
    assert play(env, [1, 0, 2, 2, 1]) == ([0, 1, 2, 0, 2], rewards)


def test_a_sealed_answer_reaches_no_observation():
    env = auction()
    env.reset()
    env.step(2)
    assert not env.observe("player_1")["observation"].any()
    assert not env.observe("player_0")["action_mask"].any()


def test_the_cap_on_moves_truncates_with_no_reward():
    env = rl.env("lasvegas", max_moves=1)
    env.reset()
    env.step(0)
    assert all(env.truncations.values())
    assert not any(env.terminations.values())
    assert play(env, []) == ([], [0, 0])


@pytest.mark.parametrize("action", [1, -7, 99, None, "roll", 0.0])
def test_a_forbidden_action_changes_nothing(action):
    env = rl.env("lasvegas")
    env.reset(seed=1)
    with pytest.raises(IllegalMove):
        env.step(action)
    assert env.match.played == 0


def test_a_seed_settles_the_later_resets_too():
    seeds = []
    for seed in (7, np.int64(7)):
        env = rl.env("lasvegas")
        env.reset(seed=seed)
        env.reset()
        seeds.append(env.match.seed)
    assert seeds[0] == seeds[1] != 7


def test_render_tells_each_event_once(capsys):
    env = rl.env("lasvegas", render_mode="ansi")
    env.reset(seed=1)
    env.step(0)
    assert "player_0" in env.render()
    assert "player_0" not in env.render()
    rl.env("lasvegas", render_mode="human").reset()
    assert capsys.readouterr().out


def test_a_game_that_declares_too_little_is_told_what_to_add(engine):
    with pytest.raises(InputError, match=r"(?s)Add to its Game.*all_moves=.*observe="):
        rl.env("toss", engine=engine)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"all_moves": lambda *_: ["0", "1"]}, r'"2" is legal, but all_moves\(\) lacks it'),
        ({"all_moves": lambda *_: ["0", "0"]}, "every move once"),
        ({"observe": lambda view, seat: [0] * (seat + 1)}, "Always return as many"),
        ({"observe": lambda view, seat: ["many"]}, "finite numbers"),
    ],
)
def test_a_wrong_declaration_is_the_plugins_fault(facts, words):
    with pytest.raises(PluginError, match=words):
        env = auction(**facts)
        env.reset()
        play(env, [1] * 6)
