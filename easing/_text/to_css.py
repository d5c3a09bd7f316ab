"""Writing any curve as CSS."""

import math

from .._built import BuiltCurve
from .._checks import positive
from .._piecewise import piecewise_linear
from .._polyline import sample, thin
from .._polynomial import linear
from .._types import CurveLike
from .parse import as_curve


def to_css(f: CurveLike, tolerance: float = 0.001) -> str:
    """A CSS easing that stays within `tolerance` of `f`.

    Curves that CSS has come out exactly. Others become a `linear()`, from 2,000 samples and more
    where they bend or jump, so a spike narrower than 1/4000 of the whole can be missed.

    >>> to_css("ease-out")
    'cubic-bezier(0, 0, 0.58, 1)'
    >>> to_css(lambda t: min(1, 2 * t))
    'linear(0 0%, 1 50%, 1 100%)'
    """
    curve, tolerance = as_curve(f, "f"), positive("tolerance", tolerance)
    if curve is linear:
        return "linear"
    if isinstance(curve, BuiltCurve) and (exact := curve._css()):
        return exact
    # Three errors add up to the tolerance: sampling (0.25), dropping points (0.65) and rounding.
    points = thin(sample(curve, tolerance / 8.0, grid=2000), 0.65 * tolerance)
    digits = max(1, math.ceil(math.log10(5.0) - math.log10(tolerance)))
    return str(piecewise_linear((x, round(y, digits) + 0.0) for x, y in points)._css())
