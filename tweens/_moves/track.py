"""`Track`: one attribute of one move."""

from typing import Any

from .._drivers.snapping import is_fade, snapped
from .._motions.approach import Weights
from .._objects.stateful import Stateful
from .._values.codec import Number
from .._values.coords import PLAIN, are_equal
from .._values.named_spaces import RGB255, RGB_UNIT
from .attributes import accessors
from .targets import (
    are_channels,
    codec_of,
    colour_space,
    held_value,
    is_plain_row,
    is_whole,
    read_target,
    rounded,
    without_alpha,
)
from .writing import Writer


# mypy counts the `__weakref__` slot as a clash between the bases, which Python does not.
class Track(Writer, Stateful):  # type: ignore[misc]
    """It keeps the exact state of an attribute that may round what it is given, as a `Rect` does.

    A later move goes on from that state, unless the user has assigned something else meanwhile. To
    tell, `_kept` has the numbers that were read back after the last write, or None if the
    attribute keeps exactly what it is given.
    """

    __slots__ = ()

    _BORROWED = ("_thing",)

    def read_start(self) -> None:
        """Start from what the attribute holds now, at rest."""
        if self._channels is not None:  # Only now may it show whether its channels run to 255.
            self._bind(self._channels, None)
        self._start_from(self._held())

    def is_as_written(self) -> bool:
        """Whether the attribute still holds what this track left in it."""
        kept = self._kept
        if kept is None:
            kept = self._numbers_in(self._value_at(self._last_weights))
        try:
            return are_equal(self._numbers_in(self._held()), kept)
        except (TypeError, ValueError):  # It has been given another kind of value.
            return False

    def hand_over(self, heir: "Track", elapsed_ms: float, weights: Weights) -> None:
        """Have the heir start from the position and the velocity at this point of the flight."""
        ours, theirs = self._codec, heir._codec
        if ours is not theirs and (ours.shape != theirs.shape or self._space != heir._space):
            self._write(weights)
            heir.read_start()
            return
        position: Any = self._position(weights)
        heir._start, heir._launch = position, self._velocity(elapsed_ms, weights)
        if self._top and not 0.0 <= position <= self._top:
            heir._start, heir._launch = self._within_range(position), None

    def land(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True  # First, as the setter may start a move that lands this one.
            self._put(self._end_value())

    def snap(self) -> None:
        """Write where it is going, unless it is a fade."""
        shape = self._codec.shape
        if not (self._is_stopped or shape.is_colour or is_fade(self._name)):
            self._is_snapped = True
            self._put(snapped(self._end_value(), self._value_at(self._last_weights), shape))
            self._kept, self._probes = self._numbers_in(self._held()), self._probes or 1

    def unsnap(self) -> None:
        """Write the true value again, unless the user has assigned another."""
        was_snapped, self._is_snapped = self._is_snapped, False
        if was_snapped and not self._is_stopped and self.is_as_written():
            self._write(self._last_weights)

    def _bind(self, target: Any, space: Any) -> None:
        thing, name = self._thing, self._name
        self._get, self._set = accessors(thing, name)
        held = self._held()
        if are_channels(held) and are_channels(target):
            held, target, space = self._as_colours(held, target, space)
        codec = codec_of(name, held, space)
        self._target = read_target(codec, name, held, target)
        self._use(codec)
        self._start_from(held)
        self._space, self._is_fade = space, type(codec) is Number and is_fade(name)
        self._may_need_ints, self._ends_whole = is_whole(held), is_whole(target)

    def _as_colours(self, held: Any, target: Any, space: Any) -> tuple[Any, Any, Any]:
        """The value, the target and the space, made to agree on alpha if these rows are colours."""
        if space is None and (space := colour_space(self._name, held, target)) is not None:
            self._channels = tuple(target)
        if not codec_of(self._name, held, space).is_colour:
            return held, target, space
        target, opaque = tuple(target), 1 if space is RGB_UNIT else 255
        if len(held) == 3 and target[3:] == (opaque,):
            return held, target[:3], space
        if len(held) <= len(target):
            return held, target, space
        # Three channels mean what they mean to the renderers that use each scale.
        if space is RGB_UNIT:
            return held, (*target, opaque), space
        self._get, self._set = without_alpha(self._get, self._set)
        return tuple(held)[:3], target, RGB255

    def _held(self) -> Any:
        return held_value(self._get, self._thing, self._name)

    def _start_from(self, held: Any) -> None:
        self._start, self._launch = self._coordinates(held), None
        self._kept = self._numbers_in(held)

    def _numbers_in(self, value: Any) -> Any:
        """Something to compare it by later. For a plain colour, that spares the trip to Oklab."""
        if type(value) in PLAIN:
            return value
        return tuple(value) if is_plain_row(value) else self._coordinates(value)

    def _coordinates(self, held: Any) -> Any:
        return self._codec.read(f"the present {self._name}", held)[0]

    def _end_value(self) -> Any:
        """Numbers move as floats, but an attribute that is sent to ints ends as those ints."""
        value = self._codec.exact(self._target)
        return rounded(value) if self._ends_whole else value

    def _has_kept(self, value: Any, held: Any) -> bool:
        self._kept = self._numbers_in(held)
        if self._probes < 0 or is_whole(held):
            return False
        return are_equal(self._kept, self._numbers_in(value))
