"""What curves share: checking their progress, and the base of those that builders make."""

from numbers import Real
from typing import Any

from ._arrays import Array, is_array, numpy
from ._checks import show
from ._drawing.display import notebook_png
from ._recipes import Recipe
from ._types import Progress

# Progress that is summed from frames can fall just short of a curve's jump, by rounding. Adding
# this before comparing makes the jump happen on time.
NUDGE = 1e-12

# Calling, printing and pickling a combined curve take a few stack frames for each level.
_MAX_DEPTH = 100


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


class BuiltCurve(Recipe):
    """A curve from a builder, a combinator or `parse`: call it with progress, or an array of it.

    >>> from easing import BuiltCurve, power
    >>> isinstance(power(2), BuiltCurve), power(2)(0.5)
    (True, 0.25)
    """

    __slots__ = ()

    def __call__(self, progress: Progress, /) -> Progress:
        if type(progress) is float and 0.0 <= progress <= 1.0:
            return self._scalar(progress)
        eased: Any = (
            over_array(self._array, progress)
            if is_array(progress)
            else self._scalar(unit(progress))
        )
        return eased  # type: ignore[no-any-return]

    def _scalar(self, t: float) -> float:
        raise NotImplementedError

    def _array(self, t: Array) -> Array:
        """The curve over a flat float array within 0..1, which it must leave unchanged."""
        result: Array = numpy().fromiter(map(self._scalar, t.tolist()), float, len(t))
        return result

    def _css(self) -> str | None:
        """The CSS for exactly this curve, if CSS has it."""
        return None

    def _repr_png_(self) -> bytes | None:
        """Its chart, for a notebook. Without matplotlib, the notebook shows its repr."""
        return notebook_png("easing.plot", self)


class Combined(BuiltCurve):
    """A curve that is made from another, which is already checked."""

    __slots__ = ("_depth", "_inner", "_inner_at")

    def __init__(self, inner: Any) -> None:
        self._inner = inner
        # For a float that is known to be within 0..1, so that it is not checked at every level.
        self._inner_at = inner._scalar if isinstance(inner, BuiltCurve) else inner
        self._depth: int = inner._depth + 1 if isinstance(inner, Combined) else 1
        if self._depth > _MAX_DEPTH:
            raise ValueError(
                f"f is already {_MAX_DEPTH} combinators deep, which is the limit; "
                "keep the original curve, and combine that"
            )
