"""Finding the earliest law that a subject breaks, and the shortest run that shows it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..._harness.player import CallAction, SetInput, Step, Update
from ..._harness.snapshot import Snapshot, numbers_in
from .._laws.findings import Violation
from .._laws.repeatable import clocks_read
from .._laws.table import DETERMINISTIC, LAWS, NO_WALL_CLOCK, Law
from .._play.case import Case
from .._play.time_limit import SHRINK_S
from .._play.trial import Run, Trial, split_tail
from .runs import RunWriter, ValuePools

# A subject with much state gets fewer runs, to keep a call short, unless settings say how many.
_MOST_WORK = 60_000
FEWEST_RUNS = 10

_RUNS_PER_TURN = 5
_MOST_TRIES = 600  # Of shorter runs, in shrinking one failure.


class Broken(NamedTuple):
    trial: Trial
    law: Law
    violation: Violation


class Crash(NamedTuple):
    trial: Trial
    error: Exception


Failure = Broken | Crash


class Verdict(NamedTuple):
    failure: Failure | None
    saw_passing_difference: bool = False


def judge(trial: Trial, laws: Sequence[Law]) -> Verdict:
    """Find the first of `laws` that the trial breaks."""
    saw_passing_difference = False
    try:
        trial.plain()
        for law in laws:
            for finding in law.check(trial, law.covers(trial.case)):
                if isinstance(finding, Violation):
                    return Verdict(Broken(trial, law, finding))
                saw_passing_difference = True
    except Exception as error:
        if NO_WALL_CLOCK in laws:
            with suppress(Exception):
                trial.watched()
            for violation in clocks_read(trial, NO_WALL_CLOCK.covers(trial.case)):
                return Verdict(Broken(trial, NO_WALL_CLOCK, violation))
        return Verdict(Crash(trial, error))
    return Verdict(None, saw_passing_difference)


def rank(failure: Failure) -> int:
    """Its law's place in the table. A crash comes after them all."""
    return LAWS.index(failure.law) if isinstance(failure, Broken) else len(LAWS)


def first_plays(case: Case, writer: RunWriter) -> list[Trial]:
    """Write the runs, and play each once. That is cheap, and shows what there is to check.

    A run that there is no time to play here is played when it is judged.
    """
    limit, pools = case.time_limit, writer.values
    singles = [Trial(case, run, "single event") for run in writer.single_events()]
    with limit.until(0.15):
        for trial in singles:
            if seen := _played(trial):
                writer.learn(trial.run, seen)
    every_value = Trial(case, writer.every_value(), "single event")
    randoms, work = list[Trial](), 0
    while len(randoms) < pools.count:
        if len(randoms) >= FEWEST_RUNS and work > _MOST_WORK and not pools.is_count_asked_for:
            break
        randoms.append(trial := Trial(case, writer.random_run()))
        with limit.until(0.25):
            work += _work_in(trial)
    glides = [Trial(case, run, "glide") for run in writer.glides()]
    with limit.until(0.3):
        for trial in [*glides, every_value]:
            _played(trial)
    # There may be no time to judge them all, so the kinds take turns. If time is short already,
    # the quickest runs that could show a fault come first.
    trials = [Trial(case, _shortened(one.run)) for one in singles] if limit.was_reached else []
    others = [*singles, *glides, every_value]
    for turn in range(max(len(randoms), len(others))):
        trials += randoms[turn * _RUNS_PER_TURN :][:_RUNS_PER_TURN] + others[turn : turn + 1]
    return trials


def _shortened(run: Run) -> Run:
    """Its events, and then only a frame, a short wait and a long one."""
    events, _ = split_tail(run.steps)
    return replace(run, steps=[*events, Update(23.7), Update(131.3), Update(2417.9)])


def _played(trial: Trial) -> list[Snapshot]:
    with suppress(Exception):  # It is raised again when the trial is judged.
        return trial.plain()
    return []


def _work_in(trial: Trial) -> int:
    """Play a trial, and count the values that were read and the extra updates that were made."""
    leaves = (leaf for snapshot in _played(trial) for leaf in snapshot.values())
    waits = (step.ms for step in trial.run.steps if isinstance(step, Update))
    values = sum(1 + len(numbers_in(leaf)) // 8 for leaf in leaves)
    return values + sum(trial.case.updates_in(ms) - 1 for ms in waits)


def search(case: Case, trials: list[Trial], laws: Sequence[Law]) -> tuple[Failure | None, int]:
    """The failure of the earliest law, and how many random runs there was time to judge."""
    best: Failure | None = None
    runs = 0
    with case.time_limit.until(0.82):
        for trial in trials:
            for failure in _failures(trial, laws):
                if best is None or rank(failure) < rank(best):
                    best = failure
            runs += trial.purpose == "random"
            if best is not None:  # Go on, but only among the laws before that one.
                laws = [law for law in laws if LAWS.index(law) < rank(best)]
                if not laws:
                    break
    return best, runs


def _failures(trial: Trial, laws: Sequence[Law]) -> Iterator[Failure]:
    """The trial's failure, and then any clock or chance that lies behind it."""
    verdict = judge(trial, [law for law in laws if trial.purpose in law.purposes])
    if verdict.failure:
        yield verdict.failure
    is_clock = isinstance(verdict.failure, Broken) and verdict.failure.law is NO_WALL_CLOCK
    if (verdict.failure or verdict.saw_passing_difference) and not is_clock:
        closer = judge(replace(trial, repeats=2), [law for law in laws if law.is_about_chance])
        if isinstance(closer.failure, Broken):
            yield closer.failure


def shrink(values: ValuePools, failure: Failure, laws: Sequence[Law]) -> Failure:
    """The same failure, in as short and plain a run as can be found. A crash needs all `laws`."""
    laws = [failure.law] if isinstance(failure, Broken) else laws
    limit = failure.trial.case.time_limit
    limit.start_stage(SHRINK_S)
    tries, is_improving = 0, True
    with limit.until(1.0):
        while is_improving:
            is_improving = False
            for simplify in (_fewer_steps, partial(_plainer, values)):
                index, options = 0, list(simplify(failure.trial.run))
                while tries < _MOST_TRIES and index < len(options):
                    tries += 1
                    if smaller := _fails_alike(failure, options[index], laws):
                        failure, is_improving = smaller, True
                        options = list(simplify(failure.trial.run))
                    else:
                        index += 1
    return failure


def _fails_alike(failure: Failure, run: Run, laws: Sequence[Law]) -> Failure | None:
    # It must fail twice, or an intermittent fault would shrink until it hardly ever shows.
    for _ in range(2 if laws == [DETERMINISTIC] else 1):
        found = judge(failure.trial.afresh(run=run, purpose="random", repeats=1), laws).failure
        if found is None or _kind(found) != _kind(failure):
            return None
    return found


def _kind(failure: Failure) -> object:
    return type(failure.error) if isinstance(failure, Crash) else rank(failure)


def _fewer_steps(run: Run) -> Iterator[Run]:
    steps = run.steps

    def merged(first: int, end: int) -> Iterator[Run]:
        waits = [step.ms for step in steps[first:end] if isinstance(step, Update)]
        if len(waits) == end - first > 1:
            yield replace(run, steps=[*steps[:first], Update(sum(waits)), *steps[end:]])

    size = len(steps)
    while size:
        for end in range(len(steps), 0, -size):
            first = max(0, end - size)
            yield replace(run, steps=steps[:first] + steps[end:])
            yield from merged(first, end)
        size //= 2
    for first in range(len(steps) - 1):
        yield from merged(first, first + 2)
    if steps and isinstance(event := steps[0], SetInput):
        yield replace(run, start=run.start | {event.name: event.value}, steps=steps[1:])


def _plainer(values: ValuePools, run: Run) -> Iterator[Run]:
    start, steps = run.start, run.steps
    if run.seed:
        yield replace(run, seed=0)
    for name, value in start.items():
        for plainer in _plainest(values.of_inputs[name], value):
            yield replace(run, start=start | {name: plainer})
    for index, step in enumerate(steps):
        for option in _plainer_steps(values, step):
            yield replace(run, steps=[*steps[:index], option, *steps[index + 1 :]])


def _plainer_steps(values: ValuePools, step: Step) -> list[Step]:
    if isinstance(step, Update):
        rounded = [float(f"{step.ms:.{digits}g}") for digits in (1, 2, 3, 4)]
        waits = [100.0, 10.0, *rounded, step.ms] if step.ms else [step.ms]
        return [Update(ms) for ms in dict.fromkeys(waits[: waits.index(step.ms)])]
    if isinstance(step, SetInput):
        return [
            SetInput(step.name, value)
            for value in _plainest(values.of_inputs[step.name], step.value)
        ]
    pool = values.of_actions[step.name]
    return [CallAction(step.name, arguments) for arguments in _plainest(pool, step.arguments)]


def _plainest(pool: list[Any], value: Any) -> list[Any]:
    """A few values from `pool` that read more simply than `value`, the simplest first."""

    def weight(text: str) -> tuple[int, str]:
        return len(text) - (text == "False"), text

    by_text = {repr(option): option for option in pool}
    lighter = sorted((text for text in by_text if weight(text) < weight(repr(value))), key=weight)
    picks = lighter if len(lighter) <= 6 else [*lighter[:3], *lighter[3 :: len(lighter) // 3]]
    return [by_text[text] for text in picks]
