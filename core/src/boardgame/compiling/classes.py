"""Rewriting classes so that mypyc makes them native, with fields and methods reached directly.

It does not do so for `@define` and `@frozen`. Such a class loses its decorator, and gets in writing
the methods that attrs would have given it.
"""

import ast
from collections.abc import Iterator
from typing import Any

from attrs import NOTHING, fields, has

from boardgame.game import Dice, copying

_FIELD_MAKERS = ("field", "Factory", "ib", "attrib")
_POST_INIT = "__attrs_post_init__"


def statements(text: str, origin: ast.stmt) -> list[ast.stmt]:
    """Parse new statements, and give them the line number of `origin`."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        ast.copy_location(node, origin)
    return tree.body


def make_native(
    node: ast.ClassDef, kind: type, classes: dict[str, list[ast.stmt]], is_setup: bool
) -> list[ast.stmt]:
    """Return the statements that replace a class. `classes` has its module's class bodies."""
    if type(kind) is not type or issubclass(kind, tuple | dict | BaseException):
        return [node]
    after: list[ast.stmt] = []
    _cast_narrowed_fields(node, kind)
    if "__attrs_attrs__" in vars(kind):
        declared = {
            line.target.id: line
            for base in reversed(kind.__mro__)
            for line in classes.get(base.__name__, ())
            if isinstance(line, ast.AnnAssign) and isinstance(line.target, ast.Name)
        }
        if len(node.decorator_list) > 1 or not _is_plain(kind, declared, is_setup):
            return [_left_to_attrs(node)]
        after = _write_out(node, kind, declared)
    node.body = [line for line in node.body if not ast.unparse(line).startswith("__slots__")]
    # Any may be copied or pickled, and plain Python has dice of its own.
    options = f"serializable=True, allow_interpreted_subclasses={issubclass(kind, Dice)}"
    node.decorator_list.append(ast.parse(f"_mypyc_attr({options})", mode="eval").body)
    node.body = node.body or statements("pass", node)
    return [node, *after]


def _cast_narrowed_fields(node: ast.ClassDef, kind: type) -> None:
    """Cast each use of a field whose type a subclass narrows, since mypyc refuses that."""
    own = [field.name for field in vars(kind).get("__attrs_attrs__", ()) if not field.inherited]
    inherited = {field.name for field in getattr(kind, "__attrs_attrs__", ())}.difference(own)
    types = {}
    for line in node.body.copy():
        match line:
            case ast.AnnAssign(ast.Name(name), annotation, None) if name in inherited:
                types[name] = ast.unparse(annotation)
                node.body.remove(line)

    class Casts(ast.NodeTransformer):
        def visit_Attribute(self, use: ast.Attribute) -> ast.AST:
            match use:
                case ast.Attribute(ast.Name("self"), name, ast.Load()) if name in types:
                    return ast.parse(f"_typing.cast({types[name]}, self.{name})", mode="eval").body
            return self.generic_visit(use)

    Casts().visit(node)


def _is_plain(kind: Any, declared: dict[str, ast.AnnAssign], is_setup: bool) -> bool:
    """Whether attrs only stores and compares its fields. A setup's checks have already run."""
    return "__lt__" not in vars(kind) and all(
        (field.name in declared or field.inherited)
        and not field.eq_key
        and isinstance(field.repr, bool)
        and not field.on_setattr
        and (is_setup or not (field.converter or field.validator))
        and not getattr(field.default, "takes_self", False)
        for field in fields(kind)
    )


def _left_to_attrs(node: ast.ClassDef) -> ast.ClassDef:
    """Keep an attrs class, but hide its `field(...)` calls, whose type mypyc would enforce."""
    for line in node.body:
        if isinstance(line, ast.AnnAssign) and isinstance(line.value, ast.Call):
            called = ast.unparse(line.value.func)
            if called.split(".")[-1] in _FIELD_MAKERS:
                hidden = f"_typing.cast(_typing.Any, {called})"
                line.value.func = ast.parse(hidden, mode="eval").body
    return node


def _write_out(node: ast.ClassDef, kind: Any, declared: dict[str, ast.AnnAssign]) -> list[ast.stmt]:
    """Change the class, and return the statements that register it with attrs and the copier."""
    assert has(kind)
    own = {field.name: field for field in fields(kind) if not field.inherited}
    written = {line.name for line in node.body if isinstance(line, ast.FunctionDef)}
    body: list[ast.stmt] = []
    for line in node.body:
        match line:
            case ast.AnnAssign(ast.Name(name), annotation) if name in own:
                body += statements(f"{name}: {ast.unparse(annotation)}", line)
            case ast.FunctionDef(decorator_list=[ast.Attribute(_, "validator")]):
                pass
            case _:
                body.append(line)
    for name, method in _methods(kind, declared):
        if name not in written and vars(kind).get(name):
            body += statements(method, node)
    node.body, node.decorator_list = body, []
    these = ", ".join(
        f"{name!r}: _attrs.field(alias={field.alias!r}, init={field.init}, repr={field.repr})"
        for name, field in own.items()
    )
    options = "init=False, eq=False, slots=False, on_setattr=_attrs.setters.NO_OP"
    text = f"_attrs.define(these={{{these}}}, {options})({node.name})"
    if copying.is_frozen(kind):
        text += f"\n_importlib.import_module({copying.__name__!r}).FROZEN_CLASSES.add({node.name})"
    return statements(text, node)


def _methods(kind: Any, declared: dict[str, ast.AnnAssign]) -> Iterator[tuple[str, str]]:
    yield "__init__", _initialiser(kind, declared)
    compared = [field.name for field in fields(kind) if field.eq]
    same = [f"isinstance(other, {kind.__name__})", "type(other) is type(self)"]
    same += [f"self.{name} == other.{name}" for name in compared]
    yield "__eq__", f"def __eq__(self, other: object) -> bool: return {' and '.join(same)}"
    hashed = "".join(f"self.{name}, " for name in compared)
    yield "__hash__", f"def __hash__(self) -> int: return hash(({hashed}))"


def _initialiser(kind: Any, declared: dict[str, ast.AnnAssign]) -> str:
    positional, steps = ["self"], []
    named: list[str] = []
    parent = next((base for base in kind.__mro__[1:] if has(base)), kind)
    is_parent_elsewhere = any(field.name not in declared for field in fields(kind))
    passed_on = [field for field in fields(kind) if field.inherited and is_parent_elsewhere]
    for field in fields(kind):
        if field in passed_on:  # Only the parent's module can name its type and its default.
            default = "" if field.default is NOTHING else " = _NOTHING"
            if field.init:
                (named if field.kw_only else positional).append(
                    f"{field.alias}: _typing.Any{default}"
                )
            continue
        line, value = declared[field.name], field.alias
        parameter = f"{field.alias}: {ast.unparse(line.annotation)}"
        if hasattr(field.default, "factory"):
            parameter = f"{field.alias}: _typing.Any = _NOTHING"
            made = f"({_default(line.value)})()"
            value = f"{made} if {value} is _NOTHING else {value}" if field.init else made
        elif field.default is not NOTHING:
            parameter += f" = {_default(line.value)}"
            value = value if field.init else _default(line.value)
        if field.init:
            (named if field.kw_only else positional).append(parameter)
        if field.init or field.default is not NOTHING:
            steps.append(f"self.{field.name} = {value}")
    if passed_on:
        given = "".join(f"({one.alias!r}, {one.alias}), " for one in passed_on if one.init)
        steps.append(f"super().__init__(**{{k: v for k, v in [{given}] if v is not _NOTHING}})")
    if hasattr(kind, _POST_INIT) and not (passed_on and hasattr(parent, _POST_INIT)):
        steps.append("self.__attrs_post_init__()")
    parameters = ", ".join([*positional, "*", *named] if named else positional)
    return f"def __init__({parameters}) -> None: {'; '.join(steps) or 'pass'}"


def _default(value: ast.expr | None) -> str:
    """Return the text of a field's default, or of its factory."""
    assert value
    if isinstance(value, ast.Call) and ast.unparse(value.func).split(".")[-1] in _FIELD_MAKERS:
        given = [word.value for word in value.keywords if word.arg in ("default", "factory")]
        return _default([*value.args, *given][0])
    return ast.unparse(value)
