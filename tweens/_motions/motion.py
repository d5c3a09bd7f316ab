"""`Motion`: what every function of time offers."""

import math
from collections.abc import Mapping
from typing import Any, Generic, Self, TypeVar

from easing._shared.checks import finite, flag, non_negative, show, whole
from easing._shared.extras import notebook_png

from .._core.time import deadline

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

BEFORE, AFTER = -math.inf, math.inf


class Motion(Generic[T_co]):
    """A value as a function of time. It is immutable, so any number of playbacks can share it.

    >>> from tweens import Ramp
    >>> pulse = Ramp(0, 100, 100).repeated(yoyo=True, gap_ms=50)
    >>> pulse.at(125), pulse.at(200), pulse.duration_ms
    (100.0, 50.0, inf)
    """

    __slots__ = ("_deadline", "_duration", "_shape")

    def __init__(self, duration_ms: float, shape: str | None) -> None:
        self._duration = duration_ms
        self._deadline = deadline(duration_ms)
        self._shape = shape  # What its values are, in words, or None if it has many tracks.

    @property
    def duration_ms(self) -> float:
        """How many milliseconds it lasts: `inf` if it is endless."""
        return self._duration

    @property
    def space(self) -> Any:
        """The `space=` that it was given, or None. For a timeline, a dict of its tracks' spaces."""
        return None

    @property
    def delay_ms(self) -> float:
        """The milliseconds for which `delayed` makes it hold its first value."""
        return 0.0

    @property
    def intro_ms(self) -> float:
        """The milliseconds after which only its endless parts move: its duration, if it ends."""
        return self._duration

    @property
    def period_ms(self) -> float:
        """The milliseconds in a leg of its longest endless loop, gap included, or else 0."""
        return 0.0

    def at(self, time_ms: float) -> T_co:
        """The value `time_ms` milliseconds in. Before the start and after the end, it is held."""
        return self._at(finite("time_ms", time_ms))  # type: ignore[no-any-return]

    def delayed(self, ms: float) -> "Motion[T_co]":
        """This motion, after `ms` milliseconds of holding its first value."""
        from .chain import Chain

        return Chain(non_negative("ms", ms), self)

    def then(self: "Motion[T]", other: "Motion[T]") -> "Motion[T]":
        """This motion, followed by `other`."""
        from .chain import Chain

        self._require_end("then()")
        motion("other", other)
        if self._shape and other._shape and self._shape != other._shape:
            raise ValueError(
                f"other gives {other._shape} where this motion gives {self._shape}; "
                "pass values of one shape, or play them side by side in a Timeline"
            )
        return Chain(self, other)

    def reversed(self) -> "Motion[T_co]":
        """This motion, from its end to its start."""
        from .repeat import Reversed

        self._require_end("reversed()")
        return Reversed(self)

    def repeated(
        self, count: int | None = None, *, yoyo: bool = False, gap_ms: float = 0
    ) -> "Motion[T_co]":
        """This motion `count` times, or for ever.

        With `yoyo`, every second leg runs backwards. Between legs, the value holds for `gap_ms`.
        """
        from .repeat import Repeated

        self._require_end("repeated()")
        if count is None and self._duration == 0.0:
            raise ValueError("a motion of zero length cannot repeat for ever; pass a count")
        legs = None if count is None else whole("count", count, 1)
        return Repeated(self, legs, flag("yoyo", yoyo), non_negative("gap_ms", gap_ms))

    def _at(self, time_ms: float) -> Any:
        """`at`, unchecked. Any negative time gives the first value, even with no duration."""
        raise NotImplementedError

    def _cue_totals(self) -> Mapping[str, float]:
        """How often each cue comes in the whole motion."""
        return {}

    def _cues_until(self, name: str, time_ms: float) -> int:
        """How often the cue comes up to and including `time_ms`, with no allowance for rounding."""
        return 0

    def _require_end(self, action: str) -> None:
        if self._duration == math.inf:
            raise ValueError(f"{action} needs a motion that ends; pass a count to repeated()")

    def _repr_png_(self) -> bytes | None:
        """Its chart, for a notebook. Without matplotlib, the notebook shows its repr."""
        return notebook_png("viewmodels.plot", self)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def motion(name: str, value: Motion[T]) -> Motion[T]:
    if not isinstance(value, Motion):
        raise TypeError(
            f"{name} must be a motion, not {show(value)}; pass one such as Ramp(0, 1, 200)"
        )
    return value
