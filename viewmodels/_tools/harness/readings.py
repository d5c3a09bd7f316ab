"""Breaking any value down into what a lane can show: numbers, states and colours."""

from collections.abc import Hashable, Iterator, Mapping, Sized
from enum import Enum
from typing import Any, NamedTuple

from easing._arrays import is_array
from easing._checks import is_number
from easing._drawing.labels import title
from tweens import RGB_UNIT, Space
from tweens._checks import is_flag

from .fields import MAX_DEPTH, fields_of, is_record, numbers_of, warn_too_deep
from .items import NAMING_FIELDS, ItemNamer, Items, is_list
from .pictures import is_surface, picture_name

_MOST_COMPONENTS = 12


class Rgba(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0


Reading = int | float | str | Rgba
Lanes = dict[str, dict[str, Reading]]  # By lane, then by line. A lone line is called "".

_Above = tuple[int, ...]  # The ids of what holds a value, to which it may point back.
_Found = Iterator[tuple[str, str, Reading]]


def readings(fields: Mapping[str, Any], namer: ItemNamer, spaces: Any = None) -> Lanes:
    """One sample as lanes. A vector has a line for each component, and a list one for each item.

    `spaces` is a motion's `space`, which knows a colour where its tuples alone would not tell.
    """
    lanes: Lanes = {}
    for lane, line, reading in _LaneReader(namer).fields("", "", fields, spaces, ()):
        lanes.setdefault(lane, {})[line] = reading
    return lanes


class _LaneReader(NamedTuple):
    """Each method yields a lane, a line and a reading for all that is within one kind of value."""

    namer: ItemNamer

    def fields(
        self, lane: str, line: str, of: Mapping[Any, Any], space: Any, above: _Above
    ) -> _Found:
        for key, value in of.items():
            own = space.get(key) if isinstance(space, Mapping) else space
            yield from self.value(f"{lane}.{key}" if lane else str(key), line, value, own, above)

    def value(self, lane: str, line: str, value: Any, space: Any, above: _Above) -> _Found:
        if value is None or id(value) in above:
            return
        if len(above) > MAX_DEPTH:
            warn_too_deep(lane)
            return
        above = (*above, id(value))
        if is_number(value) and not isinstance(value, Enum):
            yield lane, line, _plain(value)
        elif picture := picture_name(value):
            yield lane, line, str(picture)
            if is_surface(value):
                yield from self.fields(lane, line, fields_of(value), None, above)
        elif isinstance(value, Items):
            yield from self.items(lane, line, value, above)
        elif isinstance(value, Mapping):
            if value and all(
                is_record(v) and not isinstance(v, Mapping | tuple) for v in value.values()
            ):
                yield from self.items(lane, line, value, above)
            else:
                yield from self.fields(lane, line, value, space, above)
        elif (colour := _colour(value, space)) is not None:
            yield lane, line, colour
        elif (components := _components(value)) is not None:
            yield from ((lane, f"{line} {part}".strip(), x) for part, x in components.items())
        elif is_record(value):
            yield from self.fields(lane, line, fields_of(value), space, above)
        elif isinstance(value, Sized) and not isinstance(value, str | Enum):
            yield from self.collection(lane, line, value, space, above)
        elif is_flag(value):
            yield lane, line, str(bool(value))
        else:
            yield lane, line, value if type(value) is str else title(value, None)

    def collection(self, lane: str, line: str, value: Any, space: Any, above: _Above) -> _Found:
        """A lane each for a few vectors or colours, or else its length and its items."""
        parts = value if is_list(value) else ()
        if 0 < len(parts) <= _MOST_COMPONENTS and all(map(_is_one_value, parts)):
            for index, part in enumerate(parts):  # As `stagger` gives.
                yield from self.value(f"{lane}[{index}]", line, part, space, above)
            return
        yield f"len({lane})", line, len(value)
        if all(map(is_record, parts)):
            yield from self.items(lane, line, self.namer.named((lane, line), parts), above)

    def items(self, lane: str, line: str, items: Mapping[Hashable, Any], above: _Above) -> _Found:
        for name, item in items.items():
            own = f"{line} {title(name, None)}".strip()
            if is_record(item) and not isinstance(items, Items) and not is_surface(item):
                if id(item) not in above:
                    rest = {k: v for k, v in fields_of(item).items() if k not in NAMING_FIELDS}
                    yield from self.fields(lane, own, rest, None, (*above, id(item)))
            else:
                yield from self.value(lane, own, item, None, above)


def _plain(number: Any) -> int | float:
    return int(number) if hasattr(number, "__index__") else float(number)


def _is_one_value(value: Any) -> bool:
    """Whether it is a vector or a colour, and not an item with fields."""
    if isinstance(value, Mapping) or (is_record(value) and "item" in fields_of(value)):
        return False
    return _colour(value, None) is not None or _components(value) is not None


def _space_of(value: Any) -> Space[Any] | None:
    try:
        return Space.of(value)
    except (TypeError, ValueError):
        return None


def _colour(value: Any, space: Any) -> Rgba | None:
    if not isinstance(space, Space):
        is_hex = isinstance(value, str) and value.startswith("#")
        space = (
            _space_of(value) if is_hex or _is_foreign(value) or hasattr(value, "_fields") else None
        )
    if space is None or not space.is_colour:
        return None
    try:
        return Rgba(*RGB_UNIT.from_coords(space.to_coords(value)))
    except (TypeError, ValueError):
        return None


def _is_foreign(value: object) -> bool:
    """Whether it may be a renderer's value, which only its space can read."""
    return type(value).__module__ not in ("builtins", "numpy") and not isinstance(value, Enum | str)


def _components(value: Any) -> dict[str, int | float] | None:
    """The numbers of a row by name, or a summary of a long row. Anything else gives None."""
    numbers: Any = value if isinstance(value, tuple | list) else ()
    if is_array(value) or (_is_foreign(value) and not is_record(value) and not is_list(value)):
        numbers = numbers_of(value)
    if not numbers or not all(map(is_number, numbers)):
        return None
    if len(numbers) > _MOST_COMPONENTS:
        summary = {"max": max(numbers), "mean": sum(numbers) / len(numbers), "min": min(numbers)}
        return {name: float(number) for name, number in summary.items()}
    names = getattr(value, "_fields", ())
    if len(names) != len(numbers):
        names = [f"[{index}]" for index in range(len(numbers))]
    return dict(zip(names, map(_plain, numbers), strict=True))
