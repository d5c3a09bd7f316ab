"""View models written without the library, as users write them, for the testing kit to judge.

`FAULTY` holds each with the law that it breaks first, and `SOUND` those that break none.
"""

import datetime
import enum
import itertools
import logging
import math
import random
import time
from collections import deque
from dataclasses import dataclass, field
from time import perf_counter
from types import SimpleNamespace

import numpy as np
from hypothesis import strategies as st

FLAG = {"inputs": {"is_on": st.booleans()}}
NUMBER = {"inputs": {"get_target": st.integers(0, 999)}}
SHOW = {"actions": ["show"]}
SPAWN = {"actions": {"spawn": st.tuples(st.integers(0, 9))}}

FAULTY, SOUND = [], []


def breaks(law, **options):
    return lambda factory: FAULTY.append((factory, law, options)) or factory


def sound(**options):
    return lambda factory: SOUND.append((factory, options)) or factory


@sound(**FLAG, bounds={"alpha": (0, 1)}, continuous=["alpha"], settles_within_ms=200)
class Fade:
    def __init__(self, is_on):
        self._is_on = is_on
        self.alpha = 0.0

    def update(self, delta_ms):
        step = delta_ms / 200 if self._is_on() else -delta_ms / 200
        self.alpha = min(1.0, max(0.0, self.alpha + step))


@sound(**NUMBER, continuous=["x"], settles_within_ms=3000)
class Chase:
    __slots__ = ("_get_target", "x")

    def __init__(self, get_target):
        self._get_target = get_target
        self.x = float(get_target())

    def update(self, delta_ms):
        target = self._get_target()
        self.x = target + (self.x - target) * math.exp(-delta_ms / 100)
        if abs(self.x - target) < 1e-7:
            self.x = target


class Stage(enum.Enum):
    CLOSED, OPENING, OPEN, CLOSING = range(4)


@sound(**SHOW, bounds={"progress": (0, 1)}, settles_within_ms=2500)
class Banner:
    LENGTHS = (math.inf, 300, 2000, 200)

    def __init__(self):
        self.phase, self._elapsed = Stage.CLOSED, 0.0

    @property
    def progress(self):
        return min(1.0, self._elapsed / self.LENGTHS[self.phase.value])

    def show(self):
        self.phase, self._elapsed = Stage.OPENING, 0.0

    def update(self, delta_ms):
        self._elapsed += delta_ms
        while self._elapsed >= self.LENGTHS[self.phase.value]:
            self._advance()

    def _advance(self):
        self._elapsed -= self.LENGTHS[self.phase.value]
        self.phase = Stage((self.phase.value + 1) % 4)


@dataclass
class Popup:
    points: int
    age_ms: float = 0.0


@sound(**SPAWN, bounds={"popups.age_ms": (0, 500)}, settles_within_ms=500)
@dataclass
class Popups:
    popups: list = field(default_factory=list)

    def spawn(self, points):
        self.popups.append(Popup(points))

    def update(self, delta_ms):
        for popup in self.popups:
            popup.age_ms += delta_ms
        self.popups[:] = [popup for popup in self.popups if popup.age_ms < 500]


@sound(**NUMBER)
class RoundedScore(Chase):
    @property
    def shown(self):
        return round(self.x)


@sound(**NUMBER, bounds={"positions": (0, 999)})
class Swarm:
    def __init__(self, get_target):
        self.get_target = get_target
        self.positions = np.zeros((3, 2))
        self.is_near = np.False_

    def update(self, delta_ms):
        target, rates = self.get_target(), np.arange(1, 7).reshape(3, 2) / 500
        self.positions = target + (self.positions - target) * np.exp(-rates * delta_ms)
        self.is_near = np.abs(self.positions - target).max() < 0.7


@sound(**SPAWN)
class SeededSparks(Popups):
    def __init__(self):
        super().__init__()
        self.random = random.Random(7)

    def spawn(self, points):
        super().spawn(points + self.random.random())


@sound(**FLAG)
class Logged(Fade):
    log = logging.Logger("specimen")
    log.addHandler(logging.NullHandler())

    def update(self, delta_ms):
        if delta_ms > 1000:
            self.log.warning("a long frame: %s", delta_ms)
        super().update(delta_ms)


@sound()
class FixedStepBlink:
    def __init__(self):
        self._spare, self.frame = 0.0, 0

    @property
    def label(self):
        return time.strftime("%M:%S", time.gmtime(self.frame / 60))

    def update(self, delta_ms):
        frames, self._spare = divmod(self._spare + delta_ms, 1000 / 60)
        self.frame += int(frames)


@sound(**FLAG, **SPAWN)
class NestedHud:
    def __init__(self, is_on):
        self.parts = {"fade": Fade(is_on), "popups": Popups()}
        self.recent, self.kinds, self.owner = deque(maxlen=3), set(), self

    def spawn(self, points):
        self.parts["popups"].spawn(points)
        self.recent.append(points)
        self.kinds.add(Stage(points % 4))

    def update(self, delta_ms):
        for part in self.parts.values():
            part.update(delta_ms)


@sound(**FLAG)
def closure_flash(is_on):
    was_on = False

    def update(delta_ms):
        nonlocal was_on
        if is_on() and not was_on:
            state.left_ms = 100
        was_on = is_on()
        state.left_ms = max(0, state.left_ms - delta_ms)
        state.is_lit = state.left_ms > 0

    state = SimpleNamespace(update=update, left_ms=0, is_lit=False)
    return state


@sound(inputs={"get_target": st.floats(-1e12, 1e12)})
class ChaseFar(Chase):
    pass


@sound(**FLAG)
class TruncatedAlpha:
    def __init__(self, is_on):
        self._is_on, self._x, self.alpha = is_on, 0.0, 0
        self.script = (n for n in range(3))

    @property
    def style(self):
        return f"opacity: {self._x}"

    def update(self, delta_ms):
        self._x += (self._is_on() - self._x) * (1 - math.exp(-delta_ms / 80))
        self.alpha = int(255 * self._x)


@sound()
class SinglePrecision:
    def __init__(self):
        self.positions = np.zeros(3, dtype="float32")

    def update(self, delta_ms):
        self.positions += np.float32(delta_ms * 0.03)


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


@breaks("frame_rate_independent")
class LosesATickToALongFrame:
    _spare, ticks = 0.0, 0

    def update(self, delta_ms):
        due, self._spare = divmod(self._spare + delta_ms, 4000)
        self.ticks += min(int(due), 1)


@breaks("no_wall_clock", **FLAG)
class ImportedClock(Fade):
    def update(self, delta_ms):
        super().update(delta_ms)
        self._stamp = perf_counter()


@breaks("no_wall_clock", **FLAG)
class PulseInAProperty(Fade):
    @property
    def glow(self):
        return math.sin(time.time() * 1e4)


@breaks("no_wall_clock", **SHOW)
class ClockInALatePhase(Banner):
    def _advance(self):
        super()._advance()
        if self.phase is Stage.CLOSED:
            self._closed_at = datetime.datetime.now()


@breaks("no_wall_clock")
class LocalTime(FixedStepBlink):
    @property
    def label(self):
        return time.strftime("%Y")


@breaks("deterministic", **SPAWN)
class UnseededSparks(Popups):
    def spawn(self, points):
        super().spawn(random.random())


@breaks("deterministic", **FLAG)
class RareGlitch(Fade):
    _noise = random.Random(0)

    def update(self, delta_ms):
        super().update(delta_ms)
        self.flicker = self._noise.random() < 0.001


@breaks("deterministic", **SPAWN)
class GlobalIds(Popups):
    _ids = itertools.count()

    def spawn(self, points):
        super().spawn(next(self._ids))


@breaks("isolated", **SPAWN)
class SharedList(Popups):
    def __init__(self, popups=[]):  # noqa: B006
        popups.clear()
        self.popups = popups


@breaks("isolated", **SPAWN)
class SharedGenerator(Popups):
    _random = random.Random()

    def __init__(self):
        super().__init__()
        self._random.seed(1)

    def spawn(self, points):
        super().spawn(self._random.random())


@breaks("pure_reads", **SHOW)
class ConsumedOnRead(Banner):
    _is_news = False

    def _advance(self):
        super()._advance()
        self._is_news = self.phase is Stage.CLOSING

    @property
    def started_closing(self):
        is_news, self._is_news = self._is_news, False
        return is_news


@breaks("pure_reads", **FLAG)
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


@breaks("zero_delta", **NUMBER)
class PerFrameSmoothing(Chase):
    def update(self, delta_ms):
        self.x += (self._get_target() - self.x) * 0.1


@breaks("zero_delta", **FLAG)
class CountsFrames(Fade):
    frames = 0

    def update(self, delta_ms):
        super().update(delta_ms)
        self.frames += self.alpha == 1


@breaks("frame_rate_independent", **SHOW)
class BannerThatDropsLeftoverTime(Banner):
    def update(self, delta_ms):
        if self.phase is not Stage.CLOSED:
            self._elapsed += delta_ms
            if self._elapsed >= self.LENGTHS[self.phase.value]:
                self._advance()
                self._elapsed = 0.0


@breaks("frame_rate_independent", **SHOW)
class DropsTimeLate(Banner):
    LENGTHS = (math.inf, 300, 7000, 200)

    def _advance(self):
        super()._advance()
        if self.phase is Stage.CLOSING:
            self._elapsed = 0.0


@breaks("frame_rate_independent", **FLAG)
class WholeMilliseconds(Fade):
    def update(self, delta_ms):
        super().update(int(delta_ms))


@breaks("frame_rate_independent", **SHOW)
class CapsItsDelta(Banner):
    def update(self, delta_ms):
        super().update(min(delta_ms, 1000))


@breaks("frame_rate_independent", **NUMBER)
class EulerSmoothing(Chase):
    def update(self, delta_ms):
        self.x += (self._get_target() - self.x) * min(1, delta_ms / 100)


@breaks("frame_rate_independent")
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
