"""The named curves that follow a sine, an exponential or a circle."""

import math

from ._named import general_case
from ._types import Progress

_HALF_PI = math.tau / 4.0


def ease_in_sine(progress: Progress, /) -> Progress:
    """Speeds up gently, along a quarter of a cosine wave.

    >>> round(ease_in_sine(0.5), 4)
    0.2929
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return 1.0 - math.cos(t * _HALF_PI)
    return general_case(ease_in_sine, progress)


def ease_out_sine(progress: Progress, /) -> Progress:
    """Slows gently, along a quarter of a sine wave.

    >>> round(ease_out_sine(0.5), 4)
    0.7071
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return math.sin(t * _HALF_PI)
    return general_case(ease_out_sine, progress)


def ease_in_out_sine(progress: Progress, /) -> Progress:
    """`ease_in_sine` to halfway, then `ease_out_sine`.

    >>> round(ease_in_out_sine(0.25), 4)
    0.1464
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return 0.5 - 0.5 * math.cos(t * 2.0 * _HALF_PI)
    return general_case(ease_in_out_sine, progress)


def ease_in_expo(progress: Progress, /) -> Progress:
    """Doubles every tenth of the way: `2^(10t - 10)`, pinned to 0 at the start.

    >>> ease_in_expo(0.5)
    0.03125
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return math.exp2(10.0 * t - 10.0)
    return general_case(ease_in_expo, progress)


def ease_out_expo(progress: Progress, /) -> Progress:
    """Halves what is left every tenth of the way: `1 - 2^(-10t)`, pinned to 1 at the end.

    >>> ease_out_expo(0.5)
    0.96875
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return 1.0 - math.exp2(-10.0 * t)
    return general_case(ease_out_expo, progress)


def ease_in_out_expo(progress: Progress, /) -> Progress:
    """`ease_in_expo` to halfway, then `ease_out_expo`.

    >>> ease_in_out_expo(0.25)
    0.015625
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 0.5:
            return math.exp2(20.0 * t - 11.0)
        return 1.0 - math.exp2(9.0 - 20.0 * t)
    return general_case(ease_in_out_expo, progress)


def ease_in_circ(progress: Progress, /) -> Progress:
    """A quarter circle that starts flat and ends vertical.

    >>> round(ease_in_circ(0.5), 4)
    0.134
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return 1.0 - math.sqrt((1.0 - t) * (1.0 + t))
    return general_case(ease_in_circ, progress)


def ease_out_circ(progress: Progress, /) -> Progress:
    """A quarter circle that starts vertical and ends flat.

    >>> round(ease_out_circ(0.5), 4)
    0.866
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return math.sqrt(t * (2.0 - t))
    return general_case(ease_out_circ, progress)


def ease_in_out_circ(progress: Progress, /) -> Progress:
    """`ease_in_circ` to halfway, then `ease_out_circ`.

    >>> round(ease_in_out_circ(0.25), 4)
    0.067
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 0.5:
            return 0.5 - math.sqrt((0.5 - t) * (0.5 + t))
        return 0.5 + math.sqrt((t - 0.5) * (1.5 - t))
    return general_case(ease_in_out_circ, progress)
