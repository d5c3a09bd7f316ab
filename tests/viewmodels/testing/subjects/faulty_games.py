"""Classes in the style of pygame and arcade games, that each break a law."""

import random
import time

from hypothesis import strategies as st

from .sound_games import (
    TEXTS,
    WIDTH,
    Cooldown,
    FloatingTexts,
    Hand,
    HealthBar,
    Sparks,
    TimedBar,
    Toast,
    Walker,
)
from .verdicts import HP, SET_TARGET, SHOW, breaks, game

BAR = game(**SET_TARGET, **WIDTH)
TICK = game(inputs=HP, update=lambda bar, dt, inputs: bar.tick(inputs["hp"], dt))
HOVER = game(attributes={"hovered": st.sampled_from([None, "ace", "king"])})
FIRE = game(actions=["fire"])


@breaks("no_wall_clock", "clock", actions=["fire"])
class CooldownByTheClock(Cooldown):
    """It takes seconds too, but the clock is the worse fault."""

    def fire(self):
        super().fire()
        self._fired_at = time.monotonic()


@breaks("deterministic", "global chance", actions=["burst"])
class UnseededBurst(Sparks):
    pass


@breaks("isolated", "shared state", **game(actions=["burst"], skip=["deterministic"]))
class SparksOfTheClass(Sparks):
    def __init__(self):
        SparksOfTheClass.sparks = []

    def update(self, dt):
        for spark in self.sparks:
            spark["x"] += spark["speed"] * dt


@breaks(
    "pure_reads", "reading", **FIRE, skip=["deterministic"], observe={"x": lambda gun: gun.recoil()}
)
class ShakesWhenDrawn(Cooldown):
    def recoil(self):
        return random.uniform(-3, 3) if self.timer > 0 else 0


@breaks("zero_delta", "by the update", **FIRE, skip=["deterministic"])
class ShakesByTheFrame(Cooldown):
    def update(self, dt):
        super().update(dt)
        self.offset = random.randint(-9, 9) if self.timer > 0 else 0


@breaks("zero_delta", "fixed share", **BAR)
class LerpsInPrivate(HealthBar):
    def update(self, dt):
        self._shown += (self.target - self._shown) * 0.08


@breaks("zero_delta", "fixed share", **SET_TARGET, **WIDTH)
class LerpsByTheFrame(LerpsInPrivate):
    """It is at rest after a few dozen updates, however short, which is no sign of seconds."""


@breaks("frame_rate_independent", "by the update", **SHOW)
class FadesByTheFrame:
    alpha = 0

    def show(self):
        self.alpha = 255

    def update(self, dt):
        if dt > 0:
            self.alpha = max(0, self.alpha - 15)


@breaks("frame_rate_independent", "share of dt", **BAR, max_delta_ms=50)
class LerpsByTheDelta(HealthBar):
    def update(self, dt):
        self._shown += (self.target - self._shown) * min(dt, 0.05) * 6


@breaks("frame_rate_independent", "cap", **BAR, max_delta_ms=100)
class CapsTooLow(HealthBar):
    def update(self, dt):
        super().update(min(dt, 1 / 20))


@breaks("frame_rate_independent", "dropped time", **game())
class ResetsItsTimer(Walker):
    def update(self, dt):
        self.timer += dt
        if self.timer >= 0.12:
            self.timer = 0.0


@breaks("frame_rate_independent", "ragged end", **FIRE)
class DrawsItsOvershoot(Cooldown):
    @property
    def sweep(self):
        return 360 * self.timer / 0.4


@breaks("frame_rate_independent", **FIRE)
class AddsToItsOvershoot(Cooldown):
    def fire(self):
        self.timer += 0.4


@breaks("frame_rate_independent", "cap", **FIRE)
class CooldownThatLosesTime(Cooldown):
    def update(self, dt):
        super().update(min(dt, 0.1))


@breaks("frame_rate_independent", "step by step", **game(actions=["jump"]))
class EulerJump:
    y = speed = 0.0

    def jump(self):
        self.speed = 400.0

    def update(self, dt):
        self.speed -= 900 * dt
        self.y = max(0.0, self.y + self.speed * dt)


@breaks("tracks", **TICK, moving=["hp"])
class RestartsASlowStart(TimedBar):
    def tick(self, hp, dt):
        super().tick(hp, dt)
        self.shown = self.start + (self.goal - self.start) * min(1, self.elapsed / 0.7) ** 2


@breaks("tracks", **game(attributes={"x": st.floats(0, 500)}, moving=["x"]))
class HeatsUpOnEachChange:
    x = _last = heat = 0.0

    def update(self, dt):
        if self.x != self._last:
            self.heat += 1
        self.heat = max(0.0, self.heat - 20 * dt)
        self._last = self.x


@breaks("tracks", **game(attributes={"x": st.floats(0, 500)}, moving=["x"]))
class LeansByTheFrame:
    x = _last = lean = 0.0

    def update(self, dt):
        if self.x != self._last:
            self.lean = self.x - self._last
        self.lean *= 0.01**dt
        self._last = self.x


@breaks("bounds", **HOVER, bounds={"cards.y": (-25, 0)})
class LiftsTooFar(Hand):
    pass


@breaks("bounds", **game(actions=["fire"], skip=["deterministic"]), bounds={"luck": (0, 0.9)})
class SometimesTooLucky(Cooldown):
    def __init__(self):
        self.luck = random.random()


@breaks("continuous", **BAR, continuous=["width"])
class HealsAtOnce(HealthBar):
    def update(self, dt):
        self._shown = max(self._shown, self.target)
        super().update(dt)


@breaks("no_jumps", **game(**SHOW, no_jumps=["y"]))
class LeavesFromTooLow(Toast):
    @property
    def y(self):
        return super().y * (0.96 if self._t > 1.7 else 1)


@breaks("no_jumps", **game(**SHOW, no_jumps=["alpha"]))
class VanishesAfterFadingIn(Toast):
    @property
    def alpha(self):
        return min(1, self._t * 4) if self._t < 2 else 0


@breaks("no_jumps", **game(**TEXTS, no_jumps=["texts.y"]))
class TextsThatHop(FloatingTexts):
    def update(self, dt):
        for text in self.texts:
            if text.life > 0.4 >= text.life - dt:
                text.y -= 3
        super().update(dt)


@breaks("no_jumps", **game(**SHOW, no_jumps=["place"]))
class JumpsOnItsShortAxis(Toast):
    @property
    def place(self):
        return self._t * 900, 5.0 * (self._t > 1.2)


@breaks("settles", **BAR, settles_within_ms=600)
class SlowerThanItSays(HealthBar):
    pass
