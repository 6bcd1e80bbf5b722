"""A match at one terminal: who shares the screen, what they may see, and the saving."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import asdict, define, evolve, field
from rich.cells import cell_len, set_cell_size

from boardgame import Engine, InputError, Language, Match, Phrase, Recorder, SaveError
from boardgame.engine import SetupSource
from boardgame.match.format import opened, read_header
from boardgame.play.decision import ask_bot
from boardgame.play.kinds import HUMAN, bot_names
from boardgame.scene import Status, Thing
from boardgame_cli.parts import TYPED, TypedDice
from boardgame_cli.table import saves
from boardgame_cli.table.colours import seat_colours, seat_letters
from boardgame_cli.table.seating import Seating, shown_name

Ask = Callable[[Phrase, Phrase | None], str]


@define(kw_only=True)
class Wishes:
    """What the command line asked for. A front end asks for the game and seats if they are open."""

    game: str | None = None
    seating: Seating | None = None
    config: SetupSource = None
    preset: str | None = None
    changes: list[str] = field(factory=list)
    seed: int | None = None
    turn_order: str | None = None
    dice: str = "fair"
    scoring: str | None = None
    save: Path | None = None
    max_moves: int

    def setup(self, engine: Engine, game: str) -> Any:
        return engine.setup(game, self.config, preset=self.preset, changes=self.changes)


class Sitting:
    """Make moves through this, so that each is saved."""

    def __init__(self, match: Match, language: Language) -> None:
        self.match = match
        self.names = tuple(shown_name(name, language) for name in match.names)
        self.language = language.of(match.game, self.names)
        self.colours = seat_colours(match.colours, len(match.names))
        self.letters = seat_letters(self.names)
        self.people = [seat for seat, kind in enumerate(match.kinds) if kind == HUMAN]
        self.recorder: Recorder | None = None
        self.saved = False  # the file holds every move
        self._warning: Phrase | None = None
        self._warned = False

    @classmethod
    def start(cls, engine: Engine, language: Language, wishes: Wishes, ask: Ask) -> "Sitting":
        """A new match. `ask` is how typed dice are asked for."""
        assert wishes.game and wishes.seating
        match = engine.start(
            wishes.game,
            wishes.seating.names,
            kinds=wishes.seating.kinds,
            colours=wishes.seating.colours,
            first=wishes.seating.first,
            setup=wishes.setup(engine, wishes.game),
            seed=wishes.seed,
            turn_order=wishes.turn_order,
            scoring=wishes.scoring,
            dice=TypedDice(ask) if wishes.dice == TYPED else wishes.dice,
        )
        sitting = cls(match, language)
        try:
            sitting.recorder = Recorder.create(wishes.save or saves.new_path(wishes.game), match)
            sitting.saved = True
            if wishes.save:
                saves.remember(wishes.game, wishes.save)
        except SaveError as error:
            sitting._cannot_save(error)
        return sitting

    @classmethod
    def resume(cls, engine: Engine, language: Language, path: Path, ask: Ask) -> "Sitting":
        with opened(path) as file:
            dice = TypedDice(ask) if read_header(file, path).dice == TYPED else None
        try:
            recorder = Recorder.resume(path, engine, dice)
        except SaveError as error:
            sitting = cls(engine.load(path, dice=dice), language)
            sitting._cannot_save(error)
        else:
            sitting = cls(recorder.match, language)
            sitting.recorder, sitting.saved = recorder, True
        return sitting

    def close(self) -> None:
        if self.recorder:
            self._save()
            self.recorder.close()
        saves.prune()

    # Moving

    @property
    def mover(self) -> int:
        """The seat to move next. In an ask the bots answer first."""
        return min(self.match.active, key=self.people.__contains__)

    def play(self, seat: int, move: str) -> None:
        self.match.play(seat, move)
        self._save()

    def thinker(self, seat: int) -> Callable[[], str]:
        """Works out a bot's move, or a person's hint, on a copy: the match may go on meanwhile."""
        plan, decision = self.match._plan, self.match.decision(seat)
        bots = bot_names(plan.registry, plan.game)
        bot = plan.bot(plan.kinds[seat]) or plan.bot("search" if "search" in bots else bots[0])
        assert bot
        return lambda: decision.moves[0] if len(decision.moves) == 1 else ask_bot(bot, decision)

    def rematch(self, max_moves: int) -> Wishes:
        """The same players and settings, with a new seed and file, and the next seat starting."""
        plan = self.match._plan
        first = plan.ring[(plan.ring.index(plan.first) + 1) % len(plan.ring)]
        return Wishes(
            game=plan.game.name,
            seating=Seating(plan.names, plan.kinds, first, plan.colours),
            config=self.match.setup,
            turn_order=plan.turn_order.name,
            dice="fair" if plan.dice in ("scripted", "custom") else plan.dice,
            scoring=plan.scoring.name,
            max_moves=max_moves,
        )

    def undo(self) -> bool:
        """Back to the last real choice that a person made. False if there is none."""
        try:
            self.match.undo(self.people)
        except InputError:
            return False
        self._save()
        return True

    def label(self, seat: int, move: str) -> str:
        """A move as it is typed, and what it would do."""
        effect = self.match.describe(seat, move)
        typed = self.language.move(move)
        return f"{typed} - {self.language.say(effect)}" if effect else typed

    def scene(self, viewer: int | None, pause: int = 0) -> Thing:
        return in_words(self.match.scene(viewer, pause), self.language)

    def statuses(self, scene: Thing) -> list[str]:
        """By seat, the words that stand beside the player's name."""
        notes: list[list[str]] = [[] for _ in self.match.names]
        for thing in scene.walk():
            if isinstance(thing, Status) and thing.seat is not None and thing.text:
                notes[thing.seat].append(str(thing.text))
        for seat in self.match.leavers:
            notes[seat].append(self.language.say("left the game"))
        return [", ".join(words) for words in notes]

    def capped(self, max_moves: int) -> Phrase:
        return Phrase(
            "Stopped: the bots have made {count:,} moves on their own. --max-moves allows more.",
            count=max_moves,
        )

    # Secrets

    def viewer(self, seat: int | None = None) -> int | None:
        """Whose view the screen shows while this person, or with `None` nobody, holds it."""
        if len(self.people) == 1:
            return self.people[0]
        return None if self.match.game.once_public or seat not in self.people else seat

    def has_secrets(self) -> bool:
        """Whether the people at this screen see different things, so that it must be passed."""
        if len(self.people) < 2 or self.match.game.once_public or self.match.over:
            return False
        first, *others = self.people
        told, seen = self.match._log.heard, self.match.view(first)
        return any(self.match.view(seat) != seen or told[seat] != told[first] for seat in others)

    # Saving

    def take_warning(self) -> Phrase | None:
        """The warning that saving failed, the first time that it is asked for."""
        warning, self._warning = self._warning, None
        return warning

    def farewell(self) -> Phrase | None:
        """Where the match is saved, and how to go on with it."""
        if not (self.recorder and self.saved):
            return None
        path = str(self.recorder.path)
        if self.match.over:
            return Phrase("Saved in {path}", path=path)
        return Phrase("Saved in {path}\nGo on with: boardgame resume", path=path)

    def _save(self) -> None:
        try:
            if self.recorder:
                self.recorder.flush()
                self.saved = True
        except SaveError as error:
            self._cannot_save(error)

    def _cannot_save(self, error: SaveError) -> None:
        self.saved = False
        if not self._warned:
            self._warned = True
            self._warning = Phrase("Warning: {cause} Play goes on unsaved.", cause=error.phrase)


def in_words(thing: Thing, language: Language) -> Thing:
    """A scene with all its words as plain strings."""
    changes: dict[str, Any] = {}
    if text := getattr(thing, "text", None):
        changes["text"] = language.say(text)
    if things := getattr(thing, "things", None):
        changes["things"] = [in_words(inner, language) for inner in things]
    return evolve(thing, **changes) if changes else thing


def result(match: Match) -> dict[str, Any]:
    """What `--json` writes. Before the end the standings could give secrets away."""
    standings = list(map(asdict, match.standings())) if match.over else []
    return {"game": match.game.name, "over": match.over, "standings": standings}


def standings_lines(sitting: Sitting) -> list[str]:
    """The final table as text: a line of headings, then the players, best first."""
    language, standings = sitting.language, sitting.match.standings()
    labels = [label for label, _ in language.score(standings[0].score)]
    rows = [[language.say("Rank"), language.say("Player"), *labels, ""]]
    for standing in standings:
        parts = [text for _, text in language.score(standing.score)]
        note = language.say("left the game") if standing.forfeited else ""
        rows.append([str(standing.rank), sitting.names[standing.seat], *parts, note])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=False)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
