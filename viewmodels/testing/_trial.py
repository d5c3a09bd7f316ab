"""Playing one script on fresh subjects, in the several ways that the laws compare."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from typing import Any, NamedTuple

from easing._shared.copies import IMMUTABLE, are_same, frozen

from ._case import Case
from ._clocks import clock_reads
from ._snapshot import Snapshot, numbers_in, read

# ("set", input, value), ("call", action, *arguments) or ("update", milliseconds). A program has
# these too: ("read",), ("read backwards",), ("new other", inputs) and ("other", step).
Step = tuple[Any, ...]

READ: Step = ("read",)
ABSENT = "nothing"


class Script(NamedTuple):
    inputs: dict[str, Any]  # Their values at construction.
    steps: list[Step]


class Difference(NamedTuple):
    moment: int
    path: str
    first: Any
    second: Any


class Instance:
    """A subject, and the values that its getters give. It gets copies, which it may change."""

    def __init__(self, case: Case, inputs: dict[str, Any]) -> None:
        self._values = {name: frozen(value) for name, value in inputs.items()}
        self.subject = case.factory(**{name: self._getter(name) for name in inputs})

    def _getter(self, name: str) -> Callable[[], Any]:
        return lambda: self._values[name]

    def take(self, step: Step) -> None:
        if step[0] == "update":
            self.subject.update(step[1])
        elif step[0] == "set":
            self._values[step[1]] = frozen(step[2])
        else:
            getattr(self.subject, step[1])(*map(frozen, step[2:]))


def observed(
    steps: Iterable[Step], expand: Callable[[Step], Iterable[Step]] | None = None
) -> list[Step]:
    """A program that reads at the start and after each step, so that moment n follows step n."""
    program = [READ]
    for step in steps:
        program += [step] if expand is None else expand(step)
        program.append(READ)
    return program


class Trial:
    """One script's runs. They are kept, so that each can be repeated and compared."""

    def __init__(self, case: Case, script: Script, repeats: int = 0) -> None:
        self.case, self.script = case, script
        self.repeats = repeats  # How often to repeat every run, beyond the quick check.
        self.runs: dict[str, tuple[list[Step], list[Snapshot]]] = {}
        self.clocks: dict[str, str] = {}
        self.is_survey = False  # It has many short waits, and is played only as it is.
        self.is_doubtful = False  # A difference was put down to rounding.

    def run(self, name: str, program: list[Step]) -> list[Snapshot]:
        if name not in self.runs:
            self.runs[name] = program, self.play(program, watch=name == "plain")
        return self.runs[name][1]

    def plain(self) -> list[Snapshot]:
        return (
            self.runs["plain"][1]
            if "plain" in self.runs
            else self.run("plain", observed(self.script.steps))
        )

    def subject_after(self, steps: Iterable[Step]) -> Any:
        instance = Instance(self.case, self.script.inputs)
        for step in steps:
            instance.take(step)
        return instance.subject

    def play(self, program: list[Step], *, watch: bool = False) -> list[Snapshot]:
        seen = []
        watch = watch and "no_wall_clock" in self.case.laws
        with clock_reads(sys._getframe(), self.clocks) if watch else nullcontext():
            instance = other = Instance(self.case, self.script.inputs)
            for step in program:
                if step is READ:
                    seen.append(read(instance.subject))
                elif step[0] == "read backwards":
                    seen.append(read(instance.subject, backwards=True))
                elif step[0] == "new other":
                    other = Instance(self.case, step[1])
                elif step[0] == "other":
                    other.take(step[1])
                else:
                    instance.take(step)
        return seen

    def differences(
        self, law: str, firsts: list[Snapshot], seconds: list[Snapshot]
    ) -> Iterator[Difference]:
        """Each field that differs by more than its tolerance, at the first moment that it does."""
        reported: set[str] = set()
        sizes: dict[str, float] = {}
        for moment, (first, second) in enumerate(zip(firsts, seconds, strict=True)):
            if first == second:
                continue
            for path in first | second:
                a, b = first.get(path, ABSENT), second.get(path, ABSENT)
                if (
                    (type(a) in IMMUTABLE and a == b)
                    or path in reported
                    or not self.case.is_checked(law, path)
                ):
                    continue
                if _are_close(a, b, self.case.allowance(path), 0.0) or are_same(a, b):
                    continue
                if path not in sizes:
                    found = (abs(x) for seen in firsts for x in numbers_in(seen.get(path)))
                    sizes[path] = max((x for x in found if x - x == 0), default=0.0)
                # Rounding grows with the size of the numbers that a field has passed through.
                if not _are_close(a, b, self.case.allowance(path), 1e-11 * sizes[path]):
                    reported.add(path)
                    yield Difference(moment, path, a, b)


def _are_close(a: Any, b: Any, tolerance: float, rounding: float) -> bool:
    xs, ys = numbers_in(a), numbers_in(b)
    allowed = tolerance + rounding
    return 0 < len(xs) == len(ys) and all(
        abs(x - y) <= allowed or are_same(x, y) for x, y in zip(xs, ys, strict=True)
    )
