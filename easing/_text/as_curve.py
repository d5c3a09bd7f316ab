"""The one door for whatever a user passes as a curve."""

from .._built import BuiltCurve
from .._catalogue import CURVES
from .._resolve import checked
from .._types import Curve, CurveLike
from .parse import MAX_CACHED_LENGTH, is_notation, parse, read_cached

_NAMED = frozenset(map(id, CURVES.values()))


def as_curve(curve: CurveLike, name: str = "easing") -> Curve:
    """Whatever an `easing=` option takes, as a curve that takes arrays and never gives NaN.

    That is a function of progress, or anything that `parse` reads. Use it for such an option of
    your own. Errors call the argument `name`.

    >>> as_curve("quad.out")(0.5)
    0.75
    >>> as_curve([0.4, 0, 0.2, 1])
    cubic_bezier(0.4, 0.0, 0.2, 1.0)
    """
    try:
        if type(curve) is str and len(curve) <= MAX_CACHED_LENGTH:
            return read_cached(curve)
        if id(curve) in _NAMED or isinstance(curve, BuiltCurve):
            return curve  # type: ignore[return-value]
        if is_notation(curve):
            return parse(curve)  # type: ignore[arg-type]
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name}: {error}") from None
    return checked(name, curve)
