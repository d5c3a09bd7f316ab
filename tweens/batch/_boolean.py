"""`BooleanTweenBatch`."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from easing import CurveLike, linear
from easing._arrays import Array

from .._drivers.options import timings
from ._batch import Batch, ends


class BooleanTweenBatch(Batch):
    """A `BooleanTween` for each element of the array that `get_source` gives.

    It takes that class's options, for numbers. The array's shape is fixed.

    >>> import numpy as np
    >>> is_lit = np.array([False, False, True])
    >>> lamps = BooleanTweenBatch(lambda: is_lit, duration_ms=200)
    >>> is_lit[0] = True
    >>> lamps.update(50)
    >>> lamps.value.tolist()
    [0.25, 0.0, 1.0]
    """

    __slots__ = ("_delays", "_durations", "_ends")

    def __init__(
        self,
        get_source: Callable[[], ArrayLike],
        *,
        off_value: float = 0.0,
        on_value: float = 1.0,
        duration_ms: float | None = None,
        easing: CurveLike = linear,
        on_duration_ms: float | None = None,
        off_duration_ms: float | None = None,
        on_easing: CurveLike | None = None,
        off_easing: CurveLike | None = None,
        on_delay_ms: float = 0,
        off_delay_ms: float = 0,
    ) -> None:
        on, off = timings(
            duration_ms,
            easing,
            (on_duration_ms, on_easing, on_delay_ms),
            (off_duration_ms, off_easing, off_delay_ms),
        )
        # Each of these is indexed by the direction: 0 for off, 1 for on.
        self._ends = np.array(ends(("off_value", "on_value"), off_value, on_value))
        self._durations, self._delays = np.array([off[0], on[0]]), np.array([off[2], on[2]])
        self._curves = off[1], on[1]
        self._has_delay = bool(self._delays.any())
        super().__init__(get_source)
        self._last = self._last != 0
        self._start[:] = self._end[:] = self._value[:] = self._ends[self._last.astype(np.intp)]

    def _triggered(self, polled: Array) -> Array:
        return np.flatnonzero(polled.astype(bool, copy=False) != self._last)

    def _react(self, polled: Array) -> bool:
        flipped = self._triggered(polled)
        if not flipped.size:
            return False
        self._last[flipped] ^= True
        side = self._last[flipped].astype(np.intp)
        start, end = self._value[flipped], self._ends[side]
        left, whole = np.abs(end - start), abs(self._ends[1] - self._ends[0])
        share = np.minimum(left, whole) / (whole or 1.0)
        is_leaving_rest = (self._deadline[flipped] == math.inf) & (left > 0.0)
        delay = self._delays[side] * is_leaving_rest
        self._begin(flipped, start, end, self._durations[side] * share, delay)
        return True
