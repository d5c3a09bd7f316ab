"""What is being checked: the factory and the options, validated."""

import inspect
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from easing._shared.checks import (
    finite,
    function,
    listed,
    non_negative,
    show,
    suggest,
    updatable,
)
from easing._shared.recipes import name_of

from ._snapshot import field_of, is_within, numbers_in

Bounds = Mapping[str, tuple[float | None, float | None]]
Skip = Iterable[str] | Mapping[str, Iterable[str]]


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
    def __init__(
        self,
        factory: Callable[..., Any],
        inputs: Iterable[str],
        *,
        bounds: Bounds | None,
        settles_within_ms: float | None,
        continuous: Iterable[str] | None,
        tolerance: Mapping[str, float] | None,
        skip: Skip | None,
    ) -> None:
        self.factory = function("factory", factory, "create_hud")
        _require_inputs(factory, list(inputs))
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
        self.tolerance = {
            name: non_negative(f"tolerance[{name!r}]", amount)
            for name, amount in table("tolerance", tolerance, "{'x': 0.5}").items()
        }
        self.skipped_laws = [] if isinstance(skip, Mapping) else names("skip", skip)
        self.skipped_fields = {
            law: names(f"skip[{law!r}]", fields)
            for law, fields in table("skip", skip if isinstance(skip, Mapping) else {}, "").items()
        }

    def tolerance_of(self, path: str) -> float:
        """The tolerance of the most specific name that covers `path`."""
        covering = [name for name in self.tolerance if is_within(path, name)]
        return self.tolerance[max(covering, key=len)] if covering else 1e-6

    def require_usable(self, subject: object, actions: Iterable[str]) -> None:
        updatable("what the factory returns", subject)
        for action in actions:
            if not callable(getattr(subject, action, None)):
                kinds = (inspect.getattr_static(subject, name, None) for name in dir(subject))
                methods = [n for n, kind in zip(dir(subject), kinds, strict=True) if callable(kind)]
                mend = suggest(action, [n for n in methods if n[0] != "_" and n != "update"])
                raise ValueError(f"actions has {action!r}, which is not a method; {mend}")

    def require_fields(self, seen: Mapping[str, Any], *, is_complete: bool) -> None:
        """Refuse a subject that has shown no state, and a name for a field that it has not shown.

        The fields within lists are known only from a complete search.
        """
        if not seen:
            raise ValueError(
                f"what {name_of(self.factory)} makes has no readable state, so nothing could "
                "fail; show its state as public attributes or properties"
            )
        for option, name in self._named_fields():
            known = name if is_complete else field_of(name).partition(".")[0]
            leaves = [leaf for path, leaf in seen.items() if is_within(path, known)]
            if not leaves:
                mend = suggest(name, map(field_of, seen))
                raise ValueError(f"{option} has {name!r}, an unknown field; {mend}")
            if is_complete and option == "bounds" and not any(map(numbers_in, leaves)):
                raise ValueError(f"bounds has {name!r}, which never held a number; name another")

    def _named_fields(self) -> Iterator[tuple[str, str]]:
        yield from (("bounds", name) for name in self.bounds)
        yield from (("continuous", name) for name in self.continuous)
        yield from (("tolerance", name) for name in self.tolerance)
        for law, fields in self.skipped_fields.items():
            yield from (("skip", name) for name in fields if law != "no_wall_clock")


def _range(name: str, pair: Iterable[float | None]) -> tuple[float, float]:
    ends = listed(name, pair, "two numbers, (low, high)")
    if len(ends) == 2:
        low = -math.inf if ends[0] in (None, -math.inf) else finite(name, ends[0])
        high = math.inf if ends[1] in (None, math.inf) else finite(name, ends[1])
        if low <= high:
            return low, high
    raise ValueError(f"{name} is {show(pair)}; pass (low, high), with None for no limit")


def _require_inputs(factory: Callable[..., Any], inputs: list[str]) -> None:
    try:
        signature = inspect.signature(factory)
    except ValueError:
        return  # A class with a constructor in C, such as a QObject, does not say.
    try:
        signature.bind(**dict.fromkeys(inputs))
    except TypeError as error:
        raise TypeError(
            f"the factory takes ({', '.join(signature.parameters)}) but inputs has "
            f"({', '.join(inputs)}): {error}; name each input after the getter that it feeds"
        ) from None
