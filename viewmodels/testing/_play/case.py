"""What is being checked: the factory and the options, validated."""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Literal

from easing._checks import choice, finite, function, listed, show
from tweens._checks import non_negative

from ..._tools.harness.fields import Observe
from ..._tools.harness.fit import can_take
from ..._tools.harness.paths import is_within
from ..._tools.harness.player import Harness, TimeUnit, Updater, names, table
from ..._tools.harness.snapshot import Omissions
from .chance import GlobalGenerators
from .time_limit import TimeLimit

Always = Mapping[str, Callable[[Any], object]]
Bounds = Mapping[str, tuple[float | None, float | None]]
Skip = Iterable[str] | Mapping[str, Iterable[str] | Literal[True]]

# Stands in for an update of 0, where a law has to let the subject see an event but may give none.
INSTANT_MS = 1e-9

_PREDICATE = "lambda bar: bar.x >= 0"


class Case(Harness):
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
        always: Always | None,
        bounds: Bounds | None,
        settles_within_ms: float | None,
        continuous: Iterable[str] | None,
        no_jumps: Iterable[str] | None,
        moving: Iterable[str] | None,
        tolerance: Mapping[str, float] | None,
        skip: Skip | None,
        has_time_limit: bool = False,
    ) -> None:
        super().__init__(
            factory,
            inputs,
            attributes,
            time_unit=time_unit,
            update=update,
            observe=observe,
            max_delta_ms=max_delta_ms,
        )
        self.always = {
            name: _predicate(f"always[{name!r}]", predicate)
            for name, predicate in table("always", always, f"{{'in view': {_PREDICATE}}}").items()
        }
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
        self._set_skip(
            {
                law: skips[law] is True or names(f"skip[{law!r}]", skips[law])
                for law in names("skip", skips)
            }
        )
        self.chance = GlobalGenerators() if "deterministic" in self.skipped_laws else None
        self.time_limit = TimeLimit(is_on=has_time_limit)
        self.private_omissions = Omissions()
        # Where a `Model` has been read, as the start of its fields' paths: "" for the subject.
        self.models: set[str] = set()
        self.has_returned = False  # Whether an update has given a value back.

    def playing(self) -> AbstractContextManager[None]:
        """The context in which to make subjects, which restores the global generators after it."""
        return self.chance or nullcontext()

    def skip_with(self, more: Mapping[str, Any]) -> list[str] | dict[str, Any]:
        """The `skip` that was given and `more`, as a user would write it."""
        skip = self._merged(more)
        return list(skip) if all(value is True for value in skip.values()) else skip

    @contextmanager
    def skipping(self, more: Mapping[str, Any]) -> Iterator["Case"]:
        """This case with more in its `skip`, to play within the context of this one."""
        case = copy.copy(self)
        case._set_skip(self._merged(more))
        if "deterministic" in case.skipped_laws and not self.chance:
            case.chance = GlobalGenerators()
        with nullcontext() if self.chance else case.playing():
            yield case

    def _merged(self, more: Mapping[str, Any]) -> dict[str, Any]:
        fields = self.skipped_fields
        return self.skip | {law: x is True or [*fields.get(law, []), *x] for law, x in more.items()}

    def _set_skip(self, skip: dict[str, Any]) -> None:
        """`skip` has True for each law that is left out, and a list for one that has fields."""
        self.skip = skip
        self.skipped_laws = [law for law, fields in skip.items() if fields is True]
        self.skipped_fields = {law: fields for law, fields in skip.items() if fields is not True}
        self.least_ms = INSTANT_MS if "zero_delta" in self.skipped_laws else 0.0  # In one update.

    def tolerance_of(self, path: str) -> float:
        """The tolerance of the most specific name that covers `path`."""
        covering = [name for name in self.tolerance if is_within(path, name)]
        return self.tolerance[max(covering, key=len)] if covering else 1e-6


def _predicate(name: str, given: Callable[[Any], object]) -> Callable[[Any], object]:
    if not can_take(function(name, given, _PREDICATE), None):
        raise TypeError(f"{name} must take the subject alone; pass one such as {_PREDICATE}")
    return given


def _range(name: str, pair: Iterable[float | None]) -> tuple[float, float]:
    ends = listed(name, pair, "two numbers, (low, high)")
    if len(ends) == 2:
        low = -math.inf if ends[0] in (None, -math.inf) else finite(name, ends[0])
        high = math.inf if ends[1] in (None, math.inf) else finite(name, ends[1])
        if low <= high:
            return low, high
    raise ValueError(f"{name} is {show(pair)}; pass (low, high), with None for no limit")
