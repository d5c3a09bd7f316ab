"""Our time over each peer's, for the same work."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyglet
import pytweening
import rpeasings
import transitions
from pgcooldown import LerpThing
from PySide6.QtCore import QEasingCurve, QPointF
from timing import FRAME_MS, LONG_MS, Contest, Work, against_library, looped

import easing
from tweens import BooleanTween, Phase, PhaseMachine
from tweens.batch import BooleanTweenBatch

pyglet.options.shadow_window = False  # Importing arcade would otherwise need a display.

from arcade import easing as arcade_easing  # noqa: E402

PROGRESS: list[Any] = [(index + 0.5) / 20_000 for index in range(20_000)]
CURVES = ("out_quad", "in_out_cubic", "out_expo", "out_elastic", "out_bounce")


class Switch:
    def __init__(self) -> None:
        self.is_on = False


def moving_tweens(count: int, **options: Any) -> list[Any]:
    """Tweens that each poll an object of their own."""
    models = [Switch() for _ in range(count)]
    options = {"duration_ms": LONG_MS, "easing": easing.ease_out_quad} | options
    tweens = [BooleanTween(getter(model), **options) for model in models]
    for model in models:
        model.is_on = True
    for index, tween in enumerate(tweens):
        tween.update(0.9 * LONG_MS * index / count)  # A curve's cost may differ along it.
    return tweens


def getter(model: Switch) -> Any:
    return lambda: model.is_on


def frame(drivers: list[Any]) -> Work:
    return looped("x.update(ms); x.value", drivers, ms=FRAME_MS)


def moving_batch(size: int) -> Work:
    flags = np.zeros(size, dtype=bool)
    batch = BooleanTweenBatch(lambda: flags, duration_ms=LONG_MS, easing=easing.ease_out_quad)
    flags[:] = True
    return frame([batch])._replace(count=size)


def qt_ease() -> QEasingCurve:
    curve = QEasingCurve(QEasingCurve.Type.BezierSpline)
    curve.addCubicBezierSegment(QPointF(0.25, 0.1), QPointF(0.25, 1.0), QPointF(1.0, 1.0))
    return curve


def qt_back() -> QEasingCurve:
    curve = QEasingCurve(QEasingCurve.Type.OutBack)
    curve.setOvershoot(2)
    return curve


def calls(*curves: Any) -> list[Work]:
    return [looped("f(x)", PROGRESS, f=curve) for curve in curves]


def rows() -> Iterator[Contest]:
    ours: Work | list[Work] = calls(*(getattr(easing, f"ease_{name}") for name in CURVES))
    python = calls(*(getattr(pytweening, "ease" + n.title().replace("_", "")) for n in CURVES))
    yield against_library("one easing call", "pytweening", ours, python, 0.9)
    c = calls(*(getattr(rpeasings, name) for name in CURVES))
    yield against_library("one easing call", "rpeasings (C)", ours, c)
    qt = calls(qt_ease().valueForProgress)
    yield against_library(
        "one cubic Bézier call", "Qt's `QEasingCurve`", calls(easing.ease), qt, None, 0.8
    )

    ours, qt = calls(easing.parse("back.out(2)")), calls(qt_back().valueForProgress)
    yield against_library(
        "one call of `back.out(2)`", "Qt's `QEasingCurve`", ours, qt, 4.0, is_known_loss=True
    )

    seconds = LONG_MS / 1000
    eased: list[Any] = [
        arcade_easing.ease_value(0.0, 1.0, time=seconds, ease_function=arcade_easing.ease_out)
        for _ in range(10_000)
    ]
    arcade = looped("done, value = f(x, s)", eased, f=arcade_easing.ease_update, s=FRAME_MS / 1000)
    cooldown = looped("x()", [LerpThing(0.0, 1.0, seconds, ease=rpeasings.out_quad) for _ in eased])
    ours = frame(moving_tweens(10_000))
    yield against_library(
        "one of 10,000 moving tweens", "arcade's `ease_update`", ours, arcade, 0.9
    )
    yield against_library("one of 10,000 moving tweens", "pgcooldown", ours, cooldown, None, 0.7)
    yield against_library(
        "one element of a batch of 100,000", "pgcooldown", moving_batch(100_000), cooldown, 0.04
    )

    names = ["a", "b", "c"]
    machine = PhaseMachine({n: Phase(10, then=names[i - 2]) for i, n in enumerate(names)}, "a")
    ordered = transitions.Machine(states=names, initial="a", ordered_transitions=True)
    ours = looped("m.update(10.0)", PROGRESS[:2000], m=machine)
    theirs = looped("m.next_state()", PROGRESS[:2000], m=ordered)
    yield against_library("one phase transition", "transitions", ours, theirs, 0.1)
