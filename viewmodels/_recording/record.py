"""`record`: playing anything with `update`, and noting what it shows."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from easing._shared.checks import function, listed, non_negative, positive, show, suggest, updatable
from easing._shared.copies import frozen
from tweens import Metronome, Updatable

from .state import walk
from .trace import Trace

Script = Mapping[Any, Callable[[], object]]  # With `float`, a dict of int times would not check.

_MISSING = object()


def record(
    subject: Updatable,
    duration_ms: float,
    *,
    fps: float = 60,
    script: Script | None = None,
    fields: Iterable[str] | None = None,
) -> Trace:
    """Play `subject` for `duration_ms` milliseconds, and sample it at 0 and after each frame.

    `script` maps a time in milliseconds to a function that is called then, just before that time's
    sample. A frame is split in two where a script time falls inside it. `fields` picks what to
    sample, by default every public attribute and property; nested ones have dotted names.

    >>> from tweens import Timer
    >>> timer = Timer(200)
    >>> trace = record(timer, 200, fps=10, script={150: timer.restart})
    >>> trace.times_ms, trace["progress"]
    ((0.0, 100.0, 150.0, 200.0), (0.0, 0.5, 0.0, 0.25))
    """
    updatable("subject", subject)
    stops = _stops(non_negative("duration_ms", duration_ms), positive("fps", fps), script)
    names = None if fields is None else listed("fields", fields, "names, such as ['alpha']")
    if not _sample(subject, names):
        raise ValueError(f"{show(subject)} has no field to record; give it a public attribute")

    samples, now = [], 0.0
    for time_ms, actions in stops:
        if time_ms > now:
            subject.update(time_ms - now)
        now = time_ms
        for action in actions:
            action()
        samples.append(_sample(subject, names))
    found = dict.fromkeys(name for sample in samples for name in sample)
    columns = {name: [sample.get(name) for sample in samples] for name in found}
    return Trace([time_ms for time_ms, _ in stops], columns)


def frame_times(duration_ms: float, fps: float) -> list[float]:
    """0, the end of each whole frame, and the end."""
    beat = Metronome(1000.0 / fps)
    beat.update(duration_ms)
    frames = beat.count + (beat.progress > 0.0)
    return [index * 1000.0 / fps for index in range(frames)] + [duration_ms]


def _is_later(time_ms: float, than_ms: float) -> bool:
    return time_ms > than_ms and not math.isclose(time_ms, than_ms, rel_tol=1e-14, abs_tol=1e-6)


def _stops(
    duration_ms: float, fps: float, script: Script | None
) -> list[tuple[float, list[Callable[[], object]]]]:
    if not isinstance(script, Mapping | None):
        raise TypeError(f"script must be a dict from milliseconds to functions, not {show(script)}")
    events: list[tuple[float, Any]] = [(time, None) for time in frame_times(duration_ms, fps)]
    for when, action in (script or {}).items():
        time_ms = non_negative("a time in script", when)
        if _is_later(time_ms, duration_ms):
            raise ValueError(f"script has a time of {when} ms, past the end; raise duration_ms")
        events.append((time_ms, function(f"script[{when!r}]", action, "banner.show")))

    stops: list[tuple[float, list[Callable[[], object]]]] = []
    for time_ms, action in sorted(events, key=lambda event: event[0]):
        if not stops or _is_later(time_ms, stops[-1][0]):
            stops.append((time_ms, []))
        if action is not None:
            stops[-1][1].append(action)
    return stops


def _sample(subject: object, names: list[str] | None) -> dict[str, Any]:
    if names is None:
        return {name: frozen(value, of_objects=True) for name, value in walk(subject)}
    sample = {}
    for name in names:
        value = subject
        for part in str(name).split("."):
            value = getattr(value, part, _MISSING)
            if value is _MISSING or callable(value):
                mend = suggest(name, dict(walk(subject)))
                raise ValueError(f"fields has {show(name)}, an unknown field; {mend}")
        sample[name] = frozen(value, of_objects=True)
    return sample
