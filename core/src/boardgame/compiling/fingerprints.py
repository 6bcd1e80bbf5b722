"""Digests of modules as they are loaded. A patched module differs from a freshly imported one."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from functools import partial
from hashlib import sha256
from importlib import import_module
from pathlib import PurePath
from types import CellType, CodeType, FunctionType, MethodType

from attrs import astuple, has

Fingerprint = dict[str, str]  # a digest for each "module.name"

_PLAIN = (int, float, complex, str, bytes, range, type(None), Enum, PurePath)
_SPECIAL_METHODS = (FunctionType, classmethod, staticmethod)


def fingerprint(modules: Iterable[str]) -> Fingerprint:
    """Digest each constant, function and class of these modules."""
    return {
        f"{name}.{key}": sha256(repr(_contents(value, name, ())).encode()).hexdigest()[:16]
        for name in modules
        for key, value in list(vars(sys.modules.get(name) or import_module(name)).items())
        if not key.startswith("__") and not isinstance(value, type(sys))
    }


def first_difference(expected: Fingerprint, found: Fingerprint) -> str | None:
    """Return the name of something that was added, removed or changed."""
    names = sorted(expected.keys() | found.keys())
    return next((name for name in names if expected.get(name) != found.get(name)), None)


def _contents(value: object, module: str, around: tuple[int, ...]) -> object:
    """Return a value as data whose `repr` is the same in every process."""
    if isinstance(value, _PLAIN):
        return value
    if id(value) in around:
        return "..."
    inside = partial(_contents, module=module, around=(*around, id(value)))
    if isinstance(value, list | tuple):
        return [type(value).__name__, *map(inside, value)]
    if isinstance(value, set | frozenset):
        return sorted(repr(inside(item)) for item in value)
    if isinstance(value, dict):
        return sorted(repr(inside(pair)) for pair in value.items())
    if isinstance(value, CodeType):
        return value.co_code, value.co_names, inside(value.co_consts)
    if isinstance(value, FunctionType) and value.__code__.co_filename.startswith("<attrs"):
        return inside(value.__defaults__)
    if isinstance(value, FunctionType):
        return inside((value.__code__, value.__defaults__, value.__kwdefaults__, value.__closure__))
    if isinstance(value, CellType):
        with suppress(ValueError):  # it is empty
            return inside(value.cell_contents)
    if isinstance(value, type) and value.__module__ == module:
        members = vars(value).items()
        own = {
            k: v for k, v in members if not k.startswith("__") or isinstance(v, _SPECIAL_METHODS)
        }
        return inside((own, value.__bases__))
    if isinstance(value, type):
        return value.__module__, value.__qualname__
    if isinstance(value, property):
        return inside(value.fget)
    if isinstance(value, MethodType):
        return inside(value.__func__)
    if has(type(value)):
        return inside(astuple(value, recurse=False))  # type: ignore[arg-type]
    return type(value).__name__, inside(getattr(value, "__wrapped__", None))
