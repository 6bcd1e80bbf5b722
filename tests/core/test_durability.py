"""What a person was shown is on the disk, and a write that fails loses nothing."""

import os
import stat

import pytest

from boardgame import Recorder
from boardgame.hosting import write_whole
from tests.toys import Race, engine_of, play


@pytest.fixture
def synced(monkeypatch):
    """Lists each sync: "folder", or the size of the file."""
    found = []

    def fsync(descriptor):
        facts = os.fstat(descriptor)
        found.append("folder" if stat.S_ISDIR(facts.st_mode) else facts.st_size)

    monkeypatch.setattr(os, "fsync", fsync)
    return found


def test_each_move_of_a_match_with_a_person_is_synced_and_so_is_a_new_file(tmp_path, synced):
    match, path = engine_of(Race).start("toy", 2, kinds=["human", "random"]), tmp_path / "m"
    with Recorder.create(path, match) as recorder:
        assert synced == [path.stat().st_size, "folder"]
        for change in (lambda: play(match, "roll"), lambda: play(match, "roll"), match.undo):
            change()
            recorder.flush()
            assert synced[-1] == path.stat().st_size
        path.unlink()
        recorder.flush()
        assert synced[-2:] == [path.stat().st_size, "folder"]


def test_bots_alone_do_not_wait_for_the_disk(tmp_path, synced):
    match = engine_of(Race).start("toy", 2, kinds=["random"] * 2)
    with Recorder.create(tmp_path / "m", match) as recorder:
        play(match, "roll")
        recorder.flush()
    assert synced == []


def test_a_replaced_file_is_synced_and_keeps_its_link_and_its_mode(tmp_path, synced):
    (real := tmp_path / "real").write_text("old")
    real.chmod(0o600)
    (tmp_path / "link").symlink_to(real)
    write_whole(tmp_path / "link", b"newer")
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == ("newer", 0o600)
    assert synced == [5, "folder"]


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path):
    resource = pytest.importorskip("resource")
    (path := tmp_path / "file").write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write_whole(path, b"x" * 100)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("file", "old")]
