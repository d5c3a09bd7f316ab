"""`replay`, which checks one run."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from easing._checks import listed, whole

from .._tools.harness.fields import Observe
from .._tools.harness.fit import explaining_getters, require_fit
from .._tools.harness.player import CallAction, TimeUnit, Updater, names, parsed, table
from ._diagnosis.message import explained
from ._doubts.fields import SeenFields
from ._laws.table import DETERMINISTIC, Law, law_named, laws_of, laws_put_to_the_test
from ._play.case import Always, Bounds, Case, Skip
from ._play.trial import Run, Trial
from ._search.search import judge

__unittest = True  # Hides this module's frames from unittest, as __tracebackhide__ does for pytest.

_MOST_STEPS = 4000  # A run is repeated up to this, for a fault that shows only now and then.


def replay(
    factory: Callable[..., Any],
    *,
    steps: Iterable[tuple[Any, ...]],
    law: str | None = None,
    time_unit: TimeUnit | None = None,
    inputs: Mapping[str, Any] | None = None,
    attributes: Mapping[str, Any] | Iterable[str] | None = None,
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
    seed: int = 0,
) -> None:
    """Check one run against one law, or all of them. `check_view_model` prints calls of this.

    A step is `("set", name, value)` for an input or an attribute, `("call", method, *arguments)`
    or `("update", milliseconds)`, whatever the `time_unit`. For the law `tracks`, each step that
    sets a `moving` input is played as a glide to its value.

    `inputs` and `attributes` hold the first value of each, and a list of attributes leaves them
    as the factory made them. `seed` starts the global random generators, under
    `skip=["deterministic"]`. The other options are those of `check_view_model`.

    >>> from viewmodels import create_banner_model
    >>> replay(create_banner_model, steps=[("call", "show"), ("update", 400)])
    """
    __tracebackhide__ = True
    values = table("inputs", inputs, "{'is_hit': False}")
    case = Case(
        factory,
        values,
        names("attributes", attributes),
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
    )
    run = Run(
        values | (dict(attributes) if isinstance(attributes, Mapping) else {}),
        [parsed(step, case.inputs + case.attributes) for step in listed("steps", steps, "tuples")],
        whole("seed", seed, 0) % 2**32,
    )
    actions = [step.name for step in run.steps if isinstance(step, CallAction)]
    with case.playing(), explaining_getters(case):
        require_fit(case, values, actions)
        laws = _chosen(law, laws_of(case))
        repeats = 2 + _MOST_STEPS // (len(run.steps) + 1) if laws == [DETERMINISTIC] else 1
        trial = Trial(case, run, repeats=repeats)
        if failure := judge(trial, laws).failure:
            raise explained(failure, [], [], with_replay=False)
        if law is not None and not laws_put_to_the_test(case, laws):
            raise ValueError(f"law is {law!r}; it needs a Model or a ViewModel, and no update=")
        fields = SeenFields(case, [trial])
        if law is None:  # A run for one law may well be too short for every property to be ready.
            fields.require_readable()
        fields.require_named(is_exhaustive=False)
    for omission in fields.omissions():
        warnings.warn(omission, stacklevel=2)


def _chosen(name: str | None, laws: list[Law]) -> list[Law]:
    if name is None:
        return laws
    law = law_named("law", name)
    if law not in laws:
        mend = "pass its option too" if law.options else "take it out of skip"
        raise ValueError(f"law is {name!r}, which these options leave out; {mend}")
    return [law]
