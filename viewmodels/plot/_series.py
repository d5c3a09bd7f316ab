"""Sorting sampled values by how they are best drawn."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import numpy as np

from .._tools.harness.items import ItemNamer
from .._tools.harness.readings import Rgba, readings

_MOST_STATES = 12


class Series(NamedTuple):
    """One lane. For each of its lines, `data` has a number, a state or RGBA at each sample.

    `is_stepped` says that its numbers are whole, and so jump from one to the next.
    """

    name: str
    kind: Literal["lines", "bands", "strip"]
    data: dict[str, Any]
    is_stepped: bool = False


def series(samples: Iterable[Mapping[str, Any]], spaces: Any = None) -> list[Series]:
    """The lanes that show these samples, with a gap wherever a line has no value."""
    namer = ItemNamer()
    rows = [readings(sample, namer, spaces) for sample in samples]
    lanes: dict[str, dict[str, list[Any]]] = {}
    for index, row in enumerate(rows):
        for lane, lines in row.items():
            columns = lanes.setdefault(lane, {})
            for line, reading in lines.items():
                if line not in columns:
                    columns[line] = [None] * len(rows)
                columns[line][index] = reading
    return [_by_kind(lane, columns) for lane, columns in lanes.items()]


def looks_like_colour(lane: Series) -> Series | None:
    """A strip for three or four numbers that may be a colour, which a tuple does not say."""
    is_row = list(lane.data) in (["[0]", "[1]", "[2]"], ["[0]", "[1]", "[2]", "[3]"])
    if lane.kind != "lines" or not is_row or lane.name.lower().endswith(("rect", "box")):
        return None
    is_named_so = any(word in lane.name.lower() for word in ("color", "colour", "tint", "rgb"))
    if not (lane.is_stepped or is_named_so):
        return None
    channels = np.column_stack(list(lane.data.values()))
    full = 255.0 if lane.is_stepped or np.nanmax(channels) > 1.0 else 1.0
    if np.nanmin(channels) < 0 or np.nanmax(channels) > full:
        return None
    alpha = np.isfinite(channels[:, 0])  # For three channels: opaque, wherever there is a value.
    rgba = np.column_stack([channels / full, alpha])[:, :4]
    return Series(f"{lane.name} as colour", "strip", {"": np.nan_to_num(rgba)})


def _by_kind(name: str, columns: dict[str, list[Any]]) -> Series:
    present = [value for column in columns.values() for value in column if value is not None]
    kinds = set(map(type, present))

    def each(convert: Any, missing: Any) -> dict[str, Any]:
        return {
            line: [missing if value is None else convert(value) for value in column]
            for line, column in columns.items()
        }

    def arrays(convert: Any, missing: Any) -> dict[str, Any]:
        return {line: np.array(column, float) for line, column in each(convert, missing).items()}

    if kinds <= {int, float}:
        return Series(name, "lines", arrays(float, np.nan), kinds == {int})
    if kinds == {Rgba}:
        return Series(name, "strip", arrays(tuple, (0.0,) * 4))
    return Series(name, "bands", each(str, None))


def typed_text_as_length(lane: Series) -> Series:
    """Text that is typed out has too many states to name, so a chart shows its length."""
    columns = lane.data.values() if lane.kind == "bands" else ()
    texts = [*dict.fromkeys(text for column in columns for text in column if text is not None)]
    extensions = sum(later.startswith(earlier) for earlier, later in pairwise(texts))
    if len(texts) <= _MOST_STATES or extensions < len(texts) / 2:
        return lane
    lengths = {
        line: np.array([np.nan if text is None else len(text) for text in column], float)
        for line, column in lane.data.items()
    }
    return Series(f"len({lane.name})", "lines", lengths, True)
