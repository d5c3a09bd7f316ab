"""Following a subject through waits that suit either unit of time, to learn which it takes."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any, TypeVar

from tweens._objects.equality import are_same

from .fit import is_named_in_ms
from .paths import field_of
from .player import ZERO, Harness, Player, Update
from .snapshot import ABSENT, Snapshot, are_close, numbers_in

QUICK_MS = 10.0  # Ten seconds, to a subject that takes seconds.
_LAST_MS = 20_000.0

WHICH_UNIT = 'pass time_unit="s" if update takes seconds, or time_unit="ms" if it does not'


def _waits() -> Iterator[float]:
    """Waits that suit either unit: tiny ones up to 10 ms, then growing ones, then uneven ones."""
    wait, total = 0.002, 0.0
    while total < _LAST_MS:
        yield wait
        total += wait
        wait = min(wait * 1.2, 0.0331) if total < QUICK_MS else wait * 1.2
    yield from (math.exp(12 * (n * 0.618034 % 1) - 5) for n in range(30))


WAITS = list(_waits())
_TIMES = list(accumulate(WAITS))

# A path, and its value after each wait. The value before the first is left out, as a field that
# snaps in any update, however short, does not move with time.
Probed = tuple[str, list[Any]]
P = TypeVar("P", bound=Player)
Start = Callable[[], Player]  # Makes a new subject, and sets it going.


def probe(
    starts: Iterable[Callable[[], P]], read: Callable[[P], Snapshot] | None = None, pace: float = 1
) -> list[Probed]:
    """What moves after each start, in waits that are `pace` times the usual."""
    found = []
    for start in starts:
        seen: list[Snapshot] = []
        with suppress(Exception):  # The caller meets the crash again, and can say more about it.
            player = start().play([ZERO, ZERO])
            for wait in WAITS:
                player.take(Update(wait * pace))
                seen.append(read(player) if read else player.read())
        for path in dict.fromkeys(path for snapshot in seen for path in snapshot):
            values = [snapshot.get(path, ABSENT) for snapshot in seen]
            if not all(are_close(value, values[0]) for value in values):
                found.append((path, values))
    return found


def require_time_unit(harness: Harness, starts: Sequence[Start]) -> None:
    """Refuse a subject that seems to take seconds, unless its unit has been given."""
    if starts and not is_unit_known(harness, starts[0]().subject):
        refuse_seconds(rest_times(starts, probe(starts)))


def is_unit_known(harness: Harness, subject: object) -> bool:
    return harness.time_unit is not None or is_named_in_ms(harness, subject)


def seems_seconds(rests_ms: list[float]) -> bool:
    return bool(rests_ms) and max(rests_ms) <= QUICK_MS


def refuse_seconds(rests_ms: list[float]) -> None:
    if seems_seconds(rests_ms):
        raise ValueError(
            f"all that comes to rest does so within {max(rests_ms):.2g} ms; {WHICH_UNIT}"
        )


def rest_times(starts: Sequence[Start], moving: list[Probed]) -> list[float]:
    """The milliseconds that each field in `moving` takes to rest, if they tell of the unit."""
    times = _rest_times(moving)
    if min(times, default=math.inf) > QUICK_MS:
        return times
    # What moves alike in longer waits moves by the frame, and says nothing of the unit.
    faster = probe(starts, pace=2)
    return _rest_times([one for one in moving if not any(are_same(one, o) for o in faster)])


def _rest_times(moving: list[Probed]) -> list[float]:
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
    """Only the early values, if a long update later makes a step-by-step spring explode."""
    early = [value for value, ms in zip(values, _TIMES, strict=False) if ms <= QUICK_MS]
    limit = 1e12 * max((abs(x) for value in early for x in numbers_in(value)), default=math.inf)
    is_blown_up = limit and any(not abs(x) <= limit for value in values for x in numbers_in(value))
    return early if is_blown_up else values
