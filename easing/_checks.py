"""The checks that curves and pictures need. Each returns the argument in its plain form."""

import math
import reprlib
from collections.abc import Iterable
from numbers import Complex, Integral, Number, Real
from typing import Any, TypeVar

_T = TypeVar("_T")

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 70


def show(value: object) -> str:
    """A repr that is short enough for an error message."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"an int of {value.bit_length()} bits"
    return _brief.repr(value)


def is_number(value: object) -> bool:
    """Whether `value` goes up and down, as ints, floats and decimals do and flags do not."""
    if type(value) is int or type(value) is float:
        return True
    if type(value) is bool or not isinstance(value, Number):
        return False
    return isinstance(value, Real) or not isinstance(value, Complex)


def finite(name: str, value: Any) -> float:
    kind = type(value)
    if kind is not float and kind is not int and (kind is bool or not isinstance(value, Real)):
        raise TypeError(f"{name} must be a number, not {show(value)}; pass an int or a float")
    try:
        number = float(value)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise ValueError(f"{name} must be finite, not {show(value)}; pass a finite number")
    return number


def positive(name: str, value: object) -> float:
    number = finite(name, value)
    if number <= 0.0:
        raise ValueError(f"{name} must be positive, but is {show(value)}; pass more than 0")
    return number


def fraction(name: str, value: object) -> float:
    number = finite(name, value)
    if not 0.0 <= number <= 1.0:
        raise ValueError(f"{name} is out of range at {show(value)}; pass a number from 0 to 1")
    return number


def whole(name: str, value: object, minimum: float = -math.inf) -> int:
    finite(name, value)
    if not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {show(value)}; pass an int")
    if int(value) < minimum:
        raise ValueError(f"{name} is too small at {show(value)}; pass {minimum} or more")
    return int(value)


def function(name: str, value: _T, example: str = "lambda: model.field") -> _T:
    if not callable(value):
        raise TypeError(
            f"{name} must be a function, not {show(value)}; pass a function such as `{example}`"
        )
    return value


def listed(name: str, values: Iterable[_T], what: str) -> list[_T]:
    """The items of any iterable but text, which is iterable only by accident."""
    try:
        items = None if isinstance(values, str | bytes) else iter(values)
    except TypeError:
        items = None
    if items is None:
        raise TypeError(f"{name} must be a list of {what}, not {show(values)}")
    return list(items)


def choice(name: str, value: str, options: Iterable[str]) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {show(value)}; {suggest(value, options)}")
    if value not in options:
        raise ValueError(f"{name} cannot be {show(value)}; {suggest(value, options)}")
    return value


def suggest(wrong: object, known: Iterable[object]) -> str:
    """The mend for an unknown name: the nearest known ones, or else a list of them."""
    from difflib import get_close_matches  # Slow to import, and needed only on failure.

    by_text = {str(name): name for name in known}
    if near := get_close_matches(str(wrong)[:80], by_text):
        return f"did you mean {' or '.join(repr(by_text[text]) for text in near)}?"
    if not by_text:
        return "there are none to choose from"
    names = [repr(name) for name in by_text.values()]
    return f"use one of {', '.join(names[:12])}{', ...' if len(names) > 12 else ''}"


# Python's or NumPy's.
