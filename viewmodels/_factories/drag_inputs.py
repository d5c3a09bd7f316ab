"""Reading and checking what a drag is given: positions, bounds and snap points."""

import math
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from easing._checks import finite, is_number, listed, show
from tweens import Space, Watch
from tweens._checks import is_flag, non_negative

from .drag_pointer import Row
from .drag_points import EvenPoints, ListedPoints, Points

T = TypeVar("T")

Limits = tuple[float, float]  # The low and the high bound of one axis.


class InputReader(Generic[T]):
    """Turns the user's values, which are shaped as `initial` is, into rows of floats and back."""

    def __init__(self, initial: T) -> None:
        try:
            self._space, self._is_number = Space.of(initial), is_number(initial)
        except (TypeError, ValueError) as error:
            raise type(error)(f"initial must be a number or a vector: {error}") from None
        self.start = self.row("initial", initial)
        if self._space.is_colour:
            raise TypeError(f"initial is the colour {show(initial)}; pass a number or a vector")

    def row(self, name: str, value: Any) -> Row:
        try:
            coords = self._space.to_coords(value)
        except (TypeError, ValueError) as error:
            raise type(error)(f"{name} must be shaped as initial is: {error}") from None
        return (coords,) if self._is_number else tuple(map(float, coords))

    def value(self, row: Row) -> T:
        return self._space.from_coords(row[0] if self._is_number else row)

    def pointer(self, pointer: Any) -> Row | None:
        if is_flag(pointer):  # `is_down and x` gives False, which would count as a press at 0.
            raise TypeError(
                f"get_pointer gave {show(pointer)}; make it give the pointer's place while that is "
                "pressed, and None otherwise, as in `x if is_down else None`"
            )
        return None if pointer is None else self.row("the result of get_pointer", pointer)

    def snap_points(self, points: Any) -> Points:
        points = [] if points is None else listed("snap_points", points, "positions")
        rows = tuple(self.row(f"snap_points[{index}]", point) for index, point in enumerate(points))
        return ListedPoints(rows) if rows else None

    def snap_every(self, gap: Any) -> Points:
        """A gap of 0 gives no points, as a window may have no width until it is laid out."""
        if gap is None:
            return None
        is_for_all = is_number(gap) or is_flag(gap)
        given = [gap] * len(self.start) if is_for_all else self.row("snap_every", gap)
        gaps = tuple(non_negative("snap_every", each) for each in given)
        return EvenPoints(gaps) if all(gaps) else None

    def bounds(self, bounds: Any) -> list[Limits]:
        axes = len(self.start)
        pairs = [None] * axes if bounds is None else listed("bounds", bounds, "(low, high) pairs")
        is_open_pair = len(pairs) == 2 and all(end is None for end in pairs)
        if is_open_pair or any(map(is_number, pairs)):
            pairs = [pairs] * axes  # One pair serves every axis.
        if len(pairs) != axes:
            raise ValueError(f"bounds is {show(bounds)}; pass (low, high) for each of {axes} axes")
        return [_limits(pair) for pair in pairs]


class PolledInput(Generic[T]):
    """A fixed value or a function that gives one, which is checked again only when it changes."""

    def __init__(self, given: Any, check: Callable[[Any], T]) -> None:
        self._watch = Watch(given) if callable(given) else None
        self._check = check
        self._value = check(given if self._watch is None else self._watch.value)
        self._is_checked = True

    def poll(self) -> T:
        if self._watch is not None and (self._watch.poll() or not self._is_checked):
            self._is_checked = False  # A bad value must raise at every poll, not only the first.
            self._value = self._check(self._watch.value)
            self._is_checked = True
        return self._value


def _limits(pair: Any) -> Limits:
    ends = [None, None] if pair is None else listed("bounds", pair, "(low, high) pairs")
    if len(ends) != 2:
        raise ValueError(f"bounds has {show(pair)}; pass (low, high)")
    low, high = ends
    low = -math.inf if low in (None, -math.inf) else finite("the low of bounds", low)
    high = math.inf if high in (None, math.inf) else finite("the high of bounds", high)
    return low, max(low, high)
