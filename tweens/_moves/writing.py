# cython: binding=True, embedsignature=False
"""The hot paths of `Moves`: starting a plain number, and one call of the curve for each move.

The compiled build includes this file, so keep writing.pxd in step with it.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from .._drivers.snapping import is_fade
from .._motions.approach import Approach, Timed, Weights
from .._motions.flight import AT_START, Flight
from .._time import STARTED_MS
from .._values.codec import NUMBER, Point
from .attributes import Getter, Setter, is_ordinary
from .targets import rounded

_STARTED_MS = STARTED_MS  # The compiled build turns this into a C double.

_PROBES = 3  # An attribute that gives back this many values unchanged is taken to keep them all.
_ALWAYS = -1

_is_fade = lru_cache(maxsize=256)(is_fade)
_getattr, _setattr = getattr, setattr


def _is_plain_number(value: Any) -> bool:
    """Whether this is a finite float, or an int that a float holds exactly."""
    if type(value) is float:
        return value - value == 0.0
    return type(value) is int and -9e15 < value < 9e15


class Writer(Flight):
    """Writes one attribute of a user's object, along a flight. `Track` has all that is not hot."""

    __slots__ = (
        "_channels",
        "_ends_whole",
        "_get",
        "_is_fade",
        "_is_plain",
        "_is_snapped",
        "_is_stopped",
        "_kept",
        "_last_weights",
        "_may_need_ints",
        "_name",
        "_needs_ints",
        "_probes",
        "_set",
        "_space",
        "_target",
        "_thing",
        "_top",
    )

    _channels: tuple[float, ...] | None  # The target, if it was taken for a colour by its name.
    _get: Getter
    _is_plain: bool  # The flight is between floats.
    _kept: Any
    _last_weights: Weights
    _probes: int  # How many more writes are read back. It is negative if all are.
    _set: Setter
    _target: Point[Any]
    _top: float  # The most that a fade can be, or else 0.

    def __init__(self, thing: Any, name: str, target: Any, space: Any) -> None:
        self._thing, self._name, self._space = thing, name, space
        self._channels = self._launch = None
        self._probes, self._last_weights, self._top = _PROBES, AT_START, 0.0
        self._is_plain = self._is_stopped = self._is_snapped = self._needs_ints = False
        kind: Any = type(thing)
        may_be_plain = space is None and _is_plain_number(target) and is_ordinary(kind, name)
        held: Any = getattr(thing, name, None) if may_be_plain else None
        if not _is_plain_number(held):
            self._bind(target, space)
            return
        # This is what `_bind` would come to, without its questions.
        self._get, self._set = _getattr, _setattr
        self._codec, self._is_number, self._is_fade = NUMBER, True, _is_fade(name)
        self._start = self._kept = held + 0.0
        self._target = target + 0.0, target + 0.0
        self._may_need_ints, self._ends_whole = type(held) is int, type(target) is int

    def _take_off(self, approach: Approach) -> None:
        """Plan the flight from `_start` and `_launch`."""
        launch = self._launch if self._launch is not None and approach._keeps_velocity else None
        self._aim(approach, self._start, self._target, launch)
        self._is_plain = self._is_number and type(self._gap) is float
        if self._is_fade:
            low, high = sorted((self._start, self._end[0]))
            self._top = 0.0 if low < 0.0 or high > 255.0 else 1.0 if high <= 1.0 else 255.0

    def _write(self, weights: Weights) -> None:
        if self._is_stopped:  # The setter of an earlier attribute may have done that.
            return
        self._last_weights = weights
        of_gap = weights[0]
        if self._is_plain and of_gap != 1.0:
            end, gap = self._end[0], self._gap
            number = end + gap * of_gap
            if self._launch is not None:
                launch, of_launch = self._launch, weights[1]
                number += launch * of_launch
            value: Any = self._within_range(number) if self._top else number
        else:
            value = self._value_at(weights)
        Writer._put(self, value)
        if self._probes and not self._is_stopped:
            self._probe(value)

    def _value_at(self, weights: Weights) -> Any:
        coords: Any = self._position(weights)
        coords = self._within_range(coords) if self._top else coords
        return self._codec.decode(coords, self._start, self._end)

    def _within_range(self, alpha: float) -> float:
        """A fade must not overshoot: matplotlib would raise, and pyglet would wrap round."""
        return 0.0 if alpha < 0.0 else self._top if alpha > self._top else alpha

    def _put(self, value: Any) -> None:
        """Call the setter. One that held ints, and refuses a float, is given ints from then on."""
        set_value = self._set
        try:
            if self._needs_ints:
                set_value(self._thing, self._name, rounded(value))
            elif set_value is _setattr:  # Compiled, this is no call at all.
                setattr(self._thing, self._name, value)
            else:
                set_value(self._thing, self._name, value)
            return
        except TypeError:
            if self._needs_ints or not self._may_need_ints:
                raise
        self._needs_ints = True
        self._put(value)

    def _probe(self, value: Any) -> None:
        """Read back what was written, to learn whether the attribute changes what it is given."""
        get = self._get
        held = get(self._thing, self._name)
        if self._is_plain and _is_plain_number(held):
            self._kept, has_kept = held + 0.0, type(held) is float and held == value
        else:
            has_kept = self._has_kept(value, held)
        if not has_kept:
            self._probes = _ALWAYS
        elif self._probes > 0:
            self._probes -= 1
            if not self._probes:
                self._kept = None

    def _bind(self, target: Any, space: Any) -> None:
        """Find the accessors and the codec, and read the start and the target."""
        raise NotImplementedError

    def _has_kept(self, value: Any, held: Any) -> bool:
        """Note in `_kept` what was read back, and say whether it is surely what was written."""
        raise NotImplementedError


class MoveClock:
    """The clock of one move, which all of its attributes share."""

    __slots__ = ("_approach", "_began_ms", "_curve", "_duration", "_tracks")

    def __init__(
        self, tracks: tuple[Any, ...], approach: Approach, duration_ms: float | None
    ) -> None:
        """`duration_ms` takes the place of a `Timed`'s own, so that moves can share one."""
        self._tracks, self._approach, self._began_ms = tracks, approach, 0.0
        self._curve: Any = None
        self._duration = 0.0
        if isinstance(approach, Timed):
            self._curve = approach._curve
            self._duration = approach._duration_ms if duration_ms is None else duration_ms

    def _plan(self) -> None:
        """Aim each attribute from its start. The longest flight sets the time.

        A move that was given a duration takes it even with nowhere to go, as others may wait.
        """
        for track in self._tracks:
            track._take_off(self._approach)
            if self._curve is None and track._duration > self._duration:
                self._duration = track._duration
        for track in self._tracks:
            track._duration = self._duration

    def _weights_at(self, now_ms: float) -> Weights:
        elapsed = now_ms - self._began_ms
        if elapsed <= _STARTED_MS + now_ms * 1e-14:
            return AT_START
        curve = self._curve
        if curve is None:
            return self._approach._weights(elapsed, self._duration)
        progress = curve(elapsed / self._duration)  # As `Timed._weights`, but for the call.
        return 1.0 - progress, 0.0


def write_all(moves: list[Any], now_ms: float, fail: Callable[[Any, Exception], None]) -> None:
    """Write every attribute of these moves as it is at this time.

    A method that is called through its class is, once compiled, not looked up for an override.
    """
    for move in moves:
        try:
            weights = MoveClock._weights_at(move, now_ms)
            for track in move._tracks:
                Writer._write(track, weights)
        except Exception as error:
            fail(move, error)
