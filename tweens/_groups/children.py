"""An ordered set of children that may change while it is being walked."""

from collections.abc import Iterator
from typing import Any

from easing._shared.checks import show


class Children:
    """A walk visits, once each, those that were there at its start and still are."""

    __slots__ = ("_by_id",)

    def __init__(self) -> None:
        self._by_id: dict[int, Any] = {}

    def add(self, child: object) -> None:
        if id(child) in self._by_id:
            raise ValueError(
                f"child {show(child)} is already here, and would run twice; add it once"
            )
        self._by_id[id(child)] = child

    def remove(self, child: object) -> None:
        if id(child) not in self._by_id:
            raise ValueError(f"child {show(child)} is not here; remove only what was added")
        del self._by_id[id(child)]

    def __iter__(self) -> Iterator[Any]:
        by_id = self._by_id
        return (child for key, child in by_id.copy().items() if key in by_id)

    def __getstate__(self) -> tuple[list[Any]]:
        return (list(self),)  # Copies have other ids.

    def __setstate__(self, state: tuple[list[Any]]) -> None:
        self._by_id = {id(child): child for child in state[0]}
