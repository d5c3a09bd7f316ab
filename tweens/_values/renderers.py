"""The renderers' types that the general rule for rows would get wrong. None is imported."""

import math
import re
from collections.abc import Iterable
from typing import Any

from .codec import Codec, Point
from .colour import Colour
from .coords import Vec
from .quaternion import Quaternion
from .rows import Rectangle, Row, library

_QT = ("PySide2", "PySide6", "PyQt5", "PyQt6")
_POINT, _SIZE = ("x", "y"), ("width", "height")
_NOT_NEGATIVE = (0, math.inf)


class _QtColour(Row):
    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Vec]:
        if hasattr(value, "getRgbF") and not value.isValid():
            raise ValueError(f"{name} is an invalid QColor; pass a valid one")
        return super().read(name, value)

    def exact(self, point: Point[Vec]) -> Any:
        return self._keep(point[1], point[0])

    def _keep(self, value: Any, coords: Vec) -> Any:
        # This gives a plain QColor in the same model. PySide cannot copy from a subclass.
        return self._kind(value.convertTo(value.spec()))

    def _numbers(self, value: Any) -> Iterable[Any]:
        return tuple(value.toRgb().getRgbF())

    def _make(self, numbers: Iterable[float]) -> Any:
        family: Any = self._family
        return self._kind(family.fromRgbF(*numbers))


class _TextualColour(Row):
    """Its channels are ints to 255, its alpha runs to 1, and two more fields are not numbers."""

    __slots__ = ()

    def _keep(self, value: Any, coords: Vec) -> Any:
        return value

    def _numbers(self, value: Any) -> Iterable[Any]:
        return value.r / 255, value.g / 255, value.b / 255, value.a

    def _make(self, numbers: Iterable[float]) -> Any:
        *channels, alpha = numbers
        return self._kind(*(math.floor(255 * channel + 0.5) for channel in channels), alpha)


class _PandaQuaternion(Row):
    """Not every subclass has a constructor that takes four numbers."""

    __slots__ = ()

    def _make(self, numbers: Iterable[float]) -> Any:
        made = self._kind()
        made.set(*numbers)
        return made


class _ArcadeBox(Rectangle):
    """`Rect` and `Box` list both edges on each axis, then the sizes, then the centres."""

    __slots__ = ()

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        # The fields that are worked out from the others must not move by a rounding either.
        made, near = super().decode(coords, start, end), 1e-14 * max(map(abs, start + end[0]))
        return made._make(b if abs(a - b) <= near else a for a, b in zip(made, end[1], strict=True))

    def _keep(self, value: Any, coords: Vec) -> Any:
        return value

    def _numbers(self, value: Any) -> Iterable[Any]:
        axes = len(value) // 4
        return *value[: 2 * axes : 2], *value[2 * axes : 3 * axes]

    def _make(self, numbers: Iterable[float]) -> Any:
        flat = list(numbers)
        axes = list(zip(flat, flat[len(flat) // 2 :], strict=False))
        edges = [edge for low, size in axes for edge in (low, low + size)]
        return self._kind(*edges, *flat[len(axes) :], *(low + size / 2 for low, size in axes))


def renderer_codec(sample: Any, is_whole: bool) -> Codec[Any] | None:
    """The codec for a type in the table, or a subclass of one. `is_whole` asks for rounding."""
    for family in type(sample).__mro__:
        if codec := _look_up(family, sample, is_whole):
            return codec
    return None


def _look_up(family: type, sample: Any, is_whole: bool) -> Codec[Any] | None:
    def make(codec: type[Row], size: int, whole: bool = is_whole, **options: Any) -> Row:
        options.setdefault("family", family)
        return codec(type(sample), size, is_whole=whole, **options)

    def qt(codec: type[Row], getters: tuple[str, ...], **options: Any) -> Row:
        whole = is_whole or not name.endswith(("F", "D", "nion"))
        return make(codec, len(getters), whole, getters=getters, **options)

    name, source = family.__name__, library(family)
    match "qt" if source in _QT else source.replace("pyglm", "glm"), name:
        case "qt", "QPoint" | "QPointF":
            return qt(Row, _POINT)
        case "qt", "QVector2D" | "QVector3D" | "QVector4D":
            return qt(Row, ("x", "y", "z", "w")[: int(name[-2])])
        case "qt", "QSize" | "QSizeF":
            return qt(Row, _SIZE, limits=_NOT_NEGATIVE)
        case "qt", "QRect" | "QRectF":
            return qt(Rectangle, _POINT + _SIZE)
        case "qt", "QMargins" | "QMarginsF":
            return qt(Row, ("left", "top", "right", "bottom"))
        case "qt", "QColor":
            return Colour(make(_QtColour, 4, False), 1.0)
        case "qt", "QQuaternion":
            return Quaternion(qt(Row, ("scalar", "x", "y", "z")))
        case ("pygame", "Rect") | ("textual", "Region"):
            return make(Rectangle, 4, True)
        case "pygame", "FRect":
            return make(Rectangle, 4)
        case "arcade", "Rect" | "Box":
            return make(_ArcadeBox, len(sample) // 2)
        case "pygame" | "arcade", "Color":
            return Colour(make(Row, 4, True), 255.0)
        case "textual", "Color":
            return Colour(make(_TextualColour, 4, False), 1.0)
        case "textual", "Offset" | "Size" | "Spacing":
            limits = _NOT_NEGATIVE if name != "Offset" and min(sample) >= 0 else None
            return make(Row, len(sample), True, family=None, limits=limits)
        case "panda3d", "LQuaternionf" | "LQuaterniond":
            return Quaternion(make(_PandaQuaternion, 4))
        case ("pyglet", "Quaternion") | ("glm", "quat" | "dquat"):
            return Quaternion(make(Row, 4))
        case "glm", _ if found := re.fullmatch(r"(?:([iu])(\d*)|d?)m?vec\d", name):
            # Ints would wrap on overshoot. A matrix's column is a view, and moves as a vector.
            bits = int(found[2] or 32)
            low = -(2 ** (bits - 1)) if found[1] == "i" else 0
            limits = (low, low + 2**bits - 1) if found[1] else None
            kind = type(+sample) if "mvec" in name else type(sample)
            return Row(kind, len(sample), is_whole=is_whole or bool(limits), limits=limits)
    return None
