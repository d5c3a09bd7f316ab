"""Finding a motion's highest and lowest values where they fall between its samples.

A loop from 0 to 360 is at 360 only just before it starts again, and a peak seldom comes at a round
time. A scale that was read from the samples alone would stop short of both.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ._series import Series

_HALVINGS = 28  # These narrow a step of 100 ms to less than a millionth of one.
_MOST_LANES = 40  # No picture gives a scale to more, and each search reads every lane.


def times_of_extremes(
    lanes: list[Series], times: list[float], lanes_at: Callable[[float], list[Series]]
) -> set[float]:
    """The times at which a lane of numbers goes beyond all that it reached at `times`."""
    lanes_at = cache(lanes_at)  # Lanes often peak together, and then share a search.
    found = set()
    for lane in lanes[:_MOST_LANES]:
        if lane.kind == "lines":
            found |= {_peak_time(lane, sign, times, lanes_at) for sign in (1.0, -1.0)}
    return found - set(times)


def _peak_time(
    lane: Series, sign: float, times: list[float], lanes_at: Callable[[float], list[Series]]
) -> float:
    """Close in on the highest value from the highest sample, or with a `sign` of -1, the lowest."""

    def height_at(time_ms: float) -> float:
        own = (one for one in lanes_at(time_ms) if (one.name, one.kind) == (lane.name, "lines"))
        return max((_heights(one, sign)[0] for one in own), default=-np.inf)

    heights = _heights(lane, sign)
    best_ms, best = times[int(heights.argmax())], heights.max()
    step_ms = times[1]
    for _ in range(_HALVINGS):
        step_ms /= 2.0
        for time_ms in (best_ms - step_ms, best_ms + step_ms):
            if 0.0 < time_ms < times[-1] and (height := height_at(time_ms)) > best:
                best_ms, best = time_ms, height
    return best_ms


def _heights(lane: Series, sign: float) -> Any:
    """For each sample, the highest of the lane's lines. A gap counts as lower than any."""
    lines = sign * np.array(list(lane.data.values()))
    return np.where(np.isnan(lines), -np.inf, lines).max(axis=0)
