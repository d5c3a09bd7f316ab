"""A curve's name, and points that follow it closely: a jump gets one on either side."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .._catalogue import CURVES
from .._polyline import Point, sample
from .._resolve import Custom
from .._shared.checks import show
from .._shared.figures import label
from .._shared.recipes import name_of
from .._text.parse import parse
from .._types import Curve, CurveLike

Curves = CurveLike | Mapping[str, CurveLike]


class Sampled(NamedTuple):
    name: str
    curve: Curve
    points: list[Point]


def sample_all(curves: Iterable[Curves]) -> list[Sampled]:
    named: list[tuple[object, CurveLike]] = []
    for entry in curves:
        named += entry.items() if isinstance(entry, Mapping) else [(_name(entry), entry)]
    if not named:
        raise TypeError("there is no curve to draw; pass one or more, such as ease_out_quad")
    return [_sample(label(name), curve) for name, curve in named]


def _name(curve: CurveLike) -> str:
    if isinstance(curve, str):
        return curve
    return next((name for name, known in CURVES.items() if known is curve), None) or name_of(curve)


def _sample(name: str, given: CurveLike) -> Sampled:
    if not callable(given) and not isinstance(given, str):
        raise TypeError(f"{show(given)} is not a curve; pass functions or text, each on its own")
    checked = Custom(parse(given) if isinstance(given, str) else given)

    def curve(t: float) -> float:
        try:
            return checked(t)
        except Exception as error:
            raise ValueError(f"the curve {name} fails at progress {t}: {error!r}") from error

    return Sampled(name, curve, sample(curve, 2e-4, grid=400))
