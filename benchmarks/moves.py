"""`Moves` against the libraries that also move the attributes of users' objects."""

import math
import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from games import Animation  # Kivy's, imported there with its logging off.
from growth import Job, afresh
from kivy.clock import Clock
from kivy.event import EventDispatcher
from pgzero import animation as pgzero
from pgzero.clock import clock as pgzero_clock
from PySide6.QtCore import (
    Property,
    QEasingCurve,
    QObject,
    QParallelAnimationGroup,
    QPropertyAnimation,
)
from PySide6.QtWidgets import QGraphicsWidget
from scenes import Parts
from timing import FRAME_MS, Contest, Work, against_library

import tweens as tw

OBJECTS, FRAMES = 500, 15


class Sprite:
    def __init__(self) -> None:
        self.x = self.y = 0.0
        self.color = (1.0, 1.0, 1.0, 1.0)


class KivySprite(Sprite, EventDispatcher):  # type: ignore[misc]
    """Kivy animates only what has a `uid`. Its own properties would cost both sides more."""


def qt_property(name: str) -> Any:
    def read(self: Any) -> Any:
        return self.values[name]

    def write(self: Any, value: float) -> None:
        self.values[name] = value

    return Property(float, read, write)


class QtSprite(QObject):
    x, y = qt_property("x"), qt_property("y")

    def __init__(self) -> None:
        super().__init__()
        self.values = {"x": 0.0, "y": 0.0}


class Trip(NamedTuple):
    thing: Any
    x: float
    y: float
    ms: int


def trips(kind: Callable[[], Any], size: int = OBJECTS) -> list[Trip]:
    """Each has a place and a duration of its own, and none ends within the timed frames."""
    pick = random.Random(1)
    return [
        Trip(kind(), pick.uniform(1, 800), pick.uniform(1, 600), pick.randrange(300, 900))
        for _ in range(size)
    ]


# Each of these starts the trips, and returns the function that plays one frame.
Starter = Callable[[list[Trip]], Job]


def timed(trips: list[Trip]) -> Job:
    moves = tw.Moves()
    for thing, x, y, ms in trips:
        moves.to(thing, x=x, y=y, duration_ms=ms, easing="ease-out-quad")
    return partial(moves.update, FRAME_MS)


def sprung(trips: list[Trip]) -> Job:
    moves = tw.Moves()
    for thing, x, y, _ in trips:
        moves.to(thing, x=x, y=y)
    return partial(moves.update, FRAME_MS)


def turned(trips: list[Trip]) -> Job:
    """Springs that were sent elsewhere in mid-flight, and so began with a velocity."""
    moves = tw.Moves()
    for sign in (-1, 1):
        for thing, x, y, _ in trips:
            moves.to(thing, x=sign * x, y=sign * y)
        moves.update(50)
    return partial(moves.update, FRAME_MS)


def timed_twice(trips: list[Trip]) -> Job:
    return timed(trips + trips)


def tinted(trips: list[Trip]) -> Job:
    moves = tw.Moves()
    for thing, x, y, ms in trips:
        moves.to(thing, x=x, color=(y / 600, 0.0, 0.5, 1.0), duration_ms=ms)
    return partial(moves.update, FRAME_MS)


def in_kivy(trips: list[Trip]) -> Job:
    for thing, x, y, ms in trips:
        Animation(x=x, y=y, duration=ms / 1000, transition="out_quad").start(thing)
    return Clock._process_events  # A tick, without the sleep that holds the frame rate.


def twice_in_kivy(trips: list[Trip]) -> Job:
    """The second does not take over from the first. Both run, and write in turn."""
    return in_kivy(trips + trips)


def tinted_in_kivy(trips: list[Trip]) -> Job:
    """It blends each channel by itself, where we go through Oklab."""
    for thing, x, y, ms in trips:
        Animation(x=x, color=(y / 600, 0.0, 0.5, 1.0), duration=ms / 1000).start(thing)
    return Clock._process_events


def in_pygame_zero(trips: list[Trip]) -> Job:
    for thing, x, y, ms in trips:
        pgzero.animate(thing, "decelerate", ms / 1000, x=x, y=y)
    return partial(pgzero_clock.tick, FRAME_MS / 1000)


def in_qt(trips: list[Trip]) -> Job:
    """One paused group steps them all from C++, as Qt's own timer would."""
    group = QParallelAnimationGroup()
    for thing, x, y, ms in trips:
        for name, target in ((b"x", x), (b"y", y)):
            animation = QPropertyAnimation(thing, name)
            animation.setEndValue(target)
            animation.setDuration(ms)
            animation.setEasingCurve(QEasingCurve.Type.OutQuad)
            group.addAnimation(animation)
    group.start()
    return lambda: group.setCurrentTime(group.currentTime() + round(FRAME_MS))


def stop_the_peers() -> None:
    """Kivy and Pygame Zero keep their animations in globals."""
    Animation.cancel_all(None)
    for animation in pgzero.Animation.animations[:]:
        animation.stop()


def frames(start: Starter, kind: Callable[[], Any]) -> Work:
    def make(size: int) -> Job:
        stop_the_peers()
        planned = trips(kind, size)
        play_frame = start(planned)

        def run() -> None:
            for _ in range(FRAMES):
                Clock._last_tick += FRAME_MS / 1000
                play_frame()
            x = planned[-1].thing.x
            assert (x() if callable(x) else x) not in (0, planned[-1].x), "It must be on its way."

        return run

    return afresh(make, OBJECTS)._replace(count=FRAMES)


def starts(start: Starter, kind: Callable[[], Any]) -> Work:
    def make(size: int) -> Job:
        stop_the_peers()
        return partial(start, trips(kind, size))

    return afresh(make, OBJECTS)._replace(count=OBJECTS)


def peer_rows() -> Iterator[Contest]:
    row = partial(against_library, rounds=7)
    work = f"`Moves` of x and y of {OBJECTS} objects"
    kivy, zero, qt = "Kivy's `Animation`", "Pygame Zero's `animate`", "`QPropertyAnimation`"
    peers = (kivy, in_kivy, KivySprite), (zero, in_pygame_zero, Sprite), (qt, in_qt, QtSprite)
    for peer, start, kind in peers:
        yield row(f"{work}, a frame", peer, frames(timed, kind), frames(start, kind), None, 0.5)
    for name, start in {"springs": sprung, "springs that have turned": turned}.items():
        ours, theirs = frames(start, Sprite), frames(in_pygame_zero, Sprite)
        yield Contest(f"{work}, by {name}", f"{zero}, by a curve", ours, theirs, None, 0.5, 7)
    # Qt never leaves C++ for these, and each of our writes goes through the binding.
    ours, theirs = frames(timed, QGraphicsWidget), frames(in_qt, QGraphicsWidget)
    yield row(f"{work}, Qt's native properties", qt, ours, theirs, is_known_loss=True)
    for name, start in {"a curve": timed, "a spring": sprung}.items():
        ours, theirs = starts(start, KivySprite), starts(in_kivy, KivySprite)
        yield row(f"starting one of `Moves`, with {name}", kivy, ours, theirs)
    for name, measure, *starters in (
        ("starting one of `Moves`, and one that takes over", starts, timed_twice, twice_in_kivy),
        ("starting one of `Moves`, with a colour", starts, tinted, tinted_in_kivy),
        (f"`Moves` of x and a colour of {OBJECTS} objects", frames, tinted, tinted_in_kivy),
    ):
        sides = (measure(start, KivySprite) for start in starters)
        yield row(name, kivy, *sides, is_known_loss=True)


# However many there are, they start within one second, so ten times as many are ten times as thick.


def to_the_end(scene: Any, begin: Job) -> Job:
    def run() -> None:
        begin()
        for _ in range(math.ceil(2400 / FRAME_MS)):
            scene.update(FRAME_MS)
        assert not scene.is_active

    return run


def staggered(moves: tw.Moves, planned: list[Trip]) -> list[Any]:
    """Every other one is a spring."""
    gap_ms = 1000 / len(planned)
    return [
        moves.to(thing, x=x, y=y, duration_ms=ms if index % 2 else None, delay_ms=index * gap_ms)
        for index, (thing, x, y, ms) in enumerate(planned)
    ]


def staggered_moves(size: int) -> Job:
    moves = tw.Moves()
    return to_the_end(moves, partial(staggered, moves, trips(Sprite, size)))


def yielded_list(size: int) -> Job:
    moves, planned = tw.Moves(), trips(Sprite, size)

    def perform() -> Iterator[object]:
        yield staggered(moves, planned)

    return to_the_end(moves, lambda: moves.run(perform()))


def deal(moves: tw.Moves, trip: Trip, wait_ms: float) -> Iterator[object]:
    yield wait_ms
    yield moves.to(trip.thing, x=trip.x, duration_ms=trip.ms)
    yield moves.to(trip.thing, y=trip.y, duration_ms=trip.ms / 3)


def deals(scene: Any, play: Callable[[Trip, float], object], size: int) -> Job:
    planned = list(enumerate(trips(Sprite, size)))
    return to_the_end(scene, lambda: [play(trip, 1000 * n / size) for n, trip in planned])


def generators(size: int) -> Job:
    moves = tw.Moves()
    return deals(moves, lambda trip, wait_ms: moves.run(deal(moves, trip, wait_ms)), size)


def overlapping_performances(size: int) -> Job:
    moves = tw.Moves()
    script = tw.Script(partial(deal, moves), overlap=True)
    return deals(Parts([script, moves]), script.play, size)


JOBS = {
    "`Moves` with staggered delays": staggered_moves,
    "`Moves` in one yielded list": yielded_list,
    "generators in `Moves.run`": generators,
    "overlapping performances that wait for `Moves`": overlapping_performances,
}


def rows() -> Iterator[Contest]:
    yield from peer_rows()
    for name, make in JOBS.items():
        yield Contest(f"2,000 {name}", "200", afresh(make, 2000), afresh(make, 200), 16, rounds=3)
