"""The points on which a drag settles: those of a list, or one at every multiple of a gap.

Each point has an index, by which a drag keeps to it when the points move.
"""

import math
from itertools import product
from operator import mul, sub
from typing import Any, NamedTuple, TypeAlias

from .drag_pointer import Row


class ListedPoints(NamedTuple):
    points: tuple[Row, ...]

    def near(self, place: Row) -> dict[Any, Row]:
        return dict(enumerate(self.points))

    def follow(self, index: Any) -> tuple[Any, Row]:
        """The point of this index, or the last if the list has shrunk, with its own index."""
        index = min(index, len(self.points) - 1)
        return index, self.points[index]


class EvenPoints(NamedTuple):
    gaps: Row

    def near(self, place: Row) -> dict[Any, Row]:
        """The points around `place`, by index."""
        # Paging needs the points on both sides, even of a place that is on one but for rounding.
        offsets = (-1, 0, 1, 2) if len(place) == 1 else (0, 1)
        cells = [math.floor(x / gap) for x, gap in zip(place, self.gaps, strict=True)]
        indices = product(*([cell + offset for offset in offsets] for cell in cells))
        return dict(map(self.follow, indices))

    def follow(self, index: Any) -> tuple[Any, Row]:
        return index, tuple(map(mul, index, self.gaps))


Points: TypeAlias = ListedPoints | EvenPoints | None


def either_side(place: Row, direction: Row, points: list[Row]) -> tuple[Row, Row] | None:
    """The nearest point behind or at `place` and the nearest ahead, if there are both."""
    behind: list[Row] = []
    ahead: list[Row] = []
    for point in sorted(points, key=lambda point: math.dist(point, place)):
        is_ahead = sum(map(mul, map(sub, point, place), direction)) > 0.0
        (ahead if is_ahead else behind).append(point)
    return (behind[0], ahead[0]) if behind and ahead else None
