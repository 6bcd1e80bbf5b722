"""From a waiting frame's bytecode: which variables it may still read, and where they were set."""

import dis
import re
from functools import cache
from types import CodeType, FrameType

_READS = ("LOAD_FAST", "LOAD_DEREF", "LOAD_CLOSURE", "LOAD_FAST_CHECK", "LOAD_FAST_BORROW")
_WRITES = ("STORE_FAST", "STORE_DEREF")
_NO_WAY_ON = ("RETURN_VALUE", "RETURN_CONST", "RAISE_VARARGS", "RERAISE")
_ALWAYS_JUMPS = ("JUMP_FORWARD", "JUMP_BACKWARD", "JUMP_BACKWARD_NO_INTERRUPT")


def live_names(frame: FrameType) -> tuple[str, ...]:
    """Return the variables that the frame may read, as they are now, once it goes on."""
    return _live_names(frame.f_code, frame.f_lasti)


def line_that_sets(frame: FrameType, name: str) -> int:
    """Return the last line before the frame's own that sets a variable, or else its `def` line."""
    lines = [frame.f_code.co_firstlineno]
    for one in dis.get_instructions(frame.f_code):
        is_write = any(kind in _WRITES and used == name for kind, used in _uses(one))
        if is_write and one.offset < frame.f_lasti and one.positions and one.positions.lineno:
            lines.append(one.positions.lineno)
    return lines[-1]


@cache
def _live_names(code: CodeType, offset: int) -> tuple[str, ...]:
    instructions = list(dis.get_instructions(code))
    start = sum(one.offset <= offset for one in instructions)
    names = dict.fromkeys([*code.co_varnames, *code.co_cellvars, *code.co_freevars])
    return tuple(name for name in names if _is_read(instructions, start, name))


def _is_read(instructions: list[dis.Instruction], start: int, name: str) -> bool:
    """Whether some way on from `start` reads the variable before it sets it."""
    places = {one.offset: place for place, one in enumerate(instructions)}
    waiting, visited = [start], set()
    while waiting:
        if (place := waiting.pop()) in visited:
            continue
        visited.add(place)
        one = instructions[place]
        first_use = next((kind for kind, used in _uses(one) if used == name), None)
        if first_use in _READS:
            return True
        if first_use in _WRITES or one.opname in _NO_WAY_ON:
            continue
        if one.opcode in dis.hasjrel:
            waiting.append(places[one.argval])
        if one.opname not in _ALWAYS_JUMPS:
            waiting.append(place + 1)
    return False


def _uses(one: dis.Instruction) -> list[tuple[str, object]]:
    """Return what an instruction does, and to what. From Python 3.13 on, one may do two things."""
    if isinstance(one.argval, tuple) and "_FAST_" in one.opname:
        return list(zip(re.findall("(?:LOAD|STORE)_FAST", one.opname), one.argval, strict=True))
    return [(one.opname, one.argval)]
