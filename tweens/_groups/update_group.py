"""`UpdateGroup`: many things advanced as one."""

from typing import Protocol, TypeVar

from easing._shared.checks import delta, updatable

from .._core.stateful import Stateful
from .children import Children


class Updatable(Protocol):
    """Anything that time enters through `update(delta_ms)`."""

    def update(self, delta_ms: float, /) -> object:
        """Advance by `delta_ms` milliseconds."""


U = TypeVar("U", bound=Updatable)


class UpdateGroup(Stateful):
    """Updates its children in order. A child is anything with `update(delta_ms)`.

    A child that is added during an update gets its first in the next one. A child that is removed
    during an update gets no more.

    >>> from tweens import Timer
    >>> group = UpdateGroup(Timer(100))
    >>> slow = group.add(Timer(400))
    >>> group.update(100)
    >>> slow.progress, group.is_active
    (0.25, True)
    """

    __slots__ = ("_children",)

    def __init__(self, *children: Updatable) -> None:
        self._children = Children()
        for child in children:
            self.add(child)

    def add(self, child: U) -> U:
        """Put `child` last, and return it."""
        updatable("child", child)
        if child is self:
            raise ValueError("child is the group itself; add it to another group")
        self._children.add(child)
        return child

    def remove(self, child: Updatable) -> None:
        """Stop updating `child`."""
        self._children.remove(child)

    def update(self, delta_ms: float) -> None:
        """Advance every child by `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        for child in self._children:
            child.update(delta_ms)

    def finish(self) -> None:
        """Finish every child that has `finish()`."""
        for child in self._children:
            if callable(getattr(child, "finish", None)):
                child.finish()

    @property
    def is_active(self) -> bool:
        """Whether any child that has `is_active` is active."""
        flags = (getattr(child, "is_active", False) for child in self._children)
        return any(flag() if callable(flag) else flag for flag in flags)

    def __repr__(self) -> str:
        return f"UpdateGroup({', '.join(map(repr, self._children))})"
