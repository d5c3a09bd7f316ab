"""Values that the tests of the kit and of the charts share."""

import enum
from dataclasses import dataclass


class Stage(enum.Enum):
    CLOSED, OPENING, OPEN, CLOSING = range(4)


@dataclass
class Popup:
    points: int
    age_ms: float = 0.0
