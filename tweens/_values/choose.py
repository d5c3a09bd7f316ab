"""Choosing the codec for a first value."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache, partial
from numbers import Real
from typing import Any

from easing._arrays import is_array, numpy
from easing._checks import show, suggest

from .._checks import is_flag
from .arrays import NumberArray
from .codec import NUMBER, Codec, CodecChooser, Number
from .colour import HEX
from .coords import PLAIN, Vec
from .forms import Form, form_of
from .renderers import renderer_codecs
from .rows import Row, is_vector
from .shape import Shape
from .structure import AS_FRAMES, Structure, flag_error


def codec_for(name: str, sample: Any, space: Any = None) -> Codec[Any]:
    """The codec for values like `sample`, which errors call `name`."""
    if space is None:
        kind: type = type(sample)
        if kind is float or kind is int:
            return NUMBER
        if kind is tuple and len(sample) == 2 and type(sample[0]) is float is type(sample[1]):
            return _POINT
        if (kind is tuple or kind is list) and sample and PLAIN.issuperset(map(type, sample)):
            return _plain_row(kind, len(sample))
        return leaf_codec(name, sample) or structure_codec(name, sample, None)
    if isinstance(space, CodecChooser):
        return space._codec(name, sample)
    if not isinstance(space, Mapping):
        raise TypeError(
            f"space must be a Space, not {show(space)}, for {name}; "
            "pass one such as RGB255, or a dict of them by field"
        )
    if form_of(sample) is None:
        raise TypeError(f"space is a dict, but {name} is {show(sample)}, which has no fields")
    return structure_codec(name, sample, space)


@lru_cache(maxsize=32)
def _plain_row(kind: type, size: int) -> Row:
    return Row(kind, size, takes_list=True)


_POINT = _plain_row(tuple, 2)


def vector_codec(name: str, sample: Any) -> Codec[Any]:
    """The codec for a motion that only makes sense for numbers and vectors."""
    codec = codec_for(name, sample)
    if codec.is_colour or not codec.geometry.is_flat or codec.shape.fields:
        what = "the colour " if codec.is_colour else ""
        raise TypeError(f"{name} is {what}{show(sample)}; pass a number or a vector")
    return codec


def leaf_codec(name: str, sample: Any, *, is_whole: bool = False) -> Codec[Any] | None:
    """A new codec for a value that is one field, or None. `is_whole` asks for rounding."""
    kind: type = type(sample)
    if isinstance(sample, str):
        return HEX if sample.lstrip().startswith("#") else None
    if is_array(sample):
        if kind is not numpy().ndarray or sample.dtype.kind not in "biuf":
            return None
        if sample.ndim:
            return NumberArray(sample.shape, is_whole)
    if is_array(sample) or isinstance(sample, Real):
        return Number(True) if is_whole else NUMBER
    codecs = renderer_codecs(sample, is_whole) or _rows(sample, is_whole)
    return next((codec for codec in codecs if _rebuilds(codec, name, sample)), None)


def _rows(sample: Any, is_whole: bool) -> Iterator[Row]:
    """The codecs to try for any row of numbers, built as `kind(*numbers)` or `kind(numbers)`."""
    kind: type = type(sample)
    if not is_vector(kind) or hasattr(kind, "__dataclass_fields__"):
        return
    try:
        numbers = list(sample)
    except (TypeError, LookupError):
        return
    if not numbers or any(type(x) is bool or not isinstance(x, Real) for x in numbers):
        return
    may_hold_ints = all(type(x) is int for x in numbers)
    is_list = kind is tuple or issubclass(kind, list)
    for takes_list in (is_list, not is_list):
        row = partial(Row, kind, len(numbers), takes_list=takes_list)
        yield row(is_whole=is_whole or (may_hold_ints and not _holds_halves(row())))


def _holds_halves(codec: Row) -> bool:
    """Whether a type that was given with ints can hold fractions too."""
    halves = Vec([0.5] * codec.shape.size[0])
    try:
        return bool(codec.decode(halves, halves, (halves, None))[0] == 0.5)
    except (TypeError, ValueError, LookupError):
        return False


def _rebuilds(codec: Codec[Any], name: str, sample: Any) -> bool:
    """Whether the codec can build `sample` again. Some constructors take other arguments."""
    try:
        point = codec.read(name, sample)
    except (TypeError, AttributeError):
        return False
    try:
        made = codec.read(name, codec.decode(point[0], point[0], point))[0]
        codec.exact(point)
    except (TypeError, ValueError, AttributeError):
        return False
    return not isinstance(codec, Row) or all(abs(x) <= 1.0 for x in made - point[0])


def structure_codec(name: str, sample: Any, space: Any) -> Codec[Any]:
    """The codec that gives each field `space`, or the one that a dict of spaces has for it."""
    form = form_of(sample)
    if form is None:
        raise _unknown(name, sample)
    if not form.names:
        raise TypeError(
            f"{name} is an empty {type(sample).__name__}, with nothing to move; give it every "
            "field from the start, leave it out, or say how it moves with space="
        )
    if name.count("[") + name.count(".") > _DEEPEST:
        raise ValueError(
            f"{name[:40]}... is nested over {_DEEPEST} deep, or holds itself; pass a flatter value"
        )
    parts = []
    fields = zip(form.places, form.split(name, sample), _spaces(name, form, space), strict=True)
    for place, field, own in fields:
        if is_flag(field):
            raise flag_error(name + place, field)
        parts.append(codec_for(name + place, field, own))
    codec = Structure(form, parts)
    point = codec.read(name, sample)
    try:
        codec.exact(point)
    except TypeError as error:
        raise TypeError(
            f"{name} is a {type(sample).__name__}, whose constructor does not take its fields "
            f"({error}); say how it moves with space=Space(to_coords, from_coords)"
        ) from error
    return codec


_DEEPEST = 100


def _spaces(name: str, form: Form, space: Any) -> list[Any]:
    is_numbered = form.family is tuple and not hasattr(form.kind, "_fields")
    if not isinstance(space, Mapping) or (is_numbered and not PLAIN.issuperset(map(type, space))):
        return [space] * len(form.names)  # Each item of a list takes the same spaces by name.
    known: dict[Hashable, int] = {key: index for index, key in enumerate(form.names)}
    if form.family is tuple:
        known |= {index: index for index in range(len(form.names))}
    spaces = [None] * len(form.names)
    for key, own in space.items():
        if key not in known:
            raise ValueError(
                f"space has {show(key)}, which is no field of {name}; {suggest(key, form.names)}"
            )
        spaces[known[key]] = own
    return spaces


def _unknown(name: str, sample: Any) -> TypeError:
    if isinstance(sample, str):
        return TypeError(
            f"{name} is the text {show(sample)} (a str), which cannot move; {AS_FRAMES}. "
            "If it is a colour: renderers disagree on colour names, so pass hex such as '#ff8800', "
            "or (r, g, b) with space=RGB255"
        )
    return TypeError(
        f"{name} is {show(sample)}, and a {type(sample).__name__} has no known way to move; pass a "
        "number, a vector, a colour, or a dict or dataclass of those, say how with "
        f"space=Space(to_coords, from_coords), or {AS_FRAMES}"
    )


def sampled_shape(value: Any) -> Shape:
    """The shape of a value that a user's function gave, whether it can move or not."""
    try:
        shape = codec_for("value", value).shape
    except (TypeError, ValueError):
        form = form_of(value)
        if form is None or form.family is not dict:
            return Shape(object, is_sampled=True)
        shape = Shape(dict, fields={key: sampled_shape(value[key]) for key in form.names})
    return shape.marked(is_sampled=True)
