"""Playing a script by the rules as they now are, and adding to it."""

import time
from collections.abc import Callable

from boardgame import Engine, IllegalMove, Match, Phrase
from boardgame.hosting import free_name
from boardgame_web.workbench.script import Script, ScriptDice, Step, new_seed, seat_of

BOTS_SECONDS = 10


class Rehearsal:
    """`tick` is called before each step, so that one which never ends can be noticed."""

    def __init__(self, engine: Engine, script: Script, tick: Callable[[], None]) -> None:
        self.engine, self.script, self.tick = engine, script, tick
        self.game = engine.game(script.game)
        self.dice = ScriptDice(script)

    def start(self) -> Match:
        """The match before its first step."""
        script, self.dice = self.script, ScriptDice(self.script)
        self.tick()
        setup = self.engine.setup(
            script.game, script.config, preset=script.preset, changes=script.changes
        )
        is_new, script.opening = script.opening is None, script.opening or []
        self.dice.begin(0, script.opening, is_new)
        return self.engine.start(
            script.game,
            self._names(),
            setup=setup,
            seed=script.seed,
            dice=self.dice,
            stored_names=True,
            **script.options,
        )

    def play_to(self, count: int) -> Match:
        match = self.start()
        while match.played < count:
            self.repeat(match)
        return match

    def repeat(self, match: Match) -> None:
        """Make the script's next step."""
        step = self.script.steps[match.played]
        self.dice.begin(match.played + 1, step["chance"], is_new=False)
        self._make(match, step)

    def add(self, match: Match, step: Step) -> None:
        """Go on with this step. The later ones are dropped, unless it is the next of them.

        It stays in the script even if it fails, so that the next reload tries it again.
        """
        script, played = self.script, match.played
        script.at = played + 1
        following = script.steps[played] if played < len(script.steps) else {}
        if step.items() <= following.items() and not script.next_rolls:
            return self.repeat(match)
        script.steps[played:] = [step | {"chance": []}]
        self.dice.begin(played + 1, script.steps[played]["chance"], is_new=True)
        return self._make(match, step)

    def let_bots_play(self, match: Match, kind: str, count: int) -> Phrase | None:
        """Make so many moves, or fewer at the end. It says so if time has run out."""
        start, deadline = match.played, time.monotonic() + BOTS_SECONDS
        while match.played < start + count and not match.over:
            if time.monotonic() > deadline:
                return Phrase("The bots stopped after {seconds} seconds.", seconds=BOTS_SECONDS)
            self._let_bot_move(match, kind)
        return None

    def look_for(self, match: Match, kind: str, words: str) -> Phrase | None:
        """Let bots play until a move with these words is legal; after an end, with other dice.

        If none comes up in time, the script is left as it was.
        """
        script, start, wanted = self.script, match.played, _words_of(words)
        steps, rolls, seed = script.steps.copy(), script.next_rolls.copy(), script.seed
        deadline, tries = time.monotonic() + BOTS_SECONDS, 1
        while time.monotonic() < deadline:
            if match.over:
                script.steps[start:], script.next_rolls, script.seed = [], rolls.copy(), new_seed()
                if (match := self.play_to(start)).over:
                    break
                tries += 1
            self._let_bot_move(match, kind)
            moves = (move for seat in match.active for move in match.moves(seat))
            if any(wanted <= _words_of(move) for move in moves):
                return None
        script.steps, script.next_rolls, script.seed, script.at = steps, rolls, seed, start
        return Phrase(
            'No move with "{words}" came up in {tries:,} {tries:match|matches} from here.',
            words=words[:100],
            tries=tries,
        )

    def _let_bot_move(self, match: Match, kind: str) -> None:
        self.tick()
        seat = match.active[0]
        self.add(match, {"seat": seat, "move": match.think(seat, kind)})

    def _make(self, match: Match, step: Step) -> None:
        self.tick()
        played = match.played
        if "move" in step:
            match.play(seat_of(step), step["move"])
        else:
            match.forfeit(seat_of(step))
        if match.played == played:
            raise IllegalMove("That seat is out of the match, so it cannot leave.")

    def _names(self) -> list[str]:
        if isinstance(players := self.script.players, list):
            return players
        names: list[str] = []
        for seat in range(players or self.game.players[0]):
            names.append(free_name("bot", seat, names))
        return names


def _words_of(move: str) -> set[str]:
    return set(move.casefold().replace("+", " ").split())
