"""Dicts, dataclasses and sequences of values. Each field moves by a codec of its own."""

from collections.abc import Sequence
from typing import Any

from easing._checks import show

from .codec import NUMBER, Codec, Point
from .coords import Coords, Vec, are_equal, are_exact_floats, is_constant
from .forms import Form
from .geometry import Endpoints, Geometry
from .rows import plain_kind_for
from .shape import Shape

AS_FRAMES = "show such values in turn with Frames, as a track of a Timeline beside those that move"


class _FieldsGeometry(Geometry):
    __slots__ = ("_form", "_parts", "is_flat")

    def __init__(self, form: Form, parts: Sequence[Geometry]) -> None:
        self._form, self._parts = form, parts
        self.is_flat = all(part.is_flat for part in parts)

    def align(self, start: Vec, goal: Vec, velocity: Vec | None) -> Endpoints:
        rows = zip(self._parts, start, goal, velocity or [None] * len(start), strict=True)
        starts, goals, velocities = zip(*[part.align(*way) for part, *way in rows], strict=True)
        return Vec(starts), Vec(goals), velocity and Vec(velocities)

    def distance(self, gap: Vec) -> float:
        return max(part.distance(x) for part, x in zip(self._parts, gap, strict=True))

    def velocity_between(self, before: Vec, after: Vec, before_ms: float, after_ms: float) -> Vec:
        rows = zip(self._parts, before, after, strict=True)
        return Vec([part.velocity_between(a, b, before_ms, after_ms) for part, a, b in rows])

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
    """The codec of a value with fields. Its coordinates are a `Vec` of its fields' coordinates.

    A point keeps four things, in a plain tuple because a named one unpacks more slowly:

    - `points`: each field's point, or None if all the fields are plain numbers;
    - `plain_kind`: the result of `plain_kind_for`;
    - the fields as given, for `matches` to compare in one step;
    - the fields for `exact` to hand out.

    The last two are None if a field can change in place. They halve the cost of a pose at rest.
    """

    __slots__ = ("_are_numbers", "_form", "_parts")

    def __init__(self, form: Form, parts: Sequence[Codec[Any]]) -> None:
        self._form, self._parts = form, parts
        self._are_numbers = all(part is NUMBER for part in parts)
        size = (len(parts),) if form.family is tuple else ()
        keys = range(len(parts)) if size else form.names
        fields = {key: part.shape for key, part in zip(keys, parts, strict=True)}
        geometry = _FieldsGeometry(form, [part.geometry for part in parts])
        super().__init__(Shape(form.family, size, fields), geometry)

    def read(self, name: str, value: Any) -> Point[Vec]:
        form, parts = self._form, self._parts
        fields = tuple(form.split(name, value))
        plain_kind = plain_kind_for(value, form.kind) if form.family is tuple else None
        if self._are_numbers and are_exact_floats(fields, len(parts)):
            coords = Vec(map(float, fields))
            return coords, (None, plain_kind, fields, coords)
        points = []
        for part, place, field in zip(parts, form.places, fields):  # noqa: B905
            if type(field) is bool:
                raise flag_error(name + place, field)
            points.append(part.read(name + place, field))
        coords = Vec([point[0] for point in points])
        if not all(map(is_constant, fields)):
            return coords, (points, plain_kind, None, None)
        exact = [part.exact(point) for part, point in zip(parts, points)]  # noqa: B905
        return coords, (points, plain_kind, fields, exact if all(map(is_constant, exact)) else None)

    def exact(self, point: Point[Vec]) -> Any:
        points, plain_kind, _, fields = point[1]
        if fields is None:
            fields = [part.exact(kept) for part, kept in zip(self._parts, points)]  # noqa: B905
        form = self._form
        if form.kind is dict:
            return dict(zip(form.names, fields))  # noqa: B905
        return (plain_kind or form.build)(fields)

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        points, _, _, numbers = end[1]
        if points is None:
            # A sum is a plain finite float only if each of its terms is.
            if type(total := sum(coords)) is float and total - total == 0.0:
                return self._form.build(coords)
            points = [(x, x) for x in numbers]
        fields = []
        for part, x, origin, goal, kept in zip(self._parts, coords, start, end[0], points):  # noqa: B905
            if part is NUMBER and type(x) is float and x - x == 0.0:
                fields.append(kept[1] if x == goal else x)
            elif are_equal(origin, goal) and are_equal(x, goal):
                fields.append(part.exact(kept))
            else:
                fields.append(part.decode(x, origin, (goal, kept[1])))
        return self._form.build(fields)

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        points, plain_kind, given, _ = point[1]
        form, kind = self._form, type(value)
        if kind is not form.kind or plain_kind:
            return False
        try:
            # A plain dict of the right size, or a dataclass, needs none of `split`'s checks.
            is_alike = len(value) == len(self._parts) if kind is dict else kind is form.family
            get = form.get if is_alike else None
            fields = tuple(form.split("", value)) if get is None else get(value)
            if given is not None:
                return given == fields  # type: ignore[no-any-return]
        except (KeyError, ValueError):  # It has other fields, or an array where there was none.
            return False
        return all(part.matches(x, kept) for part, x, kept in zip(self._parts, fields, points))  # noqa: B905


def flag_error(name: str, flag: object) -> TypeError:
    return TypeError(
        f"{name} is {show(flag)}, a bool, which cannot move; pass float(flag), or {AS_FRAMES}"
    )
