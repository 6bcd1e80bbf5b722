"""public_surface.txt has what the user docs show, which programs may rely on.

A line leaves it only with an upgrade step in CHANGELOG.md.
"""

import inspect
import json
from importlib.util import find_spec
from pathlib import Path

import attrs

import boardgame
from boardgame import hosting, scene, testing, workers
from boardgame.analysis.reviewing.results import Mistake, Performance
from boardgame.game.rules import OPTIONAL
from boardgame.hosting.comments import Commentary
from boardgame.hosting.highlights import Highlight
from boardgame.hosting.hints import Hint
from boardgame.hosting.position import Move, News, Place, Player, Result
from boardgame.plugins.hooks import OFFERS
from boardgame_cli.app import build
from boardgame_web.limits import Limits
from boardgame_web.serving.routes import Site
from boardgame_web.tables.store import Store
from boardgame_web.tables.threads import OpenTables

PINNED = Path(__file__).with_name("public_surface.txt")

# The engine makes these and hands them out. Their constructors are its own.
HANDED_OUT = {
    *("Decision", "Event", "Match", "Recorder", "Report", "Sandbox", "Simulation", "Standing"),
    *("Table", "Turns", "Setting", "Showing", "Spread", "Position", "Environment"),
    *("Commentary", "Mistake", "Performance"),
    *("Difference", "MoveStats", "Skill"),
    *("SingleAgentEnvironment", "Review", "Metrics", "Rating", "Tournament", "Record"),
}
GAMES_OWN = ("setup", "view", "state", "counts")  # their keys are not the engine's
HAS_PETTINGZOO = find_spec("pettingzoo") is not None


def arguments(function):
    def shown(parameter):
        bare = parameter.replace(annotation=parameter.empty)
        is_plain = isinstance(bare.default, int | float | str | tuple | None)
        return bare if is_plain or bare.default is bare.empty else bare.replace(default=...)

    found = inspect.signature(function).parameters.values()
    return str(inspect.Signature([shown(p) for p in found if p.name != "self"]))


def members(name, kind, made):
    bases = [base.__name__ for base in kind.__bases__ if base is not object]
    yield f"class {name}" + "".join(f"({base})" for base in bases)
    if kind.__name__ not in HANDED_OUT and "__init__" in vars(kind):
        yield name + arguments(kind.__init__)
    own = {*vars(kind), *getattr(made.get(kind), "__dict__", ())}
    own |= set(attrs.fields_dict(kind)) if attrs.has(kind) else set()
    for member in sorted(member for member in own if not member.startswith("_")):
        value = getattr(kind, member, None)
        yield f"{name}.{member}" + (arguments(value) if inspect.isroutine(value) else "")


def exported(module, made):
    for short in module.__all__:
        name, value = f"{module.__name__}.{short}", getattr(module, short)
        if isinstance(value, type):
            yield from members(name, value, made)
        else:
            yield name + (arguments(value) if inspect.isfunction(value) else "")


def python_names(tmp_path):
    with boardgame.Recorder.create(tmp_path / "match", boardgame.start("ludo")) as recorder:
        samples = [recorder, recorder.match, boardgame.Language("en"), boardgame.BoardgameError("")]
    made = {type(sample): sample for sample in samples}
    for module in (boardgame, scene, hosting, testing, workers):
        yield from exported(module, made)
    for kind in (boardgame.Setting, boardgame.Showing, boardgame.Spread):
        yield from members(f"(returned) {kind.__name__}", kind, made)
    for kind in (
        Player,
        Move,
        News,
        Place,
        Result,
        Hint,
        Commentary,
        Highlight,
        Mistake,
        Performance,
    ):
        yield from members(f"(returned) {kind.__name__}", kind, made)
    # It has no default, so the class lacks it: this is how the engine calls it.
    yield "boardgame.Rules." + OPTIONAL["imagine"].replace("self, ", "")


def learning():
    from boardgame import rl

    yield from exported(rl, {})
    for environment in (rl.env("ludo"), rl.env("ludo", bots="random")):
        environment.reset()
        kind = type(environment)
        yield from members(f"(returned) boardgame.rl.{kind.__name__}", kind, {kind: environment})


def commands():
    group = build(boardgame.Engine(), "en")
    named = {name: group.get_command(None, name) for name in group.list_commands(None)}
    for name, command in {"": group, **named}.items():
        for parameter in command.params:
            flags = parameter.opts if parameter.opts[0][0] == "-" else [parameter.metavar]
            yield from (" ".join(f"boardgame {name} {flag}".split()) for flag in flags)


def keys(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}") if key not in GAMES_OWN else ()
    elif isinstance(value, list) and value:
        yield from keys(value[0], f"{path}[]")


def outputs(command, tmp_path):
    for line in (
        "games",
        "setup lasvegas --set notes={1:1}",
        "setup ludo",
        "play lasvegas -p random -p random --seed 1 --save played",
        "resume played",
        "replay played",
        "replay played --state",
        "review played --effort 0.2 --workers 1",
        "tournament lasvegas -p random -p greedy --games 2 --workers 1",
        "simulate lasvegas --games 4 --workers 1 --metrics",
        "simulate lasvegas --games 4 --workers 1 --csv rows",
    ):
        name, *rest = line.split()
        path = f"json: {name} {rest[0]} " if name == "setup" else f"json: {name} "
        found = keys(json.loads(command(name, *rest, "--json").stdout), path)
        yield from (key for key in found if not key.endswith(".notes.1"))
    yield from keys(json.loads(command("saves", "--json").stdout), "json: saves ")
    yield "csv: " + (tmp_path / "rows").read_text().splitlines()[0]


def routes(tmp_path):
    for route in Site(OpenTables(boardgame.Engine([]), Store(tmp_path), Limits()), None).routes():
        yield f"route: {min(getattr(route, 'methods', ['WebSocket']))} {route.path}"


def test_all_that_the_docs_show_is_still_there(command, tmp_path):
    """To pin a name that the docs now show, copy its line from the file that this test writes."""
    pinned = PINNED.read_text().splitlines()
    lines = [
        *python_names(tmp_path),
        *(learning() if HAS_PETTINGZOO else [line for line in pinned if "boardgame.rl." in line]),
        *(f"hook: {hook}() gives {kind.__name__}s" for hook, kind in OFFERS.items()),
        *commands(),
        *dict.fromkeys(outputs(command, tmp_path)),
        *routes(tmp_path),
    ]
    (present := tmp_path / PINNED.name).write_text("\n".join(lines) + "\n")
    assert [line for line in pinned if line not in lines] == [], f"see {present}"
