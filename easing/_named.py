"""What a named curve does with input other than a float strictly between 0 and 1.

Each named curve handles that common case itself, because a shared wrapper would cost more than its
formula. It hands anything else to `general_case`, which uses the formulas here for NumPy arrays.
Each family gives only its ease-in formula, as the other two are reflections of it.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from ._arrays import Array, is_array, numpy
from ._built import over_array, unit
from ._reflections import flip_array, in_out_array
from ._shapes import back, elastic
from ._types import Progress

Formula = Callable[[Array], Array]


def _bounce(t: Array) -> Array:
    np = numpy()
    u = 2.75 * (1.0 - t)
    arc = np.searchsorted([1.0, 2.0, 2.5], u, side="right")
    heights = np.array([1.0, 1 / 4, 1 / 16, 1 / 64])
    centres = np.array([0.0, 1.5, 2.25, 2.625])
    eased: Array = heights[arc] - (u - centres[arc]) ** 2
    return eased


def _smootherstep_half(t: Array) -> Array:
    eased: Array = t * t * t * (t * (0.375 * t - 1.875) + 2.5)
    return eased


_EASE_IN: dict[str, Formula] = {
    "quad": lambda t: t * t,
    "cubic": lambda t: t * t * t,
    "quart": lambda t: (t * t) ** 2,
    "quint": lambda t: (t * t) ** 2 * t,
    "sine": lambda t: numpy().where(t < 1.0, 1.0 - numpy().cos(t * (math.pi / 2.0)), 1.0),
    "expo": lambda t: numpy().where(t > 0.0, numpy().exp2(10.0 * t - 10.0), 0.0),
    "circ": lambda t: 1.0 - numpy().sqrt((1.0 - t) * (1.0 + t)),
    "back": back()._array,
    "elastic": elastic()._array,
    "bounce": _bounce,
}
# The in-out forms of back and elastic are made from ease-ins with other constants.
_HALVES = _EASE_IN | {"back": back(1.70158 * 1.525)._array, "elastic": elastic(1.0, 0.45)._array}

_FORMULAS: dict[str, Formula] = {
    "linear": lambda t: t,
    "smoothstep": lambda t: t * t * (3.0 - 2.0 * t),
    "smootherstep": partial(in_out_array, _smootherstep_half),
    **{f"ease_in_{name}": form for name, form in _EASE_IN.items()},
    **{f"ease_out_{name}": partial(flip_array, form) for name, form in _EASE_IN.items()},
    **{f"ease_in_out_{name}": partial(in_out_array, form) for name, form in _HALVES.items()},
    # Reflecting a quarter circle would lose the digits of its vertical start.
    "ease_out_circ": lambda t: numpy().sqrt(t * (2.0 - t)),
}


def general_case(curve: Any, progress: Progress) -> Progress:
    """A named curve at or past an end, or of an array, or of a number that is not a float."""
    eased: Any
    if type(progress) is float and (progress == 0.0 or progress == 1.0):
        eased = 1.0 if progress else 0.0  # Whatever is at rest asks for an end in every frame.
    elif is_array(progress):
        eased = over_array(_FORMULAS[curve.__name__], progress)
    else:
        t = unit(progress)
        eased = curve(t) if 0.0 < t < 1.0 else t
    return eased  # type: ignore[no-any-return]
