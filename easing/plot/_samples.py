"""Naming what is to be drawn, and following a curve or an approach closely with points."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from .._catalogue import CURVES
from .._checks import is_number, show
from .._drawing.figures import APPROACH_DISTANCE
from .._drawing.labels import curve_title, label
from .._polyline import Point, sample
from .._resolve import Custom
from .._text.parse import is_notation, parse
from .._types import Curve


class NamedThing(NamedTuple):
    name: str
    thing: Any
    is_users_name: bool = False


class SampledCurve(NamedTuple):
    name: str
    curve: Curve
    points: list[Point]  # A jump gets a point on either side.
    duration_ms: float | None  # An approach has one, and so has a spring's curve.


def with_names(things: Iterable[Any]) -> list[NamedThing]:
    """Each thing with its name: the key that a dict gives it, or else as it would be typed."""
    named = list(_named(things))
    if not named:
        raise TypeError("there is no curve to draw; pass one or more, such as ease_out_quad")
    for name, thing, _ in named:
        if isinstance(thing, type):
            raise TypeError(f"{label(name)} is a class; pass an instance of it")
    return named


def _named(things: Iterable[Any]) -> Iterator[NamedThing]:
    for entry in things:
        if isinstance(entry, Mapping):
            yield from (NamedThing(label(key, None), entry[key], True) for key in entry)
        elif isinstance(entry, list | tuple) and not any(map(is_number, entry)):
            yield from _named(entry)  # Numbers would be a Bézier's.
        else:
            curve = parse(entry) if isinstance(entry, str) else entry
            yield NamedThing(curve_title(entry, curve, CURVES), entry)


def is_motion(thing: object) -> bool:
    """Motions and approaches belong to a package above this one, so their members tell them."""
    return hasattr(thing, "at") and hasattr(thing, "duration_ms")


def duration_of(thing: Any) -> float | None:
    """The milliseconds that an approach's move takes, or a spring's curve. Others have none."""
    timed = thing.move(0.0, APPROACH_DISTANCE) if hasattr(thing, "move") else thing
    return getattr(timed, "duration_ms", None)


def sample_curve(name: str, given: Any) -> SampledCurve:
    """Follow whatever an `easing=` option takes, or an approach."""
    checked: Curve
    given = getattr(given, "valueForProgress", given)  # A QEasingCurve.
    if hasattr(given, "move"):
        checked = _progress_of(given.move(0.0, APPROACH_DISTANCE))
    elif callable(given):
        checked = Custom(given)
    elif is_notation(given):
        checked = parse(given)
    else:
        raise TypeError(
            f"{show(given)} is not a curve, an approach or a motion; "
            "pass one such as 'ease-out', Spring() or Ramp(0, 1, 200)"
        )

    def curve(t: float) -> float:
        try:
            return checked(t)
        except Exception as error:
            message = f"the curve {label(name)} fails at progress {t}: {error!r}"
            raise ValueError(message) from error

    return SampledCurve(name, curve, sample(curve, 2e-4, grid=400), duration_of(given))


def _progress_of(move: Any) -> Curve:
    """The curve that an approach's move follows. One that takes no time is a jump after 0."""
    return lambda t: move.at(t * move.duration_ms) / APPROACH_DISTANCE if t > 0.0 else 0.0
