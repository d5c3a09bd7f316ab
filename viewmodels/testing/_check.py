"""`check_view_model`, and `replay` for what it finds."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import hypothesis

from easing._shared.checks import listed

from ._case import Bounds, Case, Skip, table
from ._judge import Broken, Crash, judge
from ._laws.table import DETERMINISTIC, law_named, laws_of
from ._message import message, replay_text
from ._scripts import Actions, Inputs, Writer
from ._search import Search
from ._steps import Call, Script, parsed
from ._trial import Instance, Trial

__unittest = True  # Hides this module's frames from unittest, as __tracebackhide__ does for pytest.

_REPLAY_STEPS = 4000  # A script is repeated up to this, for a fault that shows only now and then.

_NEVER_MOVED = (
    "no readable field changed in any script, so the laws were barely tested; "
    "pass the inputs and actions that set the subject going, and make what moves public"
)


def check_view_model(
    factory: Callable[..., Any],
    *,
    inputs: Inputs | None = None,
    actions: Actions | None = None,
    bounds: Bounds | None = None,
    settles_within_ms: float | None = None,
    continuous: Iterable[str] | None = None,
    tolerance: Mapping[str, float] | None = None,
    skip: Skip | None = None,
    settings: hypothesis.settings | None = None,
) -> None:
    """Drive what `factory` makes through random scripts, and assert that it keeps the laws.

    The subject is any object with `update(delta_ms)`. Its state is its public attributes and
    properties, nested ones too: `"popups.progress"` names that field of every popup.

    Args:
        factory: Makes a subject. It is called with one getter for each input, by keyword.
        inputs: A Hypothesis strategy for the values of each getter.
        actions: The methods to call, or a dict from each to a strategy of argument tuples.
        bounds: `(low, high)` for a field. None leaves a side open.
        settles_within_ms: How soon after the last input change or action all must be still.
        continuous: Fields that must not jump when an input changes.
        tolerance: How far a field may differ, where 1e-6 is too strict.
        skip: Laws to leave out, or a dict from a law to the fields that it leaves out.
        settings: Hypothesis settings. `max_examples` is the number of scripts. Without
            settings, a subject with much state gets fewer.

    Raises:
        AssertionError: Its message starts `law: field`, and ends with a test to paste.

    >>> from hypothesis import strategies as st
    >>> from viewmodels import create_damage_flash_view_model
    >>> check_view_model(
    ...     create_damage_flash_view_model,
    ...     inputs={"get_health": st.integers(0, 100)},
    ...     bounds={"alpha": (0, 1)},
    ...     settles_within_ms=300,
    ... )
    """
    __tracebackhide__ = True
    writer = Writer(inputs, actions, settings)
    case = Case(
        factory,
        writer.values,
        bounds=bounds,
        settles_within_ms=settles_within_ms,
        continuous=continuous,
        tolerance=tolerance,
        skip=skip,
    )
    if case.continuous and not writer.values and not writer.arguments:
        raise ValueError("continuous has no change to look at; pass inputs or actions too")
    case.require_usable(Instance(case, writer.simplest()).subject, writer.arguments)
    search = Search(case, writer)
    failure = search.run()
    if failure is None or search.seen:
        case.require_fields(search.seen, is_complete=failure is None)
    if failure is None:
        if not search.has_moved:
            warnings.warn(_NEVER_MOVED, stacklevel=2)
        return
    if isinstance(failure, Crash):
        again = replay_text(case, None, failure.script)
        failure.error.add_note(f"The view model raised this under check_view_model. {again}")
        raise failure.error
    again = replay_text(case, failure.law, failure.script)
    raise AssertionError(f"{message(failure.law, failure.violation)}\n\n{again}")


def replay(
    factory: Callable[..., Any],
    *,
    steps: Iterable[tuple[Any, ...]],
    law: str | None = None,
    inputs: Mapping[str, Any] | None = None,
    bounds: Bounds | None = None,
    settles_within_ms: float | None = None,
    continuous: Iterable[str] | None = None,
    tolerance: Mapping[str, float] | None = None,
    skip: Skip | None = None,
) -> None:
    """Check one script against one law, or all of them. `check_view_model` prints calls of this.

    `inputs` holds each getter's first value. A step is `("set", input, value)`,
    `("call", method, *arguments)` or `("update", milliseconds)`. The other options are those of
    `check_view_model`.

    >>> from viewmodels import create_banner_model
    >>> replay(create_banner_model, steps=[("call", "show"), ("update", 400)])
    """
    __tracebackhide__ = True
    values = table("inputs", inputs, "{'is_hit': False}")
    case = Case(
        factory,
        values,
        bounds=bounds,
        settles_within_ms=settles_within_ms,
        continuous=continuous,
        tolerance=tolerance,
        skip=skip,
    )
    laws = laws_of(case)
    if law is not None:
        if law_named("law", law) not in laws:
            raise ValueError(f"law is {law!r}, which these options leave out; pass its option too")
        laws = [law_named("law", law)]
    script = Script(values, [parsed(step, values) for step in listed("steps", steps, "tuples")])
    actions = [step.name for step in script.steps if isinstance(step, Call)]
    case.require_usable(Instance(case, values).subject, actions)
    repeats = 2 + _REPLAY_STEPS // (len(script.steps) + 1) if laws == [DETERMINISTIC] else 1
    trial = Trial(case, script, repeats)
    failure = judge(trial, laws).failure
    if isinstance(failure, Crash):
        raise failure.error
    if isinstance(failure, Broken):
        raise AssertionError(message(failure.law, failure.violation))
    seen = {path: leaf for state in trial.plain() for path, leaf in state.items()}
    case.require_fields(seen, is_complete=False)
