"""The bots `random` and `greedy`."""

from math import fsum
from random import Random
from typing import Any

from boardgame.bots.lead import Lead
from boardgame.play.decision import Decision
from boardgame.play.loop import run
from boardgame.play.referee import Referee
from boardgame.play.standings import rank_scores

# What one choice may cost beyond a try of each move.
MOST_FOLLOW_UPS = 40
MOST_REPLIES = 120
MOST_RANDOM_MOVES = 160
FEW_TIES = 6  # no more than this many equal moves are told apart by playing on at random
STRIDE = 4  # random moves between two looks at the score

Worth = tuple[float, int, list[float]]  # by the result, the place and then the lead


def random(decision: Decision) -> str:
    """Choose any legal move. `loop.run` makes the same choice without calling this."""
    return decision.moves[decision._bot_seed % len(decision.moves)]


def greedy(decision: Decision) -> str:
    """Choose a win, or else the move that leaves the best lead over the best rival."""
    return _Greedy(decision).choose()


class _Greedy:
    def __init__(self, decision: Decision) -> None:
        self.real, self.seat, self.rng = decision._referee, decision.seat, decision.rng
        self.plan, self.lead = self.real.plan, Lead(self.real, self.seat)
        self.dice = self.plan.fresh_dice(self.rng)
        self.moves = decision.moves.copy()
        self.rng.shuffle(self.moves)  # so that ties fall at random
        world = self.rng.random()  # every move is tried with the same secrets and dice
        self.after = {move: self.tried(move, world, True) for move in self.moves}

    def tried(self, move: str, world: float, will_be_copied: bool) -> Referee:
        match = self.real.imagine(self.seat, self.plan.fresh_dice(Random(world)), will_be_copied)
        match.play(self.seat, move)
        return match

    def choose(self) -> str:
        if self.plan.sides == 1:
            return self.best_alone()
        now = {move: self.worth(match) for move, match in self.after.items()}
        ranked = sorted(self.moves, key=now.__getitem__, reverse=True)
        if now[ranked[0]][0] > 0:
            return ranked[0]
        if len(ranked) <= FEW_TIES and now[ranked[0]] == now[ranked[-1]]:
            ranked = self.by_random_play(ranked)
        going_on = [move for move in ranked if self.after[move].open_seat == self.seat]
        later = now | self.follow_ups(going_on, now)
        best = max(ranked, key=lambda move: (later[move], now[move]))
        if best in going_on:
            return best
        return self.safest([move for move in ranked if move not in going_on], now)

    def best_alone(self) -> str:
        """With no rival, choose a win, or else the best score."""
        places = rank_scores(self.plan, [self.after[move].score(self.seat) for move in self.moves])
        endings = [self.ending(self.after[move]) for move in self.moves]
        return self.moves[min(range(len(places)), key=lambda at: (-endings[at], places[at]))]

    def ending(self, match: Referee) -> float:
        """Return how much better than playing on the result is. A draw is no better."""
        finished, side_of = match.turns._finished, self.lead.side_of
        if self.plan.reward != "win":
            return 0.0
        if match.turns.over:
            won = match.results()[self.seat].won
        elif finished and self.plan.sides > 1:  # the rest play on for the other places
            won = float(side_of[finished[0]] == side_of[self.seat])
        else:
            return 0.0
        return won - 1 / max(self.plan.sides, 2)

    def worth(self, match: Referee) -> Worth:
        scores, side_of = self.lead.scores(match), self.lead.side_of
        places: Any = rank_scores(self.plan, scores)
        own = min(place for seat, place in enumerate(places) if side_of[seat] == side_of[self.seat])
        is_behind = any(place < own for place in places)
        place = 1 if self.seat in match.turns._finished else -is_behind
        return self.ending(match), place, self.lead.of(self.seat, scores, match.leavers)

    def worth_after(self, match: Referee, seat: int, move: str) -> Worth:
        match = match.copy(self.dice)
        match.play(seat, move)
        return self.worth(match)

    def follow_ups(self, moves: list[str], now: dict[str, Worth]) -> dict[str, Worth]:
        """Judge moves that keep the turn by the best that can be done next, as far as is cheap."""
        left, found = MOST_FOLLOW_UPS, {}
        for move in moves:
            match = self.after[move]
            options = match.options(self.seat)
            if (left := left - len(options)) < 0:
                break
            worths = [self.worth_after(match, self.seat, option) for option in options]
            found[move] = max(worths, default=now[move])
        return found

    def safest(self, ranked: list[str], now: dict[str, Worth]) -> str:
        """Return the move that is best after a rival's reply, which is taken never to help."""
        best, left, side_of = ranked[0], MOST_REPLIES, self.lead.side_of
        threat = ""
        kept: Worth | None = None  # what the best move so far keeps
        for move in ranked:
            match, worth = self.after[move], now[move]
            if kept is not None and (worth <= kept or left <= 0):
                break
            rival = match.open_seat
            if rival is not None and side_of[rival] != side_of[self.seat]:
                replies = sorted(match.options(rival), key=threat.__ne__)  # the last threat first
                for reply in replies[:MOST_REPLIES]:
                    left -= 1
                    if (after := self.worth_after(match, rival, reply)) < worth:
                        worth, threat = after, reply
                    if kept is not None and worth <= kept:
                        break
            if kept is None or worth > kept:
                best, kept = move, worth
        return best

    def by_random_play(self, moves: list[str]) -> list[str]:
        """Order moves that change no score by the lead when random play next changes one."""
        leads: dict[str, list[list[float]]] = {move: [] for move in moves}
        left, choosers = MOST_RANDOM_MOVES, [None] * self.real.table.seats
        while left > 0:
            world = self.rng.random()
            for move in moves:
                match, bits = self.tried(move, world, False), Random(world).getrandbits
                before, made = self.lead.scores(match), 0
                while made < MOST_RANDOM_MOVES // 2 and not match.turns.over:
                    made += run(match, choosers, bits, STRIDE)
                    if self.lead.scores(match) != before:
                        break
                ending, _, lead = self.worth(match)
                leads[move].append([ending, *lead])
                left -= made + STRIDE
        totals = {move: [*map(fsum, zip(*leads[move], strict=False))] for move in moves}
        return sorted(moves, key=totals.__getitem__, reverse=True)
