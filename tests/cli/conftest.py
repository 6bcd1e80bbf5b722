import io
from types import SimpleNamespace

import pytest

from boardgame_cli.main import run


@pytest.fixture
def in_process(monkeypatch, capsys, tmp_path):
    """Runs `boardgame` as the fixture `command` does, but without starting a process."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        returned = run(list(map(str, arguments)))
        stdout, stderr = capsys.readouterr()
        assert returned == status, stderr
        assert "Traceback" not in stderr
        return SimpleNamespace(stdout=stdout, stderr=stderr)

    return call
