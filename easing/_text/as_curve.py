"""The one door for whatever a user passes as a curve."""

from .._built import BuiltCurve
from .._catalogue import CURVES
from .._resolve import checked
from .._types import Curve, CurveLike
from .parse import parse

_NAMED = frozenset(map(id, CURVES.values()))


def as_curve(curve: CurveLike, name: str = "easing") -> Curve:
    """Whatever an `easing=` option takes, as a curve that takes arrays and never gives NaN.

    Use it for such an option of your own. Errors call the argument `name`.

    >>> as_curve("quad.out")(0.5)
    0.75
    """
    if id(curve) in _NAMED or isinstance(curve, BuiltCurve):
        return curve  # type: ignore[return-value]
    if isinstance(curve, str):
        try:
            return parse(curve)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
    return checked(name, curve)
