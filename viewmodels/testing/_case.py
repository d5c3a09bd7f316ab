"""What is being checked: the factory and the options, validated."""

import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Literal

from easing._shared.checks import choice, finite, function, listed, non_negative, positive, show

from ._chance import Chance
from ._paths import is_within

Bounds = Mapping[str, tuple[float | None, float | None]]
Skip = Iterable[str] | Mapping[str, Iterable[str] | Literal[True]]
Observe = Mapping[str, Callable[[Any], object]]
Updater = Callable[[Any, float, dict[str, Any]], object]
TimeUnit = Literal["ms", "s"]

UNITS_MS = {"ms": 1.0, "s": 1000.0}


def names(option: str, given: Iterable[str] | None) -> list[str]:
    found = [given] if isinstance(given, str) else listed(option, given or (), "names")
    for name in found:
        if not isinstance(name, str):
            raise TypeError(f"{option} holds {show(name)}; pass names as text")
    return found


def table(option: str, given: Mapping[str, Any] | None, example: str) -> dict[str, Any]:
    if not isinstance(given, Mapping | None):
        raise TypeError(f"{option} must be a dict, not {show(given)}; pass one such as {example}")
    return {name: (given or {})[name] for name in names(option, given)}


class Case:
    """The options keep the names that `check_view_model` gives them."""

    def __init__(
        self,
        factory: Callable[..., Any],
        inputs: Iterable[str],
        attributes: Iterable[str],
        *,
        time_unit: TimeUnit | None,
        update: Updater | None,
        observe: Observe | None,
        max_delta_ms: float | None,
        bounds: Bounds | None,
        settles_within_ms: float | None,
        continuous: Iterable[str] | None,
        no_jumps: Iterable[str] | None,
        moving: Iterable[str] | None,
        tolerance: Mapping[str, float] | None,
        skip: Skip | None,
    ) -> None:
        self.factory = function("factory", factory, "lambda: HealthBar(100)")
        self.inputs, self.attributes = list(inputs), list(attributes)
        for name in self.inputs:
            if name in self.attributes:
                raise ValueError(f"{name!r} is in both inputs and attributes; keep one of them")
        self.time_unit = None if time_unit is None else choice("time_unit", time_unit, UNITS_MS)
        self.unit_ms = UNITS_MS[time_unit or "ms"]
        example = "lambda bar, dt, inputs: bar.tick(dt)"
        self.update = None if update is None else function("update", update, example)
        self.observe = {
            name: function(f"observe[{name!r}]", get, "lambda bar: bar._shown")
            for name, get in table("observe", observe, "{'x': lambda bar: bar._x}").items()
        }
        self.max_delta_ms = None if max_delta_ms is None else positive("max_delta_ms", max_delta_ms)
        if self.max_delta_ms is not None and self.max_delta_ms < 1:
            raise ValueError(
                f"max_delta_ms is {self.max_delta_ms:g}, which is shorter than any frame; pass "
                "milliseconds whatever the time_unit, such as 50 for a twentieth of a second"
            )
        self.bounds = {
            name: _range(f"bounds[{name!r}]", pair)
            for name, pair in table("bounds", bounds, "{'alpha': (0, 1)}").items()
        }
        self.settles_within_ms = (
            None
            if settles_within_ms is None
            else non_negative("settles_within_ms", settles_within_ms)
        )
        self.continuous = names("continuous", continuous)
        self.no_jumps = names("no_jumps", no_jumps)
        self.moving = [
            choice("an input in moving", name, self.inputs + self.attributes)
            for name in names("moving", moving)
        ]
        self.tolerance = {
            name: non_negative(f"tolerance[{name!r}]", amount)
            for name, amount in table("tolerance", tolerance, "{'x': 0.5}").items()
        }
        skips: Mapping[str, Any] = (
            skip if isinstance(skip, Mapping) else dict.fromkeys(names("skip", skip), True)
        )
        self.skipped_laws = [law for law in names("skip", skips) if skips[law] is True]
        self.skipped_fields = {
            law: names(f"skip[{law!r}]", skips[law]) for law in skips if skips[law] is not True
        }
        self.chance = Chance() if "deterministic" in self.skipped_laws else None

    def playing(self) -> AbstractContextManager[None]:
        """The context in which to make subjects."""
        return self.chance or nullcontext()

    def tolerance_of(self, path: str) -> float:
        """The tolerance of the most specific name that covers `path`."""
        covering = [name for name in self.tolerance if is_within(path, name)]
        return self.tolerance[max(covering, key=len)] if covering else 1e-6

    def updates_in(self, ms: float) -> int:
        """How many updates a wait takes."""
        return max(1, math.ceil(ms / self.max_delta_ms)) if self.max_delta_ms else 1


def _range(name: str, pair: Iterable[float | None]) -> tuple[float, float]:
    ends = listed(name, pair, "two numbers, (low, high)")
    if len(ends) == 2:
        low = -math.inf if ends[0] in (None, -math.inf) else finite(name, ends[0])
        high = math.inf if ends[1] in (None, math.inf) else finite(name, ends[1])
        if low <= high:
            return low, high
    raise ValueError(f"{name} is {show(pair)}; pass (low, high), with None for no limit")
