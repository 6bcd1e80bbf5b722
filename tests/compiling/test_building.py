"""The cache, the rewriting and the refusals, none of which needs C to be compiled."""

import os
import signal
import sys
import time
from pathlib import Path

import attrs
import pytest

import boardgame
from boardgame.compiling import cache, compiler, rewriting, sources
from boardgame.compiling.rewriting import rewrite
from boardgame_cli.main import run
from boardgame_cli.statistics import playing

SOURCE = (Path(__file__).parent / "boardgame_race.py").read_text()


@pytest.fixture
def game(race):
    return race.boardgame_games()[0]


def put_build(game, content=b"code", key=None):
    with cache.workshop() as folder:
        (folder / "built").mkdir()
        (folder / "built/rules.so").write_bytes(content)
        key = key or sources.key_of(sources.read_sources(game))
        return cache.keep(folder / "built", game, key, ["boardgame_race", "boardgame.game.dice"])


def test_a_build_is_stale_once_the_source_the_interpreter_or_mypy_changes(race, game, monkeypatch):
    build = put_build(game)
    assert cache.current_build(game) == build
    for name, value in [("sys.version", "4"), ("importlib.metadata.version", lambda _: "99")]:
        with monkeypatch.context() as patch:
            patch.setattr(name, value)
            assert cache.current_build(game) is None
    Path(race.__file__).write_text(SOURCE.replace('"run"), 2', '"run"), 3'))
    assert cache.current_build(game) is None


@pytest.mark.parametrize(
    ("target", "value", "name"),
    [
        ("boardgame_race.BONUS", 3, "boardgame_race.BONUS"),
        ("boardgame_race.Race.score", lambda self, seat: (0,), "boardgame_race.Race"),
        ("boardgame_race.Race.forfeit", lambda *_: None, "boardgame_race.Race"),
        ("boardgame_race.Stride.__init__.__defaults__", (1,), "boardgame_race.Leap"),
        ("boardgame_race.careful.__code__", (lambda d: "run").__code__, "boardgame_race.careful"),
        ("boardgame.game.dice.Dice.roll", lambda self, faces=6: 1, r"boardgame.game.dice.\w+"),
    ],
)
def test_a_build_is_not_used_for_a_patched_game(game, monkeypatch, target, value, name):
    put_build(game)
    monkeypatch.setattr(target, value, raising=False)
    with pytest.warns(UserWarning, match=f"plain Python, since {name} is not as it was"):
        assert cache.current_build(game, warns=True) is None


def test_a_build_is_for_the_text_that_a_plugin_file_was_run_from(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", sys.path.copy())
    (file := tmp_path / "boardgame_race.py").write_text(SOURCE)
    monkeypatch.delitem(sys.modules, "boardgame_race", raising=False)
    game = boardgame.Engine([], files=[file]).game("race")
    file.write_text(SOURCE.replace('"run"), 2', '"run"), 3'))
    assert sources.read_sources(game)["boardgame_race"].text == SOURCE
    del sys.modules["boardgame_race"]


def test_a_sum_of_floats_is_left_to_python_where_that_rounds_better(race, game, monkeypatch):
    monkeypatch.setattr(rewriting, "_SUM_IS_EXACT", True)
    source = sources.Source("boardgame_race", Path("x.py"), b"ONE = sum(0.1 for _ in range(10))")
    assert "sum([0.1 for _ in range(10)])" in rewrite(source, game.setup)[0]


@pytest.mark.parametrize("name", ["rules.so", "digest.txt"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(b"edoc")])
def test_a_damaged_build_is_not_used_and_is_replaced(game, name, damage):
    damage(put_build(game) / name)
    assert cache.current_build(game) is None
    assert put_build(game) == cache.current_build(game)


def test_of_two_builds_made_at_once_the_first_stays(game):
    with cache.workshop() as other:
        first = put_build(game, b"first")
        assert other.exists()
    assert put_build(game, b"second") == first
    assert (first / "rules.so").read_bytes() == b"first"
    assert list(cache.cache_folder().iterdir()) == [first]


def test_the_builds_used_longest_ago_and_abandoned_work_are_removed(game, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BUILDS", 2)
    used, unused, killed = put_build(game), put_build(game, key="a" * 24), cache.cache_folder()
    (killed := killed / ".unfinished-x").mkdir()
    for days, path in enumerate([unused, used, killed], 2):
        os.utime(path, (0, time.time() - days * 86_400))
    assert cache.current_build(game) == used
    new = put_build(game, key="b" * 24)
    assert set(cache.cache_folder().iterdir()) == {used, new}


def test_only_the_modules_that_a_game_plays_with_are_compiled():
    engine = boardgame.Engine()
    game = engine.game("hearts")
    read = sources.read_sources(game)
    chosen = sources.modules_to_compile(engine.registry, game, read)
    own = {name.removeprefix("boardgame_classics.") for name in chosen if "classics" in name}
    assert {"hearts.rules", "hearts.bots", "hearts.cards", "hearts.telling"} <= own
    assert all(name.startswith("hearts.") and name != "hearts.drawing" for name in own)
    assert set(sources.INNER_LOOP) <= read.keys()


def test_rewritten_classes_act_as_attrs_made_them(race, game):
    text, _ = rewrite(sources.read_sources(game)["boardgame_race"], game.setup)
    assert (text.count("@define"), text.count("@frozen")) == (1, 0)  # attrs keeps Dash
    exec(text, rewritten := {"__name__": "boardgame_race"})

    def facts(names):
        leap, state = names["Leap"](1, note="far"), names["Race"](names["Setup"](), [0])
        return [
            (repr(leap), repr(state), attrs.asdict(attrs.evolve(leap, length=4))),
            (leap == names["Leap"](1), leap == names["Leap"](2), leap == names["Stride"](1)),
            (len({leap, names["Leap"](1)}), type(state).__hash__, names["BONUS"], names["HERE"]),
            repr(names["Dash"](-2)),
            state.strides is names["Race"](state.setup, [0]).strides,
        ]

    assert facts(rewritten) == facts(vars(race))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return list(STEPS)", "return len(STEPS)", "Incompatible return value type"),
        ("class Race(Rules):", "class Race:", "must inherit from boardgame.Rules"),
    ],
)
def test_the_line_in_the_way_is_named(install, command, home, old, new, cause):
    source = SOURCE.replace(old, new)
    site = install("race", source)
    err = command("compile", "race", status=1).stderr
    line = source[: source.index(new)].count("\n") + 1
    assert "Race cannot be compiled, and runs as before" in err
    assert f"{site / 'boardgame_race.py'}:{line}: " in err
    assert cause in err and new in err
    assert not list(home.glob("compiled/*"))


def test_what_is_missing_is_named(engine, monkeypatch, capsys):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert run(["compile", "ludo"], engine) == 1
    assert "apt install gcc" in capsys.readouterr().err
    monkeypatch.setattr(compiler, "find_spec", lambda _: None)
    assert run(["compile", "ludo"], engine) == 1
    assert 'the extra "fast"' in capsys.readouterr().err


def test_a_cache_that_cannot_be_written_is_named(engine, home, capsys):
    home.write_text("a file")
    assert run(["compile", "ludo"], engine) == 1
    assert f'Cannot build in "{home / "compiled"}"' in capsys.readouterr().err


def test_ctrl_c_leaves_nothing_behind(launch, until, home):
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    process = launch("boardgame_cli", "compile", "ludo", preexec_fn=restore)
    until(lambda: any(child.memory_info().rss > 50e6 for child in process.children()))
    children = process.children()
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert not any(child.is_running() for child in children)
    assert not list(home.glob("compiled/*"))


@pytest.mark.parametrize("killed", ["the compiler", "the command"])
def test_when_one_is_killed_the_other_ends_too(launch, until, killed):
    process = launch("boardgame_cli", "compile", "ludo")
    until(lambda: any(child.memory_info().rss > 50e6 for child in process.children()))
    [mypyc] = process.children()
    (mypyc if killed == "the compiler" else process).kill()
    said = process.communicate(timeout=60)[1]
    assert ("The compiler was killed (signal 9)" in said) == (killed == "the compiler")
    until(lambda: not mypyc.is_running() or mypyc.status() == "zombie")


def test_a_long_run_suggests_compiling_once(engine, monkeypatch, capsys):
    def suggestions(*options):
        assert (
            run(["simulate", "lasvegas", "--games", "9", "--workers", "1", *options], engine) == 0
        )
        return capsys.readouterr().err.count("`boardgame compile lasvegas`")

    assert suggestions() == 0
    monkeypatch.setattr(playing, "SECONDS_TO_JUDGE", 0)
    monkeypatch.setattr(playing, "LONG_RUN", 0)
    assert (suggestions(), suggestions("--no-compiled")) == (1, 0)
