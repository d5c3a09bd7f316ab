"""Dicts, dataclasses and sequences of values. Each field moves by a codec of its own."""

from collections.abc import Sequence
from typing import Any

from easing._shared.checks import show

from .codec import NUMBER, Codec, Point
from .coords import Coords, Vec, are_equal
from .forms import Form
from .geometry import Geometry, Way
from .rows import plain_kind_for
from .shape import Shape


class _Fields(Geometry):
    __slots__ = ("_form", "_parts", "is_flat")

    def __init__(self, form: Form, parts: Sequence[Geometry]) -> None:
        self._form, self._parts = form, parts
        self.is_flat = all(part.is_flat for part in parts)

    def align(self, start: Vec, goal: Vec, velocity: Vec | None) -> Way:
        rows = zip(self._parts, start, goal, velocity or [None] * len(start), strict=True)
        starts, goals, velocities = zip(*[part.align(*way) for part, *way in rows], strict=True)
        return Vec(starts), Vec(goals), velocity and Vec(velocities)

    def distance(self, gap: Vec) -> float:
        return max(part.distance(x) for part, x in zip(self._parts, gap, strict=True))

    def velocity_out(self, coords: Vec, velocity: Vec) -> Any:
        rows = zip(self._parts, coords, velocity, strict=True)
        fields = tuple([part.velocity_out(at, speed) for part, at, speed in rows])
        form = self._form
        return fields if form.family is tuple else dict(zip(form.names, fields, strict=True))

    def velocity_in(self, name: str, given: Any, coords: Vec) -> Coords:
        form = self._form
        if form.family is not tuple and type(given) is not form.kind:
            form = Form(dict, form.names)
        rows = zip(self._parts, form.places, form.split(name, given), coords, strict=True)
        return Vec([part.velocity_in(name + place, x, at) for part, place, x, at in rows])


class Structure(Codec[Vec]):
    """What it keeps of a value is its fields' points, and the sequence type that can equal it."""

    __slots__ = ("_form", "_parts")

    def __init__(self, form: Form, parts: Sequence[Codec[Any]]) -> None:
        self._form, self._parts = form, parts
        size = (len(parts),) if form.family is tuple else ()
        keys = range(len(parts)) if size else form.names
        fields = {key: part.shape for key, part in zip(keys, parts, strict=True)}
        geometry = _Fields(form, [part.geometry for part in parts])
        super().__init__(Shape(form.family, size, fields), geometry)

    def read(self, name: str, value: Any) -> Point[Vec]:
        form, points = self._form, []
        for part, place, field in zip(self._parts, form.places, form.split(name, value)):  # noqa: B905
            if type(field) is bool:
                raise flag_error(name + place, field)
            points.append(part.read(name + place, field))
        return Vec([point[0] for point in points]), (points, plain_kind_for(value, form.kind))

    def exact(self, point: Point[Vec]) -> Any:
        points, build = point[1]
        rows = zip(self._parts, points)  # noqa: B905
        return (build or self._form.build)(
            [kept[1] if part is NUMBER else part.exact(kept) for part, kept in rows]
        )

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        fields = []
        for part, x, origin, goal, kept in zip(self._parts, coords, start, end[0], end[1][0]):  # noqa: B905
            if part is NUMBER and type(x) is float and x - x == 0.0:
                fields.append(kept[1] if x == goal else x)
            elif are_equal(origin, goal) and are_equal(x, goal):
                fields.append(part.exact(kept))
            else:
                fields.append(part.decode(x, origin, (goal, kept[1])))
        return self._form.build(fields)

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        points, build = point[1]
        if type(value) is not self._form.kind or build:
            return False
        try:
            fields = self._form.split("", value)
        except ValueError:
            return False
        for part, field, kept in zip(self._parts, fields, points):  # noqa: B905
            if part is NUMBER and (type(field) is float or type(field) is int):
                if field != kept[0]:
                    return False
            elif not part.matches(field, kept):
                return False
        return True


def flag_error(name: str, flag: object) -> TypeError:
    return TypeError(f"{name} is {show(flag)}, a bool, which cannot move; pass float(flag) instead")
