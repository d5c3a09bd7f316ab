"""Switches, sliders, choices and boxes, from the values that describe them.

A control's *position* is what the browser holds: its value, or for a choice that value's index.
A value that has no position, as one beyond a slider's ends, is sent as `{"outside": value}`.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from enum import EnumType
from typing import Any, NamedTuple

from easing._checks import finite, is_number, positive, show
from easing._drawing.labels import distinct_labels, title
from tweens._checks import flag
from tweens._objects.equality import are_same

from ._strategies import described, examples, is_strategy

Position = bool | int | float | str
Shown = Position | dict[str, float | str]


class Control(NamedTuple):
    look: dict[str, Any]  # What the browser needs to make it.
    start: Position
    choices: tuple[Any, ...] = ()
    is_float: bool = False  # Whether even its whole numbers are given as floats.
    has_given_step: bool = False
    is_sample: bool = False  # Whether its choices are only some of a strategy's values.

    def value(self, position: Position) -> Any:
        if self.choices:
            return self.choices[int(position)]
        # JavaScript has one kind of number, and sends 1.0 as 1.
        return float(position) if self.is_float else position

    def position(self, what: str, value: Any) -> Position:
        """The position that gives `value`, or whose label it is. Errors call the value `what`."""
        if self.choices:
            for index, option in enumerate(self.choices):
                if are_same(option, value):
                    return index
            if value in self.look["labels"]:
                return int(self.look["labels"].index(value))
            raise ValueError(f"{what} is {show(value)}; pass one of {show(list(self.choices))}")
        if self.look["kind"] == "switch":
            return flag(what, value)
        if self.look["kind"] == "text":
            if not isinstance(value, str):
                raise TypeError(f"{what} must be text, not {show(value)}; pass a str")
            return value
        number = finite(what, value)
        if not self.look.get("min", -math.inf) <= number <= self.look.get("max", math.inf):
            ends = f"{self.look['min']} to {self.look['max']}"
            raise ValueError(f"{what} is out of range at {show(value)}; pass a number from {ends}")
        return int(number) if number.is_integer() and not self.is_float else number

    def shown(self, value: Any) -> Shown:
        """The position that gives `value`, or else the value itself, marked as outside."""
        if self.choices:
            for index, choice in enumerate(self.choices):
                if are_same(choice, value):
                    return index
        elif self.look["kind"] in ("switch", "text"):
            with suppress(TypeError):
                return self.position("value", value)
        elif is_number(value) and fits_json(value):
            number = float(value)
            is_inside = self.look.get("min", number) <= number <= self.look.get("max", number)
            return number if is_inside else {"outside": number}
        return {"outside": title(value)}

    def shown_at(self, position: Position) -> Shown:
        return position if self.choices else self.shown(position)

    def admitting(self, value: Any) -> "Control":
        """This control, with room for `value` where its description left that open."""
        if self.is_sample and not any(are_same(choice, value) for choice in self.choices):
            return _choice([*self.choices, value])._replace(start=self.start, is_sample=True)
        is_whole_slider = self.look["kind"] == "slider" and not self.is_float
        if is_whole_slider and isinstance(value, float) and not self.has_given_step:
            step = min(_fine_step(self.look["min"], self.look["max"]), 1.0)
            return self._replace(look=self.look | {"step": step}, is_float=True)
        return self

    def starting_at_default(self, default: Any) -> "Control":
        """This control at the factory's default, even beyond a slider's ends.

        If the default is of another kind, a slider starts halfway and the others stay as they are.
        """
        if self.look["kind"] in ("slider", "number") and is_number(default):
            start = default if isinstance(default, int) else float(default)
            return self.admitting(start)._replace(start=start)
        with suppress(TypeError, ValueError):
            return self._replace(start=self.position("default", default))
        if self.look["kind"] != "slider":
            return self
        low, high, step = self.look["min"], self.look["max"], self.look["step"]
        steps_to_middle = (high - low) / step // 2
        return self._replace(start=self.position("middle", round(low + steps_to_middle * step, 12)))

    def trial_positions(self) -> list[Position]:
        """Two positions, of which at least one should set a subject moving."""
        match self.look["kind"]:
            case "switch":
                return [False, True]
            case "slider":
                return [self.look["min"], self.look["max"]]
            case "choice":
                return [0, len(self.choices) - 1]
            case "number":
                return [1, 100]
        return ["", "Hello"]


def fits_json(number: Any) -> bool:
    """JSON has no NaN, and JavaScript no long integers."""
    return number == number and bool(abs(number) < 2**53)


def controls(argument: str, given: Mapping[str, Any] | None) -> dict[str, Control]:
    if not isinstance(given, Mapping | None) or not all(type(name) is str for name in given or ()):
        raise TypeError(
            f"{argument} must be a dict by name, not {show(given)}; "
            "pass one such as {'is_open': False, 'get_health': (0, 100)}"
        )
    return {name: _control(f"{argument}[{name!r}]", it) for name, it in (given or {}).items()}


def _control(what: str, given: Any) -> Control:
    if is_strategy(given):
        strategy, given = given, described(given)
        if given is None:
            return _choice(examples(strategy))._replace(is_sample=True)
    if isinstance(given, bool):
        return Control({"kind": "switch"}, given)
    if isinstance(given, str):
        return Control({"kind": "text"}, given)
    if is_number(given):
        number = finite(what, given)
        is_float = not isinstance(given, int)
        return Control({"kind": "number"}, number if is_float else given, is_float=is_float)
    if isinstance(given, range) and given:
        return _slider(what, (min(given), max(given), abs(given.step)))
    if isinstance(given, tuple) and len(given) in (2, 3) and all(map(is_number, given)):
        return _slider(what, given)
    if isinstance(given, list | tuple | Mapping | EnumType) and len(given):
        return _choice(given)
    raise TypeError(
        f"{what} is {show(given)}; pass a flag for a switch, (low, high) or (low, high, step) for "
        "a slider, a list for a choice, or a number or text for a box to type in"
    )


def _choice(given: Any) -> Control:
    labels = distinct_labels(title(key, None) for key in given)
    choices = tuple(given.values() if isinstance(given, Mapping) else given)
    return Control({"kind": "choice", "labels": labels}, 0, choices)


def _slider(what: str, given: tuple[Any, ...]) -> Control:
    low, high = (finite(what, end) for end in given[:2])
    if low >= high:
        raise ValueError(f"{what} is {show(given)}; pass (low, high), with low below high")
    # (0, 1) and (-1, 1) are nearly always shares, and not counts.
    is_share = len(given) == 2 and low >= -1.0 and high <= 1.0
    is_whole = all(isinstance(number, int) for number in given) and not is_share
    step = 1.0 if is_whole else _fine_step(low, high)
    if len(given) == 3:
        step = positive(f"the step of {what}", given[2])
    if is_whole:
        low, high = given[:2]
    look = {"kind": "slider", "min": low, "max": high, "step": step}
    return Control(look, low, is_float=not is_whole, has_given_step=len(given) == 3)


def _fine_step(low: float, high: float) -> float:
    """The power of ten that gives a slider from 100 to 1,000 steps."""
    return 10.0 ** math.floor(math.log10((high - low) / 100.0) + 1e-9)
