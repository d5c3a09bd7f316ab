"""The options that the scalar tweens share with their batches."""

from typing import Any

from easing import Curve, CurveLike

from .._checks import non_negative
from .._motions.curve_ends import curve_to_target
from .._values.codec import NUMBER
from .._values.coords import length
from .._values.segment import Segment, segment

Timing = tuple[float, Curve, float]  # A duration, a curve and a delay.
Overrides = tuple[float | None, CurveLike | None, float]  # The same, unchecked.

_MAX_FLOAT_SPAN = 1e290  # A wider move could overshoot to infinity, which a segment prevents.
_ON, _OFF = (
    ("on_duration_ms", "on_easing", "on_delay_ms"),
    ("off_duration_ms", "off_easing", "off_delay_ms"),
)


def timings(
    duration_ms: float | None, easing: CurveLike, on: Overrides, off: Overrides
) -> tuple[Timing, Timing]:
    """Check the options, and return each direction's timing. `on` and `off` take priority."""
    shared_ms = None if duration_ms is None else non_negative("duration_ms", duration_ms)
    curve = curve_to_target(easing)
    return _timing(_ON, shared_ms, curve, on), _timing(_OFF, shared_ms, curve, off)


def _timing(names: tuple[str, str, str], ms: float | None, curve: Curve, own: Overrides) -> Timing:
    own_ms, own_curve, delay_ms = own
    if own_ms is not None:
        ms = non_negative(names[0], own_ms)
    elif ms is None:
        side = names[0].partition("_")[0]
        raise TypeError(f"the {side} direction has no duration; pass duration_ms or {names[0]}")
    if own_curve is not None:
        curve = curve_to_target(own_curve, names[1])
    has_no_delay = type(delay_ms) is int and not delay_ms  # The default needs no check.
    return ms, curve, 0.0 if has_no_delay else non_negative(names[2], delay_ms)


def ends(
    names: tuple[str, str], start: Any, end: Any, space: Any
) -> tuple[Segment | None, float, float]:
    """The `_segment`, `_start` and `_end` of a `Tween`. Plain floats need no segment."""
    if space is None and type(start) is float is type(end) and abs(end - start) < _MAX_FLOAT_SPAN:
        return None, start, end
    path = segment(names, start, end, space)
    if (
        path.codec is NUMBER
        and type(path.start[1]) is float is type(path.end[1])
        and length(path.span) < _MAX_FLOAT_SPAN
    ):
        return None, path.start[1], path.end[1]
    return path, 0.0, 1.0
