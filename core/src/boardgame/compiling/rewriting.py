"""The copy of a module that mypyc is given: the same code, in the forms that it makes fast."""

import ast
import re
import sys
from importlib import import_module
from typing import Any

from boardgame.compiling.classes import make_native, statements
from boardgame.compiling.sources import Source

_IMPORTS = """
import attrs as _attrs, typing as _typing
from mypy_extensions import mypyc_attr as _mypyc_attr
import importlib as _importlib
_NOTHING: _typing.Final[_typing.Any] = _attrs.NOTHING
"""
_AS_PLAIN_FUNCTION = "eval('lambda hook: lambda: hook()')"  # @hookimpl cannot mark a compiled one
_SUM_IS_EXACT = sys.version_info >= (3, 12)
_EFFECTS = (ast.Call, ast.Await, ast.NamedExpr, ast.Starred)
_CONSTANTS = (int, float, str, bytes, tuple, list, dict, set, frozenset, range)
# mypy does not know the rewritten classes for attrs classes, so it would refuse these calls.
_UNCHECKED = re.compile(r"#\s*type:\s*ignore|\b(evolve|fields|asdict|astuple)\(")


def rewrite(source: Source, setup: type) -> tuple[str, dict[int, int]]:
    """Return the new text, and the line that each of its statements came from."""
    tree, values = ast.parse(source.data), vars(import_module(source.module))
    classes = {n.name: n.body.copy() for n in tree.body if isinstance(n, ast.ClassDef)}
    constants = _constants(tree, values)
    body: list[ast.stmt] = []
    for node in _Repairs().visit(tree).body:
        if isinstance(node, ast.ClassDef) and isinstance(kind := values.get(node.name), type):
            body += make_native(node, kind, classes, is_setup=kind in setup.__mro__)
        elif isinstance(node, ast.FunctionDef) and hasattr(values.get(node.name), "boardgame_impl"):
            node.decorator_list.append(ast.parse(_AS_PLAIN_FUNCTION, mode="eval").body)
            body.append(node)
        else:
            body += _as_final(node, constants)
    start = sum(getattr(node, "module", "") == "__future__" for node in body)
    start += ast.get_docstring(tree) is not None
    place = {name: values[name] for name in ("__file__", "__path__") if name in values}
    body[start:start] = statements(
        f"{_IMPORTS}globals().update({place!r})", ast.parse("pass").body[0]
    )
    return _as_text(ast.Module(body, []), source.text.split("\n"))


class _Repairs(ast.NodeTransformer):
    """Rewords the expressions that are known to fail, or to be slow, once compiled."""

    has_table = False  # whether the function at hand takes `table: Table`

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        if node.name != "__new__":
            outer = self.has_table
            self.has_table = "table: Table" in map(ast.unparse, node.args.args)
            self.generic_visit(node)
            self.has_table = outer
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        """Skip telling when nobody listens, unless working out the facts could change anything."""
        self.generic_visit(node)
        match node.value:
            case ast.Call(ast.Attribute(ast.Name("table"), "narrate" | "say" | "tell" | "pause")):
                effects = [part for part in ast.walk(node) if isinstance(part, _EFFECTS)]
                if self.has_table and effects == [node.value]:
                    heard = ast.parse("table.heard", mode="eval").body
                    return ast.copy_location(ast.If(heard, [node], []), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Turn `object.__new__(kind)`, which a native class refuses, into `kind.__new__(kind)`.

        Give `sum` a list: over a generator mypyc adds floats one by one, and so rounds otherwise.
        """
        match node:
            case ast.Call(ast.Attribute(ast.Name("object"), "__new__") as method, [kind]):
                any_kind = f"_typing.cast(_typing.Any, {ast.unparse(kind)})"
                method.value = ast.parse(any_kind, mode="eval").body
            case ast.Call(ast.Name("sum"), [ast.GeneratorExp() as items, *_]) if _SUM_IS_EXACT:
                node.args[0] = ast.ListComp(items.elt, items.generators)
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """Wrap the sum in `1 / sum(floats)`, which mypyc would take for an int."""
        match node.right:
            case ast.Call(ast.Name("sum")):
                node.right = ast.Subscript(ast.Tuple([node.right], ast.Load()), ast.Constant(0))
        return self.generic_visit(node)


def _constants(tree: ast.Module, values: dict[str, Any]) -> set[str]:
    """Find the upper-case names that are given a plain value, and only once."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    given = [name.id for name in names if not isinstance(name.ctx, ast.Load)]
    return {
        name
        for name in given
        if name.isupper() and given.count(name) == 1 and isinstance(values.get(name), _CONSTANTS)
    }


def _as_final(node: ast.stmt, constants: set[str]) -> list[ast.stmt]:
    """Mark a constant `Final`, which spares a look-up at each use."""
    match node:
        case ast.Assign([ast.Name(name)], value) if name in constants:
            return statements(f"{name}: _typing.Final = {ast.unparse(value)}", node)
        case ast.AnnAssign(ast.Name(name), kind, ast.expr() as value) if name in constants:
            if "Final" not in (hint := ast.unparse(kind)):
                return statements(f"{name}: _typing.Final[{hint}] = {ast.unparse(value)}", node)
        case ast.Assign([ast.Tuple(names)], ast.Tuple(items)) if len(names) == len(items):
            if all(getattr(name, "id", "") in constants for name in names):
                pairs = zip(map(ast.unparse, names), map(ast.unparse, items), strict=True)
                return statements("\n".join(f"{a}: _typing.Final = {b}" for a, b in pairs), node)
    return [node]


def _as_text(tree: ast.Module, old_lines: list[str]) -> tuple[str, dict[int, int]]:
    text = ast.unparse(tree)
    lines, origins = text.split("\n"), {}
    for old, new in zip(_statements_in(tree), _statements_in(ast.parse(text)), strict=True):
        origins[new.lineno] = old.lineno
        last = old.body[0].lineno - 1 if hasattr(old, "body") else old.end_lineno
        written = "".join(old_lines[old.lineno - 1 : last])
        if _UNCHECKED.search(written) and (hasattr(new, "body") or new.lineno == new.end_lineno):
            lines[new.lineno - 1] += "  # type: ignore"
    return "\n".join(lines), origins


def _statements_in(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
