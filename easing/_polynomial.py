"""The named curves that are polynomials."""

from ._named import general_case
from ._types import Progress


def linear(progress: Progress, /) -> Progress:
    """Constant speed.

    >>> linear(0.25)
    0.25
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t
    return general_case(linear, progress)


def smoothstep(progress: Progress, /) -> Progress:
    """Starts and stops with zero speed: `3t^2 - 2t^3`.

    >>> smoothstep(0.25)
    0.15625
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t * t * (3.0 - 2.0 * t)
    return general_case(smoothstep, progress)


def smootherstep(progress: Progress, /) -> Progress:
    """Starts and stops with zero speed and zero acceleration: `6t^5 - 15t^4 + 10t^3`.

    >>> round(smootherstep(0.25), 4)
    0.1035
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = t if t < 0.5 else 1.0 - t  # Mirrored, or rounding would pass 1 near the end.
        u = u * u * u * (u * (6.0 * u - 15.0) + 10.0)
        return u if t < 0.5 else 1.0 - u
    return general_case(smootherstep, progress)


def ease_in_quad(progress: Progress, /) -> Progress:
    """Speeds up from rest: `t^2`.

    >>> ease_in_quad(0.5)
    0.25
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t * t
    return general_case(ease_in_quad, progress)


def ease_out_quad(progress: Progress, /) -> Progress:
    """Slows to rest: `1 - (1 - t)^2`.

    >>> ease_out_quad(0.5)
    0.75
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t * (2.0 - t)
    return general_case(ease_out_quad, progress)


def ease_in_out_quad(progress: Progress, /) -> Progress:
    """`ease_in_quad` to halfway, then `ease_out_quad`.

    >>> ease_in_out_quad(0.25)
    0.125
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 0.5:
            return 2.0 * t * t
        u = 1.0 - t
        return 1.0 - 2.0 * u * u
    return general_case(ease_in_out_quad, progress)


def ease_in_cubic(progress: Progress, /) -> Progress:
    """Speeds up from rest: `t^3`.

    >>> ease_in_cubic(0.5)
    0.125
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t * t * t
    return general_case(ease_in_cubic, progress)


def ease_out_cubic(progress: Progress, /) -> Progress:
    """Slows to rest: `1 - (1 - t)^3`.

    >>> ease_out_cubic(0.5)
    0.875
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = 1.0 - t
        return 1.0 - u * u * u
    return general_case(ease_out_cubic, progress)


def ease_in_out_cubic(progress: Progress, /) -> Progress:
    """`ease_in_cubic` to halfway, then `ease_out_cubic`.

    >>> ease_in_out_cubic(0.25)
    0.0625
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 0.5:
            return 4.0 * t * t * t
        u = 1.0 - t
        return 1.0 - 4.0 * u * u * u
    return general_case(ease_in_out_cubic, progress)


def ease_in_quart(progress: Progress, /) -> Progress:
    """Speeds up from rest: `t^4`.

    >>> ease_in_quart(0.5)
    0.0625
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t * t * t * t
    return general_case(ease_in_quart, progress)


def ease_out_quart(progress: Progress, /) -> Progress:
    """Slows to rest: `1 - (1 - t)^4`.

    >>> ease_out_quart(0.5)
    0.9375
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = 1.0 - t
        return 1.0 - u * u * u * u
    return general_case(ease_out_quart, progress)


def ease_in_out_quart(progress: Progress, /) -> Progress:
    """`ease_in_quart` to halfway, then `ease_out_quart`.

    >>> ease_in_out_quart(0.25)
    0.03125
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 0.5:
            return 8.0 * t * t * t * t
        u = 1.0 - t
        return 1.0 - 8.0 * u * u * u * u
    return general_case(ease_in_out_quart, progress)


def ease_in_quint(progress: Progress, /) -> Progress:
    """Speeds up from rest: `t^5`.

    >>> ease_in_quint(0.5)
    0.03125
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        return t * t * t * t * t
    return general_case(ease_in_quint, progress)


def ease_out_quint(progress: Progress, /) -> Progress:
    """Slows to rest: `1 - (1 - t)^5`.

    >>> ease_out_quint(0.5)
    0.96875
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        u = 1.0 - t
        return 1.0 - u * u * u * u * u
    return general_case(ease_out_quint, progress)


def ease_in_out_quint(progress: Progress, /) -> Progress:
    """`ease_in_quint` to halfway, then `ease_out_quint`.

    >>> ease_in_out_quint(0.25)
    0.015625
    """
    if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
        if t < 0.5:
            return 16.0 * t * t * t * t * t
        u = 1.0 - t
        return 1.0 - 16.0 * u * u * u * u * u
    return general_case(ease_in_out_quint, progress)
