"""The options that the scalar tweens share with their batches."""

from typing import Any, NamedTuple

from easing import Curve, CurveLike
from easing._checks import non_negative
from easing._resolve import resolve

from .._values.codec import NUMBER
from .._values.segment import Segment, segment
from .._values.space import Space


class Timing(NamedTuple):
    duration_ms: float
    curve: Curve
    delay_ms: float


def timing(
    side: str,
    shared: tuple[float | None, CurveLike],
    duration_ms: float | None,
    easing: CurveLike | None,
    delay_ms: float,
) -> Timing:
    """The checked options of one direction, whose own duration and curve override the shared."""
    duration = None if shared[0] is None else non_negative("duration_ms", shared[0])
    if duration_ms is not None:
        duration = non_negative(f"{side}_duration_ms", duration_ms)
    if duration is None:
        raise TypeError(
            f"the {side} direction has no duration; pass duration_ms or {side}_duration_ms"
        )
    curve = resolve("easing", shared[1])
    if easing is not None:
        curve = resolve(f"{side}_easing", easing)
    return Timing(duration, curve, non_negative(f"{side}_delay_ms", delay_ms) or 0.0)


def ends(
    names: tuple[str, str], start: Any, end: Any, space: Space[Any] | None
) -> tuple[Segment | None, float, float]:
    """A `Tween`'s segment, and the two floats that it moves between."""
    way = segment(names, start, end, space)
    if way.codec is NUMBER and type(way.start) is float is type(way.end):
        return None, way.start, way.end
    return way, 0.0, 1.0
