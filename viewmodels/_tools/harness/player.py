"""Making a subject and driving it: the options that say how, the steps, and the player."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal, Self

from easing._checks import choice, function, listed, positive, show, suggest
from tweens._checks import non_negative
from tweens._objects.copies import frozen

from .fields import Observe
from .snapshot import Omissions, Reader, Snapshot

Updater = Callable[[Any, float, dict[str, Any]], object]
TimeUnit = Literal["ms", "s"]

UNITS_MS = {"ms": 1.0, "s": 1000.0}


@dataclass(frozen=True, slots=True)
class Update:
    ms: float


@dataclass(frozen=True, slots=True)
class SetInput:
    """Give an input or an attribute a value."""

    name: str
    value: Any


@dataclass(frozen=True, slots=True)
class CallAction:
    name: str
    arguments: tuple[Any, ...]


Event = SetInput | CallAction
Step = Update | Event

ZERO = Update(0.0)


def parsed(step: Any, inputs: Collection[str]) -> Step:
    """The step for a tuple that a user wrote. `inputs` has the attributes' names too."""
    match step:
        case ("update", ms):
            return Update(non_negative("the milliseconds of an update step", ms))
        case ("set", name, _) if name not in inputs:
            mend = suggest(name, inputs)
            raise ValueError(f"steps sets {show(name)}, an unknown input or attribute; {mend}")
        case ("set", name, value):
            return SetInput(name, value)
        case ("call", str(name), *arguments):
            return CallAction(name, tuple(arguments))
    raise ValueError(
        f"steps has {show(step)}; pass ('set', input, value), ('call', method) or ('update', ms)"
    )


def spelt(step: Step) -> tuple[Any, ...]:
    """The reverse of `parsed`."""
    if isinstance(step, Update):
        return "update", step.ms
    if isinstance(step, SetInput):
        return "set", step.name, step.value
    return "call", step.name, *step.arguments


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


class Harness:
    """How to make, drive and read one kind of subject: the options of `check_view_model`, checked.

    `inputs` and `attributes` are only their names here. Their values come with each `Player`.
    """

    def __init__(
        self,
        factory: Callable[..., Any],
        inputs: Iterable[str] = (),
        attributes: Iterable[str] = (),
        *,
        time_unit: TimeUnit | None = None,
        update: Updater | None = None,
        observe: Observe | None = None,
        max_delta_ms: float | None = None,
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
        self.omissions = Omissions()

    def updates_in(self, ms: float) -> int:
        """How many updates a wait takes, as none may be longer than `max_delta_ms`."""
        return max(1, math.ceil(ms / self.max_delta_ms)) if self.max_delta_ms else 1


class Player:
    """A new subject, and the values of its inputs. The subject gets copies, which it may change.

    `start` has a value for each input. An attribute that it lacks stays as the factory made it.
    """

    def __init__(self, harness: Harness, start: Mapping[str, Any]) -> None:
        self.harness = harness
        values = self._values = {name: frozen(start[name]) for name in harness.inputs}

        def getter(name: str) -> Callable[[], Any]:
            return lambda: values[name]

        getters = {} if harness.update else {name: getter(name) for name in values}
        self.subject = harness.factory(**getters)
        self.play(SetInput(name, start[name]) for name in harness.attributes if name in start)

    def play(self, steps: Iterable[Step]) -> Self:
        for step in steps:
            self.take(step)
        return self

    def take(self, step: Step) -> None:
        # `type` is used, as the kit's hook that looks for clocks makes `isinstance` slow.
        if type(step) is Update:
            count, ms, longest = 1, step.ms, self.harness.max_delta_ms
            if longest and ms > longest:
                count = self.harness.updates_in(ms)
                ms = min(ms / count, longest)
            for _ in range(count):
                self._update(ms / self.harness.unit_ms)
        elif type(step) is CallAction:
            getattr(self.subject, step.name)(*map(frozen, step.arguments))
        elif type(step) is SetInput:
            self._set(step.name, frozen(step.value))

    def read(self, *, backwards: bool = False) -> Snapshot:
        return self.reading(backwards=backwards).snapshot

    def reading(self, *, backwards: bool = False) -> Reader:
        """A snapshot, along with the objects that it was read from."""
        reader = Reader(self.harness.omissions)
        reader.read(self.subject, self.harness.observe, backwards=backwards)
        return reader

    def _update(self, dt: float) -> object:
        if self.harness.update:
            return self.harness.update(self.subject, dt, {**self._values})
        return self.subject.update(dt)

    def _set(self, name: str, value: Any) -> None:
        if name in self._values:
            self._values[name] = value
        else:
            *owners, attribute = name.split(".")
            setattr(reduce(getattr, owners, self.subject), attribute, value)
