"""Short text for charts and widgets."""

import re
from collections.abc import Sequence
from enum import Enum

from .recipes import name_of

_DECIMAL = re.compile(r"(?<![\w.])\d+\.\d+(e[-+]?\d+)?(?![\w.])")


def label(text: object, width: int = 44) -> str:
    """Text on one line of bounded length."""
    line = " ".join("".join(c if c.isprintable() else " " for c in str(text)).split())
    return line if len(line) <= width else line[: width - 1] + "\u2026"


def number_label(number: float) -> str:
    """Four figures, or all of those before the point."""
    return f"{number:.0f}" if 1e3 <= abs(number) < 1e9 else f"{number + 0.0:.4g}"


def title(value: object, width: int = 44) -> str:
    """What to call any value: text as it is, and anything else as typed but with short numbers."""
    if isinstance(value, str | Enum):
        return label(value.name if isinstance(value, Enum) else value, width)
    if type(value).__repr__ is object.__repr__:
        return label(value if type(value).__str__ is not object.__str__ else type(value).__name__)
    return label(_DECIMAL.sub(lambda found: number_label(float(found[0])), name_of(value)), width)


def numbered(objects: Sequence[object]) -> list[str]:
    """Names for things that only their identity tells apart, such as a sprite's pictures."""
    numbers = {key: number for number, key in enumerate(dict.fromkeys(map(id, objects)), 1)}
    return [f"{type(thing).__name__} #{numbers[id(thing)]}" for thing in objects]
