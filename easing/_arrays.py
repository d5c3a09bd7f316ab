"""The named curves for flat float arrays within 0..1. Imported when the first array arrives.

Each family gives only its ease-in form; the other two are reflections of it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ._built import BuiltCurve
from ._combinators import flip_array, in_out_array
from ._shapes import back, elastic
from ._shared.arrays import Array

Formula = Callable[[Array], Array]


def _bounce(t: Array) -> Array:
    u = 2.75 * (1.0 - t)
    arc = np.searchsorted([1.0, 2.0, 2.5], u, side="right")
    heights = np.array([1.0, 1 / 4, 1 / 16, 1 / 64])
    centres = np.array([0.0, 1.5, 2.25, 2.625])
    return np.asarray(heights[arc] - (u - centres[arc]) ** 2)


def _smootherstep_half(t: Array) -> Array:
    return np.asarray(t * t * t * (t * (0.375 * t - 1.875) + 2.5))


_EASE_IN: dict[str, Formula] = {
    "quad": np.square,
    "cubic": lambda t: t * t * t,
    "quart": lambda t: np.square(t * t),
    "quint": lambda t: np.square(t * t) * t,
    "sine": lambda t: np.where(t < 1.0, 1.0 - np.cos(t * (np.pi / 2.0)), 1.0),
    "expo": lambda t: np.where(t > 0.0, np.exp2(10.0 * t - 10.0), 0.0),
    "circ": lambda t: 1.0 - np.sqrt((1.0 - t) * (1.0 + t)),
    "back": back()._array,
    "elastic": elastic()._array,
    "bounce": _bounce,
}
_HALVES = _EASE_IN | {"back": back(1.70158 * 1.525)._array, "elastic": elastic(1.0, 0.45)._array}

FORMULAS: dict[str, Formula] = {
    "linear": lambda t: t,
    "smoothstep": lambda t: t * t * (3.0 - 2.0 * t),
    "smootherstep": partial(in_out_array, _smootherstep_half),
    **{f"ease_in_{name}": form for name, form in _EASE_IN.items()},
    **{f"ease_out_{name}": partial(flip_array, form) for name, form in _EASE_IN.items()},
    **{f"ease_in_out_{name}": partial(in_out_array, form) for name, form in _HALVES.items()},
    # Reflecting a quarter circle would lose the digits of its vertical start.
    "ease_out_circ": lambda t: np.sqrt(t * (2.0 - t)),
}


def formula_of(curve: Any) -> Formula:
    """A resolved curve without its checks, for callers whose progress is already within 0..1."""
    return curve._array if isinstance(curve, BuiltCurve) else FORMULAS[curve.__name__]
