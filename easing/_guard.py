"""What a curve does with input other than a float strictly between 0 and 1.

Each named curve tests for that common case inline, because a shared wrapper would cost more than
the formula, and hands everything else to `outside`.
"""

from numbers import Real
from typing import Any

from ._shared.arrays import Array, is_array
from ._shared.checks import show
from ._types import Progress

_NAN = "progress must not be NaN; pass numbers from 0 to 1"


def unit(progress: Any) -> float:
    """A number, clamped to 0..1."""
    if type(progress) is not float and not issubclass(type(progress), Real):
        raise TypeError(
            f"progress must be a number or a NumPy array, not {show(progress)}; "
            "pass a float, or numpy.asarray(...) of many"
        )
    if progress >= 1.0:
        return 1.0
    if progress <= 0.0:
        return 0.0
    if progress != progress:
        raise ValueError(_NAN)
    return float(progress)


def over_array(formula: Any, progress: Array) -> Array:
    """Apply a formula for flat float arrays within 0..1 to any array of numbers."""
    import numpy as np

    if progress.dtype.kind not in "biuf":
        raise TypeError(f"progress must be an array of real numbers, not of {progress.dtype}")
    t = np.asarray(progress, dtype=float).ravel().clip(0.0, 1.0)
    if np.isnan(t).any():
        raise ValueError(_NAN)
    eased: Array = formula(t)
    return eased.reshape(progress.shape)


def outside(curve: Any, progress: Progress) -> Progress:
    """Finish a call of a named curve: at or past an end, or with another type than float."""
    eased: Any
    if is_array(progress):
        from ._arrays import formula_of

        eased = over_array(formula_of(curve), progress)
    else:
        t = unit(progress)
        eased = curve(t) if 0.0 < t < 1.0 else t
    return eased  # type: ignore[no-any-return]
