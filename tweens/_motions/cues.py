"""The moments that a timeline or a run of frames names."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping


class Cues:
    """For each name, the times at which it comes."""

    __slots__ = ("_all", "_times", "totals")

    def __init__(self, times: Mapping[str, Iterable[float]]) -> None:
        self._times = {name: sorted(found) for name, found in times.items()}
        self._all = sorted(ms for found in self._times.values() for ms in found)
        self.totals: dict[str, float] = {name: len(found) for name, found in self._times.items()}

    def until(self, name: str, time_ms: float) -> int:
        return bisect_right(self._times.get(name, ()), time_ms)

    def ms_to_next(self, time_ms: float, is_mirrored: bool) -> float:
        times = self._all
        index = bisect_left(times, time_ms) - 1 if is_mirrored else bisect_right(times, time_ms)
        return abs(times[index] - time_ms) if 0 <= index < len(times) else math.inf
