"""Reprs that call no source, and stay short however the models point to each other."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import wraps
from reprlib import recursive_repr
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_IN_FULL = 8  # How many models and collections one repr shows the insides of.

questions_are_off = ContextVar("questions_are_off", default=False)
_shown_in_full: ContextVar[list[object] | None] = ContextVar("shown_in_full", default=None)


def without_sources(read: Callable[[], T]) -> T:
    """Call `read`, during which every `is_active` goes by stored state and calls no source."""
    token = questions_are_off.set(True)
    try:
        return read()
    finally:
        questions_are_off.reset(token)


def call_text(subject: object, names: Iterable[str]) -> str:
    """A repr that shows these attributes."""
    fields = without_sources(lambda: [f"{name}={getattr(subject, name)!r}" for name in names])
    return f"{type(subject).__name__}({', '.join(fields)})"


def limited_repr(full_repr: Callable[[Any], str]) -> Callable[[Any], str]:
    """Decorate the repr of what holds other parts. Beyond the first few, it gives only a name."""

    @recursive_repr()
    @wraps(full_repr)
    def short_repr(self: object) -> str:
        shown = _shown_in_full.get() or []
        if len(shown) >= _MOST_IN_FULL:
            return f"{type(self).__name__}(...)"
        shown.append(self)
        token = _shown_in_full.set(shown)
        try:
            return full_repr(self)
        finally:
            _shown_in_full.reset(token)

    return short_repr
