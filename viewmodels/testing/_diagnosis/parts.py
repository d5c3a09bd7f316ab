"""Experiments for a fault of timing that lies among the library's own drivers.

Each driver is exact by itself, so the cause is in what it reads or is told.
"""

from itertools import permutations
from typing import Any

from tweens._scene.adapter import as_part
from tweens._scene.part import Part, walk

from ..._model import Model
from ..._tools.harness.player import ZERO, Step, Update
from ..._tools.harness.snapshot import Reader, Snapshot
from .._doubts.parts import parts_held_by
from .advice import ADVICE
from .bench import FRAME, Bench, in_pieces

_MOST_DRIVERS = 8  # Of those that move, to try in pairs.
_SLIVER_MS = 1e-4


def do_parts_differ(bench: Bench, earlier: list[Step]) -> bool:
    """Whether any driver differs once the frame that follows `earlier` is cut up."""
    return _differ(bench, [*earlier, FRAME], [*earlier, *in_pieces(FRAME)])


def among_parts(bench: Bench, earlier: list[Step]) -> str | None:
    subject = bench.trial.player([*earlier, ZERO]).subject
    event_ms = min(driver.ms_until_event() for driver in _drivers(subject))
    if event_ms < FRAME.ms and not isinstance(subject, Model):
        before, after = event_ms - _SLIVER_MS, FRAME.ms - event_ms
        at_event: list[Step] = [Update(_SLIVER_MS), ZERO]
        whole, halves = (
            [*earlier, *[Update(before / n)] * n, *at_event, *[Update(after / n)] * n]
            for n in (1, 2)
        )
        if before > 0 and not _differ(bench, whole, halves):
            return ADVICE["whole frames"]  # A cut at the event is all that it lacks.
    return ADVICE["moving source"] if _reads_a_moving_value(bench, earlier) else None


def _reads_a_moving_value(bench: Bench, earlier: list[Step]) -> bool:
    """Whether a driver goes elsewhere if another, which meets no event, has moved on first."""

    def drivers(*steps: Step) -> list[Any]:
        return _drivers(bench.trial.player([*earlier, ZERO, *steps]).subject)

    def shown_by(reader: int, after: int | None) -> Snapshot:
        fresh = drivers()
        for index in (after, reader):
            if index is not None:
                fresh[index].update(FRAME.ms)
        return _read([fresh[reader]])

    now, later = drivers(), drivers(*in_pieces(FRAME))
    pairs = enumerate(zip(now, later, strict=False))
    moving = [n for n, (was, then) in pairs if _read([was]) != _read([then])][:_MOST_DRIVERS]
    return any(
        now[source].ms_until_event() > FRAME.ms
        and bench.gaps(shown_by(reader, after=None), shown_by(reader, after=source))
        for reader, source in permutations(moving, 2)
    )


def _differ(bench: Bench, *runs: list[Step]) -> bool:
    first, second = (_read(_drivers(bench.trial.player([*run, ZERO]).subject)) for run in runs)
    return bool(bench.gaps(first, second))


def _read(drivers: list[Any]) -> Snapshot:
    return Reader().add("", [("drivers", drivers)], ())


def _drivers(subject: object) -> list[Any]:
    """Those in the subject's attributes, and beneath it or them, in the same order in every run."""
    owners = [*([subject] if isinstance(subject, Model) else []), *parts_held_by(subject).values()]
    parts = (part for owner in owners for part in walk(as_part("a part", owner)))
    found = (part._subject for part in parts if not part._members())
    return list({id(one): one for one in found if isinstance(one, Part)}.values())
