"""`boardgame new` writes a whole folder, or nothing."""

import pytest

from boardgame_cli import scaffold
from boardgame_cli.main import run


@pytest.fixture
def new(tmp_path, monkeypatch, capsys, engine):
    monkeypatch.chdir(tmp_path)
    return lambda name: (run(["new", "--", name], engine), "".join(capsys.readouterr()))


@pytest.mark.parametrize("name", ["go", "my-game", "my_game2", "rules", "none", "x" * 40])
def test_the_folder_is_python_and_the_next_commands_fetch_none_of_our_names(new, tmp_path, name):
    status, printed = new(name)
    assert status == 0
    assert f"play {name}" in printed
    assert "--no-deps -e ." in printed
    sources = list(tmp_path.glob(f"{name}/**/*.py"))
    assert len(sources) == 4
    for source in sources:
        compile(source.read_bytes(), source, "exec")


@pytest.mark.parametrize(
    "name", ["", "2048", "my game", "../up", "a/b", "a.b", "-a", "a--b", "class", "nul", "x" * 41]
)
def test_a_name_that_cannot_be_a_package_is_refused(new, tmp_path, name):
    status, printed = new(name)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "cannot name a package" in printed


def test_a_refusal_offers_a_name_that_would_do(new):
    assert '"jogo-da-memoria"' in new("Jogo da Memória")[1]


@pytest.mark.parametrize("name", ["ludo", "engine", "cli", "boardgame"])
def test_a_name_that_is_taken_is_refused(new, tmp_path, name):
    status, printed = new(name)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "is taken" in printed


def test_nothing_is_overwritten(new, tmp_path):
    (tmp_path / "go").mkdir()
    (tmp_path / "go" / "README.md").write_text("mine")
    assert new("go")[0] == 2
    assert [path.read_text() for path in (tmp_path / "go").iterdir()] == ["mine"]


def test_a_failure_leaves_no_half_written_folder(new, tmp_path, monkeypatch):
    monkeypatch.setitem(scaffold.FILES, "last", "no-such-template")
    status, printed = new("go")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "cannot be written" in printed
