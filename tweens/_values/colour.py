"""Colours, blended in Oklab with premultiplied alpha."""

import re
from collections.abc import Sequence
from typing import Any

from easing._checks import show

from .codec import Codec, OuterCodec, Point, mismatch
from .coords import Vec, along
from .oklab import from_oklab, from_oklab_255, to_oklab
from .shape import Shape


class Colour(OuterCodec[Vec]):
    """Three or four channels that run from 0 to `top`, which is 1 or 255."""

    __slots__ = ("_top", "plain_tuple")

    is_colour = True

    def __init__(self, inner: Codec[Any], top: float) -> None:
        super().__init__(inner)
        self._top, self.plain_tuple = top, inner.plain_tuple

    def read(self, name: str, value: Any) -> Point[Vec]:
        if self.shape.kind is tuple and isinstance(value, tuple) and not hasattr(value, "_fields"):
            value = tuple(value)  # Such as one of arcade's named colours.
        point = self._inner.read(name, value)
        try:
            return to_oklab(list(map(float, point[0])), self._top), point
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        convert = from_oklab if self._top == 1.0 else from_oklab_255
        if len(coords) == 3 or coords[3] >= max(min(start[3], end[0][3]), _CLEAR):
            return self._without_rounding_noise(convert(coords), end)
        # Alpha has overshot below that of the fainter end. Dividing by so small an alpha would turn
        # the overshoot into another hue, so start from that end's hue and add only a part of it.
        faint = start if _CLEAR <= start[3] < end[0][3] else end[0]
        if faint[3] < _CLEAR:
            return self.exact(end)
        hue, alpha = Vec(faint[:3]) * (1.0 / faint[3]), max(coords[3], 0.0)
        stray = Vec(coords[:3]) - hue * coords[3]
        channels = convert(along(hue, stray, alpha / faint[3] ** 2))
        return self._without_rounding_noise((*channels, min(alpha, 1.0) * self._top), end)

    def _without_rounding_noise(self, channels: Sequence[float], end: Point[Vec]) -> Any:
        """The colour, with the end's own channels where only the trip through Oklab moved them."""
        if self._top == 1.0:
            pairs = zip(channels, end[1][0], strict=True)
            # Dividing by a small alpha magnifies the rounding.
            near = 1e-11 + (1e-13 / max(channels[3], 1e-9) if len(channels) == 4 else 0.0)
            channels = [given if abs(x - given) < near else x for x, given in pairs]
        return self._rebuild(channels, end)


_CLEAR = 1e-12  # Below this alpha, premultiplied coordinates hold no hue.


class Hex(Codec[Vec]):
    __slots__ = ()

    is_colour = True

    def read(self, name: str, value: Any) -> Point[Vec]:
        digits = _digits(name, value)
        return to_oklab(bytes.fromhex(digits), 255.0), "#" + digits

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> str:
        return "#" + bytes(from_oklab_255(coords)).hex()

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        return type(value) is str and value == point[1]


HEX = Hex(Shape(str))


def _digits(name: str, value: object) -> str:
    """The six lower-case digits of a hex colour."""
    if not isinstance(value, str):
        raise mismatch(name, value, "a hex colour")
    match = re.fullmatch(r"\s*#([0-9a-f]+)\s*;?\s*", value.lower())
    digits = match[1] if match else ""
    if len(digits) in (4, 8):
        raise ValueError(
            f"{name} is {show(value)}, hex with alpha, which CSS and Qt order differently; "
            "pass (r, g, b, a) with space=RGB255"
        )
    if len(digits) not in (3, 6):
        raise ValueError(f"{name} is {show(value)}, not a hex colour; pass '#rgb' or '#rrggbb'")
    return digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)
