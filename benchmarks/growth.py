"""Whether ten times the work takes about ten times as long."""

from collections.abc import Callable, Iterator
from typing import Any

from scenes import Parts
from timing import FRAME_MS, LONG_MS, Contest, Work

import tweens as tw
from viewmodels import ViewModel

Job = Callable[[], object]


def finished_transients(size: int) -> Job:
    sparks = tw.Transients[int](LONG_MS)
    spawned = []
    for index in range(size):
        spawned.append(sparks.spawn(index))
        sparks.update(1)
    return lambda: [each.finish() for each in spawned]


def yielded_moves(size: int) -> Job:
    followers = [tw.Follower(initial=0.0) for _ in range(size)]

    def perform() -> Iterator[object]:
        yield [each.move_to(1.0, tw.Timed(100)) for each in followers]

    return played(Parts([tw.Script(perform).play(), *followers]), 10)


def events_beside_resting_parts(size: int) -> Job:
    """A script plays this many events in one frame, beside as many resting tweens."""
    log = tw.EventLog[int]()
    resting = [tw.BooleanTween(bool, duration_ms=100) for _ in range(size)]
    scene = Parts([tw.Script([].append, lambda: log), *resting])
    scene.update(0)
    log.extend(range(size))
    return played(scene, 1)


def appends_and_lookups(size: int) -> Job:
    items: list[int] = []
    keyed = tw.Keyed(lambda: items, lambda entry: tw.Timer(100))

    def run() -> None:
        for key in range(size):
            items.append(key)
            keyed[key]

    return run


def events_in_a_plain_list(size: int) -> Job:
    """One event comes in each frame."""
    log: list[int] = []
    script = tw.Script([].append, lambda: log)

    def run() -> None:
        for event in range(size):
            log.append(event)
            script.update(FRAME_MS)

    return run


def added_parts(size: int) -> Job:
    """Timers that each end at a moment of their own, with no group to make them a crowd."""
    scene = ViewModel()
    for index in range(size):
        scene.add_part(tw.Timer(100 + 100 * index / size))
    return played(scene, 15)


def played(scene: Any, frames: int) -> Job:
    return lambda: [scene.update(FRAME_MS) for _ in range(frames)]


def afresh(make: Callable[[int], Job], size: int) -> Work:
    """A job that is made anew for each run. Making it is not timed."""
    jobs: list[Job] = []
    return Work(lambda: jobs.pop()(), 1, lambda: jobs.append(make(size)))


# Each job, and the smaller of its two sizes.
JOBS: dict[str, tuple[Callable[[int], Job], int]] = {
    "transients that are each finished": (finished_transients, 100),
    "moves in one yielded list": (yielded_moves, 200),
    "appends that each look up `keyed[key]`": (appends_and_lookups, 200),
}
# These grow faster, and have no limit. Each event may change what any part's source gives, so an
# exact scene polls them all. A plain list is compared in full, as a change may hide events.
EXACT_JOBS: dict[str, tuple[Callable[[int], Job], int]] = {
    "events beside as many resting parts": (events_beside_resting_parts, 100),
    "events in a plain list": (events_in_a_plain_list, 500),
    "parts added directly to one view model": (added_parts, 100),
}


def rows() -> Iterator[Contest]:
    for name, (make, size) in (JOBS | EXACT_JOBS).items():
        sides = afresh(make, 10 * size), afresh(make, size)
        yield Contest(
            f"{10 * size:,} {name}", f"{size:,}", *sides, 16 if name in JOBS else None, rounds=3
        )
