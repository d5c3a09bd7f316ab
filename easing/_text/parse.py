"""Reading a curve as it is typed or pasted, and whatever else a user passes as one."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import Any

from .._bezier import cubic_bezier
from .._built import BuiltCurve
from .._catalogue import CURVES, ArrayCurve
from .._checks import show
from .._resolve import checked
from .._types import Curve, CurveLike
from .search import only_curve
from .snippets import entries

_MAX_LENGTH = 100_000
_MAX_CACHED_LENGTH = 2_000


def parse(text: str | Sequence[float] | Enum) -> ArrayCurve:
    """Read a CSS easing (Level 2, without `calc()`), or a curve's name as other tools spell it.

    The text may be a whole line of a stylesheet, a token file or a config. Four numbers are a
    cubic Bézier, also as a list or tuple, and a member of Qt's `QEasingCurve.Type` is read by its
    name. Text with no curve, an unknown one or two different ones raises `ValueError`.

    >>> parse("transition: opacity 300ms cubic-bezier(.4, 0, .2, 1);")
    cubic_bezier(0.4, 0.0, 0.2, 1.0)
    >>> parse("power1.out") is parse("easeOutQuad") is parse("QEasingCurve.OutQuad")
    True
    >>> parse("back.out(1.7)")
    flip(back(1.7))
    """
    if isinstance(text, str):
        return _read_cached(text) if len(text) <= _MAX_CACHED_LENGTH else _read(text)
    if isinstance(text, list | tuple):
        return _from_numbers(text)
    if isinstance(text, Enum) and is_notation(text):
        return _read_cached(f"QEasingCurve.{text.name}")
    raise TypeError(
        f"text must be a string or four numbers, not {show(text)}; pass one such as 'ease-out'"
    )


def is_notation(value: object) -> bool:
    """Whether `value` is of a kind that `parse` reads."""
    if isinstance(value, str | list | tuple):
        return True
    return isinstance(value, Enum) and type(value).__qualname__ == "QEasingCurve.Type"


def _from_numbers(numbers: Sequence[Any]) -> ArrayCurve:
    if len(numbers) != 4:
        raise ValueError(
            f"{show(numbers)} has {len(numbers)} items; pass a Bézier's four: x1, y1, x2 and y2"
        )
    return cubic_bezier(*numbers)


def _read(text: str) -> ArrayCurve:
    if len(text) > _MAX_LENGTH:
        raise ValueError(f"text has {len(text):,} characters; pass at most {_MAX_LENGTH:,}")
    try:
        return only_curve(entries(text))
    except ValueError as error:
        raise ValueError(f"cannot read {show(text)} as an easing: {error}") from None


_read_cached = lru_cache(maxsize=256)(_read)  # Curves are immutable, so all can share one.


_NAMED = frozenset(map(id, CURVES.values()))


def as_curve(curve: CurveLike, name: str = "easing") -> Curve:
    """Whatever an `easing=` option takes, as a curve that takes arrays and never gives NaN.

    That is a function of progress, or anything that `parse` reads. Use it for such an option of
    your own. Errors call the argument `name`.

    >>> as_curve("quad.out")(0.5)
    0.75
    >>> as_curve([0.4, 0, 0.2, 1])
    cubic_bezier(0.4, 0.0, 0.2, 1.0)
    """
    try:
        if type(curve) is str and len(curve) <= _MAX_CACHED_LENGTH:
            return _read_cached(curve)
        if id(curve) in _NAMED or isinstance(curve, BuiltCurve):
            return curve  # type: ignore[return-value]
        if is_notation(curve):
            return parse(curve)  # type: ignore[arg-type]
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name}: {error}") from None
    return checked(name, curve)
