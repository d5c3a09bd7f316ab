"""Playing one script on fresh subjects, in the several ways that the laws compare."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from easing._shared.copies import IMMUTABLE, are_same, frozen

from ._case import Case
from ._clocks import clock_reads
from ._snapshot import Snapshot, numbers_in, read
from ._steps import (
    READ,
    ZERO,
    NewOther,
    OnOther,
    Program,
    Read,
    Script,
    Set,
    Step,
    Update,
    in_frames,
    in_two,
    with_reads,
)

Covers = Callable[[str], bool]  # Whether a law applies to a path.
Cut = Callable[[Step], list[Step]]

CUTS: dict[str, Cut] = {"cut in two": in_two, "cut into frames": in_frames}
ABSENT = "nothing"


class Run(NamedTuple):
    program: Program
    snapshots: list[Snapshot]


class Difference(NamedTuple):
    moment: int
    path: str
    first: Any
    second: Any


class Instance:
    """A subject, and the values that its getters give. It gets copies, which it may change."""

    def __init__(self, case: Case, start: dict[str, Any]) -> None:
        self._values = {name: frozen(value) for name, value in start.items()}
        self.subject = case.factory(**{name: self._getter(name) for name in start})

    def _getter(self, name: str) -> Callable[[], Any]:
        return lambda: self._values[name]

    def take(self, step: Step) -> None:
        if isinstance(step, Update):
            self.subject.update(step.ms)
        elif isinstance(step, Set):
            self._values[step.name] = frozen(step.value)
        else:
            getattr(self.subject, step.name)(*map(frozen, step.arguments))


@dataclass(frozen=True)
class Trial:
    """One script's runs. They are kept, so that each can be repeated and compared."""

    case: Case
    script: Script
    repeats: int = 0  # How often to repeat every run, beyond the quick check.
    is_survey: bool = False  # It has many short waits, and is played only as it is.
    runs: dict[str, Run] = field(default_factory=dict)
    clocks: dict[str, str] = field(default_factory=dict)  # Those that were read, and where.

    def run(self, name: str, program: Program, *, watch: bool = False) -> list[Snapshot]:
        if name not in self.runs:
            self.runs[name] = Run(program, self.play(program, watch=watch))
        return self.runs[name].snapshots

    def plain(self) -> list[Snapshot]:
        if "plain" in self.runs:
            return self.runs["plain"].snapshots
        return self.run("plain", with_reads(self.script.steps), watch=True)

    def cut_up(self) -> dict[str, list[Snapshot]]:
        return {how: self.run(how, with_reads(self.script.steps, cut)) for how, cut in CUTS.items()}

    def with_zeros(self) -> list[Snapshot]:
        """Two snapshots for each moment, each after an `update(0)`."""
        twice: list[Step | Read] = [ZERO, READ, ZERO]
        steps = self.script.steps
        return self.run("zeros", [*twice, *with_reads(steps, lambda step: [step, *twice])])

    def every_run(self) -> list[Run]:
        self.cut_up()
        self.with_zeros()
        return list(self.runs.values())

    def subject_after(self, steps: Iterable[Step]) -> Any:
        instance = Instance(self.case, self.script.start)
        for step in steps:
            instance.take(step)
        return instance.subject

    def play(self, program: Program, *, watch: bool = False) -> list[Snapshot]:
        seen = []
        watch = watch and "no_wall_clock" not in self.case.skipped_laws
        with clock_reads(sys._getframe(), self.clocks) if watch else nullcontext():
            instance = other = Instance(self.case, self.script.start)
            for step in program:
                if isinstance(step, Read):
                    seen.append(read(instance.subject, backwards=step.backwards))
                elif isinstance(step, NewOther):
                    other = Instance(self.case, step.start)
                elif isinstance(step, OnOther):
                    other.take(step.step)
                else:
                    instance.take(step)
        return seen

    def differences(
        self, covers: Covers, firsts: list[Snapshot], seconds: list[Snapshot]
    ) -> Iterator[Difference]:
        """Each field that differs by more than its tolerance, at the first moment that it does."""
        reported: set[str] = set()
        sizes: dict[str, float] = {}
        for moment, (first, second) in enumerate(zip(firsts, seconds, strict=True)):
            if first == second:
                continue
            for path in first | second:
                a, b = first.get(path, ABSENT), second.get(path, ABSENT)
                if (type(a) in IMMUTABLE and a == b) or path in reported or not covers(path):
                    continue
                if _are_close(a, b, self.case.tolerance_of(path), 0.0) or are_same(a, b):
                    continue
                if path not in sizes:
                    found = (abs(x) for seen in firsts for x in numbers_in(seen.get(path)))
                    sizes[path] = max((x for x in found if x - x == 0), default=0.0)
                # Rounding grows with the size of the numbers that a field has passed through.
                if not _are_close(a, b, self.case.tolerance_of(path), 1e-11 * sizes[path]):
                    reported.add(path)
                    yield Difference(moment, path, a, b)


def _are_close(a: Any, b: Any, tolerance: float, rounding: float) -> bool:
    xs, ys = numbers_in(a), numbers_in(b)
    allowed = tolerance + rounding
    return 0 < len(xs) == len(ys) and all(
        abs(x - y) <= allowed or are_same(x, y) for x, y in zip(xs, ys, strict=True)
    )
