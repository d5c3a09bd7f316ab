"""What the ready-made view models share."""

from collections.abc import Callable

from easing._shared.checks import delta, function
from tweens import Updatable, UpdateGroup
from tweens._core.stateful import Stateful
from tweens._values.coords import number


class Composite(Stateful):
    """Poll once, then update the parts."""

    __slots__ = ("_parts",)

    def __init__(self, *parts: Updatable) -> None:
        self._parts = UpdateGroup(*parts)

    def update(self, delta_ms: float) -> None:
        """Poll the source, react to it, then advance by `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        self._poll()
        self._parts.update(delta_ms)

    def finish(self) -> None:
        """Poll the source, then jump to rest."""
        self._poll()
        self._parts.finish()

    @property
    def is_active(self) -> bool:
        """Whether time alone would still change anything."""
        return self._parts.is_active

    def _poll(self) -> None:
        """React to a source that no part polls for itself."""


class NumberSource(Stateful):
    """A user's getter that must give a finite number, and that errors call by its own name."""

    __slots__ = ("_get", "_name")

    def __init__(self, name: str, get: Callable[[], float]) -> None:
        self._name, self._get = f"the result of {name}", function(name, get)

    def __call__(self) -> float:
        value = self._get()
        number(self._name, value)
        return value
