"""The base of `UpdateGroup` and `View`: a collection whose children are added and removed."""

from collections.abc import Iterable, Sequence
from typing import Any

from easing._checks import show

from .._scene.part import Part
from .collection_base import CollectionBase


class Parent(CollectionBase):
    """Holds children, which may be added or removed even while they are being updated.

    An update visits the children that were there when it began, except any removed since.
    """

    __slots__ = ("_children", "_departed", "_member_cache")

    def __init__(self) -> None:
        super().__init__()
        # Maps each child's id to the child and its part. A child that only draws has no part.
        self._children: dict[int, tuple[Any, Part | None]] = {}
        self._member_cache: tuple[Part, ...] | None = None
        # The parts of the children that have just been removed. One that is put back, as to bring
        # it to the front, gets the same part again, and so loses none of the frame.
        self._departed: dict[int, Part] = {}

    def remove(self, child: Any) -> None:
        """Take `child` out. If that happens during an update, it gets no more of that update."""
        if id(child) not in self._children:
            raise ValueError(f"child {show(child)} is not here; remove only what was added")
        _, part = self._children.pop(id(child))
        self._note_change()
        if part is not None:
            part._set_removed(True)
            if self._tree is not None:
                self._departed[id(child)] = part

    def __getstate__(self) -> dict[str, Any]:
        children = list(self._children.values())  # Drop the keys, as the copies will have new ids.
        caches: dict[str, Any] = {"_departed": {}, "_member_cache": None}
        return super().__getstate__() | {"_children": children} | caches

    def __setstate__(self, state: dict[str, Any]) -> None:
        children = {id(child): (child, part) for child, part in state["_children"]}
        super().__setstate__(state | {"_children": children})

    def _add_child(self, child: Any, part: Part | None) -> None:
        if child is self:
            raise ValueError(f"child is the {type(self).__name__} itself; add it to another")
        if id(child) in self._children:
            raise ValueError(
                f"child {show(child)} is already here, and would run twice; add it once"
            )
        part = self._departed.pop(id(child), part)
        self._children[id(child)] = child, part
        self._note_change()
        if part is not None:
            part._set_removed(False)

    def _children_and_parts(self) -> Iterable[tuple[Any, Part | None]]:
        return self._children.values()

    def _still_has(self, child: Any) -> bool:
        return id(child) in self._children

    def _members(self) -> Sequence[Part]:
        if self._member_cache is None:
            self._departed.clear()
            self._member_cache = tuple(
                [part for _, part in self._children.values() if part is not None]
            )
        return self._member_cache

    def _note_change(self) -> None:
        super()._note_change()
        self._member_cache = None
