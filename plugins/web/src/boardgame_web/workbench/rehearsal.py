"""Plays a script by the rules as they now are, and adds steps to it."""

import time
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from attrs import evolve

from boardgame import Engine, Match, Phrase, Record, Step
from boardgame.hosting import Host, Seat, Seating, free_name
from boardgame_web.tables.roster import dice_roll_themselves
from boardgame_web.workbench.script import Script, ScriptDice, new_seed

BOTS_SECONDS = 10


class Rehearsal:
    """Plays a script on a `Host`. It calls `tick` before each step, to reset the watchdog."""

    def __init__(self, engine: Engine, script: Script, tick: Callable[[], None]) -> None:
        self.engine, self.script, self.tick = engine, script, tick
        tick()
        seating = self._seating()
        kind = engine.registry.chosen_part(seating.game, "dice", seating.parts.get("dice", "fair"))
        self.dice = ScriptDice(script, kind)
        self.dice.begin(0)
        self.host = Host(seating.start(script.seed, self.dice))
        if script.stored:  # loading keeps a part that is now fixed, and upgrades an old header
            self.go_back(0, **script.stored | {"dice": kind.name})

    @property
    def match(self) -> Match:
        return self.host.match

    def step(self) -> None:
        """Make the script's next step."""
        self.tick()
        step = self.script.steps[self.match.played]
        self.dice.begin(self.match.played + 1)
        self.host.apply(step)

    def go_back(self, count: int, **header: Any) -> None:
        """Return to the match after so many steps. Its bots follow the script's seed."""
        record = self.match.record
        opening = evolve(record.header, seed=self.script.seed, **header)
        record = Record(opening, record.steps[:count])
        self.host = Host(self.engine.load(record, dice=self.dice))

    def add(self, step: Step) -> None:
        """Make this step. If the script has another one next, drop the rest of the script.

        It stays in the script even if it fails, so that the next reload tries it again.
        """
        script, played = self.script, self.match.played
        script.at = played + 1
        if script.steps[played : played + 1] != [step] or script.next_rolls:
            script.cut(played)
            script.steps.append(step)
        self.step()

    def play(self, seat: int, move: str) -> None:
        """Add a move. A whole set is added as its steps, as a record holds it."""
        for step in self.match.steps_for(Step(seat, move)):
            self.add(step)

    def let_bots_play(self, kind: str, count: int) -> Phrase | None:
        """Make so many moves, or fewer at the end. Return a note if time runs out."""
        last, deadline = self.match.played + count, time.monotonic() + BOTS_SECONDS
        while self.match.played < last and not self.match.over:
            if time.monotonic() > deadline:
                return Phrase("The bots stopped after {seconds} seconds.", seconds=BOTS_SECONDS)
            self._let_bot_move(kind)
        return None

    def look_for(self, kind: str, words: str) -> Phrase | None:
        """Let bots play until a move with these words is legal. If the match ends, try other dice.

        If none comes up in time, the script is left as it was.
        """
        script, start, wanted = self.script, self.match.played, _words_of(words)
        before = deepcopy(script)
        deadline, tries = time.monotonic() + BOTS_SECONDS, 1
        while time.monotonic() < deadline:
            if self.match.over:
                script.cut(start)
                script.next_rolls, script.seed = before.next_rolls.copy(), new_seed()
                self.go_back(start)
                tries += 1
            self._let_bot_move(kind)
            moves = (move for seat in self.match.active for move in self.match.moves(seat))
            if any(wanted <= _words_of(move) for move in moves):
                return None
        self.script = before
        return Phrase(
            'No move with "{words}" came up in {tries:,} {tries:match|matches} from here.',
            words=words[:100],
            tries=tries,
        )

    def _let_bot_move(self, kind: str) -> None:
        self.tick()
        seat = self.match.active[0]
        self.play(seat, str.__str__(self.host.thinker(seat, kind)()))

    def _seating(self) -> Seating:
        script, game = self.script, self.engine.game(self.script.game)
        setup, parts = self.engine.setup_and_parts(
            script.game, script.config, preset=script.preset, changes=script.changes
        )
        if script.stored:
            parts = {part: script.stored[part] for part in game.usual_parts}
            parts = {part: name for part, name in parts.items() if part not in game.fixed}
        if not dice_roll_themselves(self.engine, game.name, parts):
            parts["dice"] = "fair"  # the panel's "Next dice" stands in for the person who rolls
        names, players = [], script.players
        if isinstance(players, list):
            names = players
        else:
            for seat in range(players or game.players[0]):
                names.append(free_name("bot", seat, names))
        seats = [Seat(name=name) for name in names]
        return Seating(self.engine, game, setup, seats, script.first, parts)


def _words_of(move: str) -> set[str]:
    return set(move.casefold().replace("+", " ").split())
