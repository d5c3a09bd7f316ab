"""Adjustable ease-in curves. `flip` and `in_out` make their other forms."""

import math
from collections.abc import Callable
from typing import Any

from ._arrays import Array, numpy
from ._built import BuiltCurve
from ._checks import finite, positive


class _Adjustable(BuiltCurve):
    """A formula `f(t, maths)`, where `maths` is `math` or NumPy, with its ends pinned."""

    __slots__ = ("_call", "_formula")

    def __init__(
        self, formula: Callable[[Any, Any], Any], maker: Callable[..., Any], *arguments: float
    ) -> None:
        self._formula = formula
        self._call = maker, arguments

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return self._call

    def _scalar(self, t: float) -> float:
        return self._formula(t, math) if 0.0 < t < 1.0 else t

    def _array(self, t: Array) -> Array:
        np = numpy()
        result: Array = np.where((t > 0.0) & (t < 1.0), self._formula(t, np), t)
        return result


def power(exponent: float) -> BuiltCurve:
    """Ease in along `t ** exponent`, for any positive exponent.

    >>> power(3)(0.5)
    0.125
    """
    exponent = positive("exponent", exponent)
    return _Adjustable(lambda t, maths: t**exponent, power, exponent)


def exponential(rate: float = 10.0) -> BuiltCurve:
    """Ease in with a speed that doubles `rate` times on the way.

    `exponential(10)` is `ease_in_expo` rescaled to have no step at either end. A rate of 0 is
    linear, and a negative one eases out.

    >>> round(exponential(2)(0.5), 6)
    0.333333
    """
    rate = finite("rate", rate)
    decay = -abs(rate) * math.log(2.0)

    def formula(t: Any, maths: Any) -> Any:
        if decay > -1e-15:
            return t
        # (2^(rate t) - 1) / (2^rate - 1), arranged so that no rate overflows.
        eased_out = maths.expm1(decay * t) / math.expm1(decay)
        return eased_out * maths.exp(decay * (1.0 - t)) if rate > 0.0 else eased_out

    return _Adjustable(formula, exponential, rate)


def back(overshoot: float = 1.70158) -> BuiltCurve:
    """Ease in after pulling back: by 10% at the default `overshoot`, and not at all at 0.

    >>> back(3)(0.5)
    -0.25
    """
    overshoot = finite("overshoot", overshoot)
    return _Adjustable(lambda t, maths: t * t * (t + overshoot * (t - 1.0)), back, overshoot)


def elastic(amplitude: float = 1.0, period: float = 0.3) -> BuiltCurve:
    """Ease in with ever wider swings, each taking `period` of the whole.

    Swings smaller than 1 could not reach the end, so an `amplitude` below 1 calms the curve by
    stretching the period instead, as in GSAP.

    >>> round(elastic(1, 0.4)(0.8), 6)
    -0.25
    """
    amplitude, period = positive("amplitude", amplitude), positive("period", period)
    height = max(amplitude, 1.0)
    rate = finite("1 / period", math.tau / period * min(amplitude, 1.0))
    shift = math.acos(1.0 / height)

    def formula(t: Any, maths: Any) -> Any:
        return height * maths.exp2(10.0 * t - 10.0) * maths.cos((1.0 - t) * rate + shift)

    return _Adjustable(formula, elastic, amplitude, period)
