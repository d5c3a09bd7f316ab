"""What the laws share: what they give back, its wording, and the range of a number."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from easing._checks import show

from ..._tools.harness.paths import quantity_of
from ..._tools.harness.snapshot import ABSENT, Snapshot, numbers_in
from .._play.trial import Covers, Difference


class Violation(NamedTuple):
    path: str
    detail: str
    options: dict[str, Any] | None = None  # Options that a replay needs, to reach the same verdict.


class PassingDifference:
    """Two slicings differed, perhaps only once, so the search looks harder for chance."""


Findings = Iterator[Violation | PassingDifference]


def violations(differences: Iterable[Difference], template: str) -> Iterator[Violation]:
    for moment, path, first, second in differences:
        detail = template.format(first=in_full(first), second=in_full(second))
        yield Violation(path, f"{detail} ({when(moment)})")


def in_full(leaf: object) -> str:
    """A value with all its digits, but for the last few, which are only rounding."""
    if type(leaf) is float:
        return show(float(f"{leaf:.13g}"))
    return ABSENT if leaf is ABSENT else show(leaf)


def brief(leaf: object) -> str:
    if type(leaf) is tuple:
        return show(tuple(float(brief(x)) if type(x) is float else x for x in leaf))
    return f"{leaf:.5g}" if type(leaf) is float else in_full(leaf)


def when(moment: int) -> str:
    return f"after step {moment}" if moment else "on construction"


class NumberRange(NamedTuple):
    size: float
    is_whole: bool


def ranges(snapshots: Iterable[Snapshot], covers: Covers) -> dict[str, NumberRange]:
    """The range of each quantity, over its finite values."""
    by_path: dict[str, list[float]] = {}
    for snapshot in snapshots:
        for path, leaf in snapshot.items():
            by_path.setdefault(path, []).extend(numbers_in(leaf))
    values: dict[str, list[float]] = {}
    for path, numbers in by_path.items():
        if covers(path):
            values.setdefault(quantity_of(path), []).extend(x for x in numbers if x - x == 0)
    return {quantity: _range_of(numbers) for quantity, numbers in values.items() if numbers}


def _range_of(numbers: list[float]) -> NumberRange:
    size = max(numbers) - min(numbers)
    # A float that is only ever 0.0 or 1.0 is an opacity that blinks, and no count.
    may_count = size > 1 or all(type(x) is int for x in numbers)
    return NumberRange(size, may_count and all(x % 1 == 0 for x in numbers))
