"""Argument checks for things that are driven. Those for numbers are in `easing._checks`."""

import math
from typing import Any

from easing._checks import non_negative, show

_WIDGET_TOOLKITS = ("tkinter", "PySide", "PyQt", "textual")
_IS_COROUTINE = 0x80  # inspect.CO_COROUTINE, without the slow import.


def delta(delta_ms: float) -> float:
    if type(delta_ms) is float and 0.0 <= delta_ms < math.inf:
        return delta_ms
    return non_negative("delta_ms", delta_ms)


def flag(name: str, value: Any) -> bool:
    if type(value).__name__ not in ("bool", "bool_"):  # Python's or NumPy's.
        raise TypeError(f"{name} must be a flag, not {show(value)}; pass True or False")
    return bool(value)


def has_method(name: str, subject: object, method: str) -> bool:
    """Whether `subject` has this method, refusing one whose `update` means something else."""
    if isinstance(subject, type):
        raise TypeError(f"{name} is the class {subject.__name__}; pass an instance of it")
    owner = next((kind for kind in type(subject).__mro__ if method in vars(kind)), None)
    if method == "update" and owner is not None:
        if owner.__module__.startswith(_WIDGET_TOOLKITS):
            raise TypeError(
                f"{name} is a widget, whose update() is not about time; "
                "pass View(refresh=...) with a function that draws it"
            )
        if owner.__module__ in ("builtins", "collections", "collections.abc"):
            return False
    found = getattr(subject, method, None)
    if getattr(getattr(found, "__code__", None), "co_flags", 0) & _IS_COROUTINE:
        raise TypeError(f"{name} has an async {method}(), which nothing would await; make it a def")
    return callable(found)


def updatable(name: str, subject: object) -> None:
    if not has_method(name, subject, "update"):
        raise TypeError(
            f"{name} must have an update(delta_ms) method, which {show(subject)} lacks; "
            "pass a driver, a model or a view model"
        )
