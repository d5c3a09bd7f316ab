"""The named curves that imitate a wind-up, a spring or a dropped ball, with Penner's constants."""

import math

from ._named import general_case
from ._types import Progress

# The elastic curves swing at these rates, in radians per unit of progress.
_RING = math.tau / 0.3
_SLOW_RING = math.tau / 0.45


def ease_in_back(progress: Progress, /) -> Progress:
    """Pulls back by 10% before it sets off.

    >>> round(ease_in_back(0.4), 4)
    -0.0994
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t * t * (2.70158 * t - 1.70158)
    return general_case(ease_in_back, progress)


def ease_out_back(progress: Progress, /) -> Progress:
    """Overshoots by 10%, then settles.

    >>> round(ease_out_back(0.6), 4)
    1.0994
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = 1.0 - t
        return 1.0 - u * u * (2.70158 * u - 1.70158)
    return general_case(ease_out_back, progress)


def ease_in_out_back(progress: Progress, /) -> Progress:
    """Pulls back by 10% at the start and overshoots by 10% at the end.

    >>> round(ease_in_out_back(0.25), 4)
    -0.0997
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = 2.0 * t if t < 0.5 else 2.0 - 2.0 * t
        u = 0.5 * u * u * (u + 1.70158 * 1.525 * (u - 1.0))
        return u if t < 0.5 else 1.0 - u
    return general_case(ease_in_out_back, progress)


def ease_in_elastic(progress: Progress, /) -> Progress:
    """Swings ever wider before it lets go, with a period of 0.3.

    >>> round(ease_in_elastic(0.85), 4)
    -0.3536
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = 1.0 - t
        return math.exp2(-10.0 * u) * math.cos(u * _RING)
    return general_case(ease_in_elastic, progress)


def ease_out_elastic(progress: Progress, /) -> Progress:
    """Overshoots by 37% and rings down, with a period of 0.3.

    >>> round(ease_out_elastic(0.15), 4)
    1.3536
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return 1.0 - math.exp2(-10.0 * t) * math.cos(t * _RING)
    return general_case(ease_out_elastic, progress)


def ease_in_out_elastic(progress: Progress, /) -> Progress:
    """Swings at both ends, with a period of 0.45 in each half.

    >>> round(ease_in_out_elastic(0.4), 4)
    -0.1175
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = 1.0 - 2.0 * t if t < 0.5 else 2.0 * t - 1.0
        u = 0.5 * math.exp2(-10.0 * u) * math.cos(u * _SLOW_RING)
        return u if t < 0.5 else 1.0 - u
    return general_case(ease_in_out_elastic, progress)


def ease_in_bounce(progress: Progress, /) -> Progress:
    """Three growing hops, then a leap to the end.

    >>> ease_in_bounce(0.5)
    0.234375
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return 1.0 - ease_out_bounce(1.0 - t)
    return general_case(ease_in_bounce, progress)


def ease_out_bounce(progress: Progress, /) -> Progress:
    """Falls to the end and rebounds three times, each a quarter as high as the last.

    >>> ease_out_bounce(0.5)
    0.765625
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 1.0 / 2.75:
            return 7.5625 * t * t
        if t < 2.0 / 2.75:
            u = t - 1.5 / 2.75
            return 7.5625 * u * u + 0.75
        if t < 2.5 / 2.75:
            u = t - 2.25 / 2.75
            return 7.5625 * u * u + 0.9375
        u = t - 2.625 / 2.75
        return 7.5625 * u * u + 0.984375
    return general_case(ease_out_bounce, progress)


def ease_in_out_bounce(progress: Progress, /) -> Progress:
    """`ease_in_bounce` to halfway, then `ease_out_bounce`.

    >>> round(ease_in_out_bounce(0.25), 4)
    0.1172
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 0.5:
            return 0.5 - 0.5 * ease_out_bounce(1.0 - 2.0 * t)
        return 0.5 + 0.5 * ease_out_bounce(2.0 * t - 1.0)
    return general_case(ease_in_out_bounce, progress)
