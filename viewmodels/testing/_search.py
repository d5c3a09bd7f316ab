"""Finding the earliest law that a subject breaks, and the shortest script that shows it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from ._case import LAWS, Case
from ._laws import CHECKS, Violation, clocks_read
from ._scripts import Writer
from ._snapshot import Snapshot, numbers_in
from ._trial import Script, Step, Trial

CRASH = "crash"  # Not a law: the subject raised. It ranks after them all.

_ORDER = (*LAWS, CRASH)
_FLUKES = ("no_wall_clock", "deterministic")  # These can pass for any later law.
_SURVEYED = ("no_wall_clock", "deterministic", "finite", "bounds", "settles")
_SHRINK_TRIES = 600

# A subject with much state gets fewer scripts, to keep a call short, unless settings say how many.
_MOST_VALUES_READ = 60_000
_FEWEST_SCRIPTS = 10


class Failure(NamedTuple):
    law: str
    script: Script
    cause: Violation | Exception


def judge(trial: Trial, laws: list[str]) -> Failure | None:
    """The first of `laws` that the trial breaks."""
    try:
        trial.plain()
        for law in laws:
            for violation in CHECKS[law](trial):
                return Failure(law, trial.script, violation)
    except Exception as error:
        for violation in clocks_read(trial) if "no_wall_clock" in laws else ():
            return Failure("no_wall_clock", trial.script, violation)
        return Failure(CRASH, trial.script, error)
    return None


class Search:
    def __init__(self, case: Case, writer: Writer) -> None:
        self._case, self._writer = case, writer
        self._laws = case.laws
        self._failure: Failure | None = None
        self.seen: dict[str, Any] = {}  # Every path that a run has shown, with a number if any.
        self.has_moved = False
        self._values_read = 0

    def run(self) -> Failure | None:
        writer = self._writer
        for script in writer.surveys():
            if seen := self._survey(script):
                writer.learn(script, seen)
        self._survey(writer.tour())
        # After a failure the search goes on, for as long again, among the laws before it.
        tries = self._values_read = 0
        while self._laws and tries < writer.count and not self._has_read_enough(tries):
            tries += 1
            if self._try(Trial(self._case, writer.script()), self._laws):
                tries = self._values_read = 0
        return self._failure and self._shrink(self._failure)

    def _survey(self, script: Script) -> list[Snapshot]:
        trial = Trial(self._case, script)
        trial.is_survey = True
        self._try(trial, [law for law in self._laws if law in _SURVEYED])
        return trial.plain() if "plain" in trial.runs else []

    def _has_read_enough(self, tries: int) -> bool:
        is_free = tries >= _FEWEST_SCRIPTS and not self._writer.is_count_asked_for
        return is_free and self._values_read > _MOST_VALUES_READ

    def _try(self, trial: Trial, laws: list[str]) -> bool:
        failure = judge(trial, laws)
        if trial.is_doubtful or (failure and failure.law != "no_wall_clock"):
            trial.repeats = 2
            fluke = judge(trial, [law for law in self._laws if law in _FLUKES])
            failure = fluke if fluke and fluke.law != CRASH else failure
        states = trial.plain() if "plain" in trial.runs else []
        self.has_moved = self.has_moved or any(seen != states[0] for seen in states)
        for seen in states:
            for path, leaf in seen.items():
                self._values_read += 1 + len(numbers_in(leaf)) // 8
                if path not in self.seen or numbers_in(leaf):
                    self.seen[path] = leaf
        if failure is None or (self._failure and _rank(failure.law) >= _rank(self._failure.law)):
            return False
        self._failure = failure
        self._laws = [law for law in self._laws if _rank(law) < _rank(failure.law)]
        return True

    def _shrink(self, failure: Failure) -> Failure:
        tries, is_improving = 0, True
        while is_improving:
            is_improving = False
            for simplify in (_fewer_steps, self._plainer):
                index, options = 0, list(simplify(failure.script))
                while tries < _SHRINK_TRIES and index < len(options):
                    tries += 1
                    if smaller := self._fails_alike(failure, options[index]):
                        failure, is_improving = smaller, True
                        options = list(simplify(failure.script))
                    else:
                        index += 1
        return failure

    def _fails_alike(self, failure: Failure, script: Script) -> Failure | None:
        laws = self._case.laws if failure.law == CRASH else [failure.law]
        # It must fail twice, or an intermittent fault would shrink until it hardly ever shows.
        for _ in range(2 if failure.law == "deterministic" else 1):
            found = judge(Trial(self._case, script, repeats=1), laws)
            if (
                found is None
                or found.law != failure.law
                or type(found.cause) is not type(failure.cause)
            ):
                return None
        return found

    def _plainer(self, script: Script) -> Iterator[Script]:
        inputs, steps = script
        for name, value in inputs.items():
            for plainer in _plainest(self._writer.values[name], value):
                yield Script(inputs | {name: plainer}, steps)
        for index, step in enumerate(steps):
            options: list[Step]
            if step[0] == "update":
                rounded = [float(f"{step[1]:.{digits}g}") for digits in (1, 2, 3, 4)]
                options = [("update", ms) for ms in _plainest([10.0, 100.0, *rounded], step[1])]
            elif step[0] == "set":
                options = [(*step[:2], v) for v in _plainest(self._writer.values[step[1]], step[2])]
            else:
                options = [
                    (*step[:2], *a) for a in _plainest(self._writer.arguments[step[1]], step[2:])
                ]
            for option in options:
                yield Script(inputs, [*steps[:index], option, *steps[index + 1 :]])


def _rank(law: str) -> int:
    return _ORDER.index(law)


def _fewer_steps(script: Script) -> Iterator[Script]:
    inputs, steps = script
    size = len(steps)
    while size:
        for end in range(len(steps), 0, -size):
            start = max(0, end - size)
            yield Script(inputs, steps[:start] + steps[end:])
            if end - start > 1 and all(step[0] == "update" for step in steps[start:end]):
                merged = ("update", sum(step[1] for step in steps[start:end]))
                yield Script(inputs, [*steps[:start], merged, *steps[end:]])
        size //= 2
    for index, (first, second) in enumerate(pairwise(steps)):
        if first[0] == second[0] == "update":
            yield Script(
                inputs, [*steps[:index], ("update", first[1] + second[1]), *steps[index + 2 :]]
            )
    if steps and steps[0][0] == "set":
        yield Script(inputs | {steps[0][1]: steps[0][2]}, steps[1:])


def _plainest(pool: list[Any], value: Any) -> list[Any]:
    """A few values from `pool` that read more simply than `value`, the simplest first."""

    def weight(text: str) -> tuple[int, str]:
        return len(text) - (text == "False"), text

    by_text = {repr(option): option for option in pool}
    lighter = sorted((text for text in by_text if weight(text) < weight(repr(value))), key=weight)
    picks = lighter if len(lighter) <= 6 else [*lighter[:3], *lighter[3 :: len(lighter) // 3]]
    return [by_text[text] for text in picks]
