"""The out and in-out forms of a curve that is already checked. Pickles name this file.

The parser builds these. The public `flip` and `in_out` take text, and so import the parser, which
is why they are in another file.
"""

from collections.abc import Callable
from typing import Any

from ._arrays import Array, numpy
from ._built import NUDGE, BuiltCurve, Combined
from ._types import Curve


def flip_array(formula: Callable[[Array], Array], t: Array) -> Array:
    return 1.0 - formula(1.0 - t)


def in_out_array(formula: Callable[[Array], Array], t: Array) -> Array:
    np = numpy()
    half = 0.5 * formula(2.0 * np.minimum(t, 1.0 - t))
    result: Array = np.where(t + NUDGE < 0.5, half, 1.0 - half)
    return result


class _Flip(Combined):
    __slots__ = ()

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return flip, (self._inner,)

    def _scalar(self, t: float) -> float:
        return float(1.0 - self._inner_at(1.0 - t))

    def _array(self, t: Array) -> Array:
        return flip_array(self._inner, t)


class _InOut(Combined):
    __slots__ = ()

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return in_out, (self._inner,)

    def _scalar(self, t: float) -> float:
        half: float = 0.5 * self._inner_at(2.0 * (t if t < 0.5 else 1.0 - t))
        return half if t + NUDGE < 0.5 else 1.0 - half

    def _array(self, t: Array) -> Array:
        return in_out_array(self._inner, t)


def flip(inner: Curve) -> BuiltCurve:
    return _Flip(inner)


def in_out(inner: Curve) -> BuiltCurve:
    return _InOut(inner)
