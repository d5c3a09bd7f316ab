"""Curves that come back to 0, such as `linear(0, 1, 0)` or a wiggle. Only a `Ramp` plays them."""

from easing import Curve, CurveLike, as_curve

_NEAR_ZERO = 0.05  # A wiggle that dies away may not quite get there.


def ends_at_zero(curve: Curve) -> bool:
    try:
        return -_NEAR_ZERO < curve(1.0) < _NEAR_ZERO
    except (ArithmeticError, LookupError, ValueError):
        return False  # A user's function need not work at 1, where a move is already over.


def curve_to_target(easing: CurveLike, name: str = "easing") -> Curve:
    """`as_curve`, for a move that has to reach its target, and would jump there from 0."""
    curve = as_curve(easing, name)
    if ends_at_zero(curve):
        raise ValueError(
            f"{name} ends at 0, so it would never reach the target; pass a curve that ends at 1, "
            "or go there and back with Playback(Ramp(start, end, duration_ms, easing))"
        )
    return curve
