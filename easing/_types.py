"""The types that curves take and give. NumPy appears only to the type checker."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeGuard, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
Progress = TypeVar("Progress", float, "NDArray[np.floating[Any]]")

Curve: TypeAlias = Callable[[float], float]
"""Any function from progress (0 to 1) to eased progress."""

CurveLike: TypeAlias = Curve | str
"""A curve, or text that `parse` reads as one."""


def is_array(value: object) -> TypeGuard[Array]:
    """Recognise a NumPy array without importing NumPy: whoever made one has imported it."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)
