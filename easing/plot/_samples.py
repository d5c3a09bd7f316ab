"""A curve's name, and points that follow it closely: a jump gets one on either side."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .._catalogue import CURVES
from .._polyline import Point, sample
from .._resolve import Custom
from .._shared.checks import show
from .._shared.labels import label, title
from .._text.parse import parse
from .._types import Curve, CurveLike

Curves = CurveLike | Mapping[str, CurveLike]


class Sampled(NamedTuple):
    name: str
    curve: Curve
    points: list[Point]


def sample_all(curves: Iterable[Curves]) -> list[Sampled]:
    return [sample_curve(name, curve) for name, curve in with_names(curves)]


def with_names(things: Iterable[Any]) -> list[tuple[str, Any]]:
    """Each thing with its name: the key that a dict gives it, or else as it would be typed."""
    named: list[tuple[str, Any]] = []
    for entry in things:
        if isinstance(entry, Mapping):
            named += [(label(name, 60), thing) for name, thing in entry.items()]
        else:
            known = (name for name, curve in CURVES.items() if curve is entry)
            named.append((next(known, None) or title(entry, 60), entry))
    if not named:
        raise TypeError("there is no curve to draw; pass one or more, such as ease_out_quad")
    return named


def sample_curve(name: str, given: CurveLike) -> Sampled:
    if not callable(given) and not isinstance(given, str):
        raise TypeError(f"{show(given)} is not a curve; pass functions or text, each on its own")
    checked = Custom(parse(given) if isinstance(given, str) else given)

    def curve(t: float) -> float:
        try:
            return checked(t)
        except Exception as error:
            raise ValueError(f"the curve {name} fails at progress {t}: {error!r}") from error

    return Sampled(name, curve, sample(curve, 2e-4, grid=400))
