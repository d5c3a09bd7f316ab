"""`Motion`: what every function of time offers."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NoReturn, Self, TypeVar

from easing._checks import finite, function, show, whole
from easing._drawing.motion_pictures import motion_png
from easing._recipes import Immutable

from .._checks import flag, non_negative
from .._objects.equality import attributes
from .._objects.owners import Memo, copied
from .._time import TOLERANCE_MS, checked_time, deadline
from .._values.shape import Shape
from .call import Call, make
from .shapes import joined

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

BEFORE, AFTER = -math.inf, math.inf  # The times at which `_at` gives the first and last values.

# When each track starts and ends, by the names and indices that lead to it from the whole value.
Spans = dict[tuple[str | int, ...], tuple[float, float]]

_DEEPEST = 64  # Reading, printing and pickling all recurse, a few calls for each level.


def _refuse(kind: type, *arguments: object, **options: object) -> NoReturn:
    raise TypeError(
        f"{kind.__name__} cannot be played, as a motion is not made by subclassing; use "
        "Motion.from_function(f, duration_ms), motion.map(f), or a ready-made one such as Ramp"
    )


class Motion(Immutable, Generic[T_co]):
    """A value as a function of time. It is immutable, so any number of playbacks can share it.

    Motions that are made alike are equal, and each prints as the call that makes it. Make your own
    with `from_function` and `map`. Combinators nest up to 64 deep, apart from `then` and
    `delayed`, which chain to any length.

    >>> from tweens import Ramp
    >>> pulse = Ramp(0, 100, 100).repeated(yoyo=True, gap_ms=50)
    >>> pulse.at(125), pulse.at(200), pulse.duration_ms
    (100.0, 50.0, inf)
    """

    __slots__ = ("_deadline", "_depth", "_duration", "_may_have_owner", "_shape")

    _deadline: float
    _depth: int
    _duration: float
    _may_have_owner: bool  # It holds a function that may read a user's object, as `map` can.
    _shape: Shape

    def __init__(self, *arguments: object, **options: object) -> None:
        _refuse(type(self))

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # Refuse a user's subclass: a playback calls `_at`, and would ignore an overridden `at`.
        if cls._at is Motion._at or cls.at is not Motion.at:
            setattr(cls, "__new__", staticmethod(_refuse))  # noqa: B010  # Unseen by type checkers.

    def _define(self, duration_ms: float, shape: Shape, *parts: "Motion[Any]") -> None:
        self._duration, self._deadline, self._shape = duration_ms, deadline(duration_ms), shape
        if not parts:
            self._depth, self._may_have_owner = 0, False
            return
        self._depth = 1 + max([part._depth for part in parts])
        self._may_have_owner = any(part._may_have_owner for part in parts)
        if self._depth > _DEEPEST:
            raise ValueError(
                f"the motion would be nested over {_DEEPEST} deep; "
                "join its pieces with then(), which has no limit"
            )

    @staticmethod
    def from_function(f: Callable[[float], T], duration_ms: float) -> "Motion[T]":
        """The motion whose value is `f(time_ms)`, from 0 to `duration_ms`, which may be `inf`.

        `f` must give the same value whenever it gets the same time.

        >>> Motion.from_function(lambda ms: 5 * (ms / 1000) ** 2, 3000).at(2000)
        20.0
        """
        from .wrapper import FromFunction

        duration_ms = duration_or_endless(duration_ms)
        return FromFunction(function("f", f, "lambda ms: math.sin(ms / 100)"), duration_ms)

    @property
    def duration_ms(self) -> float:
        """How many milliseconds it lasts: `inf` if it is endless."""
        return self._duration

    @property
    def space(self) -> Any:
        """The `space=` that its values move in, or None. For tracks, a dict of their spaces."""
        return self._shape.spaces()

    @property
    def delay_ms(self) -> float:
        """The milliseconds for which `delayed` makes it hold its first value."""
        return 0.0

    @property
    def intro_ms(self) -> float:
        """The milliseconds after which only its endless parts move: its duration, if it ends."""
        return self._duration if self._duration < math.inf else 0.0

    @property
    def period_ms(self) -> float:
        """The milliseconds in a leg of its longest endless loop, gap included, or else 0."""
        return 0.0

    @property
    def cue_names(self) -> tuple[str, ...]:
        """The names of the cues that a `Playback` of it counts, those of its parts included.

        >>> from tweens import Frames
        >>> Frames(["left", "right"], 100, cues={"step": [1]}).repeated().cue_names
        ('step',)
        """
        return tuple(self._cue_totals())

    def at(self, time_ms: float) -> T_co:
        """The value `time_ms` milliseconds in. Before the start and after the end, it is held."""
        return self._at(finite("time_ms", time_ms))  # type: ignore[no-any-return]

    def map(self, f: Callable[[T_co], T]) -> "Motion[T]":
        """This motion with `f(value)` for each value, and the same length and cues.

        >>> from tweens import Ramp
        >>> Ramp(0, 100, 200).map("{:.0f}%".format).at(50)
        '25%'
        """
        from .wrapper import Mapped

        return Mapped(self, function("f", f, "lambda x: (x, 0)"))

    def delayed(self, ms: float) -> "Motion[T_co]":
        """This motion, after `ms` milliseconds of holding its first value."""
        from .chain import delayed

        ms = non_negative("ms", ms)
        checked_time("the delayed motion", ms + self.intro_ms)
        return delayed(self, ms) if ms else self

    def then(self: "Motion[T]", other: "Motion[T]") -> "Motion[T]":
        """This motion, followed by `other`, whose values must have the same shape.

        Joined timelines give every track throughout. A track has its first value before its first
        part, and its latest afterwards.
        """
        from .chain import Chain

        self._require_end("then()")
        checked_time("the joined motion", self._duration + motion("other", other).intro_ms)
        shape = joined(self._shape, other._shape, ("this motion", "other"), adds_tracks=True)
        return Chain([self, other], shape)

    def reversed(self) -> "Motion[T_co]":
        """This motion, from its end to its start."""
        from .repeat import Reversed

        self._require_end("reversed()")
        return Reversed(self)

    def repeated(
        self, count: int | None = None, *, yoyo: bool = False, gap_ms: float = 0
    ) -> "Motion[T_co]":
        """This motion `count` times, or for ever. Each time through is a leg.

        With `yoyo`, every second leg runs backwards. Between legs, the value holds for `gap_ms`.
        """
        from .repeat import Repeated

        self._require_end("repeated()")
        if count is None and self._duration <= TOLERANCE_MS:
            raise ValueError("a motion of zero length cannot repeat for ever; pass a count")
        legs = None if count is None else whole("count", count, 1)
        return Repeated(self, legs, flag("yoyo", yoyo), non_negative("gap_ms", gap_ms))

    def _at(self, time_ms: float) -> Any:
        """`at`, unchecked. Any negative time gives the first value, even with no duration.

        `AFTER` gives the last value, with whatever is endless at the start of its loop.
        """
        _refuse(type(self))

    def _call(self) -> Call:
        _refuse(type(self))

    def _spans(self) -> Spans:
        """From each track's first start to its last end, which pictures cannot tell by sampling."""
        return {(): (self.delay_ms, self._duration)}

    # The cue methods compare times exactly, so the caller allows for rounding. `is_mirrored` means
    # that time runs backwards. A frame then appears at its end, so that is where its cue lies.

    def _cue_totals(self) -> Mapping[str, float]:
        """How often each cue comes in the whole motion."""
        return {}

    def _cues_until(self, name: str, time_ms: float, is_mirrored: bool) -> int:
        """How often the cue comes up to and including `time_ms`."""
        return 0

    def _ms_to_cue(self, time_ms: float, is_mirrored: bool) -> float:
        """The time from `time_ms` to the next cue of any name that lies beyond it, or `inf`."""
        return math.inf

    def _require_end(self, action: str) -> None:
        if self._duration == math.inf:
            raise ValueError(f"{action} needs a motion that ends; pass a count to repeated()")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Motion):
            return NotImplemented
        return self is other or (type(self) is type(other) and self._call() == other._call())

    def __hash__(self) -> int:
        return hash((self._call().maker, f"{self._duration:.5g}"))

    def __deepcopy__(self, memo: Memo) -> Self:
        return copied(self, attributes(self), memo) if self._may_have_owner else self

    def __reduce__(self) -> tuple[Any, ...]:
        return make, self._call()[:3]

    def __repr__(self) -> str:
        return str(self._call())

    def _repr_png_(self) -> bytes | None:
        """Its chart, for a notebook. Without matplotlib, the notebook shows its repr."""
        return motion_png(self)


def motion(name: str, value: Motion[T]) -> Motion[T]:
    if not isinstance(value, Motion):
        raise TypeError(
            f"{name} must be a motion, not {show(value)}; pass one such as Ramp(0, 1, 200)"
        )
    if not hasattr(value, "_shape"):
        raise TypeError(f"{name} is a {type(value).__name__} that never called super().__init__()")
    return value


def duration_or_endless(duration_ms: float) -> float:
    is_endless = isinstance(duration_ms, float) and duration_ms == math.inf
    return math.inf if is_endless else non_negative("duration_ms", duration_ms)


class Cues:
    """The cues of a timeline or of frames: for each name, the times at which it comes."""

    __slots__ = ("_all", "_times", "totals")

    def __init__(self, times: Mapping[str, Iterable[float]]) -> None:
        self._times = {name: sorted(found) for name, found in times.items()}
        self._all = sorted(ms for found in self._times.values() for ms in found)
        self.totals: dict[str, float] = {name: len(found) for name, found in self._times.items()}

    def until(self, name: str, time_ms: float) -> int:
        return bisect_right(self._times.get(name, ()), time_ms)

    def ms_to_next(self, time_ms: float, is_mirrored: bool) -> float:
        times = self._all
        index = bisect_left(times, time_ms) - 1 if is_mirrored else bisect_right(times, time_ms)
        return abs(times[index] - time_ms) if 0 <= index < len(times) else math.inf
