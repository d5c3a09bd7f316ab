"""The options that the scalar tweens share with their batches."""

from typing import Any, NamedTuple

from easing import Curve, CurveLike, as_curve
from easing._shared.checks import non_negative

from .._values.codec import NUMBER
from .._values.segment import Segment, segment


class Timing(NamedTuple):
    duration_ms: float
    curve: Curve
    delay_ms: float


Overrides = tuple[float | None, CurveLike | None, float]  # As in `Timing`, but unchecked.


def timings(
    duration_ms: float | None, easing: CurveLike, *, on: Overrides, off: Overrides
) -> tuple[Timing, Timing]:
    """The checked options for on and off, whose own durations and curves override the shared."""
    shared_ms = None if duration_ms is None else non_negative("duration_ms", duration_ms)
    shared_curve = as_curve(easing, "easing")

    def timing(side: str, ms: float | None, curve: CurveLike | None, delay_ms: float) -> Timing:
        ms = shared_ms if ms is None else non_negative(f"{side}_duration_ms", ms)
        if ms is None:
            raise TypeError(
                f"the {side} direction has no duration; pass duration_ms or {side}_duration_ms"
            )
        curve = shared_curve if curve is None else as_curve(curve, f"{side}_easing")
        return Timing(ms, curve, non_negative(f"{side}_delay_ms", delay_ms) or 0.0)

    return timing("on", *on), timing("off", *off)


def ends(
    names: tuple[str, str], start: Any, end: Any, space: Any
) -> tuple[Segment | None, float, float]:
    """A `Tween`'s segment, and the two floats that it moves between."""
    way = segment(names, start, end, space)
    if way.codec is NUMBER and type(way.start[1]) is float is type(way.end[1]):
        return None, way.start[1], way.end[1]
    return way, 0.0, 1.0
