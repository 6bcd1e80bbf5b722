"""`check` catches a planted bug for each promise, and raises no false alarm."""

import sys
import threading
from importlib import import_module

import pytest

from boardgame import (
    BoardgameError,
    Engine,
    InputError,
    PlayerKind,
    PluginError,
    Rules,
    hookimpl,
    testing,
)
from boardgame.game.game import PARTS
from boardgame.testing import promises, tracing
from tests.toys import engine_of

planted = import_module("tests.authoring.planted")
game = planted.game


@pytest.fixture(autouse=True)
def quick(monkeypatch, tmp_path):
    monkeypatch.setattr("boardgame.testing.shrinking.WORK", 30_000)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def broken(game, **options):
    with pytest.raises(testing.BrokenPromise) as caught:
        testing.check(game, **{"effort": 0.05, "max_moves": 300, **options})
    return caught.value


# The bug, the promise, words of the cause, and the fewest moves that can show it.
BUGS = [
    ("FailsToStart", promises.STARTS, "ZeroDivisionError", 0),
    ("Stuck", promises.HAS_A_MOVE, "moves() is empty", 2),
    ("Crashes", promises.PLAYABLE, "KeyError: 'again'", 4),
    ("ThrowsWithoutPaper", promises.PLAYABLE, "KeyError: 'paper'", 2),
    ("FailsOnForfeit", promises.FORFEITS, "IndexError", 1),
    ("Endless", promises.ENDS, "has not finished in 300 moves", 300),
    ("GlobalRandom", promises.REPEATS, "the module random", 2),
    ("Clock", promises.REPEATS, "the clock", 1),
    ("OwnGenerator", promises.REPEATS, "when it is played again", 0),
    ("ClassState", promises.REPEATS, "class attribute", 0),
    ("SetOrder", promises.REPEATS, "in another process", 0),
    ("ImaginesWithGlobalRandom", promises.REPEATS, "with the same dice", 0),
    ("MovesSort", promises.CHANGES_NOTHING, "moves() changed self.hands[", 0),
    ("MovesPassTheTurn", promises.CHANGES_NOTHING, "the turns", 0),
    ("ViewCounts", promises.CHANGES_NOTHING, "view() changed self", 0),
    ("ScoreSettles", promises.CHANGES_NOTHING, "score() changed self.taken", 1),
    ("NoSpectator", promises.ANSWERS, "TypeError", 0),
    ("ScoreIsANumber", promises.ANSWERS, "Return a tuple", 0),
    ("MoveIsANumber", promises.ANSWERS, "use str()", 0),
    ("ShallowCopy", promises.COPIES, "changed the real self.hands", 0),
    ("ForgetfulCopy", promises.COPIES, "view['pot']", 1),
    ("SharesAFrozenBox", promises.COPIES, "changed the real self.box.moves", 0),
    ("KeepsTheDice", promises.COPIES, "self.dice is the engine's", 0),
    ("ImagineShares", promises.IMAGINES, "changed the real self.taken", 1),
    ("ImaginesOwnHand", promises.IMAGINES, "view['hand']", 0),
    ("ViewHoldsASet", promises.IS_JSON, "use sorted()", 0),
    ("UnknownField", promises.RENDERS, 'unknown field "card"', 1),
    ("NameOfNoSeat", promises.RENDERS, "is not a seat", 1),
    ("LosesCards", promises.INVARIANTS, "cards are lost", 3),
    ("draw=off_the_board", promises.DRAWS, "outside its Grid", 2),
    ("draw=bad_phrase", promises.RENDERS, "The pot is {pot}.", 0),
    ("draw=scribbles", promises.CHANGES_NOTHING, "draw() changed view['taken']", 0),
    ("draw=needs_a_hand", promises.ANSWERS, "KeyError: 'hand'", 0),
    ("refusal=trusts_the_move", promises.EXTRAS, "IndexError", 0),
    ("describe=no_words", promises.EXTRAS, "it gave 7", 0),
    ("estimate=no_estimate", promises.EXTRAS, "a finite number", 0),
    ("all_moves=too_few_moves", promises.EXTRAS, 'lacks "take"', 1),
    ("observe=uneven", promises.EXTRAS, "Always give as many", 1),
]


@pytest.mark.parametrize(("bug", "promise", "cause", "moves"), BUGS, ids=[bug[0] for bug in BUGS])
def test_a_planted_bug_is_caught_with_its_line_and_the_shortest_way(bug, promise, cause, moves):
    fact, _, name = bug.rpartition("=")
    error = broken(game(**{fact or "rules": getattr(planted, name)}))
    assert error.promise == promise, str(error)
    assert promise in str(error)
    assert cause in str(error)
    assert "# here" in str(error)
    assert len(error.moves) == moves


def test_a_setup_that_would_load_as_another_is_refused():
    with pytest.raises(PluginError, match='converter of the setting "ante"'):
        engine_of(planted.Antes, setup=planted.Doubled).start("toy")


def test_code_that_never_returns_is_stopped(monkeypatch):
    monkeypatch.setattr(tracing, "SECONDS_PER_CALL", 0.5)
    error = broken(game(planted.Hangs))
    assert error.promise == promises.ENDS
    assert 'while move == "take"' in str(error)


def test_the_record_leads_to_the_fault(tmp_path):
    faulty = game(planted.Crashes)
    error = broken(faulty, save=tmp_path / "fault.jsonl")
    match = Engine([plugin(faulty)]).load(error.record)
    assert error.record == tmp_path / "fault.jsonl"
    with pytest.raises(KeyError, match="again"):
        match.play(*error.moves[-1])


def test_the_record_overwrites_no_other_file(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert "already exists" in str(broken(game(planted.Crashes), save=notes))
    assert notes.read_text() == "mine"


def plugin(one, *bots):
    class Plugin:
        boardgame_games = staticmethod(hookimpl(lambda: [one]))
        boardgame_players = staticmethod(hookimpl(lambda: bots))

    return Plugin


def test_the_games_own_bot_is_checked():
    engine = Engine([plugin(game(), PlayerKind("taker", lambda _: "take", game="pot"))])
    assert "chose 'take', which is not legal" in str(broken("pot", engine=engine))


@pytest.mark.parametrize(
    "sound",
    [
        game(),
        game(players=(1, 1)),
        game(planted.Throws, players=(2, 4), fixed=("turn_order", "dice")),
    ],
    ids=["duck-typed", "solo", "asks"],
)
def test_a_sound_game_passes(sound):
    report = testing.check(sound, effort=0.2)
    assert report.matches > 10
    assert (report.warnings, report.notes) == ((), ())


@pytest.mark.parametrize(
    "name", ["lasvegas", "ludo", "pig", "connect-four", "hex", "liars-dice", "lanterns"]
)
def test_our_games_pass(name):
    engine = Engine([import_module("boardgame_" + name.replace("-", "_"))])
    report = testing.check(name, 3 if name == "ludo" else None, effort=0.1, engine=engine)
    assert (report.warnings, report.notes) == ((), ())


@pytest.mark.parametrize("rules", [planted.Peeks, planted.PeeksAtTheNext])
def test_a_hand_that_imagine_keeps_is_a_leak(rules):
    error = broken(game(rules, players=(2, 5)), effort=0.2)
    assert error.promise == promises.KEEPS_SECRETS
    assert "A bot could read self.hands" in str(error)


def test_a_deck_that_imagine_keeps_is_a_leak():
    error = broken(game(planted.ForeseesTheDeck, players=(1, 1)), effort=0.2)
    assert "A bot could read self.deck" in str(error)


def test_what_was_once_public_is_no_leak():
    assert not testing.check(game(planted.Peeks, once_public=True), effort=0.2).warnings


def test_what_could_not_be_checked_is_noted():
    class Local(planted.Sound):
        imagine = None
        lock = threading.Lock()  # which cannot be sent to another process

        @classmethod
        def start(cls, setup, table):
            if table.seats == 3:
                raise InputError("Three cannot play with this deck.")
            return super().start(setup, table)

    notes = " ".join(testing.check(game(Local), effort=0.05).notes)
    assert all(words in notes for words in ("no imagine", "Three cannot", "Another process"))
    with pytest.raises(InputError, match="Three cannot"):
        testing.check(game(Local), 3)


class Climb(Rules):
    def __init__(self, seats):
        self.heights = [0] * seats

    @classmethod
    def start(cls, setup, table):
        return cls(table.seats)

    def moves(self, seat, turns):
        return ["climb"]

    def play(self, seat, move, table):
        self.heights[seat] += 1
        if self.heights[seat] == 3:
            self.at_the_top(seat, table)
            table.end()
        self.pass_on(table)

    def at_the_top(self, seat, table): ...

    def pass_on(self, table):
        table.turns.advance()

    def score(self, seat):
        return (self.heights[seat],)

    def view(self, seat, turns):
        return self.heights

    def imagine(self, seat, dice):
        return self.copy()


@pytest.mark.parametrize(
    ("methods", "note"),
    [
        ({"pass_on": lambda *_: None}, "one seat made all the moves"),
        ({"at_the_top": lambda _, s, t: t.turns.eliminate(s)}, "An eliminated seat beat"),
    ],
)
def test_a_likely_slip_is_noted(methods, note):
    slipping = game(type("Slipping", (Climb,), methods), fixed=PARTS)
    [noted] = testing.check(slipping, effort=0.05).notes
    assert note in noted


class Yields(Climb):
    """A long climb, in which a seat may always give up."""

    def moves(self, seat, turns):
        return ["climb", "yield"]

    def play(self, seat, move, table):
        self.heights[seat] += 1
        if move == "yield":
            table.turns.eliminate(seat)
        if len(table.turns.remaining) == 1 or self.heights[seat] == 30:
            table.end(table.turns.remaining)
        self.pass_on(table)


def test_a_move_that_resigns_is_played_past_and_noted():
    class FailsLate(Yields):
        def check_invariants(self):
            assert max(self.heights) < 25, "too high"

    [note] = testing.check(game(Yields, fixed=PARTS), effort=0.05).notes
    assert note.startswith('"yield" always ended')
    assert "too high" in str(broken(game(FailsLate)))


def test_a_game_whose_only_end_is_to_resign_passes():
    class NoTop(Yields):
        def play(self, seat, move, table):
            table.end() if move == "yield" else table.turns.advance()

    assert testing.check(game(NoTop), effort=0.02, max_moves=100).matches


class Board:
    """A library's object, whose copies share the snapshots of its past."""

    def __init__(self, past):
        self.past = past

    def __deepcopy__(self, memo):
        return Board(self.past.copy())


class OnABoard(Climb):
    def __init__(self, seats):
        super().__init__(seats)
        self.board = Board([])

    def pass_on(self, table):
        self.board.past.append({"heights": self.heights.copy()})
        table.turns.advance()


def test_copies_may_share_what_no_move_changes():
    class RewritesThePast(OnABoard):
        def at_the_top(self, seat, table):
            self.board.past[0]["heights"].clear()

    assert testing.check(game(OnABoard, fixed=("dice",)), effort=0.05).notes == ()
    assert "self.board.past[0]" in str(broken(game(RewritesThePast)))


class ClimbForPlaces(Climb):
    def at_the_top(self, seat, table):
        table.finish(seat)


@pytest.mark.parametrize("facts", [{"stand_in": True}, {"teams": lambda *_: [(0, 1), (2,)]}])
def test_places_teams_and_stand_ins_raise_no_alarm(facts):
    climb = game(ClimbForPlaces, players=(3, 3), fixed=("dice", "scoring"), **facts)
    report = testing.check(climb, effort=0.05)
    assert not report.notes


def test_a_wrong_declaration_is_named():
    with pytest.raises(PluginError, match="not a range"):
        testing.check(game(players=2))


@pytest.mark.parametrize("effort", [0, -1, float("nan"), float("inf")])
def test_effort_has_limits(effort):
    with pytest.raises(InputError, match="effort"):
        testing.check(game(), effort=effort)


def test_without_hypothesis_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    with pytest.raises(BoardgameError, match=r"pip install .*hypothesis$"):
        testing.check(game())


def test_the_command_passes_a_sound_game(command, install, tmp_path):
    install("pig")
    done = command("check", "pig", "--players", 2, "--set", "target=10", "--effort", 0.05)
    assert "Pig kept every promise" in done.stdout
    assert {path.name for path in tmp_path.iterdir()} <= {"site", "home"}


def test_the_command_fails_a_faulty_game_and_its_record_replays(command, install):
    source = (
        "import boardgame, boardgame_pig as pig\n"
        "class Greedy(pig.Pig):\n"
        "    def check_invariants(self):\n"
        "        assert not any(self.banked)\n"
        "GAME = boardgame.Game(name='hog', title='Hog', players=(2, 2), setup=pig.Setup, rules=Greedy)\n"  # noqa: E501
        "boardgame_games = boardgame.hookimpl(lambda: [GAME])\n"
    )
    install("hog", source)
    report = command("check", "hog", "--save", "fault.jsonl", status=1).stderr
    assert 'Plugin "boardgame-hog": Hog breaks a promise' in report
    assert 'boardgame_hog.py", line 4' in report
    assert "in 2 moves" in report
    assert "banks" in command("replay", "fault.jsonl", "--plain").stdout


def test_where_must_give_a_list_of_sentences():
    with pytest.raises(testing.BrokenPromise, match="Return a list of strings or Phrases"):
        testing.check(game(planted.Sound, where=lambda view, seat: "ahead"), effort=0.1)
