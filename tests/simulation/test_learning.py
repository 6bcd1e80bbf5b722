import os
import pickle
from copy import deepcopy
from math import inf, nan
from multiprocessing import get_context
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from attrs import define
from gymnasium import make, make_vec
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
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


class Fixed(Auction):
    """Nobody has a choice: each must bid their seat's number."""

    def moves(self, seat, turns):
        return [str(seat)]


def auction(options=None, **facts):
    facts = {"all_moves": lambda *_: ["0", "1", "2"], "observe": lambda view, seat: view, **facts}
    game = Game(name="auction", title="Auction", players=(3, 3), **{"rules": Auction, **facts})
    plugin = SimpleNamespace(boardgame_games=hookimpl(lambda: [game]))
    return rl.env("auction", engine=Engine([plugin]), **options or {})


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
        lambda: rl.env("ludo", 2, preset="quick", play_forced=True),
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
        ({"observe": lambda view, seat: [inf if any(view) else 0]}, "finite numbers"),
        ({"observation_bounds": lambda *_: None}, r"list of \(lowest, highest\) pairs"),
        ({"observation_bounds": lambda *_: (0, 4)}, r"list of \(lowest, highest\) pairs"),
        ({"observation_bounds": lambda *_: [[0] * 3, [4] * 3]}, r"\(lowest, highest\) pairs"),
        ({"observation_bounds": lambda *_: [(0, 4)]}, r"1 pair, and observe\(\) 3 numbers"),
        ({"observation_bounds": lambda *_: [(0, 4), (4, 0), (0, 4)]}, r"\(4, 0\) at index 1"),
        ({"observation_bounds": lambda *_: [(0, nan)] * 3}, "Give two numbers"),
        ({"observation_bounds": lambda *_: [(1, 4)] * 3}, "gave 0.0 at index 0.* 1.0 to 4.0"),
        ({"observation_bounds": lambda *_: [(0, 4), (0, 4), (0, 1)]}, "gave 2.0 at index 2"),
    ],
)
def test_a_wrong_declaration_is_the_plugins_fault(facts, words):
    with pytest.raises(PluginError, match=words):
        env = auction(**facts)
        env.reset()
        play(env, [1] * 6)


def test_the_space_has_the_games_bounds_and_each_range_a_finite_width():
    env = auction(observation_bounds=lambda setup, seats: [(-1, seats), (0, 0), (0, inf)])
    space = env.observation_space("player_0")["observation"]
    assert space.low.tolist() == [-1, 0, 0]
    assert space.high.tolist() == [3, 1, np.finfo(np.float32).max]


# Forced moves


def test_playing_forced_moves_gives_the_same_match_and_asks_for_choices_alone():
    results = []
    for play_forced in (False, True):
        env, choices = rl.env("lasvegas", setup={"rounds": 1}, play_forced=play_forced), []
        env.reset(seed=1)
        while not env.match.over:
            mask = env.last()[0]["action_mask"]
            choices.append(mask.sum())
            env.step(mask.argmax())
        results.append((min(choices) > 1, env.match.events(None), env.rewards))
    assert [result[0] for result in results] == [False, True]
    assert results[0][1:] == results[1][1:]


def test_a_match_of_forced_moves_alone_ends_at_the_reset():
    env = auction({"play_forced": True}, rules=Fixed)
    env.reset()
    assert play(env, []) == ([], [0, 0, 1])


def test_forced_moves_stop_at_the_cap():
    env = auction({"play_forced": True, "max_moves": 2}, rules=Fixed)
    env.reset()
    assert (env.match.played, all(env.truncations.values())) == (2, True)


# One agent among bots


def finish(env):
    """Take the first legal action to the end. Each step's reward, and how the last one ended."""
    rewards = []
    while True:
        _, reward, terminated, truncated, _ = env.step(env.action_masks().argmax())
        rewards.append(reward)
        if terminated or truncated:
            return rewards, terminated, truncated


def short_game(**options):
    return rl.env("lasvegas", 3, setup={"rounds": 1}, **{"bots": "random", **options})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("play_forced", [False, True])
@pytest.mark.parametrize(
    "game", ["lasvegas", "ludo", "backgammon", "hearts", "morris", "truco", "yacht"]
)
def test_gymnasiums_own_check_passes_with_no_warning(game, play_forced, capsys):
    env = rl.env(game, bots="random", play_forced=play_forced)
    env.action_space.seed(1)
    env.reset(seed=1)
    check_env(env)
    assert capsys.readouterr().out  # it has tried the render mode "human" too


def test_the_agent_is_asked_at_its_own_seat_and_rewarded_at_the_end():
    env = short_game(bots=["greedy", "random"], seat=2, play_forced=True)
    observation, info = env.reset(seed=3)
    assert env.match.kinds == ("greedy", "random", "human")
    assert (env.match.active, info["seat"]) == ((2,), 2)
    assert observation[2] == 8 > observation[7]  # the agent's dice, and those of the next seat
    legal = [env.moves[action] for action in np.flatnonzero(info["action_mask"])]
    assert legal == env.match.moves(2)
    assert env.action_masks().tolist() == [move in legal for move in env.moves]
    assert env.action_masks().dtype == bool
    rewards, terminated, truncated = finish(env)
    won = {standing.seat: standing.won for standing in env.match.standings()}
    assert (rewards[-1], any(rewards[:-1]), terminated, truncated) == (won[2], False, True, False)
    assert not env.action_masks().any()
    with pytest.raises(IllegalMove, match="Call reset"):
        env.step(0)


def test_the_bots_play_as_in_any_match_with_that_seed(engine):
    env = short_game(bots="greedy", seat=1)
    env.reset(seed=5)
    finish(env)
    match = engine.start("lasvegas", 3, setup={"rounds": 1}, seed=5)
    while not match.over:
        seat = match.active[0]
        match.play(seat, min(match.moves(1)) if seat == 1 else match.think(seat, "greedy"))
    assert match.events(None) == env.match.events(None)


def test_a_seed_settles_the_seats_and_matches_of_later_resets():
    runs = []
    for seed in (7, np.int64(7), 8):
        env = short_game()
        env.reset(seed=seed)
        runs.append([(env.reset()[1]["seat"], env.match.seed) for _ in range(12)])
    assert runs[0] == runs[1] != runs[2]
    assert {seat for seat, _ in runs[0]} == {0, 1, 2}
    assert len({seed for _, seed in runs[0]}) == 12


def test_a_legal_move_stands_in_for_a_forbidden_action_and_the_info_says_so():
    env = short_game(seat=0)
    env.reset(seed=1)
    assert env.step(3)[4]["illegal_action"]
    assert (env.match.played, bool(env.match.view(0)["roll"])) == (1, True)
    assert not env.step(env.action_masks().argmax())[4]["illegal_action"]


@pytest.mark.parametrize("action", [-1, 7, None, "roll", 0.0])
def test_what_is_no_action_at_all_is_refused(action):
    env = short_game(seat=0)
    env.reset(seed=1)
    with pytest.raises(IllegalMove, match="Actions count from 0 to 6"):
        env.step(action)
    assert env.match.played == 0


@pytest.mark.parametrize(
    ("options", "facts", "ending"),
    [
        ({}, {}, (1, True, False)),
        ({}, {"reward": "score", "scoring": "lowest"}, (-4, True, False)),
        ({"seat": 0}, {"teams": lambda *_: [(0, 2), (1,)]}, (1, True, False)),
        ({"max_moves": 2}, {}, (0, False, True)),
    ],
)
def test_a_match_that_ends_before_the_agents_first_choice_takes_one_step(options, facts, ending):
    options = {"bots": "random", "seat": 2, "play_forced": True, **options}
    env = auction(options, rules=Fixed, **facts)
    assert env.reset(seed=1)[1]["action_mask"].all()
    *result, info = env.step(1)[1:]
    assert (tuple(result), info["illegal_action"]) == (ending, False)


def test_the_bots_play_on_when_the_agent_is_out():
    env = auction({"bots": "random", "seat": 0}, reward="score")
    env.reset(seed=2)
    assert finish(env) == ([0], True, False)
    assert env.match.played > 3


def test_the_cap_counts_the_bots_moves_too():
    env = short_game(max_moves=9, seat=0)
    env.reset(seed=1)
    assert finish(env) == ([0] * 4, False, True)
    assert env.match.played == 9


def test_a_game_for_one_needs_no_bots():
    env = rl.env("yacht", bots=[], setup={"rolls": 1}, play_forced=True)
    env.reset(seed=1)
    assert finish(env)[0] == [0] * 10 + [env.match.standings()[0].score[0]]


@pytest.mark.parametrize("twin_of", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_twin_of_a_gymnasium_environment_goes_on_the_same(twin_of):
    def go_on(env):
        env.step(0)  # forbidden, so it draws a move
        return finish(env), env.match.events(None), env.reset()[1]["seat"], env.match.seed

    env = twin_of(short_game(play_forced=True))
    env.reset(seed=1)
    assert go_on(twin_of(env)) == go_on(env)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("resets", [0, 1])
@pytest.mark.parametrize("bots", [None, "random"])
def test_forks_of_an_unseeded_environment_play_different_matches(bots, resets):
    def report():
        env.reset()
        seeds.put(env.match.seed)

    env, context = rl.env("ludo", 2, bots=bots), get_context("fork")
    seeds = context.SimpleQueue()
    for _ in range(resets):
        env.reset()
    for _ in range(3):
        fork = context.Process(target=report)
        fork.start()
        fork.join()
        assert fork.exitcode == 0
    assert len({seeds.get() for _ in range(3)}) == 3


def test_the_json_of_a_spec_names_the_plugin_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("first.py").write_text(
        "from boardgame import PlayerKind, hookimpl\n"
        "@hookimpl\n"
        "def boardgame_players():\n"
        "    return [PlayerKind('first', lambda decision: decision.moves[0])]\n"
    )
    env = short_game(bots="first", engine=Engine(files=["first.py"]))
    monkeypatch.chdir(tmp_path.parent)
    again = make(EnvSpec.from_json(env.spec.to_json())).unwrapped
    for one in (env, again):
        one.reset(seed=1)
        finish(one)
    assert again.match.record == env.match.record


def test_the_json_of_a_spec_makes_the_environment_again():
    env = rl.env("lasvegas", 3, bots=["random", "greedy"], setup={"rounds": 1}, first=1, seat=2)
    again = make(EnvSpec.from_json(env.spec.to_json())).unwrapped
    for one in (env, again):
        one.reset(seed=1)
    assert again.match.record == env.match.record


def test_gymnasium_makes_a_vector_of_them():
    envs = make_vec(short_game(play_forced=True).spec, 2)
    _, info = envs.reset(seed=1)
    ended = np.zeros(2, bool)
    for _ in range(10):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        ended |= terminated
        assert not info["illegal_action"].any()
    assert ended.all()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bots": "gredy"}, 'Did you mean "greedy"'),
        ({"bots": "human"}, "not a bot. Choose from: greedy"),
        ({"bots": ["random"]}, "lists 1 for 2 other seats"),
        ({"seat": 3}, "seat 3"),
        ({"bots": None, "seat": 0}, "Add bots="),
    ],
)
def test_a_wrong_argument_is_refused_with_its_fix(options, words):
    with pytest.raises(InputError, match=words):
        short_game(**options)


def test_a_step_needs_a_reset_first():
    with pytest.raises(InputError, match="Call reset"):
        short_game().step(0)
