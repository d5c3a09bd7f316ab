"""The argument checks that only parts and motions need: times, flags, members and sources."""

import math
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from easing._checks import finite, function, show

_WIDGET_TOOLKITS = ("tkinter", "PySide", "PyQt", "textual")
_IS_COROUTINE = 0x80  # inspect.CO_COROUTINE, without the slow import.


def non_negative(name: str, value: object) -> float:
    if (type(value) is int or type(value) is float) and 0 <= value < 1_000_000_000:
        return value + 0.0
    number = finite(name, value)
    if number < 0.0:
        raise ValueError(f"{name} must not be negative, but is {show(value)}; pass 0 or more")
    return number


def is_flag(value: object) -> bool:
    """Whether this is a Python or NumPy bool. It goes by name, so as not to import NumPy."""
    return type(value).__name__ in ("bool", "bool_")


def flag(name: str, value: Any) -> bool:
    if not is_flag(value):
        raise TypeError(f"{name} must be a flag, not {show(value)}; pass True or False")
    return bool(value)


def delta(delta_ms: float) -> float:
    """Check a `delta_ms`, and return it as a float. The common cases come first, for speed."""
    if type(delta_ms) is float and 0.0 <= delta_ms < math.inf:
        return delta_ms
    if type(delta_ms) is int and 0 <= delta_ms < 1_000_000_000:  # As pygame's clock gives.
        return delta_ms + 0.0
    return non_negative("delta_ms", delta_ms)


def has_method(name: str, subject: object, method: str) -> bool:
    """Whether `subject` has this method, in the sense that the library means.

    A dict's `update` does not count. A class, a GUI widget or an async method raises an error.
    """
    if isinstance(subject, type):
        raise TypeError(f"{name} is the class {subject.__name__}; pass an instance of it")
    owner = next((kind for kind in type(subject).__mro__ if method in vars(kind)), None)
    if method == "update" and owner is not None:
        if owner.__module__.startswith(_WIDGET_TOOLKITS):
            raise TypeError(
                f"{name} is a widget, whose update() is not about time; "
                "pass View(refresh=...) with a function that draws it"
            )
        # Check that the module really has the class: one made by `exec` also names `builtins`.
        is_standard = getattr(sys.modules.get(owner.__module__), owner.__name__, None) is owner
        if is_standard and owner.__module__ in ("builtins", "collections", "collections.abc"):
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


def number_source(name: str, get: Callable[[], float]) -> Callable[[], float]:
    """Wrap a user's getter so that it raises, under `name`, unless it gives a finite number."""
    return partial(_polled_number, f"the result of {name}", function(name, get))


def _polled_number(name: str, get: Callable[[], float]) -> float:
    value = get()
    if type(value) is not bool:
        finite(name, value)
    return value
