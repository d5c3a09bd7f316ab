# cython: binding=True, embedsignature=False
"""The per-frame work of `BooleanTween` and `EdgeTween`.

The compiled build includes this file, so keep tween.pxd in step with it.
"""

import math
from collections.abc import Callable
from typing import Any

from .._checks import delta
from .._scene.part import CHANGED, RESTING, RUNNING
from .._time import STARTED_MS, TOLERANCE_MS, move_deadline
from .snapping import snapped

# The compiled build turns these into C doubles.
_INFINITY = math.inf
_STARTED_MS = STARTED_MS


class Tween:
    """One eased move, in which the float `_position` goes from `_start` to `_end`.

    For plain numbers those floats are the values themselves, and `_segment` is None. For anything
    else they are fractions of the way along `_segment`, which builds the value only when it is
    read. `_elapsed` is negative during a delay, and infinite at rest. A subclass starts moves from
    `_react`.
    """

    __slots__ = (
        "_curve",
        "_deadline",
        "_duration",
        "_elapsed",
        "_end",
        "_get_source",
        "_is_snapped",
        "_polled",
        "_position",
        "_segment",
        "_start",
    )

    _curve: Callable[[float], float]
    _deadline: float
    _duration: float
    _elapsed: float
    _end: float
    _get_source: Callable[[], object]
    # It is None while the source is being polled. A flag of its own for that would slow an update.
    _is_snapped: bool | None
    _polled: object  # If the source gives this same object again, `_react` is skipped.
    _position: float
    _segment: Any
    _start: float

    def update(self, delta_ms: float) -> None:
        """Poll the source, react to it, then advance by `delta_ms` milliseconds."""
        if type(delta_ms) is not float or not ((step := delta_ms) >= 0.0 and step < _INFINITY):
            # Whole milliseconds, as pygame's clock gives, also skip the full check.
            if type(delta_ms) is int and 0 <= delta_ms < 1_000_000_000:
                step = delta_ms + 0.0
            else:
                step = delta(delta_ms)
        # The rest is `_poll` and `_advance` inlined, as the two calls would cost a quarter more.
        get_source = self._get_source
        self._is_snapped = None
        try:
            polled = get_source()
        finally:
            self._is_snapped = False
        if polled is not self._polled:
            self._react(polled)
        elapsed = self._elapsed + step
        if elapsed < self._deadline:
            if elapsed > _STARTED_MS:
                curve = self._curve
                eased = curve(elapsed / self._duration)
                self._position = self._start + (self._end - self._start) * eased
            self._elapsed = elapsed
        elif self._elapsed < _INFINITY:
            self._rest()

    @property
    def value(self) -> Any:
        """The value on show."""
        segment = self._segment
        if not self._is_snapped:
            return self._position if segment is None else segment.at(self._position)
        if segment is None:
            return self._end
        return snapped(segment.at(self._end), segment.at(self._position), segment.codec.shape)

    def finish(self) -> None:
        """Poll the source, then jump to rest."""
        self._poll()
        self._rest()

    def snap(self) -> None:
        """Show the end that it is going to until the next update, once a delay or hold is over.

        In a pose, colours and fields named `alpha` or `opacity` play on.
        """
        self._is_snapped = self._elapsed >= -TOLERANCE_MS

    def ms_until_event(self) -> float:
        """The milliseconds until it comes to rest, or `inf` if it is at rest."""
        return self._duration - self._elapsed if self._elapsed < self._deadline else _INFINITY

    def _poll(self) -> int:
        get_source = self._get_source
        self._is_snapped = None
        try:
            polled = get_source()
        finally:
            self._is_snapped = False
        if polled is not self._polled and self._react(polled):
            return CHANGED
        return RUNNING if self._elapsed < self._deadline else RESTING

    def _advance(self, ms: float) -> bool:
        elapsed = self._elapsed + ms
        if elapsed < self._deadline:
            if elapsed > _STARTED_MS:
                curve = self._curve
                eased = curve(elapsed / self._duration)
                self._position = self._start + (self._end - self._start) * eased
            self._elapsed = elapsed
        else:
            self._rest()
        return False

    def _is_polling(self) -> bool:
        return self._is_snapped is None

    def _is_running(self) -> bool:
        return self._elapsed < self._deadline

    def _skip_movement(self) -> None:
        self._rest()

    def _unsnap(self) -> None:
        self._is_snapped = False

    def _react(self, polled: object) -> bool:
        """Handle a new result of the source, and return whether that started or ended a move."""
        raise NotImplementedError

    def _begin(self, delay_ms: float) -> None:
        """Start the move that `_start`, `_end`, `_duration` and `_curve` describe."""
        self._position, self._is_snapped = self._start, False
        self._elapsed = -delay_ms
        self._deadline = move_deadline(delay_ms, self._duration)
        if self._elapsed >= self._deadline:
            self._rest()

    def _rest(self) -> None:
        """Come to rest at `_end`."""
        self._position, self._is_snapped = self._end, False
        self._elapsed = self._deadline = _INFINITY
