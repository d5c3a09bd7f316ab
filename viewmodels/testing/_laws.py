"""The laws. Each takes a trial, and yields the ways in which its script breaks that law."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from easing._shared.checks import show

from ._rounding import round_alike
from ._snapshot import Snapshot, is_within, numbers_in, read
from ._trial import READ, Difference, Script, Step, Trial, observed

ZERO: Step = ("update", 0.0)

# Lets a run's effects end, so that state which instances share does not leak into the next run.
_DRAIN: list[Step] = [("update", 2500.0)] * 4


class Violation(NamedTuple):
    path: str
    detail: str


def _told(differences: Iterable[Difference], template: str) -> Iterator[Violation]:
    for moment, path, first, second in differences:
        detail = template.format(first=show(first), second=show(second))
        yield Violation(path, f"{detail} ({_when(moment)})")


def _when(moment: int) -> str:
    return f"after step {moment}" if moment else "on construction"


def _uneven(step: Step) -> list[Step]:
    if step[0] != "update" or not step[1]:
        return [step]
    return [("update", step[1] * 0.37), ("update", step[1] - step[1] * 0.37)]


def _frames(step: Step) -> list[Step]:
    if step[0] != "update" or not step[1]:
        return [step]
    count = min(max(math.ceil(step[1] / 7.0), 5), 23)
    return [("update", step[1] / count)] * count


_SPLITS = {"cut in two": _uneven, "cut into frames": _frames}


def _split_runs(trial: Trial) -> dict[str, list[Snapshot]]:
    steps = trial.script.steps
    return {name: trial.run(name, observed(steps, split)) for name, split in _SPLITS.items()}


def _zero_run(trial: Trial) -> list[Snapshot]:
    twice = [ZERO, READ, ZERO]
    return trial.run("zeros", [*twice, *observed(trial.script.steps, lambda step: [step, *twice])])


def _every_program(trial: Trial) -> list[tuple[list[Step], list[Snapshot]]]:
    _split_runs(trial)
    _zero_run(trial)
    return list(trial.runs.values())


def no_wall_clock(trial: Trial) -> Iterator[Violation]:
    trial.plain()
    if trial.repeats and not trial.clocks:
        for program, _ in _every_program(trial):
            trial.play(program, watch=True)
    return clocks_read(trial)


def clocks_read(trial: Trial) -> Iterator[Violation]:
    for clock, place in trial.clocks.items():
        if trial.case.is_checked("no_wall_clock", clock):
            yield Violation(clock, f"is called by {place}")


def deterministic(trial: Trial) -> Iterator[Violation]:
    template = "is {first} in one run, and {second} in another of the same script"
    first = trial.plain()
    again = trial.play(observed(trial.script.steps) + _DRAIN)
    yield from _told(trial.differences("deterministic", first, again), template)
    programs = _every_program(trial) if trial.repeats else []
    for _ in range(trial.repeats):
        for program, first in programs:
            # What an earlier subject leaves behind shows best after a run that ends differently.
            trial.play(_DRAIN)
            for _, path, a, b in trial.differences(
                "deterministic", first, trial.play(program + _DRAIN)
            ):
                yield Violation(path, template.format(first=show(a), second=show(b)))


def isolated(trial: Trial) -> Iterator[Violation]:
    inputs, steps = trial.script
    # The other instance takes the same steps out of turn, and is made again on the way.
    program: list[Step] = [("new other", inputs), READ]
    for index, step in enumerate(steps):
        program.append(step)
        if index == len(steps) // 3:
            latest = {step[1]: step[2] for step in steps if step[0] == "set"}
            program.append(("new other", inputs | latest))
        program += [("other", steps[(index + 1) % len(steps)]), ("other", ("update", 7.3)), READ]
    program += [*_DRAIN, *(("other", step) for step in _DRAIN)]
    differences = trial.differences("isolated", trial.plain(), trial.run("beside another", program))
    yield from _told(differences, "is {first} alone, but {second} beside another instance")


def pure_reads(trial: Trial) -> Iterator[Violation]:
    steps, plain = trial.script.steps, trial.plain()
    back: Step = ("read backwards",)
    twice = trial.run("read twice", [back, *observed(steps, lambda step: [step, back])])
    template = "is {first}, but {second} with other reads before it"
    for reads in (twice[1::2], twice[::2]):
        yield from _told(trial.differences("pure_reads", plain, reads), template)

    # Reads can also leave a mark that reading again does not show, so most are left out here.
    for offset in range(3) if trial.repeats else [len(steps) % 3]:
        moments = [n for n in range(len(plain)) if n % 3 == offset and n]
        program = [
            part
            for n, step in enumerate(steps, 1)
            for part in ([step, READ] if n in moments else [step])
        ]
        sparse = list(plain)
        for moment, seen in zip(moments, trial.run(f"few reads {offset}", program), strict=True):
            sparse[moment] = seen
        differences = trial.differences("pure_reads", plain, sparse)
        yield from _told(differences, "is {first}, but {second} with fewer reads before it")


def _numbers(trial: Trial, is_wrong: Callable[[str, float], bool]) -> Iterator[Violation]:
    runs = {"": trial.plain()}
    if not trial.is_survey:
        runs |= {f", with each update {name}": seen for name, seen in _split_runs(trial).items()}
    for how, snapshots in runs.items():
        for moment, seen in enumerate(snapshots):
            for path, leaf in seen.items():
                for number in numbers_in(leaf):
                    if is_wrong(path, number):
                        yield Violation(path, f"is {number} ({_when(moment)}{how})")


def finite(trial: Trial) -> Iterator[Violation]:
    return _numbers(trial, lambda path, x: x - x != 0 and trial.case.is_checked("finite", path))


def zero_delta(trial: Trial) -> Iterator[Violation]:
    seen = _zero_run(trial)
    differences = trial.differences("zero_delta", seen[::2], seen[1::2])
    yield from _told(differences, "is {first} after update(0), but {second} after another")


def frame_rate_independent(trial: Trial) -> Iterator[Violation]:
    for name, seen in _split_runs(trial).items():
        found = list(trial.differences("frame_rate_independent", trial.plain(), seen))
        # Rounding can land on either side of a boundary, but not again once the waits have moved.
        for attempt in (1, 2, 3):
            if found:
                steps = _nudged(trial.script, attempt)
                whole, split = (trial.play(observed(steps, way)) for way in (None, _SPLITS[name]))
                lasting = {
                    d.path for d in trial.differences("frame_rate_independent", whole, split)
                }
                found = [difference for difference in found if difference.path in lasting]
                trial.is_doubtful = True
        real = (d for d in found if not _is_rounding(trial, d, _SPLITS[name]))
        yield from _told(real, f"is {{first}}, but {{second}} with each update {name}")


def _is_rounding(trial: Trial, found: Difference, split: Callable[[Step], list[Step]]) -> bool:
    """Whether a difference lasts through `update(0)`, yet goes once the floats round alike."""
    steps = trial.script.steps[: found.moment]
    subjects = (
        trial.subject_after(steps),
        trial.subject_after(s for step in steps for s in split(step)),
    )

    def differ() -> bool:
        for subject in subjects:
            subject.update(0.0)
        first, second = ([read(subject)] for subject in subjects)
        differences = trial.differences("frame_rate_independent", first, second)
        return any(difference.path == found.path for difference in differences)

    if not differ():
        return False
    round_alike(*subjects)
    return not differ()


def _nudged(script: Script, attempt: int) -> list[Step]:
    return [
        ("update", step[1] + 0.002 + 0.02 * ((index + 1) * math.sqrt(attempt + 4.1) % 1.0))
        if step[0] == "update" and step[1]
        else step
        for index, step in enumerate(script.steps)
    ]


def bounds(trial: Trial) -> Iterator[Violation]:
    case = trial.case

    @cache
    def limits(path: str) -> tuple[float, float]:
        pairs = [pair for name, pair in case.bounds.items() if is_within(path, name)]
        if not pairs or not case.is_checked("bounds", path):
            return -math.inf, math.inf
        lows, highs = zip(*pairs, strict=True)
        return max(lows), min(highs)

    def is_outside(path: str, number: float) -> bool:
        low, high = limits(path)
        if low <= number <= high or (low, high) == (-math.inf, math.inf):
            return False
        return not low - case.allowance(path) <= number <= high + case.allowance(path)

    for path, detail in _numbers(trial, is_outside):
        yield Violation(path, "{}, outside {:g} to {:g}".format(detail, *limits(path)))


def continuous(trial: Trial) -> Iterator[Violation]:
    inputs, steps = trial.script
    change = "set" if inputs else "call"  # With no inputs, its actions are all that can change it.
    moments = [n for n, step in enumerate(steps, 1) if step[0] == change]
    program = [
        part
        for step in steps
        for part in ([ZERO, READ, step, ZERO, READ] if step[0] == change else [step])
    ]
    seen = trial.run("changes", program)
    for difference in trial.differences("continuous", seen[::2], seen[1::2]):
        at_step = difference._replace(moment=moments[difference.moment])
        yield from _told([at_step], "jumps from {first} to {second} in no time")


def settles(trial: Trial) -> Iterator[Violation]:
    steps, within_ms = list(trial.script.steps), trial.case.settles_within_ms or 0.0
    # It looks after each of the script's own last waits, then at growing ones for 13 seconds.
    later: list[Step] = [("update", 9.7 * 1.5**n) for n in range(16)]
    while steps and steps[-1][0] == "update":
        later.insert(0, steps.pop())
    wait = _frames(("update", within_ms + 1e-3))  # The excess is for rounding.
    first, *rest = trial.run("rest", [*steps, ZERO, *wait, *observed(later)])
    for _, path, a, b in trial.differences("settles", [first] * len(rest), rest):
        detail = f"is {show(a)} at {within_ms:g} ms after the last event, but later {show(b)}"
        yield Violation(path, detail)


CHECKS: dict[str, Callable[[Trial], Iterator[Violation]]] = {
    check.__name__: check
    for check in (
        no_wall_clock,
        deterministic,
        isolated,
        pure_reads,
        finite,
        zero_delta,
        frame_rate_independent,
        bounds,
        continuous,
        settles,
    )
}
