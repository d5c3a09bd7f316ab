"""The public protocols for things that can be updated or drawn."""

from typing import Protocol


class Updatable(Protocol):
    """Anything that advances through `update(delta_ms)`."""

    def update(self, delta_ms: float, /) -> object:
        """Advance by `delta_ms` milliseconds."""


class Refreshable(Protocol):
    """Anything that draws the current state when told to `refresh()`."""

    def refresh(self) -> object:
        """Read the state and write the output."""
