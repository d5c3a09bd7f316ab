"""View models in milliseconds, with getters, that keep every law."""

import logging
import math
import random
import time
from collections import deque
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np
from hypothesis import strategies as st

from specimens import Popup, Stage

from .verdicts import FLAG, NUMBER, SHOW, SPAWN, sound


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
