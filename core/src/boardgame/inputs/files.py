"""Writing files so that neither a full disk nor a power cut loses what was there."""

import os
import shutil
import sys
from contextlib import suppress
from errno import EINVAL, ENOTSUP
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Make or replace a file in one step. If this raises `OSError`, the old file is as it was."""
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        draft.write_bytes(data)
        replace_with(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def replace_with(draft: Path, path: Path) -> None:
    """Put a finished file in place of another in the same folder, and wait until that is saved."""
    with draft.open("r+b") as file:
        sync(file.fileno())
    with suppress(OSError):
        shutil.copymode(path, draft)
    draft.replace(path)
    sync_folder(path.parent)


def make_folder(folder: Path, mode: int = 0o777) -> None:
    """Make a folder and its parents, if need be, and wait until they are on the disk."""
    missing = [one for one in (folder, *folder.parents) if not one.exists()]
    folder.mkdir(mode, parents=True, exist_ok=True)
    for one in missing:
        sync_folder(one.parent)


def sync(descriptor: int) -> None:
    """Wait until an open file is on the disk, where the file system can tell."""
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (EINVAL, ENOTSUP):
            raise


def sync_folder(folder: Path) -> None:
    """Wait until a folder's list of files is on the disk. Windows does that by itself."""
    if sys.platform != "win32":
        with suppress(PermissionError):  # a folder may allow writing but not reading
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                sync(descriptor)
            finally:
                os.close(descriptor)
