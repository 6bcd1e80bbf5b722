"""Runs the `boardgame` command with no waiting for the disk, to measure what that waiting costs."""

import runpy
from unittest.mock import patch

if __name__ == "__main__":
    with patch("os.fsync", lambda descriptor: None):
        runpy.run_module("boardgame_cli", run_name="__main__")
