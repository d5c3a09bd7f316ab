"""Pairs of subjects that are awkward to read or to judge: a sound one, and its faulty twin."""

import math
import time
from dataclasses import dataclass
from types import SimpleNamespace
from unittest.mock import MagicMock
from weakref import proxy

import numpy as np
import pygame

from tweens import BooleanTween, EdgeTween, Keyed, Metronome, Timer, UpdateGroup
from viewmodels import ViewModel

from .sound import Fade
from .sound_games import ExactSpring, toward
from .verdicts import FLAG, SET_TARGET, SHOW, breaks, game, sound, warns


def exact_share(dt):
    return 1 - math.exp(-6 * dt)


def rough_share(dt):
    return min(1, 6 * dt)


@sound(**game(**SHOW))
class Boost:
    """`age` stops wherever the last frame took it, and goes on from there the next time."""

    left = age = 0.0

    def show(self):
        self.left = 0.5

    def update(self, dt):
        if self.left > 0:
            self.left -= dt
            self.age += dt


@breaks("frame_rate_independent", "ragged end", **game(**SHOW))
class BoostThatDrawsItsAge(Boost):
    @property
    def angle(self):
        return 90 * self.age


@sound(**game())
class Puff(pygame.sprite.Sprite):
    """Its last alpha depends on the frame in which it dies, but is never drawn."""

    def __init__(self, *groups):
        super().__init__(*groups)
        self.image, self.age = pygame.Surface((2, 2)), 0.0

    def update(self, dt):
        self.age += dt
        if self.age >= 0.5:
            self.kill()
        else:
            self.image.set_alpha(round(255 * (1 - self.age / 0.5)))


@breaks("frame_rate_independent", "ragged end", **game())
class PuffThatLingers(Puff):
    def kill(self):
        pass


@breaks("frame_rate_independent", "late", **game())
class PuffThatDiesLate(Puff):
    def update(self, dt):
        if self.age >= 0.5:
            self.kill()
        self.age += dt


@sound(**game(**SHOW))
class Chimney:
    PUFF = Puff

    def __init__(self):
        self.puffs, self.latest = pygame.sprite.Group(), None

    def show(self):
        self.puffs.empty()
        self.latest = self.PUFF(self.puffs)

    def update(self, dt):
        self.puffs.update(dt)


@breaks("frame_rate_independent", "ragged end", **game(**SHOW))
class ChimneyWhosePuffsLinger(Chimney):
    PUFF = PuffThatLingers


class Point(tuple):
    def __new__(cls, x, y):
        return super().__new__(cls, (x, y))

    @property
    def x(self):
        return self[0]


@sound(**game(**SET_TARGET))
class Marker:
    """`column` sticks one short by rounding, so the kit has to make the floats of `place` alike."""

    share = staticmethod(exact_share)

    def __init__(self):
        self.target, self.place = 0, Point(0.0, 0.0)

    @property
    def column(self):
        return int(self.place.x)

    def update(self, dt):
        self.place = Point(self.place.x + (self.target - self.place.x) * self.share(dt), 0.0)


@breaks("frame_rate_independent", "share of dt", **game(**SET_TARGET))
class RoughMarker(Marker):
    share = staticmethod(rough_share)


@sound(**FLAG)
class Dated(Fade):
    when = 86_400

    @property
    def year(self):
        return time.localtime(self.when).tm_year


@breaks("no_wall_clock", "clock", **FLAG)
class DatedToday(Dated):
    when = None


@dataclass
class Vec3:
    x: float
    y: float
    z: float

    def __iter__(self):
        return iter((self.x, self.y, self.z))

    xy = property(lambda self: Vec3(self.x, self.y, 0.0))
    yx = property(lambda self: Vec3(self.y, self.x, 0.0))
    zyx = property(lambda self: Vec3(self.z, self.y, self.x))


@sound(**game(**SET_TARGET), bounds={"place.x": (0, 100)})
class Drone:
    """It holds a vector with swizzles, a mock and a weak proxy."""

    share = staticmethod(exact_share)

    def __init__(self):
        self.target, self.place = 0, Vec3(0.0, 1.0, 2.0)
        self.speaker, self.owner = MagicMock(), proxy(self)

    def update(self, dt):
        self.place.x += (self.target - self.place.x) * self.share(dt)


@breaks("frame_rate_independent", "share of dt", **game(**SET_TARGET))
class RoughDrone(Drone):
    share = staticmethod(rough_share)


@sound(**SHOW)
class Beacon(ViewModel):
    """Its clock runs on at rest, which is no movement."""

    def __init__(self):
        super().__init__()
        self.age, self._lit = 0.0, self.add_part(Timer(300))

    @property
    def glow(self):
        return 1 - self._lit.progress

    def show(self):
        self._lit.restart()

    def update(self, delta_ms):
        super().update(delta_ms)
        self.age += delta_ms


@breaks("rests", "asleep", **SHOW)
class BeaconThatPulsesAtRest(Beacon):
    @property
    def glow(self):
        return super().glow + math.sin(self.age / 100)


@sound(**SHOW)
class BeaconThatStaysAwake(BeaconThatPulsesAtRest):
    def __init__(self):
        super().__init__()
        self.add_part(Metronome(1000))


@sound(**FLAG)
class Door(ViewModel):
    def __init__(self, is_on):
        super().__init__()
        self.slide = self.add_part(BooleanTween(is_on, duration_ms=300))
        self._glow = self.adopt(BooleanTween(is_on, duration_ms=200))

    def adopt(self, part):
        return self.add_part(part)


@warns(r"_glow should move, but never did.*add_part", **FLAG)
class DoorThatForgetsAPart(Door):
    def adopt(self, part):
        return part


@sound(**FLAG)
class DoorWithAFrozenPart(Door):
    def adopt(self, part):
        self.add_part(UpdateGroup(part)).time_scale = 0
        return part


@sound(**FLAG)
class DoorWithASparePart(Door):
    def __init__(self, is_on):
        super().__init__(is_on)
        self._spare = BooleanTween(lambda: False, duration_ms=200)


@sound()
class Bomb(ViewModel):
    def __init__(self):
        super().__init__()
        self._fuse = self.add_part(Timer(90))
        self.flash = self.add_part(EdgeTween(lambda: self._fuse.is_expired, duration_ms=400))


@breaks("frame_rate_independent", "whole frames")
class PlainBomb:
    def __init__(self):
        self._fuse = Timer(90)
        self.flash = EdgeTween(lambda: self._fuse.is_expired, duration_ms=400)

    def update(self, delta_ms):
        self._fuse.update(delta_ms)
        self.flash.update(delta_ms)


@dataclass
class Spark:
    x: float = 0.0


@sound(**game(**SET_TARGET))
class Comet(ExactSpring):
    """Its tail is private, as are a few notes about the last frame."""

    share = staticmethod(exact_share)

    def __init__(self):
        self._tail, self._frames, self._flash = [Spark(), Spark(5.0)], 0, 0.3

    def update(self, dt):
        self._last_x, self._last_dt = self.x, dt
        self._frames += 1
        if self._flash > 0:
            self._flash -= dt
        super().update(dt)
        for spark in self._tail:
            spark.x += (self.target - spark.x) * self.share(dt)


@warns(r"_tail\.x depends on the frame rate, in private.*observe=", **game(**SET_TARGET))
class CometWithARoughTail(Comet):
    share = staticmethod(rough_share)


@sound(**game(**SET_TARGET), skip={"frame_rate_independent": ["_tail"]})
class CometWhoseTailIsWaived(CometWithARoughTail):
    pass


@sound(**game(**SHOW))
class Fountain:
    """Each private drop is a row of its height, its age and the time that it has left."""

    share = staticmethod(exact_share)

    def __init__(self):
        self.angle, self._drops = 0.0, []

    def show(self):
        self._drops.append([80.0, 0.0, 0.8])

    def update(self, dt):
        self.angle += 90 * dt
        moved = ([y - y * self.share(dt), age + dt, left - dt] for y, age, left in self._drops)
        self._drops = [drop for drop in moved if drop[2] > 0]


@warns(r"_drops depends on the frame rate", **game(**SHOW))
class RoughFountain(Fountain):
    share = staticmethod(rough_share)


class Dish:
    def __init__(self, share):
        self.x, self._share = 0.0, share

    def update(self, delta_ms):
        self.x += (100 - self.x) * self._share(delta_ms / 1000)


class Tray(ViewModel):
    def __init__(self, create):
        super().__init__()
        self.kids = self.add_part(Keyed(lambda: [0], lambda entry: create()))


@sound()
def nested_trays():
    return Tray(lambda: Tray(lambda: Dish(exact_share)))


@breaks("frame_rate_independent", "share of dt")
def nested_trays_of_a_rough_dish():
    return Tray(lambda: Tray(lambda: Dish(rough_share)))


def gauge_of_closures(share):
    needle = 0.0

    def update(dt):
        nonlocal needle
        needle += (gauge.target - needle) * share(dt)
        gauge.fill = toward(gauge.fill, gauge.target, 150 * dt)

    gauge = SimpleNamespace(target=0, fill=0.0, update=update)
    return gauge


@sound(**game(**SET_TARGET))
def exact_gauge():
    return gauge_of_closures(exact_share)


@warns(r"needle depends on the frame rate, in private; if it is drawn, make", **game(**SET_TARGET))
def rough_gauge():
    return gauge_of_closures(rough_share)


@sound(**FLAG)
class Ratio(Fade):
    @property
    def stretch(self):
        return 1 / self.alpha if self.alpha > 0.001 else None


@warns(r"stretch raised ZeroDivisionError\(", **FLAG)
class RatioThatRaises(Fade):
    @property
    def stretch(self):
        return 1 / (self.alpha if self.alpha > 0.001 else 0)


@sound(**FLAG)
class SmallMap(Fade):
    tiles = ((0,) * 4,) * 4


@warns(r"tiles has over 5,000 values", **FLAG)
class LargeMap(Fade):
    tiles = ((0,) * 100,) * 100


@breaks("frame_rate_independent", "rounding", **FLAG)
class LargeMapThatRoundsItsDelta(LargeMap):
    def update(self, delta_ms):
        super().update(int(delta_ms))


def tick_through_the_game(subject, dt, inputs):
    subject.game.dt = dt
    subject.update()


THROUGH_THE_GAME = game(**SET_TARGET, update=tick_through_the_game)


@sound(**THROUGH_THE_GAME, moving=["target"], settles_within_ms=4000)
class Slider:
    """It takes its delta from its game, which is a field too."""

    share = staticmethod(exact_share)

    def __init__(self):
        self.game, self.target, self.x = SimpleNamespace(dt=0), 0, 0.0

    def update(self):
        self.x += (self.target - self.x) * self.share(self.game.dt)


@breaks("frame_rate_independent", "share of dt", **THROUGH_THE_GAME)
class RoughSlider(Slider):
    share = staticmethod(rough_share)


@breaks("frame_rate_independent", "step by step", **game(**SET_TARGET))
class SingleEulerSpring:
    """A long update takes it past the largest 32-bit float."""

    def __init__(self):
        self.target, self.x, self.velocity = 0, np.float32(0), np.float32(0)

    def update(self, dt):
        with np.errstate(all="ignore"):
            self.velocity += np.float32((900 * (self.target - self.x) - 30 * self.velocity) * dt)
            self.x += np.float32(self.velocity * dt)


@sound(**game(**SET_TARGET), tolerance={"x": 0.01, "velocity": 0.1})
class SingleExactSpring(ExactSpring):
    def update(self, dt):
        super().update(dt)
        self.x, self.velocity = np.float32(self.x), np.float32(self.velocity)
