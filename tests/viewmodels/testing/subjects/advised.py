"""For each piece of advice, a faulty subject and what it becomes once the advice is followed."""

import itertools
import math
import random
import time

import numpy as np
from hypothesis import strategies as st

from . import faulty, faulty_games, twins
from .sound import Banner, Chase, Fade, Popups
from .sound_games import Cooldown, ExactSpring, HealthBar
from .verdicts import FLAG, SET_TARGET, SHOW, breaks, game, mends

FIRE = game(actions=["fire"])
SAY = game(actions={"say": st.tuples(st.text("abc", min_size=3, max_size=12))})


@breaks("no_wall_clock", "clock", **FLAG)
class Stamped(Fade):
    """Nothing uses the time that it notes."""

    def update(self, delta_ms):
        super().update(delta_ms)
        self.updated_at = time.time()


@mends(Stamped)
class StampedByItsDeltas(Fade):
    updated_at = 0.0

    def update(self, delta_ms):
        super().update(delta_ms)
        self.updated_at += delta_ms


@breaks("deterministic", "global chance", **FIRE)
class RandomShake(Cooldown):
    offset = 0.0

    def update(self, dt):
        super().update(dt)
        self.offset = random.uniform(-9, 9) if self.timer > 0 else 0.0


@mends(faulty.UnseededSparks)
@mends(faulty.SharedGenerator)
class SparksWithTheirOwnGenerator(Popups):
    def __init__(self):
        super().__init__()
        self._random = random.Random(1)

    def spawn(self, points):
        super().spawn(self._random.random())


@mends(faulty.GlobalIds)
class OwnIds(faulty.GlobalIds):
    def __init__(self):
        super().__init__()
        self._ids = itertools.count()


@mends(faulty.ConsumedOnRead)
class CountsItsClosings(Banner):
    closings = 0

    def _advance(self):
        super()._advance()
        self.closings += self.phase.name == "CLOSING"


@breaks("crash", "zero", **game(**SET_TARGET))
class Filter:
    """It works out its speed, though only to keep within a limit."""

    target = shown = 0.0

    def update(self, dt):
        speed = (self.target - self.shown) / dt
        self.shown += max(-150, min(150, speed)) * dt


@mends(Filter)
class FilterThatReturnsEarly(Filter):
    def update(self, dt):
        if dt:
            super().update(dt)


@breaks("finite", "zero", **game(**SET_TARGET))
class FilterOfArrays(Filter):
    def update(self, dt):
        with np.errstate(all="ignore"):
            speed = np.clip(self.target - self.shown, -150 * dt, 150 * dt) / dt
            self.shown += speed * dt


@breaks("crash", **SHOW)
class CrashesLate(Banner):
    def _advance(self):
        super()._advance()
        self.share = 1 / (3 - self.phase.value)


@mends(faulty_games.FadesByTheFrame)
class FadesByTheSumOfItsDeltas:
    _age = math.inf

    @property
    def alpha(self):
        return max(0, 255 - 0.9 * self._age)

    def show(self):
        self._age = 0.0

    def update(self, dt):
        self._age += dt


@mends(faulty.PerFrameSmoothing)
class SmoothsAtItsOldPace(Chase):
    def update(self, delta_ms):
        self.x += (self._get_target() - self.x) * (1 - math.exp(-0.00632 * delta_ms))


@mends(faulty_games.LerpsByTheDelta)
class LerpsExactly(HealthBar):
    def update(self, dt):
        self._shown += (self.target - self._shown) * (1 - math.exp(-6 * min(dt, 0.05)))


@mends(faulty_games.EulerJump)
class JumpsInFixedSteps(faulty_games.EulerJump):
    _spare = 0.0

    def update(self, dt):
        self._spare += dt
        while self._spare >= 1 / 60:
            self._spare -= 1 / 60
            super().update(1 / 60)


@breaks("frame_rate_independent", "rounding", **game())
class WalksInWholePixels:
    x = 0

    def update(self, dt):
        self.x += int(70 * dt)


@mends(WalksInWholePixels)
class IsDrawnInWholePixels:
    _x = 0.0
    x = property(lambda self: int(self._x))

    def update(self, dt):
        self._x += 70 * dt


@breaks("frame_rate_independent", "dropped time", **game())
class Spawner:
    """A repeating timer that drops its remainder."""

    _timer, count = 0.0, 0

    def update(self, dt):
        self._timer += dt
        if self._timer >= 0.25:
            self._timer = 0
            self.count += 1


@mends(Spawner)
class SpawnerThatCarriesTime(Spawner):
    def update(self, dt):
        self._timer += dt
        while self._timer >= 0.25:
            self._timer -= 0.25
            self.count += 1


@mends(faulty_games.DrawsItsOvershoot)
class StopsAtItsEnd(faulty_games.DrawsItsOvershoot):
    def update(self, dt):
        self.timer = max(0.0, self.timer - dt)


@mends(twins.PuffThatDiesLate)
class PuffThatDiesOnTime(twins.Puff):
    def update(self, dt):
        self.age += dt
        if self.age >= 0.5:
            self.kill()


@breaks("zero_delta", "one step", **SAY)
class Typewriter:
    _line, _timer, text = "", 0.0, ""

    def say(self, line):
        self._line, self._timer, self.text = line, 0.0, ""

    def update(self, dt):
        self._timer += dt
        if self._timer >= 0.03:
            self._type()

    def _type(self):
        self._timer -= 0.03
        self.text = self._line[: len(self.text) + 1]


@mends(Typewriter)
class TypewriterWithWhile(Typewriter):
    def update(self, dt):
        self._timer += dt
        while self._timer >= 0.03:
            self._type()


@mends(faulty_games.CapsTooLow, max_delta_ms=50)
class CapsAsItSays(faulty_games.CapsTooLow):
    pass


@breaks("frame_rate_independent", **game(**SET_TARGET), skip=["zero_delta"])
class MeasuresItsSpeed(ExactSpring):
    """An update of no length makes two slicings agree, though it does nothing late."""

    speed = 0.0

    def update(self, dt):
        last_x = self.x
        super().update(dt)
        self.speed = (self.x - last_x) / dt


@breaks("frame_rate_independent", "late", **game())
class ChecksBeforeItAdds:
    timer, count = 0.0, 0

    def update(self, dt):
        while self.timer >= 0.25:
            self.timer -= 0.25
            self.count += 1
        self.timer += dt
