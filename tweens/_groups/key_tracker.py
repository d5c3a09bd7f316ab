"""Following a list by its items' keys, for `Presence` and `Keyed`."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from easing._checks import function, listed, show

from .._objects.equality import are_same
from .._objects.stateful import Stateful
from .._scene.sources import Source

_ADVICE = "pass key= with a function that gives each item a distinct, hashable key"


class KeyTracker(Stateful):
    """Polls a list, and notices when its keys differ from `keys`.

    The owner assigns `keys` once it has dealt with a change. So if it raises midway, the next poll
    reports the same change again.
    """

    __slots__ = ("_key", "_source", "keys")

    _BORROWED = ("keys",)

    def __init__(
        self, get_items: Callable[[], Iterable[Any]], key: Callable[[Any], Hashable] | None
    ) -> None:
        self._source = Source("get_items", get_items)
        self._key = key if key is None else function("key", key, "lambda item: item.id")
        self.keys: list[Hashable] = []

    def differs_from(
        self, known_items: list[Any], is_same: Callable[[Any, Any], bool] = are_same
    ) -> bool:
        """Whether a poll would find other keys, or other data under them. It stores nothing."""
        if self._source.is_being_read:
            return False
        items, indices = self.poll()
        return indices is not None or not all(map(is_same, items, known_items))

    def poll(self) -> tuple[list[Any], dict[Hashable, int] | None]:
        """Return the items, and a dict from key to index, or None if the keys are unchanged."""
        found = self._source.read()
        items = (
            found[:] if type(found) is list else listed("the result of get_items", found, "items")
        )
        keys = items if self._key is None else list(map(self._key, items))
        try:
            if keys == self.keys:
                return items, None
            indices = dict(zip(keys, range(len(keys)), strict=True))
        except (TypeError, ValueError):
            indices = {}  # A key cannot be hashed or compared, which is reported below.
        if len(indices) < len(keys):
            _raise_for_bad_keys(keys)
        return items, indices

    def poll_end(self) -> dict[Hashable, Any]:
        """By key, the items of a plain list beyond the known count. Bad keys give none."""
        found = self._source.read()
        items = found[len(self.keys) :] if type(found) is list else []
        keys = items if self._key is None else list(map(self._key, items))
        try:
            by_key = dict(zip(keys, items, strict=True))
        except TypeError:
            return {}
        return by_key if len(by_key) == len(items) else {}


def _raise_for_bad_keys(keys: list[Any]) -> None:
    seen = set()
    for key in keys:
        try:
            hash(key)
        except TypeError:
            raise TypeError(f"the key {show(key)} is not hashable; {_ADVICE}") from None
        if key in seen:
            raise ValueError(f"two items have the key {show(key)}; {_ADVICE}")
        seen.add(key)
    raise TypeError(f"the keys {show(keys)} cannot be compared with the last; {_ADVICE}")


def merge_order(shown: Iterable[Hashable], listed_now: dict[Hashable, int]) -> list[Hashable]:
    """The order in which to show the listed keys together with those that are on their way out.

    Each removed key stays behind the nearest key that was shown before it and is still listed.
    """
    behind: dict[Hashable, list[Hashable]] = {}
    order: list[Hashable] = []
    last: Hashable = _FRONT
    for key in shown:
        if key in listed_now:
            last = key
        else:
            behind.setdefault(last, []).append(key)
    for key in (_FRONT, *listed_now):
        order.append(key)
        if key in behind:
            order += behind[key]
    return order[1:]


_FRONT = object()  # Stands before the first key, for removed keys to stay behind.
