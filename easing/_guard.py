"""Checking the progress that a curve is given: a number, or an array of them."""

from numbers import Real
from typing import Any

from ._shared.arrays import Array, numpy
from ._shared.checks import show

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
    np = numpy()
    if progress.dtype.kind not in "biuf":
        raise TypeError(f"progress must be an array of real numbers, not of {progress.dtype}")
    t = np.asarray(progress, dtype=float).ravel().clip(0.0, 1.0)
    if np.isnan(t).any():
        raise ValueError(_NAN)
    eased: Array = formula(t)
    return eased.reshape(progress.shape)
