"""Values that stand for the call that makes them."""

from collections.abc import Callable
from typing import Any, Self


def name_of(value: object) -> str:
    """An argument as it would be typed: a function by its name, anything else by its repr."""
    name = getattr(value, "__name__", None) if callable(value) else None
    return name if isinstance(name, str) else repr(value)


class Immutable:
    """What never changes is its own copy."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


class Recipe(Immutable):
    """An immutable value that compares, hashes, pickles and prints as the call that makes it."""

    __slots__ = ()

    _is_users = False  # Whether it wraps a function of a user's.

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return self._recipe() == other._recipe() if isinstance(other, Recipe) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._recipe())

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return self._recipe()

    def __repr__(self) -> str:
        maker, arguments = self._recipe()
        return f"{maker.__name__}({', '.join(map(name_of, arguments))})"


def is_built_in(value: object) -> bool:
    """Whether `value` holds no function of a user's, which may be slow or may raise."""
    if not isinstance(value, Recipe):
        return True
    return not value._is_users and all(map(is_built_in, value._recipe()[1]))
