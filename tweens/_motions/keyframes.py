"""`Keyframes`: through values at given times."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, TypeAlias, TypeVar, overload

from easing import Curve, CurveLike, linear
from easing._shared.checks import listed, show

from .._core.checks import non_negative
from .._core.time import since, slack
from .._values.choose import codec_for
from .._values.hints import Floats, Ints, OwnClass
from .._values.named_spaces import IntegerSpace
from .._values.segment import Segment
from .._values.space import Space, SpaceLike
from .call import Call, given, unless_default
from .curve_ends import curve_to_target
from .motion import Motion

T = TypeVar("T")

Keyframe: TypeAlias = tuple[float, T] | tuple[float, T, CurveLike]


class Keyframes(Motion[T]):
    """Passes through frames of `(time_ms, value)` or `(time_ms, value, easing)`, in time order.

    A frame's easing leads into it, so the first has none. Two frames at one time make a cut, and
    the second of them has no easing either.

    >>> pop = Keyframes([(0, 0.0), (100, 1.5, "ease-out"), (300, 1.0)])
    >>> pop.at(100), pop.at(200)
    (1.5, 1.25)
    """

    __slots__ = ("_curves", "_segments", "_times")

    @overload
    def __init__(
        self: "Keyframes[int]",
        frames: Iterable[Keyframe[float]],
        space: IntegerSpace,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[OwnClass]",
        frames: Iterable[Keyframe[OwnClass]],
        space: SpaceLike[Any] = None,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[Ints]",
        frames: Iterable[Keyframe[Ints]],
        space: IntegerSpace,
    ) -> None: ...
    # The commonest types are spelt out, as mypy infers none from frames of two lengths.
    @overload
    def __init__(self: "Keyframes[str]", frames: Iterable[Keyframe[str]]) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[float]",
        frames: Iterable[Keyframe[float]],
        space: Space[float] | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[tuple[float, float]]",
        frames: Iterable[Keyframe[tuple[float, float]]],
        space: None = None,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[Floats]",
        frames: Iterable[Keyframe[Floats]],
        space: Space[float] | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        frames: Iterable[Keyframe[T]],
        space: SpaceLike[T] = None,
    ) -> None: ...
    def __init__(self, frames: Iterable[tuple[Any, ...]], space: Any = None) -> None:
        rows = listed("frames", frames, "(time_ms, value) tuples")
        if not rows:
            raise ValueError("frames is empty; pass at least one (time_ms, value)")
        checked = [_frame(index, row) for index, row in enumerate(rows)]
        if len(checked) == 1:
            checked *= 2
        codec = codec_for("the value of frames[0]", checked[0][1], space)
        points = [codec.read(f"the value of frames[{n}]", row[1]) for n, row in enumerate(checked)]
        self._times = [time for time, _, _ in checked]
        self._curves = [curve for _, _, curve in checked[1:]]
        self._segments = []
        for index, (before, after) in enumerate(pairwise(checked)):
            if after[0] < before[0]:
                raise ValueError(
                    f"frames[{index + 1}] goes back from {before[0]} ms to {after[0]} ms; "
                    "sort the frames by time"
                )
            # A motion of no length may be a longer one with its times scaled to 0.
            if after[0] == before[0] and after[2] is not linear and self._times[-1] > 0.0:
                raise ValueError(
                    f"frames[{index + 1}] has an easing, but a frame's easing leads into it, and "
                    f"this one is a cut at {after[0]} ms; move the easing to the next frame"
                )
            way = f"frames[{index}]", "the next"
            self._segments.append(Segment(codec, way, points[index], points[index + 1]))
        self._define(self._times[-1], codec.shape)

    def _at(self, time_ms: float) -> Any:
        if time_ms >= self._deadline:
            return self._segments[-1].at(1.0)
        times = self._times
        if time_ms < 0.0 or (index := bisect_right(times, time_ms + slack(time_ms)) - 1) < 0:
            return self._segments[0].at(0.0)
        index = min(index, len(times) - 2)
        passed, length = since(time_ms, times[index]), times[index + 1] - times[index]
        share = self._curves[index](passed / length) if passed > 0.0 < length else 0.0
        return self._segments[index].at(share)

    def _call(self) -> Call:
        codec = self._segments[0].codec
        frames: list[tuple[Any, ...]] = [(self._times[0], given(codec, self._segments[0].start))]
        for ms, way, curve in zip(self._times[1:], self._segments, self._curves, strict=True):
            frame = ms, given(codec, way.end)
            frames.append(frame if curve is linear else (*frame, curve))
        return Call(Keyframes, (frames,), unless_default(space=self.space))


def _frame(index: int, row: Iterable[Any]) -> tuple[float, Any, Curve]:
    name = f"frames[{index}]"
    parts = listed(name, row, "a time, a value and an optional easing")
    if len(parts) not in (2, 3):
        raise ValueError(
            f"{name} is {show(row)}; pass (time_ms, value) or (time_ms, value, easing)"
        )
    if len(parts) == 3 and index == 0:
        raise ValueError(
            f"{name} has an easing, but a frame's easing leads into it, unlike in CSS, and nothing "
            "leads into the first; move each easing to the next frame"
        )
    curve = curve_to_target(parts[2], f"the easing of {name}") if len(parts) == 3 else linear
    return non_negative(f"the time of {name}", parts[0]), parts[1], curve
