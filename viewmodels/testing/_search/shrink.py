"""Shortening the run of a failure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ..._tools.harness.player import CallAction, SetInput, Step, Update
from .._laws.table import DETERMINISTIC, Law
from .._play.trial import Run
from .runs import ValuePools
from .search import Broken, Crash, Failure, judge, rank

_MOST_TRIES = 600  # Of shorter runs, in shrinking one failure.


def shrink(values: ValuePools, failure: Failure, laws: Sequence[Law]) -> Failure:
    """The same failure, in as short and plain a run as can be found. A crash needs all `laws`."""
    laws = [failure.law] if isinstance(failure, Broken) else laws
    limit = failure.trial.case.time_limit
    tries, is_improving = 0, True
    with limit.stage("shrinking"):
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
