"""Choosing the runs to judge, and playing each once."""

from contextlib import suppress
from dataclasses import replace

from ..._tools.harness.player import Update
from ..._tools.harness.snapshot import Snapshot, numbers_in
from .._laws.jumps import least_jumps
from .._play.case import Case
from .._play.trial import Run, Trial, split_tail
from .runs import RunWriter

# A subject with much state gets fewer runs, to keep a call short, unless settings say how many.
_MOST_WORK = 60_000
FEWEST_RUNS = 10

_RUNS_PER_TURN = 5


def first_plays(case: Case, writer: RunWriter) -> list[Trial]:
    """Write the runs, and play each once. That is cheap, and shows what there is to check.

    A run that there is no time to play here is played when it is judged.
    """
    limit, pools = case.time_limit, writer.values
    singles = [Trial(case, run, "single event") for run in writer.single_events()]
    with limit.stage("single events"):
        for trial in singles:
            if seen := _played(trial):
                writer.learn(trial.run, seen)
    every_value = Trial(case, writer.every_value(), "single event")
    randoms, work = list[Trial](), 0
    while len(randoms) < pools.count:
        if len(randoms) >= FEWEST_RUNS and work > _MOST_WORK and not pools.is_count_asked_for:
            break
        randoms.append(trial := Trial(case, writer.random_run()))
        with limit.stage("random runs"):
            work += _work_in(trial)
    glides = [Trial(case, run, "glide") for run in writer.glides()]
    with limit.stage("glides"):
        for trial in [*glides, every_value]:
            _played(trial)
    # There may be no time to judge them all, so the kinds take turns. If time is short already,
    # the quickest runs that could show a fault come first.
    trials = [Trial(case, _shortened(one.run)) for one in singles] if limit.was_reached else []
    others = [*singles, *glides, every_value]
    for turn in range(max(len(randoms), len(others))):
        trials += randoms[turn * _RUNS_PER_TURN :][:_RUNS_PER_TURN] + others[turn : turn + 1]
    if case.no_jumps:
        played = [trial for trial in trials if trial.has_played]
        least = least_jumps(case, (snapshot for trial in played for snapshot in trial.plain()))
        trials = [replace(trial, least_jumps=least) for trial in trials]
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
