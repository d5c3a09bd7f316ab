"""Moving numbers between ranges."""

from easing._shared.checks import finite

from .big import number, plain
from .coords import difference
from .segment import lerp


def inverse_lerp(a: float, b: float, value: float) -> float:
    """The share of the way from `a` to `b` at which `value` lies. It is not clamped.

    >>> inverse_lerp(10, 20, 12.5)
    0.25
    """
    return _share(number("a", a), number("b", b), value, "a and b")


def remap(value: float, in_start: float, in_end: float, out_start: float, out_end: float) -> float:
    """The number that lies in the out range where `value` lies in the in range. Not clamped.

    >>> remap(5, 0, 10, 100, 200)
    150.0
    """
    start, end = number("in_start", in_start), number("in_end", in_end)
    share = _share(start, end, value, "in_start and in_end")
    finite("out_start", out_start), finite("out_end", out_end)
    return lerp(out_start, out_end, share)


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """`value`, or the bound that it has passed.

    >>> clamp(1.5), clamp(-3, 0, 10)
    (1.0, 0.0)
    """
    value = plain(number("value", value))
    low, high = plain(number("low", low)), plain(number("high", high))
    if low > high:
        raise ValueError(f"low ({low}) is above high ({high}); swap them")
    return low if value < low else high if value > high else value


def _share(start: float, end: float, value: float, names: str) -> float:
    if start == end:
        raise ValueError(f"{names} are both {start}, an empty range; pass two different numbers")
    passed = difference("to value", number("value", value), start)
    return finite("the share", passed / difference(f"between {names}", end, start))
