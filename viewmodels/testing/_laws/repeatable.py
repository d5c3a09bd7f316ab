"""The laws that say that a subject depends on its run, and on nothing else."""

from collections.abc import Iterator

from easing._checks import show

from ..._tools.harness.player import SetInput, Update
from .._play.trial import DRAIN, READ, Covers, NewOther, OnOther, Program, Read, Trial, with_reads
from .findings import Findings, Violation, violations


def no_wall_clock(trial: Trial, covers: Covers) -> Findings:
    trial.watched()
    if trial.repeats and not trial.clocks:
        for run in trial.every_playthrough():
            trial.play(run.program, watch=True)
    return clocks_read(trial, covers)


def clocks_read(trial: Trial, covers: Covers) -> Iterator[Violation]:
    for clock, place in trial.clocks.items():
        if covers(clock):
            yield Violation(clock, f"is called by {place}")


def deterministic(trial: Trial, covers: Covers) -> Findings:
    template = "is {first} once, but {second} when the same run is played again"
    yield from violations(trial.differences(covers, trial.plain(), trial.watched()), template)
    for program, first in trial.every_playthrough() * trial.repeats if trial.repeats else []:
        # What an earlier subject leaves behind shows best after a run that ends differently.
        trial.play([*DRAIN])
        for _, path, a, b in trial.differences(covers, first, trial.play([*program, *DRAIN])):
            yield Violation(path, template.format(first=show(a), second=show(b)))


def isolated(trial: Trial, covers: Covers) -> Findings:
    start, steps = trial.run.start, trial.run.steps
    # The other subject takes the same steps out of turn, and is made again on the way.
    program: Program = [NewOther(start), READ]
    for index, step in enumerate(steps):
        program.append(step)
        if index == len(steps) // 3:
            latest = {step.name: step.value for step in steps if isinstance(step, SetInput)}
            program.append(NewOther(start | latest))
        program += [OnOther(steps[(index + 1) % len(steps)]), OnOther(Update(7.3)), READ]
    program += [*DRAIN, *map(OnOther, DRAIN)]
    differences = trial.differences(
        covers, trial.plain(), trial.play_once("beside another", program)
    )
    yield from violations(differences, "is {first} alone, but {second} beside another instance")


def pure_reads(trial: Trial, covers: Covers) -> Findings:
    steps, plain = trial.run.steps, trial.plain()
    back = Read(backwards=True)
    twice = trial.play_once("read twice", [back, *with_reads(steps, lambda step: [step, back])])
    template = "is {first}, but {second} with other reads before it"
    for reads in (twice[1::2], twice[::2]):
        yield from violations(trial.differences(covers, plain, reads), template)

    # Reads can also leave a mark that reading again does not show, so most are left out here.
    for offset in range(3) if trial.repeats else [len(steps) % 3]:
        moments = range(offset or 3, len(plain), 3)
        program: Program = []
        for moment, step in enumerate(steps, 1):
            program += [step, READ] if moment in moments else [step]
        sparse = list(plain)
        for moment, seen in zip(
            moments, trial.play_once(f"few reads {offset}", program), strict=True
        ):
            sparse[moment] = seen
        differences = trial.differences(covers, plain, sparse)
        yield from violations(differences, "is {first}, but {second} with fewer reads before it")
