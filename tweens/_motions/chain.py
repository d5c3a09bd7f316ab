"""Motions and delays, one after another."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any, TypeVar

from .._core.time import since, slack
from .motion import AFTER, Motion

T = TypeVar("T")


class _Layout:
    """A chain, flattened. Each motion is on show from `shown_from`, and runs from `starts`."""

    __slots__ = ("cues", "motions", "shown_from", "starts", "totals")

    def __init__(self, chain: "Chain[Any]") -> None:
        self.motions: list[Motion[Any]] = []
        self.starts: list[float] = []
        self.shown_from: list[float] = []
        # For each cue, the motions that have it: (start, how often it came before, motion).
        self.cues: dict[str, list[tuple[float, float, Motion[Any]]]] = {}
        self.totals: dict[str, float] = {}

        waiting: list[tuple[Motion[Any] | float, float]] = [(chain, 0.0)]
        free_from = 0.0
        while waiting:
            part, start = waiting.pop()
            if isinstance(part, Chain):
                waiting.append((part._second, start + _length(part._first)))
                waiting.append((part._first, start))
            elif isinstance(part, Motion):
                self.motions.append(part)
                self.starts.append(start)
                self.shown_from.append(free_from)
                free_from = start + part.duration_ms
                for name, total in part._cue_totals().items():
                    before = self.totals.get(name, 0)
                    self.cues.setdefault(name, []).append((start, before, part))
                    self.totals[name] = before + total


class Chain(Motion[T]):
    """A motion or a delay, then a motion.

    Joining costs nothing. The tree of joins is flattened, without recursion, on first use.
    """

    __slots__ = ("_first", "_layout", "_second")

    def __init__(self, first: Motion[T] | float, second: Motion[T]) -> None:
        self._first, self._second = first, second
        self._layout: _Layout | None = None
        super().__init__(_length(first) + second.duration_ms, second._shape)

    def _flat(self) -> _Layout:
        if self._layout is None:
            self._layout = _Layout(self)
        return self._layout

    @property
    def space(self) -> Any:
        return self._flat().motions[0].space

    @property
    def delay_ms(self) -> float:
        return self._flat().starts[0]

    @property
    def intro_ms(self) -> float:
        return self._flat().starts[-1] + self._flat().motions[-1].intro_ms

    @property
    def period_ms(self) -> float:
        return self._flat().motions[-1].period_ms

    def _at(self, time_ms: float) -> Any:
        layout = self._layout or self._flat()
        if time_ms >= self._deadline:
            return layout.motions[-1]._at(AFTER)
        index = 0
        if time_ms >= 0.0 and len(layout.motions) > 1:
            index = bisect_right(layout.shown_from, time_ms + slack(time_ms)) - 1
        return layout.motions[index]._at(since(time_ms, layout.starts[index]))

    def _cue_totals(self) -> Mapping[str, float]:
        return self._flat().totals

    def _cues_until(self, name: str, time_ms: float) -> int:
        having = self._flat().cues.get(name, [])
        index = bisect_right(having, time_ms, key=lambda entry: entry[0]) - 1
        if index < 0:
            return 0
        start, before, motion = having[index]
        return int(before) + motion._cues_until(name, time_ms - start)

    def _pieces(self) -> list[tuple[float, Motion[Any]]]:
        """Each motion, with the delay before it."""
        flat = self._flat()
        delays = map(since, flat.starts, flat.shown_from)
        return list(zip(delays, flat.motions, strict=True))

    def __reduce__(self) -> tuple[Any, ...]:
        return _join, (self._pieces(),)  # The tree could be too deep for pickle.

    def __repr__(self) -> str:
        pieces = self._pieces()
        texts = [f"{part!r}.delayed({ms!r})" if ms else repr(part) for ms, part in pieces[:5]]
        texts += [f"... {len(pieces) - 5} more"] if len(pieces) > 5 else []
        return texts[0] + "".join(f".then({text})" for text in texts[1:])


def _length(part: Motion[Any] | float) -> float:
    return part.duration_ms if isinstance(part, Motion) else part


def _join(pieces: list[tuple[float, Motion[T]]]) -> Motion[T]:
    chain = Chain(*pieces[0])
    for piece in pieces[1:]:
        chain = Chain(chain, Chain(*piece))
    return chain
