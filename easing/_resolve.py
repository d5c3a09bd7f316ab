"""Wrapping a user's function as a curve that checks its results. Pickles name this file."""

from collections.abc import Callable
from typing import Any

from ._built import BuiltCurve
from ._checks import finite, show
from ._recipes import name_of
from ._types import Curve


class Custom(BuiltCurve):
    """A user's function, made to take arrays, and to fail rather than spread a NaN."""

    __slots__ = ("_label", "function")

    _is_users = True

    def __init__(self, function: Curve) -> None:
        self.function = function
        self._label = name_of(function)

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Custom, (self.function,)

    def __repr__(self) -> str:
        return self._label

    def _scalar(self, t: float) -> float:
        eased = self.function(t)
        if type(eased) is float and eased - eased == 0.0:  # The quickest test that it is finite.
            return eased
        if getattr(eased, "shape", None) == ():  # What numpy.where and SciPy give for a number.
            eased = eased.item()  # type: ignore[attr-defined]
        name = f"the result of the easing {self._label} at {t!r}"
        return finite(name, int(eased) if isinstance(eased, bool) else eased)


def checked(name: str, curve: Any) -> Custom:
    """A user's function as a curve, once it has been seen to work. Errors call it `name`."""
    mend = "pass a function of progress such as ease_out_quad or steps(4), or text such as 'ease'"
    curve = getattr(curve, "valueForProgress", curve)  # A QEasingCurve.
    if not callable(curve):
        raise TypeError(f"{name} must be a curve, not {show(curve)}; {mend}")
    custom = Custom(curve)
    try:
        custom(0.5)  # A mistake such as `steps` for `steps(4)` fails here, not in a later frame.
    except TypeError as error:
        raise TypeError(f"{name} does not work as a curve ({error}); {mend}") from error
    return custom
