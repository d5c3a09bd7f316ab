"""`Trace`: what a recording saw."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from itertools import pairwise
from typing import Any

from easing._checks import finite, show, suggest
from easing._drawing.display import notebook_png
from tweens._objects.equality import are_same

from ..harness.pictures import picture_name
from ..harness.snapshot import ABSENT, Reader, numbers_in

_PLOT = "viewmodels.plot"  # Named in text, so that a freezer does not follow it into matplotlib.


def is_later(time_ms: float, than_ms: float) -> bool:
    return time_ms > than_ms and not math.isclose(time_ms, than_ms, rel_tol=1e-14, abs_tol=1e-6)


class _PictureReader(Reader):
    """It reads pictures too, which the kit's checks leave out."""

    def _add_one(self, path: str, value: Any, above: tuple[int, ...]) -> None:
        if picture := picture_name(value):
            self.snapshot[path] = picture
        else:
            super()._add_one(path, value, above)


def change_sizes(values: Sequence[Any]) -> list[float]:
    """How much each of a field's values differs from the one before. For the first, that is 0."""
    sizes = [0.0] if values else []
    snapshots = (_PictureReader().add("", [("field", value)], ()) for value in values)
    for before, after in pairwise(snapshots):
        pairs = ((before.get(path, ABSENT), after.get(path, ABSENT)) for path in before | after)
        sizes.append(math.fsum(_change_size(a, b) for a, b in pairs))
    return sizes


def _change_size(a: Any, b: Any) -> float:
    xs, ys = numbers_in(a), numbers_in(b)
    if xs and len(xs) == len(ys) and all(abs(number) < 1e100 for number in (*xs, *ys)):
        return math.fsum(abs(x - y) for x, y in zip(xs, ys, strict=True))
    return 0.0 if are_same(a, b) else 1.0  # It is no number, or one that would swamp the sum.


class Trace(Mapping[str, tuple[Any, ...]]):
    """A read-only mapping from each field's name to its values, one for each of `times_ms`.

    >>> trace = Trace([0, 50], {"alpha": [0.0, 0.5]})
    >>> trace.times_ms, trace["alpha"], list(trace)
    ((0, 50), (0.0, 0.5), ['alpha'])
    """

    __slots__ = ("_columns", "_events", "_times")

    def __init__(
        self,
        times_ms: Sequence[float],
        columns: Mapping[str, Sequence[Any]],
        events: Iterable[tuple[float, str]] = (),
    ) -> None:
        self._events = tuple(events)
        self._times = tuple(times_ms)
        self._columns = {name: tuple(values) for name, values in columns.items()}
        for name, values in self._columns.items():
            if len(values) != len(self._times):
                raise ValueError(
                    f"columns[{name!r}] has {len(values)} values for {len(self._times)} times; "
                    "pass one value for each time"
                )

    @property
    def times_ms(self) -> tuple[float, ...]:
        """When each sample was taken, in milliseconds."""
        return self._times

    @property
    def events(self) -> tuple[tuple[float, str], ...]:
        """The milliseconds and the name of each call that the script made. A lambda has no name."""
        return self._events

    def at(self, time_ms: float) -> dict[str, Any]:
        """The fields at the last sample by `time_ms` milliseconds. Before the first, it is held.

        >>> Trace([0, 50], {"alpha": [0.0, 0.5]}).at(49)
        {'alpha': 0.0}
        """
        time_ms = finite("time_ms", time_ms)
        if not self._times:
            raise ValueError("this trace has no samples; use what record() returns")
        index = bisect_left(self._times, True, lo=1, key=lambda time: is_later(time, time_ms)) - 1
        return {name: values[index] for name, values in self._columns.items()}

    def weighted_sum(self, field: str) -> float:
        """A checksum of how a field moves: the sum of its changes, each weighted by its time.

        It differs if any move comes sooner or later, goes further or takes longer, so a test can
        hold a whole field to it. Each number within the field changes by its absolute difference,
        and anything else, such as a flag, a picture or an item that comes, by 1. The weight is
        `2 + sin(time_ms)`. One that rose steadily would let a move out and a move back cancel.

        >>> round(Trace([0, 11, 33], {"x": [0, 10, 8]}).weighted_sum("x"), 2)
        16.0
        """
        sizes = zip(self._times, change_sizes(self[field]), strict=True)
        return math.fsum((2.0 + math.sin(time_ms)) * size for time_ms, size in sizes)

    def animate(self, draw: Callable[[Any, dict[str, Any]], object], *, fps: float = 30) -> Any:
        """A matplotlib animation that plays this trace in real time. It needs the `plot` extra.

        `draw(ax, fields)` draws one frame on empty axes. The animation plays as a cell's last line
        or under `pyplot.show()`, and `save("x.gif")` writes a GIF that lasts as long as the trace.

        >>> trace = Trace([0, 50], {"x": [0.0, 0.5]})
        >>> film = trace.animate(lambda ax, fields: ax.plot(fields["x"], 0, "o"))
        """
        return import_module(_PLOT).TraceAnimation(self, draw, fps=fps)

    def __getitem__(self, field: str) -> tuple[Any, ...]:
        if field not in self._columns:
            raise KeyError(f"{show(field)} is not in this trace; {suggest(field, self._columns)}")
        return self._columns[field]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Trace):
            return NotImplemented
        return self._times == other._times and are_same(self._columns, other._columns)

    def _repr_png_(self) -> bytes | None:
        """Its chart, for a notebook. Without matplotlib, the notebook shows its repr."""
        return notebook_png(_PLOT, self)

    def __repr__(self) -> str:
        end = self._times[-1] if self._times else 0
        return (
            f"<Trace of {', '.join(self) or 'nothing'}: {len(self._times)} samples over {end:g} ms>"
        )
