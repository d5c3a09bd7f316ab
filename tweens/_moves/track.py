"""`Track`: one attribute of one move."""

from typing import Any

from easing._shared.checks import show

from .._core.checks import is_flag
from .._core.stateful import Stateful
from .._drivers.snapping import is_fade, snapped
from .._motions.approach import Approach, Weights
from .._motions.flight import AT_START
from .._values.choose import codec_for
from .._values.coords import are_equal
from .attributes import accessors
from .writing import Writer

_PROBES = 3  # An attribute that gives back this many values unchanged is taken to keep them all.
_ALWAYS = -1


# mypy counts the `__weakref__` slot as a clash between the bases, which Python does not.
class Track(Writer, Stateful):  # type: ignore[misc]
    """It keeps the exact state of an attribute that may round what it is given, as a `Rect` does.

    A later move goes on from that state, unless the user has assigned something else meanwhile. To
    tell, `_kept` has the coordinates that were read back after the last write, or None if the
    attribute keeps exactly what it is given.
    """

    __slots__ = ("_get", "_is_snapped", "_kept", "_space", "_target", "_whole_target")

    _BORROWED = ("_thing",)

    def __init__(self, thing: Any, name: str, target: Any, space: Any) -> None:
        self._get, self._set = accessors(thing, name)
        self._thing, self._name, self._space = thing, name, space
        held = self._get(thing, name)
        if held is None:
            raise TypeError(f"{name} is None on {show(thing)}; give it a value to move from")
        if is_flag(held) or is_flag(target):
            raise TypeError(f"{name} is a bool, which cannot move; assign it in a step of run()")
        self._use(codec_for(f"the present {name}", held, space))
        self._kept: Any = None
        self._target = self._codec.read(name, target)
        # A number moves as a float, but an attribute that is sent to an int ends as that int.
        self._whole_target = target if self._is_number and type(target) is int else None
        self._probes, self._last_weights = _PROBES, AT_START
        self._is_stopped = self._is_snapped = False

    def aim(self, approach: Approach, start: Any, velocity: Any) -> float:
        """Plan the flight from these coordinates. Return how long it would take alone."""
        self._aim(approach, start, self._target, velocity)
        self._is_plain = self._is_number and self._launch is None and type(self._gap) is float
        return self._duration

    def note_start(self) -> Any:
        """Read the attribute as the move starts, and return its coordinates."""
        self._kept = self._read()
        return self._kept

    def is_as_written(self) -> bool:
        """Whether the attribute still holds what this track left in it."""
        kept = self._kept
        if kept is None:
            kept = self._codec.read(self._name, self._value_at(self._last_weights))[0]
        try:
            return are_equal(self._read(), kept)
        except (TypeError, ValueError):  # It has been given another kind of value.
            return False

    def hand_over(self, heir: "Track", elapsed_ms: float, weights: Weights) -> tuple[Any, Any]:
        """The position and the velocity at this point of the flight, in the heir's coordinates."""
        if self._space == heir._space and self._codec.shape == heir._codec.shape:
            return self._position(weights), self._velocity(elapsed_ms, weights)
        return heir._codec.read(self._name, self._value_at(weights))[0], None

    def land(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True  # First, as the setter may start a move that lands this one.
            self._set(self._thing, self._name, self._end_value())

    def snap(self) -> None:
        """Write where it is going, unless it is a fade."""
        shape = self._codec.shape
        if not (self._is_stopped or shape.is_colour or is_fade(self._name)):
            self._is_snapped = True
            shown = snapped(self._end_value(), self._value_at(self._last_weights), shape)
            self._set(self._thing, self._name, shown)
            self._kept, self._probes = self._read(), self._probes or 1

    def unsnap(self) -> None:
        """Write the true value again, unless the user has assigned another."""
        was_snapped, self._is_snapped = self._is_snapped, False
        if was_snapped and not self._is_stopped and self.is_as_written():
            self._write_and_probe(self._value_at(self._last_weights))

    def _read(self) -> Any:
        """The coordinates of what the attribute holds now."""
        held = self._get(self._thing, self._name)
        return self._codec.read(f"the present {self._name}", held)[0]

    def _end_value(self) -> Any:
        if self._whole_target is not None:
            return self._whole_target
        return self._codec.exact(self._target)

    def _write_and_probe(self, value: Any) -> None:
        self._set(self._thing, self._name, value)
        held = self._get(self._thing, self._name)
        self._kept = self._codec.read(self._name, held)[0]
        if self._probes == _ALWAYS:
            return
        is_rounded = self._is_number and isinstance(held, int)
        if is_rounded or not are_equal(self._kept, self._codec.read(self._name, value)[0]):
            self._probes = _ALWAYS
        elif self._probes > 1:
            self._probes -= 1
        else:
            self._probes, self._kept = 0, None
