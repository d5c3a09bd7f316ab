"""`check_view_model`, which writes runs, judges them, shrinks a failure and explains it."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import hypothesis

from .._tools.harness.fields import Observe
from .._tools.harness.fit import explaining_getters, require_fit
from .._tools.harness.player import TimeUnit, Updater
from ._diagnosis.message import explained
from ._doubts.survey import Survey
from ._laws.table import laws_of, laws_put_to_the_test
from ._play.case import Always, Bounds, Case, Skip
from ._report import MORE_TIME, Report, unchecked
from ._search.first_plays import FEWEST_RUNS, first_plays
from ._search.runs import Actions, Inputs, RunWriter, ValuePools
from ._search.search import Broken, search
from ._search.shrink import shrink

__unittest = True  # Hides this module's frames from unittest, as __tracebackhide__ does for pytest.


def check_view_model(
    factory: Callable[..., Any],
    *,
    time_unit: TimeUnit | None = None,
    inputs: Inputs | None = None,
    attributes: Inputs | None = None,
    actions: Actions | None = None,
    update: Updater | None = None,
    observe: Observe | None = None,
    max_delta_ms: float | None = None,
    always: Always | None = None,
    bounds: Bounds | None = None,
    settles_within_ms: float | None = None,
    continuous: Iterable[str] | None = None,
    no_jumps: Iterable[str] | None = None,
    moving: Iterable[str] | None = None,
    tolerance: Mapping[str, float] | None = None,
    skip: Skip | None = None,
    settings: hypothesis.settings | None = None,
) -> Report:
    """Drive what `factory` makes through random runs, and assert that it keeps the laws.

    The subject is any object that time moves through a method. Its fields are its public
    attributes and properties, nested ones too: `"popups.progress"` names that field of every
    popup in a list or a dict. A vector or a colour is one field, and `"place.x"` or `"place[0]"`
    names one of its numbers. Mocks, weak proxies and pictures are not read, and a field that only
    holds the last delta is not judged. A pygame sprite has the field `alive()`, and no other once
    it has been killed. A field of over 5,000 values is left out with a warning, as is whatever lies
    over 40 levels deep.

    The laws have these margins and exceptions:

    - `no_wall_clock` sees the clocks of `time`, `datetime`, `os`, pygame and Qt, under freezegun
      too, and `threading.Timer`. Reads by `logging` and Hypothesis do not count. A clock that only
      C code calls, as through `functools.partial` or `numpy.datetime64("now")`, shows up as
      `deterministic`, and only if it ticks during the check. So does a formatter that is imported
      by name, as in `from time import strftime`. Under pyinstrument, the runs that look for clocks
      are made in another thread.
    - `finite` allows an endless `remaining_ms`.
    - `frame_rate_independent` lets a timer stop up to a frame late, as `if t > 0: t -= dt` does,
      but a field that is computed from it may not differ. A difference counts only if it survives
      three reruns with nudged waits, and also survives giving both subjects the same floats where
      they differ only by rounding.
    - `rests` is for each `Model` or `ViewModel` among the fields, and for a subject that is one and
      is driven without `update=`. It allows clocks: numbers that count time, or whose names end
      in `_ms`.
    - `tracks` glides an input for a second. A number at 30 fps must lie among its values at 144 fps
      within 67 ms either side, to 5% of its range (plus 1 if whole), unless one long frame or the
      moment of sampling explains it. It compares the fields in `continuous`, or else every number
      but `velocity`.
    - `always` asks at construction, after every step, and at least every 10 ms between them.
    - `continuous` compares a field before an input change and after `update(0)`. With no inputs,
      actions count as the changes.
    - `no_jumps` allows a whole number's step of 1.
    - Both follow the items of a list by their `key`, or else as objects, and compare only those
      that are there before and after. Other items go by their place, unless the length changes.

    Args:
        factory: Makes a subject. It is called with one getter for each input, by keyword.
        time_unit: What `update` takes: `"s"`, or by default `"ms"`. All other times are in
            milliseconds.
        inputs: A Hypothesis strategy for the values of each getter.
        attributes: A strategy for each attribute to set on the subject. They count as inputs.
        actions: The methods to call, or a dict from each to a strategy of argument tuples.
        update: Called as `update(subject, dt, inputs)` in place of `subject.update(dt)`, with a
            dict of the inputs' values. The factory then gets no getters.
        observe: More fields: a function of the subject for each name. One that has the name of a
            public field is read in its place.
        max_delta_ms: The longest single update, for a subject that caps its delta.
        always: Laws of your own: for each name, a function of the subject that must be true.
        bounds: `(low, high)` for a field. None leaves a side open.
        settles_within_ms: How soon after the last input change or action all must be still.
        continuous: Fields that must not jump when an input changes.
        no_jumps: Fields that must not jump between events, by over 2% of their range.
        moving: Inputs of numbers that also glide, which the subject must follow alike at 30 and
            144 frames a second.
        tolerance: How far a field may differ. The default is 1e-6, plus 1e-11 of its largest value.
        skip: Laws to leave out, or a dict from a law to the fields that it leaves out, or to
            True for all. It takes the private names in a warning too. Without `deterministic`,
            each subject gets its own seeded copy of the global generators of `random` and NumPy.
            A field that `deterministic` leaves out is not compared between runs by any law.
            Without `zero_delta`, no update of 0 is given: a law that needs one gives 1e-9 ms.
        settings: Hypothesis settings. `max_examples` is the number of runs. Without
            settings, a subject with much state gets fewer, and the search ends after 10 s of
            processor time. A failure is shrunk and explained within 15 s.

    Returns:
        What was watched and checked.

    Raises:
        AssertionError: Its message starts `law: field`, and ends with a test to paste. It has a
            cause where a run has shown one, and a `skip` with which the same call passes.
        ValueError: A pass would mean little, as the subject seems to take seconds, or moves
            only in private. It seems so if all that comes to rest does so within 10 ms, unless the
            name of the parameter of `update` ends in `ms`.

    >>> from hypothesis import strategies as st
    >>> from viewmodels import create_damage_flash_view_model
    >>> report = check_view_model(
    ...     create_damage_flash_view_model,
    ...     inputs={"get_health": st.integers(0, 100)},
    ...     bounds={"alpha": (0, 1)},
    ...     settles_within_ms=300,
    ... )
    >>> "alpha" in report.fields
    True
    """
    __tracebackhide__ = True
    values = ValuePools(inputs, attributes, actions, settings)
    case = Case(
        factory,
        inputs or (),
        attributes or (),
        time_unit=time_unit,
        update=update,
        observe=observe,
        max_delta_ms=max_delta_ms,
        always=always,
        bounds=bounds,
        settles_within_ms=settles_within_ms,
        continuous=continuous,
        no_jumps=no_jumps,
        moving=moving,
        tolerance=tolerance,
        skip=skip,
        has_time_limit=settings is None,
    )
    has_events = bool(values.of_inputs or values.of_actions)
    if case.continuous and not has_events:
        raise ValueError("continuous has no change to look at; pass inputs or actions too")
    with case.playing(), explaining_getters(case):
        subject = require_fit(case, values.simplest(), values.of_actions)
        laws = laws_of(case)
        trials = first_plays(case, RunWriter(case, values))
        survey = Survey(case, subject, trials)

        failure, runs = search(case, trials, survey.unit.laws_to_judge(laws))
        if not isinstance(failure, Broken):
            survey.unit.refuse_seconds()
        if failure:
            shortest = shrink(values, failure, laws)
            raise explained(shortest, [failure.trial, *trials], survey.unit.hints())
        doubts = survey.doubts()

    if case.time_limit.was_reached and runs < FEWEST_RUNS:
        doubts.append(f"the subject is so slow that only {runs} runs were checked; {MORE_TIME}")
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return Report(
        survey.fields.names(),
        tuple(law.name for law in laws_put_to_the_test(case, laws)),
        case.time_unit or "ms",
        runs,
        survey.fields.unchanged(),
        case.time_limit.was_reached,
        unchecked(case, has_events=has_events),
    )
