"""Following a subject through waits that suit either unit of time, and naming what moves."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from ._laws.overshoot import timer_rate
from ._paths import field_of
from ._player import Player
from ._snapshot import Length, Snapshot, numbers_in
from ._steps import ZERO, Update, split_tail
from ._trial import ABSENT, Trial, are_close

QUICK_MS = 10.0  # Ten seconds, to a subject that takes seconds.
_LAST_MS = 20_000.0


def _waits() -> Iterator[float]:
    """They read well in either unit: frames up to 10, then growing waits, then uneven ones."""
    wait, total = 0.002, 0.0
    while total < _LAST_MS:
        yield wait
        total += wait
        wait = min(wait * 1.2, 0.0331) if total < QUICK_MS else wait * 1.2
    yield from (math.exp(12 * (n * 0.618034 % 1) - 5) for n in range(30))


_WAITS = list(_waits())
_TIMES = list(accumulate(_WAITS))

# A path's value after each wait. Whatever the first changes, it changes at once and not with time.
Series = tuple[str, list[Any]]


class Move(NamedTuple):
    """A change in an update that had no event to react to."""

    before: Any
    after: Any
    ms: float


Moves = dict[str, list[Move]]  # By field.


def probe(trials: list[Trial], read: Callable[[Player], Snapshot], pace: float = 1) -> list[Series]:
    """What moves after the last event of each script, in waits that are `pace` times the usual."""
    found = []
    for trial in trials:
        steps, _ = split_tail(trial.script.steps)
        seen: list[Snapshot] = []
        with suppress(Exception):  # The search reports a crash, with a replay.
            player = trial.player([*steps, ZERO, ZERO])
            for wait in _WAITS:
                seen.append(read(player.play([Update(wait * pace)])))
        for path in dict.fromkeys(path for snapshot in seen for path in snapshot):
            values = [snapshot.get(path, ABSENT) for snapshot in seen]
            if not all(are_close(value, values[0]) for value in values):
                found.append((path, values))
    return found


def rest_times(moving: list[Series]) -> list[float]:
    """For each field that comes to rest, the longest that it takes, in milliseconds."""
    times: dict[str, float] = {}
    for path, values in moving:
        values = _until_blown_up(values)
        numbers = [x for value in values for x in numbers_in(value) if x - x == 0]
        near = max(1e-6, 0.01 * (max(numbers, default=0) - min(numbers, default=0)))
        away = [n for n, value in enumerate(values) if not are_close(value, values[-1], near)]
        # It has come to rest if it then stayed put for a good number of updates.
        if away and away[-1] < len(values) - 32:
            times[field_of(path)] = max(times.get(field_of(path), 0.0), _TIMES[away[-1] + 1])
    return list(times.values())


def _until_blown_up(values: list[Any]) -> list[Any]:
    """A step-by-step integrator in seconds comes to rest, and is then blown up by a long update."""
    early = [value for value, ms in zip(values, _TIMES, strict=False) if ms <= QUICK_MS]
    limit = 1e12 * max((abs(x) for value in early for x in numbers_in(value)), default=math.inf)
    is_blown_up = limit and any(not abs(x) <= limit for value in values for x in numbers_in(value))
    return early if is_blown_up else values


def moves_in(moving: list[Series]) -> Moves:
    moves: Moves = {}
    for path, values in moving:
        for (before, after), ms in zip(pairwise(values), _WAITS[1:], strict=False):
            if ABSENT is not before and ABSENT is not after and not are_close(before, after, 1e-9):
                moves.setdefault(field_of(path), []).append(Move(before, after, ms))
    return moves


def is_timer(moves: list[Move]) -> bool:
    """Whether a number mostly counts time or holds the last delta, or else counts updates."""
    votes = Counter(
        bool(timer_rate(x, y, ms) or timer_rate(0, y, ms))
        for before, after, ms in moves
        for x, y in zip(numbers_in(before), numbers_in(after), strict=False)
        if x != y
    )
    counts_updates = len(moves) % (len(_WAITS) - 1) == 0 and all(
        type(before) is type(after) is int and after == before + 1 for before, after, _ in moves
    )
    return counts_updates or votes[True] > votes[False]


def is_flag(moves: list[Move]) -> bool:
    """Whether a field only says which state the subject is in, or how many items it has."""
    values = [value for move in moves for value in move[:2]]
    if any(map(numbers_in, values)):
        return False
    return all(isinstance(v, Enum | Length) for v in values) or len(set(map(repr, values))) <= 2
