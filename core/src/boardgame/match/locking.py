"""Locks a record, so that it has one writer.

The lock is on the record itself, so it leaves no file behind, holds under every name of the
file, and ends with its process.
"""

import os
import sys
from errno import EACCES, EAGAIN

_PAST_THE_END = 2**30  # Windows keeps readers off locked bytes, so lock one that holds nothing


def lock(descriptor: int) -> bool:
    """Take the lock until the file is closed. Return False if someone else holds it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, _PAST_THE_END, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (EACCES, EAGAIN)  # a file system without locks still saves
    finally:
        os.lseek(descriptor, 0, os.SEEK_SET)
    return True
