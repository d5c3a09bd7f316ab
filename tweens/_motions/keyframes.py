"""`Keyframes`: through values at given times."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, TypeVar, overload

from easing import Curve, CurveLike, as_curve, linear
from easing._shared.checks import listed, non_negative, show

from .._core.time import since, slack
from .._values.segment import Segment
from .._values.space import Space, codec_for
from .motion import Motion

T = TypeVar("T")


class Keyframes(Motion[T]):
    """Passes through frames of `(time_ms, value)` or `(time_ms, value, easing)`, in time order.

    A frame's easing leads into it. Two frames at one time make a cut.

    >>> pop = Keyframes([(0, 0.0), (100, 1.5, "ease-out"), (300, 1.0)])
    >>> pop.at(100), pop.at(200)
    (1.5, 1.25)
    """

    __slots__ = ("_curves", "_segments", "_times")

    @overload
    def __init__(
        self: "Keyframes[float]",
        frames: Iterable[tuple[float, float] | tuple[float, float, CurveLike]],
        space: None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        frames: Iterable[tuple[float, T] | tuple[float, T, CurveLike]],
        space: Space[T] | None = None,
    ) -> None: ...
    def __init__(self, frames: Iterable[tuple[Any, ...]], space: Space[Any] | None = None) -> None:
        rows = listed("frames", frames, "(time_ms, value) tuples")
        if not rows:
            raise ValueError("frames is empty; pass at least one (time_ms, value)")
        checked = [_frame(f"frames[{index}]", row) for index, row in enumerate(rows)]
        if len(checked) == 1:
            checked *= 2
        codec = codec_for("the value of frames[0]", checked[0][1], space)
        self._times = [time for time, _, _ in checked]
        self._curves = [curve for _, _, curve in checked[1:]]
        self._segments = []
        for index, (before, after) in enumerate(pairwise(checked)):
            if after[0] < before[0]:
                raise ValueError(
                    f"frames[{index + 1}] goes back from {before[0]} ms to {after[0]} ms; "
                    "sort the frames by time"
                )
            names = f"the value of frames[{index}]", f"the value of frames[{index + 1}]"
            self._segments.append(Segment(codec, names, before[1], after[1]))
        super().__init__(self._times[-1], codec.shape)

    @property
    def space(self) -> Any:
        return getattr(self._segments[0].codec, "_space", None)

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

    def __repr__(self) -> str:
        values = [self._segments[0].start, *(way.end for way in self._segments)]
        return f"Keyframes({show(list(zip(self._times, values, strict=True)))})"


def _frame(name: str, row: Iterable[Any]) -> tuple[float, Any, Curve]:
    parts = listed(name, row, "a time, a value and an optional easing")
    if len(parts) not in (2, 3):
        raise ValueError(
            f"{name} is {show(row)}; pass (time_ms, value) or (time_ms, value, easing)"
        )
    curve = as_curve(parts[2], f"the easing of {name}") if len(parts) == 3 else linear
    return non_negative(f"the time of {name}", parts[0]), parts[1], curve
