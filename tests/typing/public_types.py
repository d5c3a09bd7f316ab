"""Not for pytest: mypy and pyright check here that types flow through the public names.

A line with a `type: ignore` comment is a mistake that both must reject, since each of them reports
such a comment as an error if it is not needed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, assert_type

import numpy as np
from pygame import Color, Vector2

import tweens as tw
import viewmodels as vm
from easing import CURVES, cubic_bezier, ease_out_quad, flip

ZERO, ONE = Vector2(), Vector2(1, 1)
Door = Literal["shut", "open"]


@dataclass
class Look:
    angle: float = 0.0


def get_mouse() -> tuple[float, float] | None:
    return None


assert_type(ease_out_quad(0.5), float)
assert_type(flip(ease_out_quad)(1), float)
CURVES["ease"](np.linspace(0, 1)).sum()

assert_type(tw.lerp(0, 1, 0.5), float)
assert_type(tw.lerp(ZERO, ONE, 0.5), Vector2)
assert_type(tw.BooleanTween(bool, duration_ms=1, easing=cubic_bezier(0, 0, 1, 1)).value, float)
assert_type(tw.BooleanTween(bool, off_value=0, on_value=9, duration_ms=1).value, float)
assert_type(tw.BooleanTween(bool, off_value=ZERO, on_value=ONE, duration_ms=1).value, Vector2)
assert_type(tw.EdgeTween(int, trigger_value="#fff", rest_value="#000", duration_ms=1).value, str)
assert_type(tw.Follower(int).value, float)
assert_type(tw.Follower(lambda: Color("red")).value, Color)
assert_type(tw.Playback(tw.Ramp(ZERO, ONE, 1).then(tw.Shake(ONE, 1)).repeated()).value, Vector2)
assert_type(tw.Keyframes([(0, 0), (9, 1.5, "ease")]).at(1), float)
assert_type(tw.stagger([tw.Ramp(0, 1, 1)], 1).at(0), tuple[float, ...])
assert_type(tw.Presence(lambda: ["a"], enter_ms=1, exit_ms=1).entries[0].item, str)
assert_type(tw.Follower(Look, space={"angle": tw.DEGREES}).value, Look)
assert_type(tw.Follower(lambda: {"x": 0.0}).value, dict[str, float])
assert_type(tw.Ramp(0, 1, 1).map(str).at(0), str)
assert_type(tw.Spring().move(ZERO, ONE).at(0), Vector2)
assert_type(tw.Animator(str, {"": tw.Frames([b""], 1)}).value, bytes)
assert_type(tw.Keyed(lambda: ["a"], lambda entry: tw.Timer(1)).entries[0].item, str)
assert_type(tw.Keyed(lambda: ["a"], lambda entry: tw.Timer(1))["a"], tw.Timer)
assert_type(vm.ViewModel().add_part(tw.Timer(1)), tw.Timer)
assert_type(vm.create_drag_view_model(lambda: None).position, float)
assert_type(vm.create_drag_view_model(lambda: ONE, initial=ZERO).position, Vector2)
assert_type(vm.create_drag_view_model(get_mouse, initial=(0, 0)).position, tuple[float, float])
assert_type(vm.create_drag_view_model(get_mouse, initial=(0, 0.5)).position, tuple[float, float])
assert_type(vm.create_drag_view_model(lambda: (1, 2), initial=(0, 0)).position, tuple[float, float])
assert_type(vm.create_drag_view_model(lambda: [0.5], initial=[0]).position, list[float])

# Literal ends do not make a literal value.
assert_type(
    tw.BooleanTween(bool, off_value=0, on_value=255, duration_ms=1, space=tw.INTEGER).value, int
)
assert_type(
    tw.EdgeTween(int, trigger_value=9, rest_value=0, duration_ms=1, space=tw.INTEGER).value, int
)
assert_type(tw.Follower(lambda: 3, space=tw.INTEGER).value, int)
assert_type(tw.Keyframes([(0, 0), (9, 5)], tw.INTEGER).at(1), int)
assert_type(tw.Ramp(0, 90, 1, space=tw.INTEGER).at(0), int)
assert_type(tw.Ramp(0, 90, 1, space=tw.DEGREES).at(0), float)
assert_type(tw.lerp(0, 90, 0.5, space=tw.DEGREES), float)
assert_type(tw.BooleanTween(bool, off_value="#000", on_value="#fff", duration_ms=1).value, str)
assert_type(tw.Ramp((0, 0, 0), (9, 9, 9), 1, space=tw.RGB255).at(0), tuple[int, int, int])


class Place(NamedTuple):
    x: float
    y: float


# Plain tuples give floats, unless their space rounds. A named tuple keeps its class.
Pair = tuple[float, float]
assert_type(tw.Ramp((0, 0), (10, 5), 100).then(tw.Ramp((10, 5), (3, 3), 100)).at(0), Pair)
assert_type(tw.Ramp((0, 0), (1, 1), 1).then(tw.Shake((8, 4), 1)).at(0), Pair)
assert_type(tw.Ramp((0, 0), (9, 9), 1, space=tw.INTEGER).at(0), tuple[int, int])
assert_type(tw.lerp((0, 0, 0), (1, 0.5, 1), 0.5, space=tw.RGB_UNIT), tuple[float, float, float])
assert_type(tw.Keyframes([(0, (0, 0)), (9, (1, 2), "ease")]).at(0), Pair)
assert_type(tw.Keyframes([(0, "#000"), (9, "#fff", "ease")]).at(0), str)
assert_type(tw.Spring().move((0, 0), (1, 2)).at(0), Pair)
assert_type(tw.Decay((0, 0), (5, 5), half_life_ms=9).end, Pair)
assert_type(tw.MotionPath([(0, 0), (30, 0)], 400).at(0), Pair)
assert_type(tw.MotionPath([0, 30], 400).at(0), float)
assert_type(tw.MotionPath([ZERO, ONE], 400).at(0), Vector2)
assert_type(tw.MotionPath([Place(0, 0), Place(1, 1)], 400).at(0), Place)
assert_type(tw.Ramp(Place(0, 0), Place(1, 1), 1).at(0), Place)
assert_type(tw.lerp(Place(0, 0), Place(1, 1), 0.5), Place)
assert_type(tw.BooleanTween(bool, off_value=(0, 0), on_value=(1, 2), duration_ms=1).value, Pair)
assert_type(tw.EdgeTween(int, trigger_value=(1, 2), rest_value=(0, 0), duration_ms=1).value, Pair)
assert_type(tw.Follower(lambda: (0, 0)).value, Pair)
assert_type(tw.Follower(lambda: Place(0, 0)).value, Place)

machine = tw.PhaseMachine[Door]({"shut": tw.Phase(), "open": tw.Phase(9, then="shut")}, "shut")
assert_type(machine.phase, Door)
machine.go("opne")  # type: ignore[arg-type]
tw.Timer(1).progress = 0.5  # type: ignore[misc]
tw.BooleanTween(True, duration_ms=1)  # type: ignore[call-overload]


def perform(damage: int, *, is_critical: bool = False) -> Iterator[object]:
    yield damage * is_critical


script = tw.Script(perform)
script.play(3, is_critical=True)
script.play("wrong")  # type: ignore[arg-type]
script.play(3, 2)  # type: ignore[call-arg, arg-type]
any_script: tw.Script = script

arrows: tw.Transients[str, Pair] = tw.Transients()
arrows.spawn("arrow", tw.Ramp((0, 0), (9, 9), 100))
FADE = tw.Ramp("#000", "#fff", 100)
arrows.spawn("arrow", FADE)  # type: ignore[arg-type]
assert_type(arrows.entries[0].value, Pair)
item, progress = arrows.entries[0]
assert_type(item, str)
assert_type(progress, float)
coins: tw.Transients[int, str] = tw.Transients(motion=FADE)
assert_type(coins.entries[0].value, str)
sparks: tw.Transients[str] = tw.Transients(200)
assert_type(tw.Presence(lambda: ["a"], enter_ms=1, exit_ms=1).entries[0].index, int)
assert_type(tw.Follower(initial=(0, 0)).move_to((1.5, 2)).value, Pair)
assert_type(tw.Follower(initial=0).move_to(1.5).value, float)
assert_type(tw.Playback(tw.Ramp(0, 1, 1), wait=True).play().value, float)

moves, look = tw.Moves(), Look()
move = moves.to(look, angle=90, duration_ms=300, easing="ease", space={"angle": tw.DEGREES})
assert_type(move.has_arrived, bool)
assert_type(moves.to(look, angle=0, approach=tw.Spring(), space=tw.DEGREES).is_active, bool)
moves.to(look, angle=0, duration_ms="300")  # type: ignore[arg-type]
moves.to(look, angle=0, approach=tw.Spring)  # type: ignore[arg-type]
move.has_arrived = True  # type: ignore[misc]
moves.stop(look, "angle")


def turn() -> Iterator[object]:
    yield moves.to(look, angle=180)


moves.run(turn())
moves.run(turn)  # type: ignore[arg-type]
