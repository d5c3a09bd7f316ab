"""The rule of reduced motion: numbers, vectors and poses land, while frames and fades play on."""

from typing import Any

from .._motions.chain import Chain, Delayed
from .._motions.motion import AFTER, BEFORE, Motion
from .._motions.repeat import Repeated, Reversed
from .._motions.timeline import Parallel, Timeline
from .._motions.wrapper import Mapped
from .._values.forms import form_of
from .._values.shape import Shape

_FADES = ("alpha", "opacity")


def is_fade(name: str) -> bool:
    """Whether a renderer's attribute is an opacity, as Qt's `windowOpacity` is."""
    return name.lower().endswith(_FADES)


def snapped(end: Any, now: Any, shape: Shape) -> Any:
    """What to show for a value that is at `now` and is going to `end`.

    That is `end`, except that frames, colours and opacities come from `now`, at any depth.
    """
    if shape.is_cut or shape.is_colour:
        return now
    if not (shape.fields or hasattr(end, "_fields")):
        return end
    form, other = form_of(end), form_of(now)
    if form is None or other is None or set(form.names) != set(other.names):
        return end
    shapes = shape.fields or {}
    keys = range(len(form.names)) if form.family is tuple else form.names
    ends, fields = form.split("", end), []
    for key, name, last, live in zip(keys, form.names, ends, form.split("", now), strict=True):
        inner = shapes.get(key, Shape(object))
        fields.append(live if name in _FADES else snapped(last, live, inner))
    has_all_landed = all(field is last for field, last in zip(fields, ends, strict=True))
    return end if has_all_landed else form.build(fields)


def with_fades(shown: Any, now: Any, shape: Shape) -> Any:
    """`shown`, with the colours and opacities of `now`."""
    return snapped(shown, now, shape.marked(is_cut=False))


def snapped_at(motion: Motion[Any], time_ms: float, end_ms: float = AFTER) -> Any:
    """What to show for a motion that is at `time_ms` and is going to `end_ms`.

    `then` and `map` can mix frames and movement in one field, which its shape marks as frames. So
    a motion that has frames is followed down to its pieces, where the two are still apart.
    """
    shape = motion._shape
    if not shape.has_cuts():
        return snapped(motion._at(end_ms), motion._at(time_ms), shape)
    match motion:
        case Timeline():
            return {
                name: track._at(time_ms) if name in _FADES else snapped_at(track, time_ms, end_ms)
                for name, track in motion.tracks.items()
            }
        case Parallel():
            return tuple(snapped_at(track, time_ms, end_ms) for track in motion._motions)
        case Mapped():
            shown = motion._function(snapped_at(motion._inner, time_ms, end_ms))
            return with_fades(shown, motion._at(time_ms), shape)
        case Delayed() | Reversed():
            times = motion._inner_time(time_ms), motion._inner_time(end_ms)
            return snapped_at(motion._inner, *times)
        case Repeated():
            (leg, within_ms), (last_leg, last_ms) = motion._leg_at(time_ms), motion._leg_at(end_ms)
            if leg is not last_leg:  # The legs of a yoyo mirror each other.
                last_ms = BEFORE if last_ms > 0.0 else AFTER
            return snapped_at(leg, within_ms, last_ms)
        case Chain():
            index, within_ms = motion._piece_at(time_ms)
            shown = snapped_at(motion._pieces[index], within_ms, AFTER if end_ms > 0.0 else BEFORE)
            every_track = motion._with_every_track(shown, index)
            return snapped(motion._at(end_ms), every_track, shape)
    return motion._at(time_ms)  # Nothing but frames.
