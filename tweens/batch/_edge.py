"""`EdgeTweenBatch`."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from easing import CurveLike, linear
from easing._arrays import Array
from easing._checks import choice

from .._checks import non_negative
from .._motions.curve_ends import curve_to_target
from .._polling.edges import EDGES, Edge
from ._batch import Batch, ends

_TESTS = {"rise": np.greater, "fall": np.less, "change": np.not_equal}


class EdgeTweenBatch(Batch):
    """An `EdgeTween` for each element of the array of flags or counters that `get_source` gives.

    It takes that class's options, for numbers. The array's shape is fixed.

    >>> import numpy as np
    >>> hits = np.zeros(3, dtype=int)
    >>> flashes = EdgeTweenBatch(lambda: hits, duration_ms=100)
    >>> hits[1] += 1
    >>> flashes.update(25)
    >>> flashes.value.tolist()
    [0.0, 0.75, 0.0]
    """

    __slots__ = ("_edge", "_ends", "_times")

    def __init__(
        self,
        get_source: Callable[[], ArrayLike],
        *,
        duration_ms: float,
        trigger_value: float = 1.0,
        rest_value: float = 0.0,
        easing: CurveLike = linear,
        hold_ms: float = 0,
        edge: Edge = "rise",
    ) -> None:
        self._times = non_negative("duration_ms", duration_ms), non_negative("hold_ms", hold_ms)
        self._ends = ends(("trigger_value", "rest_value"), trigger_value, rest_value)
        self._edge = choice("edge", edge, EDGES)
        curve = curve_to_target(easing, "easing")
        self._curves, self._has_delay = (curve, curve), self._times[1] > 0.0
        super().__init__(get_source)
        self._start[:] = self._end[:] = self._value[:] = self._ends[1]
        if edge == "rise" and self._last.dtype == bool:
            self._last[:] = False  # A flag that starts true rises on the first update.

    def trigger(self, where: ArrayLike | None = None) -> None:
        """Start the effect now: everywhere, or at the elements that a NumPy index picks."""
        chosen = np.zeros(self._shape, dtype=bool)
        chosen[... if where is None else where] = True  # type: ignore[index]
        self._fire(np.flatnonzero(chosen))

    def _triggered(self, polled: Array) -> Array:
        now, last = polled, self._last
        if self._edge != "change" and bool in (now.dtype, last.dtype):
            now, last = now.astype(bool, copy=False), last.astype(bool, copy=False)
        return np.flatnonzero(_TESTS[self._edge](now, last))

    def _react(self, polled: Array) -> bool:
        edges = self._triggered(polled)
        self._fire(edges)
        self._last = polled.copy()
        return bool(edges.size)

    def _fire(self, where: Array) -> None:
        if where.size and any(self._times):
            self._begin(where, *self._ends, *self._times)
            self._value = self._value.copy()
            self._value[where] = self._ends[0]
