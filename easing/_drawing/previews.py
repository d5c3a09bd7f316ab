"""A row of a preview. `easing.plot` draws these, and `viewmodels.plot` makes them of motions."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple


class PreviewRow(NamedTuple):
    """One thing that moves from `start_ms` to `end_ms`, which is infinite if it never ends.

    For each of `times_ms`, `values` has what `kind` says: eased progress, any other number, an
    (x, y) point, RGBA from 0 to 1, or the name of a frame.
    """

    name: str
    kind: Literal["progress", "number", "point", "colour", "frames"]
    start_ms: float
    end_ms: float
    times_ms: Any
    values: Any
    pictures: Mapping[str, Any] = MappingProxyType({})  # Pillow images, by the frames' names.
    notes: Sequence[str] = ()  # What the row has to leave out.
