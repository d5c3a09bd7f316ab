"""`Transients`: things that are spawned, live for a while and leave."""

from typing import Any, Generic, NamedTuple, TypeVar

from easing._shared.checks import delta, non_negative

from .._core.stateful import Stateful
from .._drivers.timer import Timer

T = TypeVar("T")


class Transient(NamedTuple, Generic[T]):
    """One item of a `Transients`, and how far through its life it is, from 0 up to 1."""

    item: T
    progress: float


class _Life(Timer):
    __slots__ = ("item",)

    _BORROWED = ("item",)

    def __init__(self, duration_ms: float, item: Any) -> None:
        super().__init__(duration_ms)
        self.item = item


class Transients(Stateful, Generic[T]):
    """Keeps each spawned item for `duration_ms` milliseconds: popups, sparks, overlapping hits.

    >>> sparks = Transients(200)
    >>> sparks.spawn("left")
    >>> sparks.update(50)
    >>> sparks.entries
    (Transient(item='left', progress=0.25),)
    """

    __slots__ = ("_duration", "_living")

    _SHOWN = ("entries",)

    def __init__(self, duration_ms: float) -> None:
        self._duration = non_negative("duration_ms", duration_ms)
        self._living: list[_Life] = []

    def spawn(self, item: T) -> None:
        """Start the life of `item`."""
        if self._duration:
            self._living.append(_Life(self._duration, item))

    def update(self, delta_ms: float) -> None:
        """Advance by `delta_ms` milliseconds, and drop the items whose time is up."""
        delta_ms = delta(delta_ms)
        for life in self._living:
            life.update(delta_ms)
        self._living = [life for life in self._living if not life.is_expired]

    def finish(self) -> None:
        """Drop every item."""
        self._living = []

    @property
    def entries(self) -> tuple[Transient[T], ...]:
        """The living items, oldest first: each has `item` and `progress`."""
        return tuple([Transient(life.item, life.progress) for life in self._living])

    @property
    def is_active(self) -> bool:
        """Whether any item is alive."""
        return bool(self._living)
