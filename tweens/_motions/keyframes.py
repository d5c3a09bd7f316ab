"""`Keyframes`: through values at given times."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, TypeAlias, TypeVar, overload

from easing import Curve, CurveLike, linear
from easing._checks import listed, show

from .._checks import flag, non_negative
from .._time import slack
from .._values.choose import codec_for
from .._values.hints import Floats, Ints, OwnClass
from .._values.named_spaces import IntegerSpace
from .._values.segment import Segment
from .._values.space import Space, SpaceLike
from .bends import Bend, bends
from .call import Call, given, unless_default
from .curve_ends import curve_to_target
from .motion import Motion

T = TypeVar("T")

Keyframe: TypeAlias = tuple[float, T] | tuple[float, T, CurveLike]
_Key: TypeAlias = tuple[float, Any, Curve]  # A frame that has been checked.


class Keyframes(Motion[T]):
    """Passes through frames of `(time_ms, value)` or `(time_ms, value, easing)`, in time order.

    A frame's easing leads into it, so the first has none. Two frames at one time make a cut, and
    the second of them has no easing either.

    With `smooth`, it starts and ends at rest, and passes each frame on time with no change of
    velocity. A field holds still between two equal frames, and a vector is one field. A number
    never overshoots its frames. It refuses easings and cuts, and cannot pass through a quaternion.

    >>> pop = Keyframes([(0, 0.0), (100, 1.5, "ease-out"), (300, 1.0)])
    >>> pop.at(100), pop.at(200)
    (1.5, 1.25)
    >>> Keyframes([(0, 0), (100, 10), (200, 20)], smooth=True).at(50)
    3.75
    """

    __slots__ = ("_bounds", "_curves", "_is_smooth", "_pieces", "_segments", "_times")

    @overload
    def __init__(
        self: "Keyframes[int]",
        frames: Iterable[Keyframe[float]],
        space: IntegerSpace,
        *,
        smooth: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[OwnClass]",
        frames: Iterable[Keyframe[OwnClass]],
        space: SpaceLike[Any] = None,
        *,
        smooth: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[Ints]",
        frames: Iterable[Keyframe[Ints]],
        space: IntegerSpace,
        *,
        smooth: bool = ...,
    ) -> None: ...
    # The commonest types are spelt out, as mypy infers none from frames of two lengths.
    @overload
    def __init__(
        self: "Keyframes[str]", frames: Iterable[Keyframe[str]], *, smooth: bool = ...
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[float]",
        frames: Iterable[Keyframe[float]],
        space: Space[float] | None = None,
        *,
        smooth: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[tuple[float, float]]",
        frames: Iterable[Keyframe[tuple[float, float]]],
        space: None = None,
        *,
        smooth: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Keyframes[Floats]",
        frames: Iterable[Keyframe[Floats]],
        space: Space[float] | None = None,
        *,
        smooth: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self,
        frames: Iterable[Keyframe[T]],
        space: SpaceLike[T] = None,
        *,
        smooth: bool = ...,
    ) -> None: ...
    def __init__(
        self, frames: Iterable[tuple[Any, ...]], space: Any = None, *, smooth: bool = False
    ) -> None:
        self._is_smooth = flag("smooth", smooth)
        rows = listed("frames", frames, "(time_ms, value) tuples")
        if not rows:
            raise ValueError("frames is empty; pass at least one (time_ms, value)")
        keys = [_frame(index, row) for index, row in enumerate(rows)]
        _check_order(keys)
        if smooth:
            _check_smooth(keys)
        if len(keys) == 1:
            keys *= 2
        times, values, curves = zip(*keys, strict=True)
        codec = codec_for("the value of frames[0]", values[0], space)
        points = [codec.read(f"the value of frames[{n}]", value) for n, value in enumerate(values)]
        self._times, self._curves = times, curves[1:]
        self._segments = [
            Segment(codec, (f"frames[{index}]", "the next"), start, end)
            for index, (start, end) in enumerate(pairwise(points))
        ]
        lengths = [end - start for start, end in pairwise(times)]
        ways: Sequence[Segment | Bend] = self._segments
        if smooth and times[-1]:
            ways = bends(self._segments, lengths)
        # A time that is within rounding of a frame's counts as that frame's.
        self._bounds = [ms - slack(ms) for ms in times[1:-1]]
        begun = [ms and ms + slack(ms) for ms in times]
        self._pieces = list(zip(times, begun, lengths, self._curves, ways, strict=False))
        self._define(times[-1], codec.shape)

    def _at(self, time_ms: float) -> Any:
        if not 0.0 <= time_ms < self._deadline:
            is_over = time_ms >= self._deadline
            return self._segments[-1].at(1.0) if is_over else self._segments[0].at(0.0)
        start_ms, begun_ms, length_ms, curve, way = self._pieces[
            bisect_right(self._bounds, time_ms)
        ]
        if time_ms <= begun_ms:
            return way.at(0.0)
        share = (time_ms - start_ms) / length_ms
        return way.at(share if curve is linear else curve(share))

    def _call(self) -> Call:
        codec = self._segments[0].codec
        frames: list[tuple[Any, ...]] = [(self._times[0], given(codec, self._segments[0].start))]
        for ms, way, curve in zip(self._times[1:], self._segments, self._curves, strict=True):
            frame = ms, given(codec, way.end)
            frames.append(frame if curve is linear else (*frame, curve))
        if len(frames) == 2 and frames[0] == frames[1]:
            frames.pop()  # A lone frame was doubled above, and would otherwise look like a cut.
        return Call(Keyframes, (frames,), unless_default(space=self.space, smooth=self._is_smooth))


def _check_order(keys: list[_Key]) -> None:
    for index, ((before_ms, _, _), (ms, _, curve)) in enumerate(pairwise(keys), 1):
        if ms < before_ms:
            raise ValueError(
                f"frames[{index}] goes back from {before_ms} ms to {ms} ms; sort the frames by time"
            )
        # A motion of no length may be a longer one with its times scaled to 0.
        if ms == before_ms and curve is not linear and keys[-1][0] > 0.0:
            raise ValueError(
                f"frames[{index}] has an easing, but a frame's easing leads into it, and "
                f"this one is a cut at {ms} ms; move the easing to the next frame"
            )


def _check_smooth(keys: list[_Key]) -> None:
    for index, ((before_ms, _, _), (ms, _, curve)) in enumerate(pairwise(keys), 1):
        if curve is not linear:
            raise ValueError(
                f"frames[{index}] has an easing, but smooth=True sets the pace itself; "
                "leave out one or the other"
            )
        if ms - before_ms <= slack(ms) and keys[-1][0] > 0.0:
            raise ValueError(
                f"frames[{index}] is a cut at {ms} ms, which smooth=True cannot pass; "
                "make smooth Keyframes for each side of it, and join them with then()"
            )


def _frame(index: int, row: Iterable[Any]) -> _Key:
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
