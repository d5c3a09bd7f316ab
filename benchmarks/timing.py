"""Timing pieces of work fairly: interleaved in one process, best of many rounds, by CPU time."""

import gc
import math
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

FRAME_MS = 1000 / 60
LONG_MS = 3_600_000.0  # Nothing finishes while it is being timed.


class Work(NamedTuple):
    run: Callable[[], object]
    count: int  # How many operations one run holds.
    set_up: Callable[[], object] = tuple  # It is called before each run, and is not timed.


class Contest(NamedTuple):
    work: str
    peer: str
    ours: Work | list[Work]  # Of several, the geometric mean counts.
    theirs: Work | list[Work]
    pure_limit: float | None = None
    compiled_limit: float | None = None  # By default the pure one. `inf` stands for none.
    rounds: int = 40
    is_library: bool = False  # Whether the peer is another library.
    is_known_loss: bool = False  # Whether the manual says why that library is faster.

    def limit(self, *, is_compiled: bool) -> float:
        """The most that our time may be, over theirs."""
        limit = (is_compiled and self.compiled_limit) or self.pure_limit or math.inf
        must_win = is_compiled and self.is_library and not self.is_known_loss
        return min(limit, 1.0) if must_win else limit


# A contest with another library, which the compiled build must not lose.
against_library = partial(Contest, is_library=True)


def best_ns(*works: Work, rounds: int = 60) -> list[float]:
    """The nanoseconds for one operation of each piece of work."""
    best = [float("inf")] * len(works)
    gc.collect()
    gc.disable()
    try:
        for _ in range(rounds):
            for index, work in enumerate(works):
                work.set_up()
                start = time.thread_time()
                work.run()
                best[index] = min(best[index], (time.thread_time() - start) * 1e9 / work.count)
    finally:
        gc.enable()
    return best


def looped(statement: str, items: list[object], **names: object) -> Work:
    """`statement` for each `x` of `items`, with the names as locals.

    Each gets code of its own, so that what the interpreter learns from one never slows another.
    """
    scope: dict[str, Callable[..., object]] = {}
    exec(f"def run(items, {', '.join(names)}):\n  for x in items:\n    {statement}", scope)
    return Work(lambda: scope["run"](items, *names.values()), len(items))


def duration(ns: float) -> str:
    """A time in the unit that suits it, to three figures at most."""
    for unit, size in (("s", 1e9), ("ms", 1e6), ("µs", 1e3)):
        if ns >= 0.9995 * size:
            return f"{ns / size:.3g} {unit}"
    return f"{ns:.3g} ns"
