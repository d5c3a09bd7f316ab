"""What a part must have."""

from typing import Protocol


class Updatable(Protocol):
    """Anything that time enters through `update(delta_ms)`."""

    def update(self, delta_ms: float, /) -> object:
        """Advance by `delta_ms` milliseconds."""


class Refreshable(Protocol):
    """Anything that draws the current state when told to `refresh()`."""

    def refresh(self) -> object:
        """Read the state and write the output."""
