"""What `SourceWriter` writes gives the value back, given only the names that it asks for."""

import datetime
import enum
import math
import sys
from collections import deque, namedtuple
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace

import numpy as np
import pytest

from easing import cubic_bezier, ease_out_back, flip, steps
from tweens import DEGREES, RGB255, Follower, Ramp, Smooth, Spring, Timed
from tweens import DEGREES as TURNS
from tweens.aseprite import read_sheet
from viewmodels._tools.source import SourceWriter

Place = namedtuple("Place", "x y")
Mood = enum.Enum("Mood", "CALM CROSS")
Side = enum.Flag("Side", "LEFT RIGHT")
SPEED = 3
Whole = int


@dataclass
class Look:
    size: float
    hits: int = field(default=0, init=False)


class Rounded:
    def __init__(self, x):
        self.x = x

    def __eq__(self, other):
        return self.x == other.x

    def __repr__(self):
        return f"Rounded({self.x:.1f})"


def written(value):
    writer = SourceWriter()
    expression = writer.expression(value)
    return "\n".join([*writer.import_lines(), *writer.names_comment(), f"value = {expression}"])


def pasted(value, **names):
    exec(written(value), names)
    return names["value"]


@pytest.mark.parametrize(
    "value",
    [
        [None, True, -1, 0.1, -math.inf, b"\0", "'''\n\\ é"],
        {"one": (1,), 2: (), "sets": [set(), frozenset({1, 2})]},
        [Mood.CROSS, Side.LEFT | Side.RIGHT, Place(1, 2.5), Look(2.0)],
        [Decimal("0.1"), datetime.datetime(2000, 1, 2), deque([1], 3), range(3)],
        SimpleNamespace(health=0.5),
        Rounded(0.26),
        np.float32(0.5),
        [ease_out_back, steps(3), cubic_bezier(0.3, 1.4, 0.5, 1), Spring(200, 9).as_easing()],
        [Spring.perceptual(300, 0.2), Smooth(80), Timed(200, "ease"), Ramp(0, 1, 50).repeated()],
        [DEGREES, RGB255, Follower, Spring.perceptual, math.sin, len],
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_value_comes_back_equal_with_only_its_imports(value):
    assert pasted(value) == value
    assert "# Define" not in written(value)


def test_ours_are_spelt_as_typed_and_imported_from_the_public_package():
    assert written(partial(Follower, approach=Spring.perceptual(300, 0.2))).splitlines() == [
        "from functools import partial",
        "from tweens import Follower, Spring",
        "value = partial(Follower, approach=Spring.perceptual(300.0, bounce=0.2))",
    ]


def test_an_array_keeps_its_type():
    array = pasted(np.array([[1, 2]], "uint8"))
    assert (array.tolist(), array.dtype) == ([[1, 2]], np.uint8)


def test_a_field_that_the_constructor_does_not_take_is_kept():
    look = Look(2.0)
    look.hits = 5
    assert pasted(look).hits == 5


def test_a_lambda_is_copied_with_what_it_reads():
    first, second = (lambda: (np.sign(-SPEED), TURNS)), (lambda: lambda: 2)
    assert pasted(first)() == (-1, DEGREES)
    assert pasted(second())() == 2
    assert pasted(lambda: Whole(2.5))() == 2
    assert pasted(flip(lambda t: t**2))(0.25) == flip(lambda t: t**2)(0.25)


def test_lambdas_from_one_loop_each_keep_their_own_value():
    def times(factor):
        return lambda x: x * factor

    functions = pasted([times(2), times(3), *(lambda x, n=n: x + n for n in (4, 5))])
    assert [function(10) for function in functions] == [20, 30, 14, 15]


def test_what_no_module_has_is_used_by_name_and_listed_once():
    class Door:
        pass

    sizes = [1]
    text = written([Door, lambda: (Door, sizes)])
    assert text.splitlines() == [
        "# Define or import these where you paste this: Door, sizes.",
        "value = [Door, lambda: (Door, sizes)]",
    ]


def test_an_object_goes_by_the_notebooks_variable_but_a_curve_is_spelt_out(monkeypatch):
    look, curve = Look(1.0), steps(3)
    monkeypatch.setattr(sys.modules["__main__"], "my_look", look, raising=False)
    monkeypatch.setattr(sys.modules["__main__"], "my_curve", curve, raising=False)
    assert pasted([look, curve], my_look="mine") == ["mine", curve]


def test_what_a_variable_holds_is_reached_through_it_and_not_pickled(monkeypatch):
    hero = read_sheet(Path(__file__).parents[2] / "examples/sprite/hero.json")
    monkeypatch.setattr(sys.modules["__main__"], "hero", hero, raising=False)
    assert written(hero.clips["run"]).splitlines() == [
        "# Define or import these where you paste this: hero.",
        "value = hero.clips['run']",
    ]


def test_two_things_of_one_name_stay_apart(monkeypatch):
    other = ModuleType("other_springs")
    exec("class Spring: pass", vars(other))
    monkeypatch.setitem(sys.modules, "other_springs", other)
    assert pasted([Spring, other.Spring]) == [Spring, other.Spring]


def test_each_thing_that_cannot_be_written_gets_a_name_of_its_own():
    first, second = eval("lambda: 1"), eval("lambda: 2")
    assert written([first, second, first]).splitlines() == [
        "# Define or import these where you paste this: your_function, your_function_2.",
        "value = [your_function, your_function_2, your_function]",
    ]
