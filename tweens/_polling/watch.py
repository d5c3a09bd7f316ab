"""`Watch`: noticing that something has changed."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from easing._checks import function

from .._objects.copies import frozen
from .._objects.equality import are_same
from .._objects.stateful import Stateful

T = TypeVar("T")


class Watch(Stateful, Generic[T]):
    """Tells when its source gives something new, even by changing a list or a table in place.

    A collection, such as a dict, a NumPy array or a pandas `DataFrame`, has changed if its items or
    their order have. An object that has no `==` compares by identity as well, and is handed back as
    itself, so watch the fields that you care about. To change a list or a dict in a pandas cell,
    assign a new one: pandas does not copy those, so a change inside one is not seen.

    >>> inventory = ["sword"]
    >>> watch = Watch(lambda: inventory)
    >>> inventory.append("key")
    >>> watch.poll(), watch.poll(), watch.previous
    (True, False, ['sword'])
    """

    __slots__ = ("_get_source", "_previous", "_value")

    _SHOWN = ("value", "previous")
    _BORROWED = ("_previous", "_value")

    def __init__(self, get_source: Callable[[], T]) -> None:
        self._get_source = function("get_source", get_source)
        self._value = self._previous = frozen(get_source(), to_compare=True)

    def poll(self) -> bool:
        """Read the source, and return whether it differs from when it was last read."""
        polled = self._get_source()
        if are_same(polled, self._value):
            return False
        self._previous, self._value = self._value, frozen(polled, to_compare=True)
        return True

    @property
    def value(self) -> T:
        """What the source gave when it was last read."""
        return cast(T, frozen(self._value))

    @property
    def previous(self) -> T:
        """What it gave before the latest change. Until there is one, the same as `value`."""
        return cast(T, frozen(self._previous))
