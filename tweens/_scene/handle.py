"""`Handle`: what a command such as `spawn` returns, for a script to yield."""

from collections.abc import Callable
from typing import Any

from .part import Part


class Handle(Part):
    """Stands for one piece of work that its owner runs. It ends once, and for good.

    It tells the scripts that wait for it when it ends. So they need not ask in every frame, and a
    thousand waits cost nothing while they last.
    """

    __slots__ = ()  # A subclass has the slots, since one has a compiled base.

    _owner: Part
    _waiters: tuple[Callable[[], None], ...]

    def __init__(self, owner: Part) -> None:
        self._owner, self._waiters = owner, ()  # type: ignore[misc]

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_waiters": ()}  # They wait for the original.

    def _add_waiter(self, wake: Callable[[], None]) -> None:
        self._waiters += (wake,)  # type: ignore[misc]

    def _wake_waiters(self) -> None:
        """Have the scripts look again, as it has ended or its owner has been removed."""
        waiters, self._waiters = self._waiters, ()  # type: ignore[misc]
        for wake in waiters:
            wake()

    @property
    def _is_removed(self) -> bool:  # type: ignore[override]
        return self._owner._is_removed

    def _set_removed(self, is_removed: bool) -> None:
        """Do nothing, as it goes where its owner goes."""

    @property
    def _runner(self) -> Part:
        return self._owner
