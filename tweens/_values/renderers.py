"""pygame's and Qt's points, sizes, rectangles and colours, known by name and never imported."""

from collections.abc import Callable
from typing import Any, NamedTuple

from easing._shared.checks import show

from .codec import Codec, mismatch
from .colour import from_oklab, from_oklab_255, to_oklab
from .coords import Coords, to_coords


class _Layout(NamedTuple):
    fields: tuple[str, ...]  # Attributes or getters, in the constructor's order.
    is_whole: bool = False


_POINT, _SIZE = ("x", "y"), ("width", "height")
_GEOMETRY = {
    "Rect": _Layout(_POINT + _SIZE, True),
    "FRect": _Layout(_POINT + _SIZE),
    "QPoint": _Layout(_POINT, True),
    "QPointF": _Layout(_POINT),
    "QSize": _Layout(_SIZE, True),
    "QSizeF": _Layout(_SIZE),
    "QRect": _Layout(_POINT + _SIZE, True),
    "QRectF": _Layout(_POINT + _SIZE),
    "QVector2D": _Layout(_POINT),
    "QVector3D": _Layout((*_POINT, "z")),
    "QVector4D": _Layout((*_POINT, "z", "w")),
}


class _RendererCodec(Codec):
    """One of a renderer's mutable types."""

    __slots__ = ("_kind",)

    def __init__(self, name: str, sample: Any) -> None:
        self._kind = type(sample)
        super().__init__(name, sample)

    def _read(self, name: str, value: Any) -> Coords:
        if not isinstance(value, self._kind):
            raise mismatch(name, value, f"a {self._kind.__name__}")
        return self._numbers(name, value)

    def _numbers(self, name: str, value: Any) -> Coords:
        raise NotImplementedError

    def keep(self, value: Any, coords: Coords) -> Any:
        return self.copy(value)

    def copy(self, kept: Any) -> Any:
        return self._kind(kept)


class _GeometryCodec(_RendererCodec):
    __slots__ = ("_layout",)

    def __init__(self, name: str, sample: Any, layout: _Layout) -> None:
        self._layout = layout
        super().__init__(name, sample)

    def _numbers(self, name: str, value: Any) -> Coords:
        found = (getattr(value, field) for field in self._layout.fields)
        coords = to_coords(name, [x() if callable(x) else x for x in found])
        if self._layout.fields[-2:] == _SIZE and min(coords[-2:]) < 0.0:
            raise ValueError(f"{name} is {show(value)}, whose size is negative; normalize it")
        return coords

    def decode(self, coords: Coords) -> Any:
        if self._layout.fields[-2:] == _SIZE:
            coords = (*coords[:-2], max(coords[-2], 0.0), max(coords[-1], 0.0))
        return self._kind(*(map(round, coords) if self._layout.is_whole else coords))

    def copy(self, kept: Any) -> Any:
        return self.decode(self._numbers("value", kept))


class _PygameColourCodec(_RendererCodec):
    __slots__ = ()

    is_colour = True

    def _numbers(self, name: str, value: Any) -> Coords:
        return to_oklab((value.r, value.g, value.b, value.a), 255.0)

    def decode(self, coords: Coords) -> Any:
        return self._kind(*from_oklab_255(coords))


class _QtColourCodec(_RendererCodec):
    __slots__ = ()

    is_colour = True

    def _numbers(self, name: str, value: Any) -> Coords:
        if not value.isValid():
            raise ValueError(f"{name} is an invalid QColor; pass a valid one")
        return to_oklab(value.toRgb().getRgbF(), 1.0)

    def decode(self, coords: Coords) -> Any:
        return self._kind(self._kind.fromRgbF(*from_oklab(coords)))


_COLOURS: dict[str, Callable[[str, Any], Codec]] = {
    "Color": _PygameColourCodec,
    "QColor": _QtColourCodec,
}


def renderer_codec(name: str, sample: Any) -> Codec | None:
    for kind in type(sample).__mro__:
        if kind.__module__.startswith(("pygame", "PySide", "PyQt")):
            if kind.__name__ in _GEOMETRY:
                return _GeometryCodec(name, sample, _GEOMETRY[kind.__name__])
            if kind.__name__ in _COLOURS:
                return _COLOURS[kind.__name__](name, sample)
    return None
