"""What a part must have, and what is assumed of the members that it may lack."""

import math
from typing import Any, Protocol


class Updatable(Protocol):
    """Anything that time enters through `update(delta_ms)`."""

    def update(self, delta_ms: float, /) -> object:
        """Advance by `delta_ms` milliseconds."""


class Refreshable(Protocol):
    """Anything that draws the current state when told to `refresh()`."""

    def refresh(self) -> object:
        """Read the state and write the output."""


def is_active(part: object) -> bool:
    """A part that does not say counts as active: a host that sleeps on a wrong answer freezes."""
    found = getattr(part, "is_active", True)
    return bool(found() if callable(found) else found)


def ms_until_event(part: object) -> float:
    method = getattr(part, "ms_until_event", None)
    return math.inf if method is None else method()


def tell(part: Any, command: str) -> None:
    """Call `finish` or `snap`, if the part has it."""
    method = getattr(part, command, None)
    if callable(method):
        method()
