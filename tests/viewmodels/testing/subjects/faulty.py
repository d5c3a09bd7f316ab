"""View models in milliseconds, with getters, that each break a law."""

import datetime
import itertools
import math
import random
import time
from time import perf_counter

import numpy as np

from specimens import Stage

from .sound import Banner, Chase, Fade, FixedStepBlink, Popups
from .verdicts import FLAG, NUMBER, SHOW, SPAWN, breaks


@breaks("settles", **SHOW, settles_within_ms=500)
class NagsLate:
    _age = math.inf

    @property
    def is_nagging(self):
        return 7000 < self._age < 7200

    def show(self):
        self._age = 0.0

    def update(self, delta_ms):
        self._age += delta_ms


@breaks("frame_rate_independent", "one step")
class LosesATickToALongFrame:
    _spare, ticks = 0.0, 0

    def update(self, delta_ms):
        due, self._spare = divmod(self._spare + delta_ms, 4000)
        self.ticks += min(int(due), 1)


@breaks("no_wall_clock", "clock", **FLAG)
class ImportedClock(Fade):
    def update(self, delta_ms):
        super().update(delta_ms)
        self._stamp = perf_counter()


@breaks("no_wall_clock", "clock", **FLAG)
class PulseInAProperty(Fade):
    @property
    def glow(self):
        return math.sin(time.time() * 1e4)


@breaks("no_wall_clock", "clock", **SHOW)
class ClockInALatePhase(Banner):
    def _advance(self):
        super()._advance()
        if self.phase is Stage.CLOSED:
            self._closed_at = datetime.datetime.now()


@breaks("no_wall_clock", "clock")
class LocalTime(FixedStepBlink):
    @property
    def label(self):
        return time.strftime("%Y")


@breaks("deterministic", "global chance", **SPAWN)
class UnseededSparks(Popups):
    def spawn(self, points):
        super().spawn(random.random())


@breaks("deterministic", "other chance", **FLAG)
class RareGlitch(Fade):
    _noise = random.Random(0)

    def update(self, delta_ms):
        super().update(delta_ms)
        self.flicker = self._noise.random() < 0.001


@breaks("deterministic", "other chance", **SPAWN)
class GlobalIds(Popups):
    _ids = itertools.count()

    def spawn(self, points):
        super().spawn(next(self._ids))


@breaks("isolated", "shared state", **SPAWN)
class SharedList(Popups):
    def __init__(self, popups=[]):  # noqa: B006
        popups.clear()
        self.popups = popups


@breaks("isolated", "shared state", **SPAWN)
class SharedGenerator(Popups):
    _random = random.Random()

    def __init__(self):
        super().__init__()
        self._random.seed(1)

    def spawn(self, points):
        super().spawn(self._random.random())


@breaks("pure_reads", "reading", **SHOW)
class ConsumedOnRead(Banner):
    _is_news = False

    def _advance(self):
        super()._advance()
        self._is_news = self.phase is Stage.CLOSING

    @property
    def started_closing(self):
        is_news, self._is_news = self._is_news, False
        return is_news


@breaks("pure_reads", "reading", **FLAG)
class PeakKeptByReads(Fade):
    _peak = 0.0

    @property
    def peak(self):
        self._peak = max(self._peak, self.alpha)
        return self._peak


@breaks("finite", **NUMBER)
class Direction(Chase):
    @property
    def heading(self):
        gap = np.float64(self._get_target() - self.x)
        with np.errstate(invalid="ignore"):
            return gap / abs(gap)


@breaks("finite", **SHOW)
class NanLateAndBriefly(Banner):
    LENGTHS = (math.inf, 300, 8000, 200)

    @property
    def offset(self):
        return math.nan if self.phase is Stage.CLOSING else 0.0


@breaks("zero_delta", "fixed share", **NUMBER)
class PerFrameSmoothing(Chase):
    def update(self, delta_ms):
        self.x += (self._get_target() - self.x) * 0.1


@breaks("zero_delta", "by the update", **FLAG)
class CountsFrames(Fade):
    frames = 0

    def update(self, delta_ms):
        super().update(delta_ms)
        if self.alpha == 1:
            self.frames += 1


@breaks("frame_rate_independent", "dropped time", **SHOW)
class BannerThatDropsLeftoverTime(Banner):
    def update(self, delta_ms):
        if self.phase is not Stage.CLOSED:
            self._elapsed += delta_ms
            if self._elapsed >= self.LENGTHS[self.phase.value]:
                self._advance()
                self._elapsed = 0.0


@breaks("frame_rate_independent", "dropped time", **SHOW)
class DropsTimeLate(Banner):
    LENGTHS = (math.inf, 300, 7000, 200)

    def _advance(self):
        super()._advance()
        if self.phase is Stage.CLOSING:
            self._elapsed = 0.0


@breaks("frame_rate_independent", "rounding", **FLAG)
class WholeMilliseconds(Fade):
    def update(self, delta_ms):
        super().update(int(delta_ms))


@breaks("frame_rate_independent", "cap", **SHOW)
class CapsItsDelta(Banner):
    def update(self, delta_ms):
        super().update(min(delta_ms, 1000))


@breaks("frame_rate_independent", "share of dt", **NUMBER)
class EulerSmoothing(Chase):
    def update(self, delta_ms):
        self.x += (self._get_target() - self.x) * min(1, delta_ms / 100)


@breaks("frame_rate_independent", "one step")
class WrapsOnlyOnce:
    angle = 0.0

    def update(self, delta_ms):
        self.angle += delta_ms * 0.36
        if delta_ms and self.angle >= 360:
            self.angle -= 360


@breaks("bounds", **FLAG, bounds={"scale": (0, 1)})
class Overshoots(Fade):
    @property
    def scale(self):
        return 1 + 2.70158 * (self.alpha - 1) ** 3 + 1.70158 * (self.alpha - 1) ** 2


@breaks("bounds", **SPAWN, bounds={"count": (0, 8)})
class NoLimitOnPopups(Popups):
    @property
    def count(self):
        return len(self.popups)


@breaks("continuous", **FLAG, continuous=["x"])
class SwapsCurvesOnReversal(Fade):
    @property
    def x(self):
        return self.alpha * (2 - self.alpha) if self._is_on() else self.alpha


@breaks("continuous", **FLAG, continuous=["x"])
class JumpsWhenShownWhileClosing(Banner):
    def __init__(self, is_on):
        super().__init__()
        self._is_on, self._was_on = is_on, False

    @property
    def x(self):
        return (0.0, self.progress, 1.0, 1 - self.progress)[self.phase.value]

    def update(self, delta_ms):
        if self._is_on() != self._was_on and self.phase in (Stage.CLOSED, Stage.CLOSING):
            self.show()
        self._was_on = self._is_on()
        super().update(delta_ms)


@breaks("settles", **NUMBER, settles_within_ms=1000)
class NeverQuiteLands(Chase):
    pass


@breaks("settles", **SHOW, settles_within_ms=1000)
class StillForAWhile(Banner):
    progress = 0.0
