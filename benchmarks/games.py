"""What games spend their frames on, against what they would otherwise use."""

import os
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

import by_hand
from panda3d.core import NodePath
from peers import Switch, frame, getter, moving_tweens, qt_back, qt_ease
from pygame import Vector2
from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtGui import QColor
from timing import FRAME_MS, LONG_MS, Contest, Work, against_library, looped

import tweens as tw
import viewmodels as vm

os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONSOLELOG="1", KIVY_NO_FILELOG="1")
os.environ["KIVY_LOG_MODE"] = "PYTHON"  # Or it turns on every other peer's debug logging.

from direct.interval.LerpInterval import LerpPosInterval
from kivy.animation import Animation

MANY = 2000
ROUTE = [(0.0, 0.0), (40.0, 0.0), (40.0, 30.0), (0.0, 30.0), (0.0, 0.0)]


def qt_frame(values: list[Any], curve: Any = QEasingCurve.Type.OutQuad) -> Work:
    """Animations that each pass through these values, at equal intervals."""
    animations: list[Any] = [QVariantAnimation() for _ in range(MANY)]
    for animation in animations:
        animation.setDuration(int(LONG_MS))
        animation.setEasingCurve(curve)
        for index, value in enumerate(values):
            animation.setKeyValueAt(index / (len(values) - 1), value)
    # Qt does nothing for a time that it already has, so each is given two in turn.
    times = [int(0.9 * LONG_MS * index / MANY) for index in range(MANY)]
    visits = [(a, ms + step) for step in (0, 17) for a, ms in zip(animations, times, strict=True)]
    return looped("a, ms = x; a.setCurrentTime(ms); a.currentValue()", list(visits))


def each(make: Callable[[], Any], read: str = "x.value", size: int = MANY) -> Work:
    return looped(f"x.update(ms); {read}", [make() for _ in range(size)], ms=FRAME_MS)


def tween_rows() -> Iterator[Contest]:
    whole = looped("x.update(17); x.value", moving_tweens(MANY))
    yield Contest(
        "a tween, `update(17)`",
        "the same with `17.0`",
        whole,
        looped("x.update(17.0); x.value", moving_tweens(MANY)),
        1.2,
        1.2,
    )
    ours = frame(moving_tweens(MANY, off_value=(0, 0), on_value=(9, 9)))
    yield against_library(
        "a tween of a 2-tuple",
        "Qt, of a `QPointF`",
        ours,
        qt_frame([QPointF(), QPointF(9, 9)]),
        0.7,
        0.45,
    )
    ours = frame(moving_tweens(MANY, easing="ease"))
    yield against_library(
        'a tween with `"ease"`',
        "Qt, the same Bézier",
        ours,
        qt_frame([0.0, 1.0], qt_ease()),
        1.5,
        0.4,
    )
    ours, theirs = frame(moving_tweens(MANY, easing="back.out(2)")), qt_frame([0.0, 1.0], qt_back())
    yield against_library('a tween with `"back.out(2)"`', "Qt, the same curve", ours, theirs)
    ends = {"off_value": (255, 136, 0), "on_value": (0, 136, 255)}
    ours = frame(moving_tweens(MANY, space=tw.RGB255, **ends))
    yield against_library(
        "a tween of an `RGB255` colour",
        "Qt, of a `QColor`",
        ours,
        qt_frame([QColor(*end) for end in ends.values()]),
        2.2,
    )


def spring_rows() -> Iterator[Contest]:
    get = count(0.0).__next__
    ours, theirs = each(lambda: tw.Follower(get)), each(lambda: by_hand.ClosedFormSpring(get))
    yield Contest(
        "a spring whose target moves each frame", "by hand, in closed form", ours, theirs, 4.0, 1.3
    )
    place = Vector2(3, 4)
    ours, theirs = (
        each(lambda: tw.Follower(lambda: place)),
        each(lambda: by_hand.EulerSpring(lambda: place)),
    )
    yield Contest(
        "a spring of a `Vector2`, at rest", "by hand, Euler steps", ours, theirs, 2.4, 1.6
    )


def collection_rows() -> Iterator[Contest]:
    items = list(range(1000))
    ours = each(lambda: tw.Presence(lambda: items, enter_ms=100, exit_ms=100), "x.entries", 10)
    theirs = each(lambda: by_hand.PlainPresence(lambda: items), "x.entries", 10)
    yield Contest("a `Presence` of 1,000, at rest", "by hand", ours, theirs, 1.0, 1.0)

    def spawning(transients: Any) -> Work:
        statement = "[t.spawn(n) for n in fifty]; t.update(ms); t.entries"
        return looped(statement, [None] * 20, t=transients, fifty=range(50), ms=FRAME_MS)

    ours, theirs = (
        spawning(kind(20.5 * FRAME_MS)) for kind in (tw.Transients, by_hand.PlainTransients)
    )
    yield Contest("a `Transients` of 1,000, 50 spawned a frame", "by hand", ours, theirs, 2.0, 2.0)

    def leaf() -> tw.View:
        return tw.View(*(tw.BooleanTween(getter(Switch()), duration_ms=300) for _ in range(2)))

    tree = tw.View(*(tw.View(*(leaf() for _ in range(50))) for _ in range(100)))
    ours = looped("x.tick(ms)", [tw.Ticker(view=tree)], ms=FRAME_MS)._replace(count=10_000)
    theirs = each(lambda: by_hand.PlainTween(getter(Switch())), "pass", 10_000)
    yield Contest(
        "one of 10,000 resting tweens, two to a `View`", "by hand", ours, theirs, 3.8, 3.0
    )


def making_rows() -> Iterator[Contest]:
    numbers: list[Any] = [float(n) for n in range(500)]
    ours = looped(
        "T(get, duration_ms=300, easing='ease-out-quad')",
        numbers,
        T=tw.BooleanTween,
        get=getter(Switch()),
    )
    theirs = looped("A(x=x, duration=0.3, transition='out_quad')", numbers, A=Animation)
    yield against_library(
        "making a tween with a curve's name", "making a Kivy `Animation`", ours, theirs, 1.3
    )
    ours = looped("P(R((0.0, 0.0), (x, 9.0), 300))", numbers, P=tw.Playback, R=tw.Ramp)
    theirs = looped(
        "L(node, 0.3, (x, 9.0, 0.0), (0.0, 0.0, 0.0))",
        numbers,
        L=LerpPosInterval,
        node=NodePath("node"),
    )
    yield against_library(
        "making a `Playback` of a new 2-tuple `Ramp`",
        "making Panda3D's `LerpPosInterval`",
        ours,
        theirs,
        1.2,
    )


def effect_rows() -> Iterator[Contest]:
    impacts = [0]
    ours = each(
        lambda: vm.create_screen_shake_view_model(impacts.__len__, duration_ms=LONG_MS),
        "x.offset",
        300,
    )
    theirs = each(lambda: by_hand.PlainShake(impacts.__len__, LONG_MS), "x.offset", 300)
    impacts.append(1)
    yield Contest("a screen shake", "by hand, two sines", ours, theirs)
    points = [QPointF(*point) for point in ROUTE]
    frames = tw.Keyframes([(LONG_MS * n / 4, point) for n, point in enumerate(ROUTE)])
    for name, motion in {"Keyframes": frames, "MotionPath": tw.MotionPath(ROUTE, LONG_MS)}.items():
        ours = each(lambda motion=motion: tw.Playback(motion))
        yield against_library(
            f"a `{name}` of five points",
            "Qt, with key values",
            ours,
            qt_frame(points, QEasingCurve.Type.Linear),
        )


def rows() -> Iterator[Contest]:
    for some in (tween_rows, spring_rows, collection_rows, making_rows, effect_rows):
        yield from some()
