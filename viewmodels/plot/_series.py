"""Sorting a column of sampled values by how it is best drawn."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from enum import Enum
from typing import Any, Literal, NamedTuple

import numpy as np

from easing._shared.arrays import Array
from easing._shared.checks import is_number
from easing._shared.figures import label
from tweens import RGB_UNIT, Space

_MOST_COMPONENTS = 12
_MOST_STATES = 12


class Series(NamedTuple):
    """`lines` holds an array for each component, `bands` a state for each sample, `strip` RGBA."""

    name: str
    kind: Literal["lines", "bands", "strip"]
    data: Any
    is_stepped: bool = False


def series(name: str, values: Sequence[Any]) -> Iterator[Series]:
    """The ways to draw one column. None stands for no value at that time."""
    present = [value for value in values if value is not None]
    if present and all(isinstance(value, Mapping) for value in present):
        for key in dict.fromkeys(key for value in present for key in value):
            yield from series(dotted(name, key), [value and value.get(key) for value in values])
    elif present and all(is_number(v) and not isinstance(v, Enum) for v in present):
        is_whole = all(isinstance(value, int | np.integer) for value in present)
        line = np.array([np.nan if value is None else float(value) for value in values])
        yield Series(name, "lines", {"": line}, is_whole)
    elif (found := _coordinates(present)) is not None:
        rows = np.full((len(values), found[0].shape[1]), np.nan)
        rows[[value is not None for value in values]] = found[0]
        yield from _vectors(name, rows, present, is_colour=found[1])
    elif _are_rows_of_values(present):
        for index in range(len(present[0])):
            yield from series(f"{name}[{index}]", [value and value[index] for value in values])
    else:
        states = [None if value is None else _state(value) for value in values]
        are_texts = all(isinstance(value, str) for value in present)
        if all(isinstance(v, Sized) for v in present) and (
            not are_texts or len(set(states)) > _MOST_STATES
        ):
            yield from series(
                f"len({name})", [value if value is None else len(value) for value in values]
            )
        else:
            yield Series(name, "bands", states)


def dotted(name: str, key: object) -> str:
    return f"{name}.{key}" if name else str(key)


def _state(value: object) -> str:
    return label(value.name if isinstance(value, Enum) else value, 24)


def _coordinates(present: list[Any]) -> tuple[Array, bool] | None:
    """A row of coordinates for each value and whether they are colours, if they have any."""
    if not present or isinstance(present[0], bool | np.bool_ | Enum):
        return None
    try:
        if isinstance(present[0], np.ndarray):
            return np.array(present, dtype=float).reshape(len(present), -1), False
        space = Space.of(present[0])
        return np.array([np.ravel(space.to_coords(v)) for v in present]), space.is_colour
    except (TypeError, ValueError):
        return None


def _are_rows_of_values(present: list[Any]) -> bool:
    """Whether each is a tuple of one length of vectors or colours, as `stagger` gives."""
    if not present or not all(type(v) is tuple and 0 < len(v) == len(present[0]) for v in present):
        return False
    return all(isinstance(v, Mapping) or _coordinates([v]) is not None for v in present[0])


def _vectors(name: str, rows: Array, present: list[Any], *, is_colour: bool) -> Iterator[Series]:
    size = rows.shape[1]
    if is_colour:
        channels = [
            (0.0,) * 4 if np.isnan(row[0]) else (*RGB_UNIT.from_coords(row), 1.0)[:4]
            for row in rows
        ]
        yield Series(name, "strip", np.array(channels))
        return
    is_whole = all(type(v) in (tuple, list) and all(type(x) is int for x in v) for v in present)
    # A tuple does not say that it is a colour. One that looks like it gets its numbers drawn too.
    is_named_so = any(word in name.lower() for word in ("color", "colour", "tint", "rgb"))
    top = 255.0 if is_whole or np.nanmax(rows, initial=0.0) > 1.0 else 1.0
    if (
        size in (3, 4)
        and (is_whole or is_named_so)
        and 0 <= np.nanmin(rows) <= np.nanmax(rows) <= top
    ):
        opaque = np.column_stack([rows / top, rows[:, 0] * 0.0 + 1.0])[:, :4]
        yield Series(f"{name} as colour".strip(), "strip", np.nan_to_num(opaque))
    if size > _MOST_COMPONENTS:
        summary = {"max": rows.max(axis=1), "mean": rows.mean(axis=1), "min": rows.min(axis=1)}
        yield Series(name, "lines", summary)
    else:
        names = getattr(present[0], "_fields", None) or [f"[{index}]" for index in range(size)]
        yield Series(name, "lines", dict(zip(names, rows.T, strict=True)), is_whole)
