"""The CSS keywords, and every named curve by its name."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Protocol

from . import _analytic, _physical, _polynomial
from ._bezier import cubic_bezier
from ._drawing.display import show_functions_as_charts
from ._types import Progress


class ArrayCurve(Protocol):
    """The type of the library's own curves, which take a number or a NumPy array."""

    def __call__(self, progress: Progress, /) -> Progress: ...


ease = cubic_bezier(0.25, 0.1, 0.25, 1.0)
"""CSS `ease`: a brisk start and a long landing."""

ease_in = cubic_bezier(0.42, 0.0, 1.0, 1.0)
"""CSS `ease-in`: a slow start."""

ease_out = cubic_bezier(0.0, 0.0, 0.58, 1.0)
"""CSS `ease-out`: a slow end."""

ease_in_out = cubic_bezier(0.42, 0.0, 0.58, 1.0)
"""CSS `ease-in-out`: slow at both ends."""

FAMILIES = {
    **dict.fromkeys(("quad", "cubic", "quart", "quint"), _polynomial),
    **dict.fromkeys(("sine", "expo", "circ"), _analytic),
    **dict.fromkeys(("back", "elastic", "bounce"), _physical),
}
DIRECTIONS = ("in", "out", "in_out")
PLAIN = ("linear", "smoothstep", "smootherstep")
KEYWORDS = {"ease": ease, "ease_in": ease_in, "ease_out": ease_out, "ease_in_out": ease_in_out}

CURVES: Mapping[str, ArrayCurve] = MappingProxyType(
    {
        **{name: getattr(_polynomial, name) for name in PLAIN},
        **{
            f"ease_{direction}_{family}": getattr(module, f"ease_{direction}_{family}")
            for family, module in FAMILIES.items()
            for direction in DIRECTIONS
        },
        **KEYWORDS,
    }
)
"""Every named curve, by its name in this package.

>>> CURVES["ease_out_quad"](0.5)
0.75
"""

show_functions_as_charts(curve for name, curve in CURVES.items() if name not in KEYWORDS)
