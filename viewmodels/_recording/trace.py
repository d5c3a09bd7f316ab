"""`Trace`: what a recording saw."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from easing._shared.checks import show, suggest
from easing._shared.copies import are_same
from easing._shared.extras import notebook_png


class Trace(Mapping[str, tuple[Any, ...]]):
    """A read-only mapping from each field's name to its values, one for each of `times_ms`.

    >>> trace = Trace([0, 50], {"alpha": [0.0, 0.5]})
    >>> trace.times_ms, trace["alpha"], list(trace)
    ((0, 50), (0.0, 0.5), ['alpha'])
    """

    __slots__ = ("_columns", "_times")

    def __init__(self, times_ms: Sequence[float], columns: Mapping[str, Sequence[Any]]) -> None:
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
        return notebook_png("viewmodels.plot", self)

    def __repr__(self) -> str:
        end = self._times[-1] if self._times else 0
        return f"<Trace of {', '.join(self)}: {len(self._times)} samples over {end:g} ms>"
