"""`Edges`: the one place that decides whether a source has risen, fallen or changed."""

import math
from collections.abc import Callable
from typing import Any, Literal, get_args

from easing._arrays import is_array
from easing._checks import choice, is_number, show

from .._objects.copies import frozen
from .._objects.equality import are_same
from .._objects.stateful import Stateful
from .._scene.sources import Source

Edge = Literal["rise", "fall", "change"]
"""Which changes of a source count as an edge."""

EDGES = get_args(Edge)


def level(polled: Any) -> Any:
    """A source's result as something that rises and falls: a finite number, or else a bool."""
    if is_array(polled) and polled.size != 1:
        raise TypeError("the source gave an array; pass one flag or number, or use tweens.batch")
    if is_array(polled) or getattr(polled, "shape", None) == ():
        polled = polled.item()  # NumPy's unsigned ints would wrap when subtracted.
    if not is_number(polled):
        return bool(polled)
    if type(polled) is not int and not math.isfinite(polled):
        raise ValueError(f"the source gave {show(polled)}; make it return a finite number")
    return polled


class Edges(Stateful):
    """Counts the edges of a source between polls.

    `"rise"` is false to true or a number going up, `"fall"` the opposite, and `"change"` any
    difference. For `"rise"`, a flag counts as false before the first poll.

    >>> hits = 0
    >>> edges = Edges(lambda: hits)
    >>> hits += 3
    >>> edges.poll(), edges.poll()
    (3, 0)
    """

    __slots__ = ("_edge", "_last", "_source")

    _BORROWED = ("_last",)

    def __init__(self, get_source: Callable[[], object], *, edge: Edge = "rise") -> None:
        self._source = Source("get_source", get_source)
        self._edge = choice("edge", edge, EDGES)
        self._last: Any = None
        self._take(get_source())
        if edge == "rise" and self._last is True:
            self._last = False

    def poll(self) -> int:
        """Read the source. Return 0 for no edge, how far a counter has moved, or else 1."""
        return self._take(self._source.read())

    def _has_edge(self) -> bool:
        """Whether `poll` would find an edge. It stores nothing."""
        return self._source.passes(self._count)

    def _take(self, polled: object) -> int:
        if polled is self._last:  # `_last` is a copy of anything that can change in place.
            return 0
        count = self._count(polled)
        if self._edge != "change":
            self._last = level(polled)
        elif count:
            self._last = frozen(polled, to_compare=True)
        return count

    def _count(self, polled: object) -> int:
        """The edges between the last poll and this result of the source."""
        last = self._last
        if self._edge == "change":
            if is_number(polled):
                level(polled)
            return 0 if are_same(polled, last) else 1
        now = level(polled)
        if not is_number(now) or not is_number(last):
            now, last = bool(now), bool(last)
        low, high = (last, now) if self._edge == "rise" else (now, last)
        return max(1, round(high) - round(low)) if high > low else 0

    def __repr__(self) -> str:
        return f"Edges(edge={self._edge!r})"
