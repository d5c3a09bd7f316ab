"""The types that curves take and give. NumPy appears only to the type checker."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

if TYPE_CHECKING:
    from ._ndarray import NDArray, floating

Progress = TypeVar("Progress", float, "NDArray[floating[Any]]")

Curve: TypeAlias = Callable[[float], float]
"""Any function from progress (0 to 1) to eased progress."""

CurveLike: TypeAlias = Curve | str | Sequence[float] | Enum
"""A curve, or what `parse` reads as one: text, a Bézier's four numbers, or a Qt easing type."""
