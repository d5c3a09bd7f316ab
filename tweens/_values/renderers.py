"""The renderers' types that the general rule for rows would get wrong. None is imported."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from easing._checks import show

from .big import LARGEST
from .codec import Codec, Point, mismatch
from .colour import Colour
from .coords import Vec, row
from .quaternion import Quaternion
from .rectangle import ArcadeBox, Rectangle
from .rows import Limits, Row, library
from .shape import Shape

_ALIASES = {"pyglm": "glm", **dict.fromkeys(("PySide2", "PySide6", "PyQt5", "PyQt6"), "qt")}
_POINT, _SIZE = ("x", "y"), ("width", "height")

# Past these, a type would raise, wrap round or turn to infinity.
_FLOAT64 = -LARGEST, LARGEST
_FLOAT32 = -3.4028234663852886e38, 3.4028234663852886e38
_INT32 = -(2**31), 2**31 - 1


class _QtColour(Codec[Vec]):
    """A point keeps the colour's model, such as HSV, and its channels, as PyQt's `copy` rounds."""

    __slots__ = ("_base", "_kind")

    def __init__(self, kind: type, base: type) -> None:
        super().__init__(Shape(base, (4,)))
        self._kind: Any = kind
        self._base: Any = base

    def read(self, name: str, value: Any) -> Point[Vec]:
        if not isinstance(value, self._base):
            raise mismatch(name, value, "a QColor")
        if not value.isValid():
            raise ValueError(f"{name} is an invalid QColor; pass a valid one")
        model = {1: "Rgb", 2: "Hsv", 3: "Cmyk", 4: "Hsl", 5: "Rgb"}[_value_of(value.spec())]
        return Vec(value.toRgb().getRgbF()), (model, getattr(value, f"get{model}F")())

    def exact(self, point: Point[Vec]) -> Any:
        model, channels = point[1]
        return self._kind(getattr(self._base, f"from{model}F")(*channels))

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        return self._kind(self._base.fromRgbF(*coords))

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        return isinstance(value, self._base) and value.isValid() and self.read("", value) == point


def _value_of(member: Any) -> int:
    return int(getattr(member, "value", member))  # Qt 5's enums are ints.


class _TextualColour(Codec[Vec]):
    """Its channels are ints to 255, its alpha runs to 1, and two more fields are not numbers."""

    __slots__ = ("_base", "_kind")

    def __init__(self, kind: type, base: type) -> None:
        super().__init__(Shape(base, (4,)))
        self._kind = kind
        self._base: Any = base

    def read(self, name: str, value: Any) -> Point[Vec]:
        if not isinstance(value, self._base):
            raise mismatch(name, value, "a Color")
        *channels, alpha = row(name, value[:4], value._fields)
        if not (0.0 <= min(channels) <= max(channels) <= 255.0 and 0.0 <= alpha <= 1.0):
            raise ValueError(f"{name} is {show(value)}, which is out of range; pass its `clamped`")
        return Vec((*(channel / 255.0 for channel in channels), alpha)), value

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        *channels, alpha = coords
        return self._kind(*(math.floor(255.0 * channel + 0.5) for channel in channels), alpha)

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        return type(value) is type(point[1]) and value == point[1]


class _PandaQuaternion(Row):
    """Not every subclass has a constructor that takes four numbers."""

    __slots__ = ()

    def _make(self, numbers: Iterable[float]) -> Any:
        made = self._kind()
        made.set(*numbers)
        return made


def renderer_codecs(sample: Any, is_whole: bool) -> Sequence[Codec[Any]]:
    """The codecs to try for a type in the table or a subclass. `is_whole` asks for rounding."""
    for base in type(sample).__mro__:
        if codecs := list(_look_up(base, sample, is_whole)):
            return codecs
    return ()


def _look_up(base: type, sample: Any, is_whole: bool) -> Iterator[Codec[Any]]:
    kind, name, source = type(sample), base.__name__, library(base)

    def make(
        codec: type[Row],
        limits: Limits,
        getters: tuple[str, ...] = (),
        *,
        size: int = 0,
        is_vector: bool = False,
    ) -> Row:
        """An int as the upper limit means ints. With `is_vector`, any vector is accepted later."""
        return codec(
            kind,
            size or len(getters or sample),
            is_whole=is_whole or type(limits[1]) is int,
            family=None if is_vector else base,
            getters=getters,
            limits=limits,
        )

    qt_limits = _FLOAT64 if name.endswith("F") else _INT32
    match _ALIASES.get(source, source), name:
        case "qt", "QPoint" | "QPointF":
            yield make(Row, qt_limits, _POINT)
        case "qt", "QVector2D" | "QVector3D" | "QVector4D":
            yield make(Row, _FLOAT32, ("x", "y", "z", "w")[: int(name[-2])])
        case "qt", "QSize" | "QSizeF":
            yield make(Row, (0, qt_limits[1]), _SIZE)
        case "qt", "QRect" | "QRectF":
            yield make(Rectangle, qt_limits, _POINT + _SIZE)
        case "qt", "QMargins" | "QMarginsF":
            yield make(Row, qt_limits, ("left", "top", "right", "bottom"))
        case "qt", "QColor":
            yield from (Colour(_QtColour(made_as, base), 1.0) for made_as in (kind, base))
        case "qt", "QQuaternion":
            yield Quaternion(make(Row, _FLOAT32, ("scalar", "x", "y", "z")))
        case ("pygame", "Rect") | ("textual", "Region"):
            yield make(Rectangle, _INT32)
        case "pygame", "FRect":
            yield make(Rectangle, _FLOAT32)
        case "arcade", "Rect" | "Box":
            yield make(ArcadeBox, _FLOAT64, size=len(sample) // 2)
        case "pygame" | "arcade", "Color":
            yield Colour(make(Row, (0, 255)), 255.0)
        case "textual", "Color":
            yield Colour(_TextualColour(kind, base), 1.0)
        case "textual", "Offset" | "Size" | "Spacing":
            is_signed = name == "Offset" or min(sample) < 0
            yield make(Row, _INT32 if is_signed else (0, _INT32[1]), is_vector=True)
        case "panda3d", "LQuaternionf" | "LQuaterniond":
            yield Quaternion(make(_PandaQuaternion, _FLOAT64))
        case "panda3d", _ if found := re.fullmatch(r"LVecBase\d([fi])", name):
            yield make(Row, _FLOAT32 if found[1] == "f" else _INT32, is_vector=True)
        case ("pyglet", "Quaternion") | ("glm", "quat" | "dquat"):
            yield Quaternion(make(Row, _FLOAT64))
        case "glm", _ if found := re.fullmatch(r"([diu]?)(\d*)(m?)vec\d", name):
            top = 2 ** int(found[2] or 32)
            ranges = {
                "": _FLOAT32,
                "d": _FLOAT64,
                "i": (-top // 2, top // 2 - 1),
                "u": (0, top - 1),
            }
            kind = type(+sample) if found[3] else kind  # A matrix's column is only a view.
            yield make(Row, ranges[found[1]], is_vector=True)
