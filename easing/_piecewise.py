"""Curves made of straight pieces: CSS's `steps()` and `linear()`."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from ._arrays import Array, numpy
from ._built import NUDGE, BuiltCurve
from ._checks import choice, finite, listed, show, whole

# For each position: whether it jumps at the start, and how many more jumps than steps it has.
_POSITIONS = {"jump-start": (1, 0), "jump-end": (0, 0), "jump-none": (0, -1), "jump-both": (1, 1)}
_ALIASES = {"start": "jump-start", "end": "jump-end"}


class _Steps(BuiltCurve):
    __slots__ = ("_count", "_first", "_jumps", "_position")

    def __init__(self, count: int, position: str) -> None:
        self._count, self._position = count, position
        self._first, extra = _POSITIONS[position]
        self._jumps = count + extra

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        default = self._position == "jump-end"
        return steps, (self._count,) if default else (self._count, self._position)

    def _scalar(self, t: float) -> float:
        taken = math.floor((t + NUDGE) * self._count) + self._first
        return taken / self._jumps if taken < self._jumps else 1.0

    def _array(self, t: Array) -> Array:
        taken: Array = ((t + NUDGE) * float(self._count)) // 1.0 + self._first
        return taken.clip(0.0, float(self._jumps)) / float(self._jumps)  # type: ignore[no-any-return]

    def _css(self) -> str:
        return f"steps({', '.join(map(str, self._recipe()[1]))})"


def steps(count: int, position: str = "jump-end") -> BuiltCurve:
    """A staircase of `count` equal steps, as in CSS.

    `position` says at which ends it jumps: `"jump-end"` (or `"end"`), `"jump-start"` (or
    `"start"`), `"jump-both"` or `"jump-none"`.

    >>> [steps(4)(t) for t in (0.2, 0.25, 0.99, 1)]
    [0.0, 0.25, 0.75, 1.0]
    """
    position = choice("position", position, [*_POSITIONS, *_ALIASES])
    count = whole("count", count, 2 if position == "jump-none" else 1)
    if count > 10**9:
        raise ValueError(f"count is too large at {show(count)}; pass at most 1000000000")
    return _Steps(count, _ALIASES.get(position, position))


class _PiecewiseLinear(BuiltCurve):
    __slots__ = ("_jumps", "_xs", "_ys")

    def __init__(self, xs: Sequence[float], ys: Sequence[float]) -> None:
        self._xs, self._ys = xs, ys
        self._jumps = [-math.inf, *(a for a, b in pairwise(xs) if a == b)]

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return piecewise_linear, (tuple(zip(self._xs, self._ys, strict=True)),)

    def _scalar(self, t: float) -> float:
        xs, ys, jumps = self._xs, self._ys, self._jumps
        t = max(t, jumps[bisect_right(jumps, t + NUDGE) - 1])
        after = bisect_right(xs, t)
        if after == 0 or after == len(xs):
            return ys[-1 if after else 0]
        share = (t - xs[after - 1]) / (xs[after] - xs[after - 1])
        return ys[after - 1] + (ys[after] - ys[after - 1]) * share

    def _array(self, t: Array) -> Array:
        np = numpy()
        xs, ys, jumps = np.array(self._xs), np.array(self._ys), np.array(self._jumps)
        t = np.maximum(t, jumps[np.searchsorted(jumps, t + NUDGE, side="right") - 1])
        after = np.searchsorted(xs, t, side="right")
        left, right = np.maximum(after - 1, 0), np.minimum(after, len(xs) - 1)
        share = np.divide(t - xs[left], xs[right] - xs[left], np.zeros_like(t), where=left < right)
        result: Array = ys[left] + (ys[right] - ys[left]) * share
        return result

    def _css(self) -> str:
        from decimal import Decimal  # Shifts the decimal point without rounding.

        points = list(zip(self._xs, self._ys, strict=True))
        # CSS extends the first and last pieces where this curve holds still.
        if self._xs[0] > 0.0:
            points.insert(0, (0.0, self._ys[0]))
        if self._xs[-1] < 1.0:
            points.append((1.0, self._ys[-1]))
        stops = (f"{repr(y).removesuffix('.0')} {Decimal(repr(x)).scaleb(2):f}%" for x, y in points)
        return f"linear({', '.join(stops)})"


def piecewise_linear(points: Iterable[Sequence[float]]) -> BuiltCurve:
    """Straight lines through `(progress, value)` pairs, in order of progress.

    Two points at one progress make a jump. Before the first point and after the last, the curve
    holds still.

    >>> piecewise_linear([(0, 0), (0.25, 0.75), (1, 1)])(0.125)
    0.375
    """
    xs: list[float] = []
    ys: list[float] = []
    for index, point in enumerate(listed("points", points, "(progress, value) pairs")):
        name = f"points[{index}]"
        pair = listed(name, point, "two numbers, (progress, value)")
        if len(pair) != 2:
            raise ValueError(f"{name} is {show(point)}; pass a (progress, value) pair")
        x, y = finite(name, pair[0]), finite(name, pair[1])
        if xs and x < xs[-1]:
            raise ValueError(f"{name} goes back from {xs[-1]} to {x}; sort points by progress")
        if xs:
            finite(f"the distance to {name}", abs(x - xs[-1]) + abs(y - ys[-1]))
        xs.append(x)
        ys.append(y)
    if len(xs) < 2:
        raise ValueError(f"points has only {len(xs)}; pass at least two (progress, value) pairs")
    return _PiecewiseLinear(xs, ys)
