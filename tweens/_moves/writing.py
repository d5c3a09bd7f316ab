# cython: binding=True, embedsignature=False
"""The per-frame work of `Moves`: one clock and one call of the curve for each move.

The compiled build includes this file, so keep writing.pxd in step with it.
"""

from collections.abc import Callable
from typing import Any

from .._core.time import STARTED_MS
from .._motions.approach import Approach, Weights
from .._motions.flight import AT_START, Flight

_STARTED_MS = STARTED_MS  # The compiled build turns this into a C double.


class Writer(Flight):
    """Writes one attribute of a user's object, along a flight."""

    __slots__ = ("_is_plain", "_is_stopped", "_last_weights", "_name", "_probes", "_set", "_thing")

    _is_plain: bool  # The flight is between floats, with no velocity at its start.
    _is_stopped: bool
    _last_weights: Weights
    _name: str
    _probes: int  # While this is not 0, each write goes through `_write_and_probe`.
    _set: Callable[[Any, str, Any], object]
    _thing: Any

    def _write(self, weights: Weights) -> None:
        if self._is_stopped:  # The setter of an earlier attribute may have done that.
            return
        self._last_weights = weights
        if self._is_plain and weights[0] != 1.0:
            end, gap, of_gap = self._end[0], self._gap, weights[0]
            value: Any = end + gap * of_gap
        else:
            value = self._value_at(weights)
        if self._probes:
            self._write_and_probe(value)
        else:
            set_value = self._set
            set_value(self._thing, self._name, value)

    def _value_at(self, weights: Weights) -> Any:
        return self._codec.decode(self._position(weights), self._start, self._end)

    def _write_and_probe(self, value: Any) -> None:
        raise NotImplementedError


class Glide:
    """The clock of one move, which all of its attributes share."""

    __slots__ = ("_approach", "_began_ms", "_duration", "_tracks")

    _approach: Approach
    _began_ms: float
    _duration: float
    _tracks: tuple[Any, ...]

    def _weights_at(self, now_ms: float) -> Weights:
        elapsed = now_ms - self._began_ms
        if elapsed <= _STARTED_MS + now_ms * 1e-14:
            return AT_START
        return self._approach._weights(elapsed, self._duration)


def write_all(moves: list[Any], now_ms: float, fail: Callable[[Any, Exception], None]) -> None:
    """Write every attribute of these moves as it is at this time."""
    for move in moves:
        try:
            weights = move._weights_at(now_ms)
            for track in move._tracks:
                track._write(weights)
        except Exception as error:
            fail(move, error)
