"""Finding the cause of a failure by experiment. Where none shows one, no advice is given."""

from collections.abc import Callable, Iterator

from .._laws.table import DETERMINISTIC, NO_WALL_CLOCK, laws_of
from .._play.trial import Program, Trial
from .._search.search import Broken, Crash, Failure, judge
from . import any_update, long_update
from .advice import ADVICE
from .bench import Bench

# For these laws, the run that breaks one has itself shown the cause.
_SHOWN_BY_THE_LAW = {
    "no_wall_clock": "clock",
    "isolated": "shared state",
    "pure_reads": "reading",
    "rests": "asleep",
}
# In order, as a fault that an earlier one finds may satisfy a later one too.
_EXPERIMENTS_ON_TIMING: tuple[Callable[[Bench], str | None], ...] = (
    any_update.by_the_update,
    any_update.rounding,
    any_update.within_one_frame,
    any_update.late,
    long_update.in_a_long_update,
    any_update.ragged_end,
)


def advice_for(failure: Broken) -> str | None:
    return next(filter(None, _advice(failure)), None)


def _advice(failure: Broken) -> Iterator[str | None]:
    trial, law, violation = failure
    case = trial.case
    if law is DETERMINISTIC and is_cured_by_seeding(trial):
        yield ADVICE["global chance"]
    if law is DETERMINISTIC or (law.compares_runs and _differs_anyway(trial, violation.path)):
        # A clock that has been waived could be the cause as well.
        yield None if NO_WALL_CLOCK.name in case.skip else ADVICE["other chance"]
        return
    if law.name in _SHOWN_BY_THE_LAW:
        yield ADVICE[_SHOWN_BY_THE_LAW[law.name]]
    if law.name in ("frame_rate_independent", "finite") and needs_an_update_of_0(failure):
        yield ADVICE["zero"]
    if law.name in ("zero_delta", "frame_rate_independent"):
        bench = Bench(trial, violation.path)
        yield from (experiment(bench) for experiment in _EXPERIMENTS_ON_TIMING)


def _differs_anyway(trial: Trial, path: str) -> bool:
    """Whether a field differs between equal runs, though each has the global generators seeded."""
    if not trial.case.chance:
        return False
    return any(trial.differences(path.__eq__, trial.plain(), trial.afresh().plain()))


def is_cured_by_seeding(trial: Trial) -> bool:
    """Whether the global generators are its only source of chance."""
    with trial.case.skipping({DETERMINISTIC.name: True}) as seeded:
        again = trial.afresh(case=seeded, repeats=1)

        def draws(program: Program) -> bool:
            again.play(program)
            return seeded.chance is not None and seeded.chance.has_been_drawn_on()

        has_drawn = any(draws(played.program) for played in trial.playthroughs.values())
        return has_drawn and judge(again, [DETERMINISTIC]).failure is None


def needs_an_update_of_0(failure: Failure) -> bool:
    """Whether the failure comes each time, but not once no update of 0 is given."""

    def fails_alike(trial: Trial) -> bool:
        laws = laws_of(trial.case) if isinstance(failure, Crash) else [failure.law]
        return isinstance(judge(trial, laws).failure, type(failure))

    trial = failure.trial
    with trial.case.skipping({"zero_delta": True}) as case:
        is_cured = not fails_alike(trial.afresh(case=case))
    return is_cured and fails_alike(trial.afresh())
