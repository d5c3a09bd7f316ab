"""Writing any curve as CSS."""

import math

from ._built import BuiltCurve
from ._checks import positive
from ._piecewise import piecewise_linear
from ._polynomial import linear
from ._resolve import resolve
from ._types import Curve, CurveLike

_GRID = 2000
_MAX_SAMPLES = 500_000

_Point = tuple[float, float]


def to_css(f: CurveLike, tolerance: float = 0.001) -> str:
    """A CSS easing that stays within `tolerance` of `f`.

    Curves that CSS has come out exactly. Others become a `linear()`, from 2,000 samples and more
    where they bend or jump, so a spike narrower than 1/4000 of the whole can be missed.

    >>> to_css("ease-out")
    'cubic-bezier(0, 0, 0.58, 1)'
    >>> to_css(lambda t: min(1, 2 * t))
    'linear(0 0%, 1 50%, 1 100%)'
    """
    curve, tolerance = resolve("f", f), positive("tolerance", tolerance)
    if curve is linear:
        return "linear"
    if isinstance(curve, BuiltCurve) and (exact := curve._css()):
        return exact
    # The tolerance is shared out: a quarter to sampling, 0.65 to thinning, the rest to rounding.
    points = _thin(_sample(curve, tolerance / 8.0), 0.65 * tolerance)
    digits = max(1, math.ceil(math.log10(5.0 / tolerance)))
    return str(piecewise_linear((x, round(y, digits) + 0.0) for x, y in points)._css())


def _sample(curve: Curve, sag: float) -> list[_Point]:
    """Points so close that the curve strays at most `sag` from the middle of each chord."""
    points = [(0.0, curve(0.0))]
    ahead = [(index / _GRID, curve(index / _GRID)) for index in range(_GRID, 0, -1)]
    while ahead:
        (x0, y0), (x1, y1) = points[-1], ahead[-1]
        x = 0.5 * (x0 + x1)
        if x1 - x0 > 1e-9:
            x = round(x, 13)  # Drops float noise, which would show in the percentages.
        if x0 < x < x1 and x1 > 1e-40 and abs((y := curve(x)) - 0.5 * (y0 + y1)) > sag:
            ahead.append((x, y))
        else:
            points.append(ahead.pop())
        if len(points) > _MAX_SAMPLES:
            raise ValueError("f needs too many points at this tolerance; pass a larger tolerance")
    return points


def _thin(points: list[_Point], allowed: float) -> list[_Point]:
    """Drop each point that the line between its kept neighbours passes within `allowed`."""
    kept = [points[0]]
    lowest, highest = -math.inf, math.inf  # The slopes that pass every point since the last kept.
    previous = points[0]
    for x, y in points[1:]:
        if not lowest <= (y - kept[-1][1]) / (x - kept[-1][0]) <= highest:
            kept.append(previous)
            lowest, highest = -math.inf, math.inf
        x0, y0 = kept[-1]
        lowest = max(lowest, (y - allowed - y0) / (x - x0))
        highest = min(highest, (y + allowed - y0) / (x - x0))
        previous = x, y
    return [*kept, previous]
