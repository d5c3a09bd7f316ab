"""Tweens for thousands of numbers at once, on NumPy arrays. It needs the `numpy` extra."""

from easing._extras import needs_extra

with needs_extra(__name__, "numpy"):
    import numpy  # noqa: F401

from ._boolean import BooleanTweenBatch
from ._edge import EdgeTweenBatch

__all__ = ["BooleanTweenBatch", "EdgeTweenBatch"]
