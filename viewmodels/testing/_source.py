"""Writing values as Python, for a replay that can be pasted."""

import ast
import dataclasses
import linecache
import math
import pickle
import sys
from contextlib import suppress
from enum import Enum
from functools import partial
from types import FunctionType
from typing import Any

from easing._shared.arrays import is_array

_LIBRARIES = ("pygame", "pyglet", "PySide", "PyQt")


def name_in_scope(thing: object) -> str:
    """What the code around a class or a function calls it, or "" if it has no name."""
    name = str(getattr(thing, "__qualname__", "")).rpartition("<locals>.")[2]
    return name if all(part.isidentifier() for part in name.split(".")) else ""


def function_source(function: Any, imports: set[str]) -> str:
    """An expression for a function or a class, or "" if it has none that would work elsewhere."""
    if isinstance(function, partial):
        return source(function, imports) if name_in_scope(function.func) else ""
    if not isinstance(function, FunctionType) or function.__name__ != "<lambda>":
        return name_in_scope(function)
    code = function.__code__
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:
        return ""
    # Of the lambdas on its line, it is the innermost whose body holds all of its instructions.
    spans = [
        ((line, column), (end_line, end_column))
        for line, end_line, column, end_column in code.co_positions()
        if line and end_line and column is not None and end_column
    ]
    found = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Lambda)
        and node.lineno == code.co_firstlineno
        and all(
            (node.lineno, node.col_offset) <= start
            and end <= (node.end_lineno or 0, node.end_col_offset or 0)
            for start, end in spans
        )
    ]
    # The local variables that a lambda holds would not be there in another test.
    is_portable = found and spans and not function.__closure__ and not function.__defaults__
    return ast.unparse(found[-1]) if is_portable else ""


def source(value: Any, imports: set[str]) -> str:
    """An expression for `value`, given the user's own names and the lines added to `imports`."""
    kind = type(value)

    def of(part: Any) -> str:
        return source(part, imports)

    if isinstance(value, Enum):
        member = f".{value.name}" if str(value.name).isidentifier() else f"({value.value!r})"
        return name_in_scope(kind) + member
    if kind is float and not math.isfinite(value):
        return f"float('{value}')"
    if kind is list or kind is tuple:
        items = ", ".join(map(of, value))
        return f"[{items}]" if kind is list else f"({items}{',' * (len(value) == 1)})"
    if kind is dict:
        return "{" + ", ".join(f"{of(key)}: {of(item)}" for key, item in value.items()) + "}"
    if kind in (set, frozenset):
        return f"{kind.__name__}({of(list(value))})"
    if kind.__module__ == "numpy":
        imports.add("import numpy")
        return (
            f"numpy.array({of(value.tolist())}, '{value.dtype}'){'' if is_array(value) else '[()]'}"
        )

    package = kind.__module__.partition(".")[0]
    if package.startswith(_LIBRARIES) or package in sys.stdlib_module_names - {"builtins"}:
        is_dotted = repr(value).startswith(f"{kind.__module__}.") and kind is not partial
        imports.add(
            f"import {kind.__module__}"
            if is_dotted
            else f"from {kind.__module__} import {kind.__name__}"
        )
    if isinstance(value, partial):
        keywords = (f"{key}={of(part)}" for key, part in value.keywords.items())
        return f"partial({', '.join([name_in_scope(value.func), *map(of, value.args), *keywords])})"
    if fields := _fields(kind):
        return f"{name_in_scope(kind)}({', '.join(f'{n}={of(getattr(value, n))}' for n in fields)})"
    if repr(value).startswith("<"):
        with suppress(pickle.PicklingError, AttributeError, TypeError):
            pickled = pickle.dumps(value, protocol=0)
            imports.add("import pickle")
            return f"pickle.loads({pickled!r})"
    return repr(value)


def _fields(kind: Any) -> list[str]:
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind) if field.init]
    attrs = getattr(kind, "__attrs_attrs__", ())
    return [field.name for field in attrs if field.init] or list(getattr(kind, "_fields", ()))
