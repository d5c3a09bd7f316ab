"""The cubic Hermite curves along which smooth keyframes pass their keys."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from .._values.coords import along, is_finite
from .._values.segment import Segment


class Bend:
    """The way between a segment's ends, if it leaves and arrives with these velocities.

    They are in coordinates for the whole of the segment's time.
    """

    __slots__ = ("_arriving", "_leaving", "_segment")

    def __init__(self, segment: Segment, leaving: Any, arriving: Any) -> None:
        self._segment, self._leaving, self._arriving = segment, leaving, arriving

    def at(self, share: float) -> Any:
        segment, left = self._segment, 1.0 - share
        if segment.goal is None or not 0.0 < share < 1.0:
            return segment.at(share)
        coords = along(segment.origin, segment.span, share * share * (1.0 + 2.0 * left))
        coords = along(coords, self._leaving, share * left * left)
        coords = along(coords, self._arriving, -share * share * left)
        return segment.codec.decode(coords, segment.origin, segment.goal)


def bends(segments: Sequence[Segment], lengths_ms: Sequence[float]) -> list[Bend]:
    """Bends that join with no change of velocity. They start and end at rest, as a motion holds."""
    rest = segments[0].span * 0.0
    leaving, arriving = [rest], []
    joins = zip(pairwise(segments), pairwise(lengths_ms), strict=True)
    for index, ((before, after), (before_ms, after_ms)) in enumerate(joins, 1):
        geometry = before.codec.geometry
        velocity = geometry.velocity_between(before.span, after.span, before_ms, after_ms)
        arriving.append(along(rest, velocity, before_ms))
        leaving.append(along(rest, velocity, after_ms))
        if not (is_finite(arriving[-1]) and is_finite(leaving[-1])):
            raise ValueError(
                f"the speed at frames[{index}] is too great for a float; pass nearer values"
            )
        if not geometry.is_flat and _is_mirrored(before, after):
            raise ValueError(
                f"smooth=True cannot pass frames[{index}], as the space's nearest() mirrors it; "
                "pass the form of each value that is nearest to the one before"
            )
    return list(map(Bend, segments, leaving, [*arriving, rest]))


def _is_mirrored(before: Segment, after: Segment) -> bool:
    """Whether the way on from a key depends on which of the key's forms it is measured from.

    It does not for angles, whose forms differ by whole turns.
    """
    geometry, arrival = before.codec.geometry, before.origin + before.span
    onward = geometry.align(arrival, after.end[0], None)[1] - arrival
    return geometry.distance(onward - after.span) > 1e-6 * (1.0 + geometry.distance(after.span))
