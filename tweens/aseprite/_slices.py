"""A sheet's slices: named rectangles, such as hitboxes, that change from frame to frame."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from easing._checks import show

from ._json import entries_of, field, integer, name_of, within

MOST_SLICES = 1_000_000  # Counted again at each frame where a slice changes.


@dataclass(frozen=True, slots=True)
class Slice:
    """A named rectangle in one frame. It is in the whole sprite's pixels, whatever was trimmed.

    >>> Slice("hitbox", rect=(4, 2, 8, 14), pivot=(8, 16)).pivot
    (8, 16)
    """

    name: str
    """Its name in Aseprite."""
    rect: tuple[int, int, int, int]
    """`(x, y, width, height)` from the sprite's top left corner."""
    pivot: tuple[int, int] | None
    """`(x, y)` from the sprite's top left corner too, or None if it has no pivot."""


def read_slices(meta: Mapping[str, Any], frame_count: int) -> list[dict[str, Slice]]:
    """Each frame's slices by name. A key holds until the next, and an empty one hides its slice."""
    # For each frame that has keys: the slice's place in the file, to what it becomes.
    changes: defaultdict[int, dict[int, Slice | None]] = defaultdict(dict)
    for number, entry in enumerate(entries_of("meta", meta, "slices")):
        name = name_of(f"meta.slices[{number}]", entry)
        for key in entries_of(f"meta.slices[{number}]", entry, "keys"):
            place = f"a key of the slice {show(name)}"
            changes[integer(place, key, "frame", 0)][number] = _slice(place, name, key)
    by_frame: list[dict[str, Slice]] = []
    current: dict[int, Slice | None] = {}
    shown: dict[str, Slice] = {}
    count = 0
    for index in range(frame_count):
        if index in changes:
            current |= changes[index]
            count += len(current)
            within("slices in all its keyed frames together", count, MOST_SLICES)
            shown = _by_name([current[number] for number in sorted(current)], index)
        by_frame.append(shown)
    return by_frame


def _slice(place: str, name: str, key: Mapping[str, Any]) -> Slice | None:
    x, y, width, height = (integer(place, field(place, key, "bounds"), side) for side in "xywh")
    if width <= 0 or height <= 0:
        return None
    pivot = None
    if key.get("pivot") is not None:  # Aseprite measures it from the slice's own corner.
        pivot = x + integer(place, key["pivot"], "x"), y + integer(place, key["pivot"], "y")
    return Slice(name, (x, y, width, height), pivot)


def _by_name(slices: list[Slice | None], index: int) -> dict[str, Slice]:
    named: dict[str, Slice] = {}
    for found in filter(None, slices):
        if named.setdefault(found.name, found) != found:
            raise ValueError(
                f"two slices are named {show(found.name)} in frame {index}; "
                "rename one in Aseprite, or export with Slices unticked"
            )
    return named
