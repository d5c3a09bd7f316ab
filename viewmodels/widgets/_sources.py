"""Finding the source of what a notebook, a script or a function has defined."""

import ast
import inspect
import linecache
import symtable
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any


def scope_of(value: object) -> dict[str, Any]:
    """The names that a function, or the methods of a class, can see."""
    functions = _functions(value)
    home = sys.modules.get(getattr(value, "__module__", "__main__"), sys.modules["__main__"])
    scope = dict(functions[0].__globals__ if functions else vars(home))
    if isinstance(value, type):
        scope |= {base.__name__: base for base in value.__bases__}
    for function in functions:
        for name, cell in zip(
            function.__code__.co_freevars, function.__closure__ or (), strict=True
        ):
            with suppress(ValueError):  # It has no value yet.
                scope[name] = cell.cell_contents
    return scope


def source_of(value: Any) -> str | None:
    """The text of a function, a lambda or a class. `inspect` finds neither of the last two."""
    for function in _functions(value):
        code = function.__code__
        text = "".join(linecache.getlines(code.co_filename, function.__globals__))
        nodes: list[Any] = list(ast.walk(ast.parse(text)))
        if value.__name__ == "<lambda>":
            spans = [s for s in code.co_positions() if s[2] is not None and (s[2] or s[3])]
            around = [
                node
                for node in nodes
                if isinstance(node, ast.Lambda)
                and node.lineno == code.co_firstlineno
                and all(_holds(node.body, span) for span in spans)
            ]
            return ast.unparse(around[-1]) if around else None
        for node in nodes:
            is_it = isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == value.__name__
            if is_it and _first_line(node) <= code.co_firstlineno <= node.end_lineno:
                return _text_of(node, text)
    with suppress(OSError, TypeError):
        return textwrap.dedent(inspect.getsource(value)).rstrip()
    return None


def statement_that_binds(name: str, scope: dict[str, Any]) -> str | None:
    """The last statement of a notebook's cells, or of a script, that defines or assigns `name`."""
    found = (_text_of(node, cell) for node, cell in _statements(scope) if name in _bound_by(node))
    return next(found, None)


def modules_imported_from(scope: dict[str, Any]) -> list[str]:
    """The modules that a notebook or a script has taken names from."""
    imports = (node for node, _ in _statements(scope) if isinstance(node, ast.ImportFrom))
    return [node.module for node in imports if node.module and not node.level]


def _statements(scope: dict[str, Any]) -> Iterator[tuple[ast.stmt, str]]:
    """Each statement of a notebook or a script, the last first, with the text that it is in."""
    if scope.get("__name__") != "__main__":
        return
    cells = scope.get("_ih") or ["".join(linecache.getlines(scope.get("__file__", "")))]
    for cell in reversed(cells):
        with suppress(SyntaxError):
            yield from ((node, cell) for node in reversed(ast.parse(cell).body))


def global_names(text: str) -> Iterator[str]:
    """The names that this code needs from outside."""
    tables = [symtable.symtable(text, "<pasted>", "exec")]
    for table in tables:
        tables += table.get_children()
        symbols = table.get_symbols()
        yield from (it.get_name() for it in symbols if it.is_referenced() and it.is_global())


def _functions(value: object) -> list[FunctionType]:
    members: Any = vars(value).values() if isinstance(value, type) else [value]
    found = [inspect.unwrap(getattr(member, "fget", member)) for member in members]
    home = getattr(value, "__module__", None)
    return [
        f for f in found if isinstance(f, FunctionType) and f.__globals__.get("__name__") == home
    ]


def _holds(node: Any, span: tuple[Any, ...]) -> bool:
    first, last, left, right = span
    is_after_start = (node.lineno, node.col_offset) <= (first, left)
    return is_after_start and (last, right) <= (node.end_lineno, node.end_col_offset)


def _bound_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return []
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    names = (part for target in targets for part in ast.walk(target) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _first_line(node: Any) -> int:
    return int(min(part.lineno for part in (node, *getattr(node, "decorator_list", ()))))


def _text_of(node: Any, text: str) -> str:
    return textwrap.dedent("\n".join(text.split("\n")[_first_line(node) - 1 : node.end_lineno]))
