"""Teach an agent Las Vegas by policy gradient (REINFORCE), against three random bots."""

import sys
from contextlib import suppress

import numpy as np

import boardgame
from boardgame import rl

env = rl.env("lasvegas", 4, bots="random", play_forced=True)
CASINOS, FEATURES = 6, 12  # an observation ends with 12 numbers for each casino


def play(weights, rng, seed=None):
    """One match. Returns its reward, and the gradient that makes its choices more likely."""
    observation, info = env.reset(seed=seed)
    gradient = np.zeros(FEATURES)
    while True:
        casinos = observation[-CASINOS * FEATURES :].reshape(CASINOS, FEATURES)
        legal = info["action_mask"][1:]  # action 0 is the roll, and action N bets on casino N
        odds = np.exp(casinos @ weights) * legal
        chances = odds / odds.sum()
        casino = rng.choice(CASINOS, p=chances)
        gradient += casinos[casino] - chances @ casinos
        observation, reward, terminated, truncated, info = env.step(casino + 1)
        if terminated or truncated:
            return reward, gradient


def train(games=5000, seed=0):
    """The weights by which the agent rates a casino."""
    rng = np.random.default_rng(seed)
    env.reset(seed=seed)
    weights, usual_reward = np.zeros(FEATURES), 0.25
    for game in range(games):
        reward, gradient = play(weights, rng)
        weights += 0.05 * (1 - game / games) * (reward - usual_reward) * gradient
        usual_reward += 0.01 * (reward - usual_reward)
    return weights


def agent(weights):
    """The trained agent as a bot, which bets on the casino that it rates highest."""

    def policy(observation, mask):
        ratings = observation[-CASINOS * FEATURES :].reshape(CASINOS, FEATURES) @ weights
        return 1 + np.where(mask[1:], ratings, -np.inf).argmax()

    return rl.bot(policy)


def ask_person(decision):
    print(decision.text().rpartition("# The table")[2])  # The rules come before that.
    while not (move := decision.read(input("> "))):
        print("That is not one of your moves.")
    return move


def challenge(weights):
    """Seat the agent, three times over, against the person at the keyboard."""
    match, bot = boardgame.start("lasvegas", ["You", "Astro", "Bip", "Chip"]), agent(weights)
    while not match.over:
        seat = match.active[0]
        match.play(seat, match.think(seat, bot) if seat else ask_person(match.decision(seat)))
    print(match.verdict())


if __name__ == "__main__":
    weights, rng = train(), np.random.default_rng(1)
    print(f"The agent wins {np.mean([play(weights, rng)[0] for _ in range(1000)]):.0%}.")
    if sys.stdin.isatty() and sys.stdout.isatty():
        print("Now play against it. Ctrl-C stops.")
        with suppress(KeyboardInterrupt, EOFError):
            challenge(weights)
