"""Reading a Hypothesis strategy as a control, so that the kit's keywords serve the inspector."""

import sys
from typing import Any

from tweens._objects.equality import are_same

_MOST_EXAMPLES = 8
_WIDEST_SLIDER = 1e9


def is_strategy(value: object) -> bool:
    """It does not import Hypothesis: whoever made a strategy has done so."""
    strategies = sys.modules.get("hypothesis.strategies")
    return strategies is not None and isinstance(value, strategies.SearchStrategy)


def described(strategy: Any) -> Any:
    """The plain value that describes a control for this strategy, such as `(0, 100, 1)`.

    Hypothesis has no public way to ask for a strategy's limits. Any strategy that is not recognised
    here gives None.
    """
    inner = getattr(strategy, "wrapped_strategy", strategy)
    match type(inner).__name__, vars(inner):
        case "BooleansStrategy", _:
            return False
        case "TextStrategy", _:
            return examples(strategy)[0]
        case "IntegersStrategy", {"start": low, "end": high}:
            if _fits_a_slider(low, high):
                return low, high, 1
            return examples(strategy)[0]
        case "FloatStrategy", {"min_value": low, "max_value": high}:
            if _fits_a_slider(low, high):
                return float(low), float(high)
            return examples(strategy)[0]
        case "SampledFromStrategy", {"elements": elements, "_transformations": ()}:
            return list(elements)
    return None


def _fits_a_slider(low: float | None, high: float | None) -> bool:
    return low is not None and high is not None and 0 < high - low <= _WIDEST_SLIDER


def examples(strategy: Any) -> list[Any]:
    """A few different values, the simplest first.

    The others may differ from call to call, as Hypothesis draws on the constants of whatever
    modules have been imported.
    """
    from hypothesis import HealthCheck, Phase, given, settings

    found: list[Any] = []

    @settings(
        max_examples=_MOST_EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def collect(value: Any) -> None:
        if not any(are_same(value, known) for known in found):
            found.append(value)

    collect()
    return found
