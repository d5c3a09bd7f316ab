"""An ordered set of children that may change while it is being walked."""

from collections.abc import Iterator
from typing import Any

from easing._shared.checks import show


class Children:
    """A walk visits, once each, those that were there at its start and still are."""

    __slots__ = ("_by_id", "_walk")

    def __init__(self) -> None:
        self._by_id: dict[int, Any] = {}
        self._walk: tuple[Any, ...] | None = None  # Kept from frame to frame, until a change.

    def add(self, child: object) -> None:
        if id(child) in self._by_id:
            raise ValueError(
                f"child {show(child)} is already here, and would run twice; add it once"
            )
        self._by_id[id(child)], self._walk = child, None

    def remove(self, child: object) -> None:
        if id(child) not in self._by_id:
            raise ValueError(f"child {show(child)} is not here; remove only what was added")
        del self._by_id[id(child)]
        self._walk = None

    def __contains__(self, child: object) -> bool:
        return id(child) in self._by_id

    def __iter__(self) -> Iterator[Any]:
        walk = self._walk
        if walk is None:
            walk = self._walk = tuple(self._by_id.values())
        for child in walk:
            if self._walk is walk or id(child) in self._by_id:
                yield child

    def __getstate__(self) -> tuple[list[Any]]:
        return (list(self),)  # Copies have other ids.

    def __setstate__(self, state: tuple[list[Any]]) -> None:
        self._by_id, self._walk = {id(child): child for child in state[0]}, None
