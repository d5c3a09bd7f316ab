"""The per-frame work of both batches: what `Tween` does for one number, on flat arrays."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from easing._arrays import Array
from easing._recipes import is_built_in

from .._checks import delta
from .._scene.crowd_rule import WINDOW_MS, ms_until_crowd_cut
from .._scene.part import CHANGED, RESTING, RUNNING
from .._scene.sources import PollingPart, Source
from .._time import STARTED_MS, TOLERANCE_MS, move_deadline
from .._values.codec import NUMBER

# Work on this many elements at a time, so that NumPy's temporary arrays fit in the CPU's cache.
_CHUNK = 12_288


class Batch(PollingPart):
    """Arrays of tweens, in which each value is `start + span * curve(elapsed / duration)`.

    An element at rest has a span of 0 and an infinite deadline, so the same formula works for it
    without a mask. `_last` is the source's previous array, and `_moving` counts the elements that
    are not at rest.
    """

    __slots__ = (
        "_curves",
        "_deadline",
        "_duration",
        "_elapsed",
        "_elapsed_buffer",
        "_end",
        "_has_delay",
        "_is_removed",
        "_last",
        "_moving",
        "_shape",
        "_snapped",
        "_source",
        "_span",
        "_start",
        "_value",
    )

    _curves: tuple[Any, Any]  # The curve where `_last` is false, and the curve where it is true.
    _has_delay: bool

    def __init__(self, get_source: Callable[[], ArrayLike]) -> None:
        self._source = Source("get_source", get_source)
        first = np.asarray(get_source())
        self._shape = first.shape
        self._last = self._checked(first).copy()
        size = first.size
        self._start, self._span, self._end = np.zeros(size), np.zeros(size), np.zeros(size)
        self._elapsed, self._duration = np.zeros(size), np.ones(size)
        self._elapsed_buffer = np.zeros(size)
        self._deadline = np.full(size, math.inf)
        self._value: Array = np.zeros(size)
        self._snapped: Array | None = None  # What is on show in place of `_value`.
        self._moving = 0
        self._is_removed = False

    def update(self, delta_ms: float) -> None:
        """Poll the source, react to it, then advance by `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        self._poll_source()
        self._advance(delta_ms)

    def finish(self) -> None:
        """Poll the source, then bring every element to rest."""
        self._poll_source()
        self._skip_movement()

    def snap(self) -> None:
        """Show each element's end until the next update, once its delay or hold is over."""
        self._snapped = np.where(self._elapsed >= -TOLERANCE_MS, self._end, self._value)

    def ms_until_event(self) -> float:
        """The milliseconds until the first element comes to rest, or `inf` if all are at rest."""
        return float(self._ms_left().min()) if self._moving else math.inf

    @property
    def value(self) -> NDArray[np.float64]:
        """The values on show, in the source's shape: read-only, and left alone by updates."""
        value = self._value if self._snapped is None else self._snapped
        value.flags.writeable = False
        return value.reshape(self._shape)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(shape={self._shape}, moving={self._moving})"

    def _poll(self) -> int:
        if self._poll_source():
            self._advance(0.0)  # A move of no length ends at once.
            return CHANGED
        return RUNNING if self._moving else RESTING

    def _advance(self, ms: float) -> bool:
        if not self._moving:
            return False
        # A user's curve may raise, so work in a spare array, and swap that in only at the end.
        elapsed = np.add(self._elapsed, ms, out=self._elapsed_buffer)
        landed = np.flatnonzero(elapsed >= self._deadline)
        off, on = self._curves
        if self._moving * 6 < elapsed.size or off != on or not is_built_in(on):
            value = self._value_of_few(elapsed)
        else:
            value = self._value_of_all(elapsed, self._has_delay or ms <= STARTED_MS)
        value[landed] = self._end[landed]
        self._elapsed, self._elapsed_buffer, self._value = elapsed, self._elapsed, value
        self._rest(landed)
        return bool(landed.size)

    def _ms_until_cut(self, may_merge: bool) -> float:
        if not (may_merge and self._moving):
            return self.ms_until_event()
        left = self._ms_left()
        events = np.unique(left[left < WINDOW_MS]).tolist() or [float(left.min())]
        return ms_until_crowd_cut(events, self._elapsed.size, lambda: float(left.max()))

    def _is_running(self) -> bool:
        return self._moving > 0

    def _would_react(self) -> bool:
        return self._source.passes(lambda polled: self._triggered(self._checked(polled)).size)

    def _skip_movement(self) -> None:
        self._rest(np.flatnonzero(self._deadline < math.inf))
        self._value = self._end.copy()

    def _unsnap(self) -> None:
        self._snapped = None

    def _ms_left(self) -> Array:
        """The time until each moving element comes to rest."""
        left: Array = (self._duration - self._elapsed)[self._deadline < math.inf]
        return left

    def _poll_source(self) -> bool:
        self._snapped = None
        return self._react(self._checked(self._source.read()))

    def _react(self, polled: Array) -> bool:
        """Handle the source's array, and return whether any element has started a new move."""
        raise NotImplementedError

    def _triggered(self, polled: Array) -> Array:
        """The indices of the elements that this array from the source sets going."""
        raise NotImplementedError

    def _checked(self, polled: ArrayLike) -> Array:
        polled = np.asarray(polled)
        if polled.dtype.kind not in "biuf":
            raise TypeError(f"get_source gave {polled.dtype}; make it return flags or numbers")
        if polled.shape != self._shape:
            raise ValueError(
                f"get_source gave the shape {polled.shape} after {self._shape}; keep it fixed"
            )
        if polled.dtype.kind == "f" and not np.isfinite(polled).all():
            raise ValueError("get_source gave NaN or infinity; make it return finite numbers")
        return polled.ravel()

    def _value_of_all(self, elapsed: Array, may_wait: bool) -> Array:
        """Compute every element. When many are moving, that is quicker than picking them out."""
        value, curve = np.empty_like(elapsed), self._curves[0]
        for first in range(0, elapsed.size, _CHUNK):
            chunk = slice(first, first + _CHUNK)
            out = np.divide(elapsed[chunk], self._duration[chunk], out=value[chunk])
            np.multiply(curve(out), self._span[chunk], out=out)
            if may_wait:
                out *= elapsed[chunk] > STARTED_MS  # An element in its delay stays at its start.
            out += self._start[chunk]
        return value

    def _value_of_few(self, elapsed: Array) -> Array:
        """Compute only the elements that are in mid-move, each with its direction's curve."""
        value = self._value.copy()
        moving = np.flatnonzero(self._deadline < math.inf)
        passed = elapsed[moving]
        moving = moving[(passed > STARTED_MS) & (passed < self._deadline[moving])]
        off, on = self._curves
        groups = [(moving, on)]
        if off != on:
            is_on = self._last[moving]
            groups = [(moving[~is_on], off), (moving[is_on], on)]
        for where, curve in groups:
            eased = curve(elapsed[where] / self._duration[where])
            value[where] = self._start[where] + self._span[where] * eased
        return value

    def _begin(self, where: Array, start: Any, end: Any, duration_ms: Any, delay_ms: Any) -> None:
        """Start a move for the elements at these indices. It does not change what is on show."""
        self._snapped = None
        self._moving += int(np.count_nonzero(self._deadline[where] == math.inf))
        self._start[where], self._span[where], self._end[where] = start, end - start, end
        self._elapsed[where] = -delay_ms
        self._duration[where] = np.maximum(duration_ms, STARTED_MS)
        self._deadline[where] = move_deadline(delay_ms, duration_ms, np.minimum)

    def _rest(self, where: Array) -> None:
        """Land the elements at these indices, which are all moving."""
        self._moving -= where.size
        self._start[where], self._span[where] = self._end[where], 0.0
        self._duration[where], self._deadline[where] = 1.0, math.inf


def ends(names: tuple[str, str], start: float, end: float) -> tuple[float, float]:
    """Check the two end values of a batch, and return them as floats."""
    start, end = float(NUMBER.read(names[0], start)[0]), float(NUMBER.read(names[1], end)[0])
    if not abs(end - start) < 1e290:  # A curve's overshoot could take it to infinity.
        raise ValueError(
            f"the distance from {names[0]} to {names[1]} is too great; pass nearer ends"
        )
    return start, end
