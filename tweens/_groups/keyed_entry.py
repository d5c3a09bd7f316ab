"""`KeyedEntry`: one item of a `Keyed`, and its child."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from .._drivers.timer import Timer
from .._objects.stateful import Stateful
from .._scene.part import Part
from .._scene.protocols import Updatable

T = TypeVar("T")
U = TypeVar("U", bound=Updatable)


class KeyedEntry(Stateful, Generic[T, U]):
    """One item of a `Keyed`, and its child. It is live: it always shows the latest."""

    __slots__ = (
        "_arrival",
        "_child",
        "_exit",
        "_index",
        "_is_item",
        "_is_listed",
        "_items",
        "_key",
        "_part",
    )

    _SHOWN = ("key", "index", "is_listed", "child")
    _BORROWED = ("_items", "_key")

    _child: U
    _is_item: bool  # Whether the child is the item itself.
    _part: Part

    def __init__(self, key: Hashable, items: list[T], index: int, arrival: int) -> None:
        self._key, self._index, self._arrival, self._is_listed = key, index, arrival, True
        # Listed entries share one list, so that a poll can refresh all of their items at once. A
        # removed entry keeps only its last item, as `{index: item}`.
        self._items: list[T] | dict[int, T] = items
        self._exit: Timer | None = None

    @property
    def key(self) -> Hashable:
        """The item's identity."""
        return self._key

    @property
    def item(self) -> T:
        """The item's latest data, or its last once it is removed."""
        return self._items[self._index]

    @property
    def index(self) -> int:
        """The item's place in the list, or its last once it is removed."""
        return self._index

    @property
    def is_listed(self) -> bool:
        """False while a removed item is on its way out."""
        return self._is_listed

    @property
    def arrival(self) -> int:
        """Its rank among the items that came in one update, or 0 once its child has settled."""
        return self._arrival

    @property
    def child(self) -> U:
        """What `create` made for it."""
        return self._child

    def _part_to_wait_for(self) -> Part:
        """The part that must end before a removed entry goes: its exit timer, or its child."""
        return self._part if self._exit is None else self._exit
