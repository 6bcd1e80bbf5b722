"""The script that makes the README's pictures."""

import asyncio
import runpy
import struct
from pathlib import Path

SCRIPT = Path(__file__).parents[3] / "docs" / "pictures" / "terminal.py"


def test_a_picture_of_the_table_can_be_made_again():
    png = asyncio.run(runpy.run_path(str(SCRIPT))["picture"]("lasvegas", 1, (80, 24), 1))
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (800, 480)
