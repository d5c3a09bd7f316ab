"""`Frames`: values of any type, each on show for a while."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import Any, TypeVar

from easing._arrays import is_array
from easing._checks import is_number, listed, positive, show, whole

from .._time import checked_time, slack
from .._values.choose import sampled_shape
from .._values.shape import Shape
from .call import Call, Given, unless_default
from .motion import Cues, Motion
from .wrapper import Wrapper

T = TypeVar("T")


class Frames(Motion[T]):
    """Shows each of `values` in turn, for `frame_ms` milliseconds: one number, or one for each.

    The values can be anything, such as surfaces, names or rectangles. They are neither copied nor
    blended. `cues` gives each cue the indices of its frames, and it comes as one of those appears.

    >>> walk = Frames(["left", "both", "right"], 100, cues={"step": [0, 2]})
    >>> walk.at(150), walk.reversed().at(0), walk.duration_ms
    ('both', 'right', 300.0)
    """

    __slots__ = ("_cued", "_cues", "_lengths", "_starts", "_values")

    def __init__(
        self,
        values: Iterable[T],
        frame_ms: float | Iterable[float],
        *,
        cues: Mapping[str, Iterable[int] | int] | None = None,
    ) -> None:
        # Text is its characters, as for a spinner.
        frames: list[Any] = (
            list(values) if isinstance(values, str) else listed("values", values, "frames")
        )
        if not frames:
            raise ValueError("values is empty; pass at least one frame")
        if not isinstance(cues, Mapping | None):
            raise TypeError(f"cues must be a dict from names to frame indices, not {show(cues)}")
        cued = {name: _indices(name, found, len(frames)) for name, found in (cues or {}).items()}
        self._arrange(frames, _lengths(frame_ms, len(frames)), cued, _shape_of(frames))

    def _arrange(
        self, values: list[T], lengths: list[float], cued: dict[str, list[int]], shape: Shape
    ) -> None:
        self._values, self._lengths, self._cued = values, lengths, cued
        if len(set(lengths)) == 1:  # Multiply, as a long sum would gather rounding errors.
            starts = [index * lengths[0] for index in range(len(values) + 1)]
        else:
            starts = [0.0, *accumulate(lengths)]
        self._starts = starts
        # A frame appears at its start, or at its end where time is mirrored.
        self._cues = [
            Cues({name: [starts[index + side] for index in cued[name]] for name in cued})
            for side in (0, 1)
        ]
        self._define(checked_time("frame_ms in all", starts[-1]), shape)

    def reversed(self) -> "Frames[T]":
        """The same frames in the opposite order, with their cues."""
        return self._picked(range(len(self._values))[::-1])

    def pingpong(self, count: int | None = None) -> Motion[T]:
        """These frames to and fro, for `count` legs or for ever. A turning frame shows once.

        >>> [Frames("abc", 10).pingpong(3).at(ms) for ms in range(0, 70, 10)]
        ['a', 'b', 'c', 'b', 'a', 'b', 'c']
        """
        legs, size = None if count is None else whole("count", count, 1), len(self._values)
        lap = self._picked([*range(size), *range(size - 2, 0, -1)])
        if legs is None or size == 1:
            played = lap.repeated(legs)
        else:
            last = self if legs % 2 else self._picked([0])
            played = lap.repeated(legs // 2).then(last) if legs > 1 else last
        arguments = (self,) if legs is None else (self, legs)
        return Wrapper(played, Call(Frames.pingpong, arguments, {}, is_method=True))

    def _picked(self, order: Iterable[int]) -> "Frames[T]":
        indices, twin = list(order), Frames.__new__(Frames)
        marked = {name: set(found) for name, found in self._cued.items()}
        cued = {
            name: [new for new, old in enumerate(indices) if old in found]
            for name, found in marked.items()
        }
        values, lengths = [self._values[n] for n in indices], [self._lengths[n] for n in indices]
        twin._arrange(values, lengths, cued, self._shape)
        return twin

    def _at(self, time_ms: float) -> Any:
        if time_ms < 0.0:
            return self._values[0]
        index = bisect_right(self._starts, time_ms + slack(time_ms), 1, len(self._values))
        return self._values[index - 1]

    def _call(self) -> Call:
        lengths = self._lengths[0] if len(set(self._lengths)) == 1 else self._lengths
        values = Given(self._values, self._values)
        return Call(Frames, (values, lengths), unless_default(cues=self._cued))

    def _cue_totals(self) -> Mapping[str, float]:
        return self._cues[0].totals

    def _cues_until(self, name: str, time_ms: float, is_mirrored: bool) -> int:
        return self._cues[is_mirrored].until(name, time_ms)

    def _ms_to_cue(self, time_ms: float, is_mirrored: bool) -> float:
        return self._cues[is_mirrored].ms_to_next(time_ms, is_mirrored)


def _lengths(frame_ms: Any, size: int) -> list[float]:
    if not isinstance(frame_ms, Iterable) or isinstance(frame_ms, str):
        return [positive("frame_ms", frame_ms)] * size
    lengths = [positive(f"frame_ms[{index}]", ms) for index, ms in enumerate(frame_ms)]
    if len(lengths) != size:
        raise ValueError(
            f"frame_ms has {len(lengths)} times for {size} frames; pass one number, or one for each"
        )
    return lengths


def _indices(cue: str, found: Any, size: int) -> list[int]:
    name = f"cues[{cue!r}]"
    indices = [found] if is_number(found) else listed(name, found, "frame indices")
    for index in indices:
        if not 0 <= whole(name, index) < size:
            raise ValueError(f"{name} has the frame {index}; pass indices from 0 to {size - 1}")
    return sorted(set(map(int, indices)))


def _shape_of(values: list[Any]) -> Shape:
    """The shape of frames. Arrays count as pictures, and so may differ in size."""
    shapes = (Shape(object, is_sampled=True) if is_array(v) else sampled_shape(v) for v in values)
    first = next(shapes)
    return (first if all(shape == first for shape in shapes) else Shape(None)).marked(is_cut=True)
