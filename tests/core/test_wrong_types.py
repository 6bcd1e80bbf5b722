"""An argument of the wrong type gives an `InputError`, whichever function it is given to."""

from functools import partial
from inspect import signature

import pytest

import boardgame
from boardgame import Engine, InputError, Language, Recorder, hosting, testing
from tests.toys import Race, engine_of

WRONG = [5, 1.5, None, "x", b"x", [None], [[]], {"x": []}, object(), print]


def calls(folder):
    """Each public function, with arguments that work."""
    engine, language = engine_of(Race), Language("en")
    match, game, path = engine.start("toy", 2), engine.game("toy"), folder / "a.jsonl"
    sandbox = match.decision(0).imagine()
    match.save(path)
    yield Engine, {"plugins": []}
    yield engine.game, {"name": "toy"}
    for method in (engine.bots, engine.presets, engine.setup, engine.settings, engine.start):
        yield method, {"game": "toy"}
    yield engine.simulate, {"game": "toy", "players": ["random"], "games": 1, "workers": 1}
    yield engine.load, {"path": path}
    for name in ("moves", "view", "scene", "events", "decision"):
        yield getattr(match, name), {"seat": 0}
    yield match.think, {"seat": 0, "kind": "random"}
    yield match.evaluate, {"seat": 0, "playouts": 1}
    yield sandbox.seen, {"seat": 0}
    yield sandbox.think, {"seat": 0, "kind": "random"}
    yield boardgame.review, {"match": match.copy(), "effort": 0.01, "workers": 1}
    found = boardgame.review(match, effort=0.01, workers=1)
    yield hosting.commentary, {"match": match.copy(), "review": found, "language": language}
    yield hosting.read_record, {"path": path}
    yield testing.plain_state, {"match": match}
    yield match.describe, {"seat": 0, "move": "roll"}
    yield match.save, {"path": path}
    for method in (sandbox.moves, sandbox.view, sandbox.score):
        yield method, {"seat": 0}
    for method in (sandbox.play, match.play):
        yield method, {"seat": 0, "move": "roll"}
    yield match.undo, {}
    yield match.forfeit, {"seat": 0}
    yield Language, {"code": "en"}
    yield partial(Language, "en"), None
    yield language.say, None
    yield language.of, {"game": game}
    yield language.rules, {"game": game}
    yield language.move, {"move": "roll"}
    yield language.score, {"score": (1,)}
    yield Recorder.resume, {"path": path, "engine": engine}
    yield Recorder.create, {"path": folder / "b.jsonl", "match": match}
    yield boardgame.clean_name, {"name": "Ana"}
    yield boardgame.ScriptedDice, {}
    yield boardgame.Dice, {}
    yield hosting.Presenter, {"match": match, "language": language}
    yield hosting.Presenter(match, language).position, {"seat": 0}
    yield hosting.free_name, {"kind": "human", "seat": 0, "taken": []}
    yield hosting.free_colours, {"taken": []}
    yield hosting.rematch_starter, {"match": match}
    yield hosting.is_person, {"engine": engine, "game": "toy", "kind": "random"}
    yield testing.start, {"game": "toy", "engine": engine}
    yield testing.play, {"match": match}
    yield testing.state, {"match": match}
    yield testing.check, {"game": "toy", "engine": engine, "players": 9}


def test_no_wrong_type_gets_past_as_another_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    escaped = {}
    for function, good in calls(tmp_path):
        parameters = signature(function).parameters.values()
        names = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
        for name in [None] if good is None else names:
            for value in WRONG[:-1] if name in ("kind", "progress") else WRONG:  # these take one
                try:
                    made = function(value) if name is None else function(**good | {name: value})
                    if isinstance(made, Recorder):
                        made.close()
                except InputError:
                    pass
                except Exception as error:
                    escaped[getattr(function, "__qualname__", ""), name] = value, repr(error)
    assert not escaped, "\n".join(map(str, escaped.items()))


def test_the_error_says_what_was_wrong(engine):
    match = engine.start("lasvegas")
    for kind in (5, 0):
        with pytest.raises(InputError, match=f"kind cannot be {kind}"):
            match.think(0, kind)
