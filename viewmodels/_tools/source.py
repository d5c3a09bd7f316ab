"""Writing values as Python source, for the tests that the kit and the inspector offer to paste."""

import ast
import dataclasses
import linecache
import math
import pickle
import symtable
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy, deepcopy
from enum import Enum
from functools import partial
from itertools import islice
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from easing._arrays import is_array
from easing._recipes import Recipe, is_built_in
from tweens._objects.copies import frozen
from tweens._objects.equality import IMMUTABLE, are_same

_OUR_PACKAGES = ("easing", "tweens", "viewmodels")
_COLLECTIONS = (list, tuple, dict, set, frozenset)
_MOST_ITEMS = 200  # How far into a list or a dict of the notebook's to look for a value.


class SourceWriter:
    """Writes expressions, and gathers the imports that they need.

    It copies no definitions but lambdas. What lives in a module is imported. The rest, such as a
    notebook's classes, is used by name, and `names_comment` lists those names.
    """

    def __init__(self) -> None:
        self._imported_modules: set[str] = set()
        self._imported_names: dict[str, set[str]] = {}  # By module.
        self._meanings: dict[str, object] = {}  # What each name in the text stands for.
        self._needed_names: list[str] = []
        self._variables_written = 0  # How often an object has been written as a name for it.

    def import_lines(self) -> list[str]:
        lines = [f"import {module}" for module in sorted(self._imported_modules)]
        for module, names in sorted(self._imported_names.items()):
            lines.append(f"from {module} import {', '.join(sorted(names))}")
        return lines

    def names_comment(self) -> list[str]:
        """A line that lists the names that could not be imported, if there are any."""
        names = ", ".join(self._needed_names)
        return [f"# Define or import these where you paste this: {names}."] if names else []

    def unused_name(self, name: str) -> str:
        """`name`, or one like it, that would hide nothing in what has been written so far."""
        return self.unused_name(f"{name}_") if name in self._meanings else name

    def add_import(self, module: str, name: str) -> None:
        if module != "builtins" or " as " in name:
            self._imported_names.setdefault(module, set()).add(name)

    def expression(self, value: Any) -> str:
        kind = type(value)
        if kind is float and not math.isfinite(value):
            return f"float('{value}')"
        if kind in IMMUTABLE:
            return repr(value)
        if kind in _COLLECTIONS:
            return self._collection(value, self.expression)
        if isinstance(value, Enum):
            has_name = str(value.name).isidentifier()  # A mix of flags has none.
            return self.expression(kind) + (f".{value.name}" if has_name else f"({value.value!r})")
        if isinstance(value, partial):
            return self.call(partial, [value.func, *value.args], value.keywords)
        if isinstance(value, MethodType):
            return f"{self.expression(value.__self__)}.{value.__name__}"
        if isinstance(value, FunctionType) and value.__name__ == "<lambda>":
            return self._lambda(value) or self._variable(value) or self._placeholder(value)
        if isinstance(value, Recipe) and not is_built_in(value):
            return self.call(*value._recipe(), {})  # Its repr only names the user's function.
        if callable(value) and hasattr(value, "__qualname__") and not isinstance(value, Recipe):
            return self._definition(value)
        return self._object(value)

    def copy_of(self, value: Any) -> str:
        """An expression for a copy such as a `Player` gives its subject, which may change it."""
        if type(value) in _COLLECTIONS:
            return self._collection(value, self.copy_of)
        written_before = self._variables_written
        text = self.expression(value)
        if self._variables_written == written_before or frozen(value) is value:
            return text  # It makes a new object each time, or one that a `Player` shares too.
        with suppress(Exception):  # It holds what cannot be copied, such as a font.
            if are_same(deepcopy(value), value):
                return f"{self.callee(deepcopy)}({text})"
        # Some of its fields have to be shared, so it is made again from a copy of each.
        fields = [f"{name}={self.copy_of(it)}" for name, it in _keywords_that_remake(value).items()]
        if fields:
            return f"{self.callee(type(value))}({', '.join(fields)})"
        return f"{self.callee(copy)}({text})"

    def call(self, called: object, arguments: Iterable[Any], keywords: Mapping[str, Any]) -> str:
        texts = [self.expression(argument) for argument in arguments]
        texts += [f"{name}={self.expression(value)}" for name, value in keywords.items()]
        return f"{self.callee(called)}({', '.join(texts)})"

    def callee(self, function: object) -> str:
        """An expression that brackets with arguments can follow."""
        text = self.expression(function)
        return f"({text})" if text.startswith(("lambda ", "lambda:")) else text

    def _collection(self, value: Any, write: Callable[[Any], str]) -> str:
        if type(value) is dict:
            pairs = (f"{self.expression(k)}: {write(v)}" for k, v in value.items())
            return "{" + ", ".join(pairs) + "}"
        items = [write(item) for item in value]
        if type(value) is list:
            return f"[{', '.join(items)}]"
        if type(value) is tuple:
            return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
        return f"{type(value).__name__}([{', '.join(sorted(items))}])"

    def _definition(self, value: Any) -> str:
        """A class or a function."""
        path: str = value.__qualname__.rpartition("<locals>.")[2]
        name, dot, members = path.partition(".")
        for module in _modules_around(value):
            if _member(module, path) is value:
                return self._imported(module, name) + dot + members
        return self._by_name(name, value) + dot + members

    def _object(self, value: Any) -> str:
        kind = type(value)
        if kind.__module__ == "numpy":
            array = f"{self._module('numpy')}.array({self.expression(value.tolist())}, "
            return f"{array}{str(value.dtype)!r}){'' if is_array(value) else '[()]'}"
        # A tuned curve or spring is spelt out. Another object may have been changed since it was
        # made, in ways that its fields do not show, so the notebook's own variable is safer.
        is_ours = kind.__module__.partition(".")[0] in _OUR_PACKAGES
        if is_ours and (text := self._repr(value)):
            return text
        if name := self._variable(value):
            return name
        if keywords := _keywords_that_remake(value):
            return self.call(kind, [], keywords)
        found = self._repr(value) or self._variable(value, depth=2)
        return found or self._pickled(value) or self._placeholder(value)

    def _variable(self, value: object, depth: int = 0) -> str | None:
        """The name that the notebook or the running program has for `value`.

        With a `depth`, that may be a way into a variable, as `sheet.clips['run']` is with 2.
        """
        for name, known in list(vars(sys.modules["__main__"]).items()):
            if name.startswith("_") or name == "Out":  # IPython keeps the results of cells there.
                continue
            for way, part in _parts(known, depth):
                if part is value:
                    self._bind(name, known)
                    self._variables_written += 1
                    return name + way
        return None

    def _placeholder(self, value: object) -> str:
        """A new name, for what cannot be written at all."""
        stem = f"your_{type(value).__name__.lower()}"
        name, number = stem, 1
        while self._meanings.get(name, value) is not value:
            number += 1
            name = f"{stem}_{number}"
        self._variables_written += 1
        return self._by_name(name, value)

    def _repr(self, value: object) -> str | None:
        """The value's repr, if running that gives the value back."""
        kind, text = type(value), repr(value)
        scope: dict[str, Any] = {}
        for module in (*_OUR_PACKAGES, *_modules_around(kind)):
            scope |= vars(sys.modules[module])
        scope[kind.__name__] = kind
        package = kind.__module__.partition(".")[0]
        is_dotted = text.startswith(f"{kind.__module__}.")  # As in `datetime.date(2000, 1, 1)`.
        if is_dotted:
            scope[package] = sys.modules[package]
        try:
            used = {name: scope[name] for name in _global_names(text) if name in scope}
            remade = eval(text, dict(used))
            is_faithful = are_same(remade, value) or (
                kind.__eq__ is object.__eq__ and repr(remade) == text
            )
        except Exception:  # A repr need not be Python at all.
            return None
        if not is_faithful or type(remade) is not kind:
            return None
        if is_dotted:
            self._module(kind.__module__)
        for name, meaning in used.items():
            self._bind(name, meaning)
        return text

    def _pickled(self, value: object) -> str | None:
        try:
            pickled = pickle.dumps(value, protocol=0)
        except (pickle.PicklingError, AttributeError, TypeError):
            return None
        return f"{self._module('pickle')}.loads({pickled!r})"

    def _lambda(self, function: FunctionType) -> str | None:
        node = _lambda_node(function.__code__)
        if node is None:
            return None
        parameters = node.args
        parameters.defaults, parameters.kw_defaults = [], [None] * len(parameters.kwonlyargs)
        names = list(_global_names(ast.unparse(node)))
        # Defaults were worked out when the lambda was made, so write their values.
        parameters.defaults = [self._node(value) for value in function.__defaults__ or ()]
        keyword_defaults = function.__kwdefaults__ or {}
        parameters.kw_defaults = [
            self._node(keyword_defaults[it.arg]) if it.arg in keyword_defaults else None
            for it in parameters.kwonlyargs
        ]
        local_names = function.__code__.co_freevars
        for name in names:
            if name in function.__globals__ and name not in local_names:
                self._bind(name, function.__globals__[name], function.__module__)
        for name, cell in zip(local_names, function.__closure__ or (), strict=True):
            if _is_plain(cell.cell_contents):
                # No name reaches another function's local variable, so the lambda brings it along.
                parameters.kwonlyargs.append(ast.arg(name))
                parameters.kw_defaults.append(self._node(cell.cell_contents))
            else:
                self._bind(name, cell.cell_contents)
        return ast.unparse(node)

    def _node(self, value: object) -> ast.expr:
        return ast.parse(self.expression(value), mode="eval").body

    def _bind(self, name: str, value: object, used_in: str = "__main__") -> None:
        """Make `name` mean `value` in the pasted text, by an import if there is one."""
        if self._meanings.setdefault(name, value) is not value:
            self._by_name(name, value)  # The name is taken, so only the user can settle it.
        elif isinstance(value, ModuleType):
            self._module(value.__name__, name)
        elif found := _import_of(value, name, used_in):
            module, own_name = found
            self.add_import(module, name if own_name == name else f"{own_name} as {name}")
        else:
            self._by_name(name, value)

    def _imported(self, module: str, name: str) -> str:
        value = _member(module, name)
        if self._meanings.setdefault(name, value) is not value:
            return f"{self._module(module)}.{name}"
        self.add_import(module, name)
        return name

    def _module(self, module: str, alias: str | None = None) -> str:
        package, _, last_part = module.rpartition(".")
        if alias in (None, module):
            self._imported_modules.add(module)
        elif alias == last_part:
            self.add_import(package, last_part)
        else:
            self._imported_modules.add(f"{module} as {alias}")
        return alias or module

    def _by_name(self, name: str, value: object) -> str:
        self._meanings.setdefault(name, value)
        if name not in self._needed_names:
            self._needed_names.append(name)
        return name


def _parts(value: Any, depth: int) -> Iterator[tuple[str, object]]:
    """`value` and what it holds, each with the text that leads to it, such as `.clips['run']`."""
    yield "", value
    members: Iterable[tuple[str, object]] = ()
    if depth and type(value) is dict:
        members = ((f"[{key!r}]", part) for key, part in value.items() if type(key) in (str, int))
    elif depth and type(value) in (list, tuple):
        members = ((f"[{index}]", part) for index, part in enumerate(value))
    elif depth and dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
        members = ((f".{name}", getattr(value, name, None)) for name in names)
    for way, member in islice(members, _MOST_ITEMS):
        yield from ((way + rest, part) for rest, part in _parts(member, depth - 1))


def _modules_around(value: object) -> list[str]:
    """The module that defines `value` and the packages above it, the outermost first."""
    parts = str(getattr(value, "__module__", None) or "__main__").split(".")
    names = [".".join(parts[: count + 1]) for count in range(len(parts))]
    return [name for name in names if name in sys.modules and name != "__main__"]


def _member(module: str, dotted_name: str) -> object:
    found: object = sys.modules[module]
    for name in dotted_name.split("."):
        found = getattr(found, name, None)
    return found


def _import_of(value: object, name: str, used_in: str) -> tuple[str, str] | None:
    """A module that has `value`, and its name there, which is `name` if possible."""
    modules = [] if _is_plain(value) else _modules_around(value)
    if used_in != "__main__" and used_in in sys.modules:
        modules.append(used_in)
    for module in modules:
        names = [own for own, member in vars(sys.modules[module]).items() if member is value]
        if name in names:
            return module, name
        if names and module != used_in:
            return module, names[0]
    return None


def _is_plain(value: object) -> bool:
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return type(value) in IMMUTABLE or isinstance(value, Enum)


def _keywords_that_remake(value: Any) -> dict[str, Any]:
    """The fields of a dataclass, an attrs class or a named tuple, if they give an equal value."""
    kind = type(value)
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind) if field.init]
    else:
        names = [field.name for field in getattr(kind, "__attrs_attrs__", ()) if field.init]
    names = names or list(getattr(kind, "_fields", ()))
    keywords = {name: getattr(value, name) for name in names}
    try:
        return keywords if keywords and are_same(kind(**keywords), value) else {}
    except Exception:  # Its constructor takes something else than its fields.
        return {}


def _global_names(text: str) -> Iterator[str]:
    """The names that an expression takes from outside."""
    tables = [symtable.symtable(text, "<pasted>", "eval")]
    for table in tables:
        tables += table.get_children()
        yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())


def _lambda_node(code: CodeType) -> ast.Lambda | None:
    """A lambda's syntax tree. `inspect` gives only whole lines, which may hold several lambdas."""
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:
        return None
    spans = [
        ((line, column), (end_line, end_column))
        for line, end_line, column, end_column in code.co_positions()
        if line and end_line and column is not None and end_column
    ]

    def holds_the_code(body: ast.expr) -> bool:
        first, last = (body.lineno, body.col_offset), (body.end_lineno, body.end_col_offset)
        return all(first <= start and end <= last for start, end in spans)

    found = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Lambda)
        and node.lineno == code.co_firstlineno
        and holds_the_code(node.body)
    ]
    return found[-1] if found and spans else None  # The walk reaches the innermost last.
