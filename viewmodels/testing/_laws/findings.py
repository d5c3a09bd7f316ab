"""What a law gives back."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from easing._shared.checks import show

from .._trial import Difference


class Violation(NamedTuple):
    path: str
    detail: str
    options: dict[str, Any] | None = None  # Those that a replay needs in order to judge alike.


class Doubt:
    """A difference that did not come again. That is rounding, unless it is a clock or chance."""


Findings = Iterator[Violation | Doubt]


def told(differences: Iterable[Difference], template: str) -> Iterator[Violation]:
    for moment, path, first, second in differences:
        detail = template.format(first=show(first), second=show(second))
        yield Violation(path, f"{detail} ({when(moment)})")


def brief(leaf: object) -> str:
    return f"{leaf:.5g}" if type(leaf) is float else show(leaf)


def when(moment: int) -> str:
    return f"after step {moment}" if moment else "on construction"
