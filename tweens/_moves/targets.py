"""Reading a target as users write it, in the light of what the attribute holds."""

from contextlib import suppress
from functools import lru_cache, partial
from numbers import Real
from typing import Any

from easing._checks import show

from .._checks import is_flag
from .._drivers.snapping import is_fade
from .._values.choose import codec_for
from .._values.codec import Codec, Point
from .._values.coords import PLAIN
from .._values.named_spaces import RGB255, RGB_UNIT
from .._values.rows import Row, library, unbound
from .attributes import Getter, Setter

_COLOURS = ("color", "colour", "rgb", "rgba", "tint")
_INT = frozenset([int])
_OPAQUE = {"matplotlib": 1.0, "pygame": 255}  # What an alpha of None means in each library.


def held_value(get: Getter, thing: Any, name: str) -> Any:
    """What the attribute holds, if that is something to move from."""
    held = get(thing, name)
    if held is not None:
        return held
    for source in map(library, type(thing).__mro__):
        if source in _OPAQUE and is_fade(name):
            return _OPAQUE[source]
    raise TypeError(f"{name} is None on {show(thing)}; give it a value to move from")


def codec_of(name: str, held: Any, space: Any) -> Codec[Any]:
    """`codec_for`, but colours in plain rows share their codecs, which are slow to choose."""
    if (space is RGB255 or space is RGB_UNIT) and is_plain_row(held) and len(held) in (3, 4):
        return _colour_codec(unbound(type(held)), len(held), space)
    return codec_for(f"the present {name}", held, space)


@lru_cache
def _colour_codec(kind: type, size: int, space: Any) -> Codec[Any]:
    return codec_for("a colour", kind([0] * size), space)


def read_target(codec: Codec[Any], name: str, held: Any, target: Any) -> Point[Any]:
    """Check a target. A tuple or text may stand for a renderer's class, as for a `QPoint`."""
    if is_flag(held) or is_flag(target):
        raise TypeError(f"{name} is a bool, which cannot move; assign it in a step of run()")
    with suppress(TypeError, ValueError, OverflowError):  # Then the codec refuses it as it is.
        target = _in_its_class(codec, target)
    try:
        return codec.read(name, target)
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"{name} cannot move from {show(held)}: {error}") from None


def _in_its_class(codec: Codec[Any], target: Any) -> Any:
    kind = codec.shape.kind
    if kind is None or kind in (float, str, tuple, dict):
        return target
    if type(target) is str and codec.is_colour:
        return kind(target)
    # Given floats for ints, PyQt raises. PySide truncates, and would make (1.0, 0.5, 0.0) black.
    if type(target) not in (tuple, list) or (codec.is_colour and not is_whole(target[:3])):
        return target
    return kind(*(rounded(target) if isinstance(codec, Row) and codec._is_whole else target))


def is_whole(value: Any) -> bool:
    """Whether this is an int, or a tuple or list of them."""
    if isinstance(value, tuple | list):
        return _INT.issuperset(map(type, value))
    return type(value) is int


def is_plain_row(value: Any) -> bool:
    """Whether this is a tuple or a list of ints and floats, as Kivy's lists also are."""
    return unbound(type(value)) in (tuple, list) and PLAIN.issuperset(map(type, value))


def rounded(value: Any) -> Any:
    """A number, or a plain tuple or list of them, as ints. Anything else is left as it is."""
    if type(value) is tuple or type(value) is list:
        return type(value)(map(rounded, value))
    return round(value) if type(value) is float else value


# Colours that are plain rows of numbers.


def are_channels(value: Any) -> bool:
    if is_plain_row(value):
        return len(value) in (3, 4)
    if isinstance(value, str | dict) or getattr(value, "ndim", 1) != 1:
        return False
    has_size = hasattr(value, "__len__") and len(value) in (3, 4)
    return has_size and all(isinstance(channel, Real) for channel in value)


def colour_space(name: str, held: Any, target: Any) -> Any:
    """The space of a row that is named as a colour, by the size of its channels, or None."""
    if not name.lower().endswith(_COLOURS):
        return None
    if not is_plain_row(held) and codec_for(name, held).is_colour:
        return None
    low, high = min(*held, *target), max(*held, *target)
    if low < 0 or high > 255:
        return None
    if high <= 1:
        return RGB_UNIT
    # A light of Panda3D's may be brighter than 1, and then it moves as a vector.
    are_bytes = isinstance(held, tuple | list) and all(channel % 1 == 0 for channel in held)
    return RGB255 if are_bytes else None


def without_alpha(get: Getter, set_value: Setter) -> tuple[Getter, Setter]:
    """Accessors for three channels of four. The alpha may have a name and a move of its own."""
    return partial(_get_rgb, get), partial(_set_rgb, get, set_value)


def _get_rgb(get: Getter, thing: Any, name: str) -> Any:
    return tuple(get(thing, name))[:3]


def _set_rgb(get: Getter, set_value: Setter, thing: Any, name: str, rgb: Any) -> None:
    held = get(thing, name)
    kind, channels = unbound(type(held)), (*rgb, held[3])
    set_value(thing, name, kind(channels) if kind in (tuple, list) else kind(*channels))
