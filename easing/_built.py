"""What every built curve shares: it takes numbers or arrays, and stands for its own call."""

from collections.abc import Callable
from typing import Any, Self

from ._guard import over_array, unit
from ._types import Array, Progress, is_array

# Progress that is summed from frames can fall short of a jump by rounding. It still takes it.
NUDGE = 1e-12


def name_of(value: object) -> str:
    """An argument as it would be typed: a function by its name, anything else by its repr."""
    name = getattr(value, "__name__", None) if callable(value) else None
    return name if isinstance(name, str) else repr(value)


class Recipe:
    """An immutable value that compares, hashes, pickles and prints as the call that makes it."""

    __slots__ = ()

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return self._recipe() == other._recipe() if isinstance(other, Recipe) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._recipe())

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return self._recipe()

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        maker, arguments = self._recipe()
        return f"{maker.__name__}({', '.join(map(name_of, arguments))})"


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
        import numpy as np

        return np.fromiter(map(self._scalar, t.tolist()), float, len(t))

    def _css(self) -> str | None:
        """The CSS for exactly this curve, if CSS has it."""
        return None
