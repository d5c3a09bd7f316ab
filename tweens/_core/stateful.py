"""How everything with state is copied, pickled and printed."""

from reprlib import recursive_repr
from typing import Any, ClassVar, Self

from easing._shared.copies import attributes, set_attributes


class Stateful:
    """A deep copy has its own state and shares the user's functions.

    The exception is a method of a driver, or of an object whose copying has begun: it follows
    that object, so that a copied model does not call back into the original.
    """

    __slots__ = ("__weakref__",)  # Some toolkits hold the methods that they schedule weakly.

    _SHOWN: ClassVar[tuple[str, ...]] = ()
    _BORROWED: ClassVar[tuple[str, ...]] = ()  # What a source gave, and will give the copy too.

    def __getstate__(self) -> dict[str, Any]:
        return attributes(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        set_attributes(self, state)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        from copy import deepcopy

        def is_shared(name: str, value: object) -> bool:
            owner = getattr(value, "__self__", value)
            is_users = name in self._BORROWED or (
                callable(value) and not isinstance(owner, Stateful)
            )
            return is_users and id(owner) not in memo

        twin = memo[id(self)] = type(self).__new__(type(self))
        state = self.__getstate__().items()
        twin.__setstate__({k: v if is_shared(k, v) else deepcopy(v, memo) for k, v in state})
        return twin

    @recursive_repr()
    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._SHOWN)
        return f"{type(self).__name__}({fields})"
