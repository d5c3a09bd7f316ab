"""`record`: playing anything with `update`, and noting what it shows."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from easing._checks import function, positive, show
from easing._drawing.labels import title
from tweens import Metronome
from tweens._checks import non_negative
from tweens._objects.copies import frozen

from ..harness.fields import Observe
from ..harness.fit import require_update
from ..harness.player import Harness, Player, TimeUnit, Update, Updater
from ..harness.sampler import Sampler
from .trace import Trace, is_later

Calls = Mapping[Any, Callable[[], object]]  # With `float` keys, type checkers refuse int times.
Stop = tuple[float, list[Callable[[], object]]]  # When a sample is taken, and the calls before it.


def record(
    subject: object,
    duration_ms: float,
    *,
    fps: float = 60,
    script: Calls | None = None,
    fields: Iterable[str] | None = None,
    time_unit: TimeUnit | None = None,
    observe: Observe | None = None,
    max_delta_ms: float | None = None,
    update: Updater | None = None,
) -> Trace:
    """Play `subject` for `duration_ms` milliseconds, and sample it at 0 and after each frame.

    `script` maps a time in milliseconds to a function that is called then, just before that time's
    sample. A frame is split in two where a script time falls inside it. `fields` picks what to
    sample, by default every public attribute and property; nested ones have dotted names. A name
    that reaches through a list, as `"entries.value"` does, gives a dict with a value for each item.

    The other options are those of `check_view_model`, for a class of your own:

    - `time_unit="s"` says that `update` takes seconds. All other times stay in milliseconds.
    - `observe` adds fields, with a function of the subject for each name.
    - `max_delta_ms` cuts a longer frame into several updates.
    - `update(subject, dt, inputs)` is called in place of `subject.update(dt)`. A recording has no
      inputs, so that dict is empty.

    >>> from tweens import Timer
    >>> timer = Timer(200)
    >>> trace = record(timer, 200, fps=10, script={150: timer.restart})
    >>> trace.times_ms, trace["progress"]
    ((0.0, 100.0, 150.0, 200.0), (0.0, 0.5, 0.0, 0.25))
    """
    harness = Harness(
        lambda: subject,
        time_unit=time_unit,
        update=update,
        observe=observe,
        max_delta_ms=max_delta_ms,
    )
    require_update(harness, subject, "subject")
    stops = stops_of(duration_ms, fps, script)
    sampler = Sampler(subject, fields, harness.observe)
    samples = [still(sampler.read()) for _ in play_stops(Player(harness, {}), stops)]
    sampler.require_every_field()
    events = [(time_ms, _name(action)) for time_ms, actions in stops for action in actions]
    return trace_of([time_ms for time_ms, _ in stops], samples, events)


def play_stops(player: Player, stops: list[Stop]) -> Iterator[None]:
    """Update the subject to each stop in turn, make that stop's calls, and pause."""
    now = 0.0
    for time_ms, actions in stops:
        if time_ms > now:
            player.take(Update(time_ms - now))
        now = time_ms
        for action in actions:
            action()
        yield


def still(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Copies of these fields, which keep their values when the subject moves on."""
    return {name: frozen(value, of_objects=True) for name, value in fields.items()}


def trace_of(
    times_ms: list[float], samples: list[dict[str, Any]], events: list[tuple[float, str]]
) -> Trace:
    found = dict.fromkeys(name for sample in samples for name in sample)
    columns = {name: [sample.get(name) for sample in samples] for name in found}
    return Trace(times_ms, columns, events)


def _name(action: Callable[[], object]) -> str:
    if isinstance(action, partial):
        if action.func is setattr and len(action.args) == 3:
            return f"{action.args[1]} = {title(action.args[2])}"
        keywords = [f"{key}={title(value)}" for key, value in action.keywords.items()]
        return f"{title(action.func)}({', '.join([*map(title, action.args), *keywords])})"
    return title(action).removeprefix("<lambda>")


def frame_times(duration_ms: float, fps: float) -> list[float]:
    """0, the end of each whole frame, and the end."""
    beat = Metronome(1000.0 / fps)
    beat.update(duration_ms)
    frames = beat.count + (beat.progress > 0.0)
    return [index * 1000.0 / fps for index in range(frames)] + [duration_ms]


def stops_of(duration_ms: float, fps: float, script: Calls | None) -> list[Stop]:
    """The end of each frame and the time of each call, in order."""
    duration_ms, fps = non_negative("duration_ms", duration_ms), positive("fps", fps)
    calls = calls_in(script)
    for time_ms, _ in calls:
        if is_later(time_ms, duration_ms):
            raise ValueError(
                f"script has a time of {time_ms:g} ms, past the end; raise duration_ms"
            )
    frames: list[Stop] = [(time_ms, []) for time_ms in frame_times(duration_ms, fps)]
    stops: list[Stop] = []
    for time_ms, actions in sorted(frames + calls, key=lambda stop: stop[0]):
        if not stops or is_later(time_ms, stops[-1][0]):
            stops.append((time_ms, []))
        stops[-1][1].extend(actions)
    return stops


def calls_in(script: Calls | None) -> list[Stop]:
    """A stop for each call of a user's script, in order of time."""
    if not isinstance(script, Mapping | None):
        raise TypeError(f"script must be a dict from milliseconds to functions, not {show(script)}")
    calls: list[Stop] = [
        (
            non_negative("a time in script", when),
            [function(f"script[{when!r}]", call, "banner.show")],
        )
        for when, call in (script or {}).items()
    ]
    return sorted(calls, key=lambda stop: stop[0])
