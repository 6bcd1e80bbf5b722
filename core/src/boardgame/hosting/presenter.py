"""From a match to the positions that its readers are shown."""

from collections import Counter
from collections.abc import Collection, Sequence
from copy import copy
from typing import Any

from boardgame.errors import BoardgameError, PluginError
from boardgame.game import Event
from boardgame.hosting.menu import house_rules_in_words
from boardgame.hosting.move_names import MoveNames, capital, plain_prompt
from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Move, News, Place, Player, Position, Result, SoleMove, Some
from boardgame.hosting.seats import COLOURS, seat_colours, seat_letters, shown_name
from boardgame.hosting.whole_sets import only_move, open_set
from boardgame.hosting.wording import Worded, in_words
from boardgame.inputs.values import is_list, quote
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.play.kinds import HUMAN
from boardgame.play.names import check_seat
from boardgame.play.standings import Standing, all_lost
from boardgame.scene import Button, Column, Die, Thing
from boardgame.words import Phrase, harmless

MOST_DESCRIBED = 200

_LEFT = Phrase("left the game")


class Presenter:
    """Makes the positions of one match in one language. Keep it for as long as the match."""

    def __init__(
        self, match: Match, language: Language, stand_ins: Collection[int] | None = None
    ) -> None:
        """`stand_ins` holds the seats where a bot now plays. By default the last moves tell."""
        names = [shown_name(name, language) for name in match.names]
        colours: Sequence[str] = match.colours
        if len(colours) != len(names) or not all(colour in COLOURS for colour in colours):
            colours = seat_colours(map(match.plan.team_of, range(len(names))))
        self.language = language.of(match.game, names)
        self._match, self._stand_ins = match, stand_ins
        words = {word: self.language.move(word) for word in match.game.translated_words}
        self._words = {word: said for word, said in words.items() if said != word}
        people = match.plan.people
        kinds = [HUMAN if seat in people else kind for seat, kind in enumerate(match.kinds)]
        self._seats = list(zip(names, seat_letters(names), colours, kinds, strict=True))
        self._scene: Worded | None = None
        self._said: tuple[Event, str] | None = None  # the last event, for the next reader
        self._players: tuple[Player, ...] = ()
        self._player_facts: object = None  # what they were made from
        self._has_secrets = False  # so far

    def moved_to(self, match: Match) -> "Presenter":
        """Return a presenter for another match of the same plan. That is quicker than a new one."""
        other = copy(self)
        other._match, match._last_scene = match, self._match._last_scene
        return other

    def position(self, seat: int | None, since: int = 0, *, pauses: bool = True) -> Position:
        """Return what a seat is shown now. `None` is a spectator.

        It has the events after the first `since`, or with a negative number the last so many.
        Without `pauses` they stop no screen, which suits a reader who is catching up.
        """
        match = self._match
        seat = None if seat is None else check_seat(seat, len(match.names))
        table = self._table(seat)
        heard = match.course.log.heard[seat]
        sealed = None if seat is None else match.course.referee.sealed.get(seat)
        names = MoveNames(table["scene"], self.language)
        moves = () if seat is None else self._moves(seat, names)
        prompts = self._prompts() if moves else {}
        some = open_set(match) if moves else None
        only = only_move(match, seat) if moves and seat is not None else None
        return Position(
            **table,
            moves=moves,
            some=some and _in_order_drawn(some, table["scene"]),
            prompt=prompts.pop("", "") or plain_prompt(some, self.language),
            prompts=prompts,
            sole=self._sole(seat, only, table["scene"]) if only else None,
            words=self._words,
            sealed=self._worded(seat, sealed, names) if sealed and seat is not None else None,
            events=tuple(self._news(seat, event, pauses) for event in heard[since:]),
            heard=len(heard),
            result=self._result() if match.over else None,
        )

    def describe(self, seat: int, move: str) -> str:
        """Say what a move would do, or why it is refused. It is empty if the game does not say."""
        source = "describe" if move in self._match.course.legal.get(seat, ()) else "refusal"
        return self._say(self._match.describe(seat, move), source)

    def worded(self, seat: int, move: str) -> Move:
        """Return one of a seat's legal moves, or a whole set, with all its words."""
        legal, names = self._match.moves(seat), MoveNames(self._table(seat)["scene"], self.language)
        if move not in legal or open_set(self._match):
            return Move(move, self.language.move(move.removesuffix("+")), "", names.name(move))
        if len(legal) > MOST_DESCRIBED:
            return self._worded(seat, move, names)
        return self._moves(seat, names)[legal.index(move)]

    def effect_in(self, view: Any, seat: int, move: str) -> str:
        """Say what a move would do in a view, which need not be the match's present one."""
        return self._say(self._match.describe_in(view, seat, move), "describe")

    def _say(self, words: object, source: str) -> str:
        words = words or ""
        if not isinstance(words, str | Phrase | Event | BoardgameError):
            raise PluginError(
                "{source}() gave {words}. Return a string, a Phrase or None.",
                source=source,
                words=quote(words),
            ).blame(self._match.plan.plugin)
        return self.language.say(words)

    def where(self, seat: int | None) -> list[str]:
        """Return the game's own sentences on where the pieces stand, if it has any."""
        where = self._match.game.where
        lines: Any = where(self._match.seen(seat), seat) if where else ()
        if not (is_list(lines) and all(isinstance(line, str | Phrase) for line in lines)):
            raise PluginError(
                "where() gave {words}. Return a list of strings or Phrases.", words=quote(lines)
            ).blame(self._match.plan.plugin)
        return [self.language.say(line) for line in lines]

    def _table(self, seat: int | None, pause: int = 0) -> dict[str, Any]:
        """Return the fields that every position has, for now or for an earlier pause."""
        match = self._match
        self._scene = scene = in_words(match.drawing(seat, pause), self.language, self._scene)
        bots = sorted(match.course.stand_ins if self._stand_ins is None else self._stand_ins)
        facts = (scene.statuses, () if pause else match.active, match.leavers, bots)
        if facts != self._player_facts:  # they are seldom new from one reader to the next
            self._player_facts, self._players = facts, self._list_players(*facts)
        thing = scene.thing or Column(())
        return {"seat": seat, "played": match.played, "players": self._players, "scene": thing}

    def _list_players(
        self,
        said: Sequence[tuple[int | None, str]],
        active: Sequence[int],
        leavers: Sequence[int],
        bots: Sequence[int],
    ) -> tuple[Player, ...]:
        say, plan = self.language.say, self._match.plan
        statuses = [*said, *((n, say(_LEFT)) for n in leavers)]
        statuses += [(n, say("a bot is playing")) for n in bots if n not in leavers]
        statuses += [
            (n, say("with {seats:name}", seats=[other for other in team if other != n]))
            for team in plan.teams
            for n in team
            if len(team) > 1
        ]
        return tuple(
            Player(
                *settled,
                status=", ".join(text for owner, text in statuses if owner == n and text),
                active=n in active,
                left=n in leavers,
                team=plan.team_of(n),
            )
            for n, settled in enumerate(self._seats)
        )

    def _news(self, reader: int | None, event: Event, pauses: bool) -> News:
        if self._said is None or self._said[0] is not event:
            self._said = event, self.language.say(event)
        seat = event.facts.get("seat")
        return News(
            self._said[1],
            seat if type(seat) is int and 0 <= seat < len(self._seats) else None,
            event.public,
            Position(**self._table(reader, event.pause)) if pauses and event.pause else None,
        )

    def _moves(self, seat: int, names: MoveNames) -> tuple[Move, ...]:
        moves, label = self._match.moves(seat), self.language.move if self._words else harmless
        if not self._match.game.describe or len(moves) > MOST_DESCRIBED:
            effect = None if self._match.game.describe else ""
            return tuple(Move(move, label(move), effect, names.name(move)) for move in moves)
        worded = [self._worded(seat, move, names) for move in moves]
        uses = Counter(one.text for one in worded)
        return tuple(  # a description that fits several moves does not name any of them
            one._replace(text=f"{names.name(one.move)}: {one.effect}")
            if one.effect and uses[one.text] > 1
            else one
            for one in worded
        )

    def _worded(self, seat: int, move: str, names: MoveNames) -> Move:
        effect = self.effect_in(self._match.seen(seat), seat, move)
        return Move(move, self.language.move(move), effect, capital(effect) or names.name(move))

    def _prompts(self) -> dict[str, str]:
        """Return the scene's prompts by their `after`. A script's own takes the first's place."""
        prompts: dict[str, str] = {}
        for after, text in self._scene.prompts if self._scene else ():
            prompts[after] = f"{prompts.get(after, '')} {text}".strip()
        question = self._match.course.referee.question
        if question is not None and question.prompt:
            prompts[""] = self.language.say(question.prompt)
        return prompts

    def _sole(self, seat: int | None, move: str, scene: Thing) -> SoleMove:
        words = move.replace("+", " ").split()
        drawn = (
            t for t in scene.walk() if t.move == move or (t.pick and last_word(t.pick) in words)
        )
        button = all(isinstance(t, Button) or (isinstance(t, Die) and not t.face) for t in drawn)
        self._has_secrets = self._has_secrets or self._knows_more_than_a_spectator(seat)
        return SoleMove(move, button, self._has_secrets)

    def _knows_more_than_a_spectator(self, seat: int | None) -> bool:
        match, heard = self._match, self._match.course.log.heard
        has_private_events = any(len(told) != len(heard[None]) for told in heard.values())
        is_asking = match.course.referee.is_asking
        return is_asking or has_private_events or match.seen(seat) != match.seen(None)

    def _note(self, standing: Standing) -> str:
        if standing.forfeited:
            return self.language.say(_LEFT)
        return self.language.say("a bot stood in") if standing.by else ""

    def _result(self) -> Result:
        standings, score = self._match.standings(), self.language.score
        longest = max((one.score for one in standings), key=len)

        def texts(parts: Sequence[float]) -> tuple[str, ...]:
            return (*(text for _, text in score(parts)), *[""] * (len(longest) - len(parts)))

        lost = all_lost(self._match.plan, standings)
        return Result(
            self.language.say(self._match.verdict()),
            tuple(label for label, _ in score(longest)),
            tuple(
                Place(s.seat, None if lost else s.rank, texts(s.score), s.won, self._note(s))
                for s in standings
            ),
            house_rules_in_words(self._match.plan.house_rules, self.language),
            self._reason(),
        )

    def _reason(self) -> str:
        """Return the rules' own reason; or, if they named the winners, the last that they said."""
        course = self._match.course
        if (reason := course.referee.table._reason) is not None:
            return self._say(reason, "table.end")
        said = course.log.heard[None][course.told_before_last :]
        is_named = course.referee.table._winners is not None
        is_by_a_move = bool(course.steps) and course.steps[-1].move is not None
        return self.language.say(said[-1]) if said and is_named and is_by_a_move else ""


def _in_order_drawn(some: Some, scene: Thing) -> Some:
    """Sort the items as the scene shows them, so that a list of them is easy to follow."""
    places = {last_word(thing.pick): n for n, thing in enumerate(scene.walk()) if thing.pick}
    return some._replace(words=tuple(sorted(some.words, key=lambda word: places.get(word, -1))))
