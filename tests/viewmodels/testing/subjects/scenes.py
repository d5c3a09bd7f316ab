"""Scenes of the library's own parts, each sound one with a faulty twin."""

import math

from tweens import BooleanTween, EdgeTween, Follower, Phase, PhaseMachine, Smooth, Ticker, Timer
from viewmodels import Model, ViewModel

from .verdicts import SHOW, breaks, mends, sound


class Bomb(Model):
    def __init__(self, fuse_ms=900):
        super().__init__()
        self.fuse = self.add_part(Timer(fuse_ms))


class Game:
    """It holds a model and its view, as the manual's own does."""

    def __init__(self, view_of, fuse_ms=900):
        self.bomb = Bomb(fuse_ms)
        self.view = view_of(self.bomb)
        self.update = Ticker(self.bomb, self.view, max_delta_ms=None).tick


class Prompt(ViewModel):
    """Its last phase waits, so it is no longer active, though its glow pulses on."""

    def __init__(self, bomb):
        super().__init__()
        self._phases = self.add_part(
            PhaseMachine({"in": Phase(200, "wait"), "wait": Phase()}, "in")
        )

    @property
    def glow(self):
        return math.sin(self._phases.elapsed_ms / 300)


class AwakePrompt(Prompt):
    is_active = True


class FuseView(ViewModel):
    """It has nothing of its own that moves, but shows a model that does."""

    def __init__(self, bomb):
        super().__init__()
        self._bomb = bomb

    @property
    def length(self):
        return 80 * (1 - self._bomb.fuse.progress)


@breaks("rests", "asleep")
def game_with_a_glow_at_rest():
    return Game(Prompt)


@breaks("rests", "asleep")
def busy_game_with_a_glow_at_rest():
    return Game(Prompt, fuse_ms=1e6)


@mends(game_with_a_glow_at_rest)
def game_with_a_glow_that_stays_awake():
    return Game(AwakePrompt)


@sound()
def game_with_a_view_of_its_fuse():
    return Game(FuseView)


@breaks("frame_rate_independent", "moving source")
class Needle(ViewModel):
    def __init__(self, bomb=None):
        super().__init__()
        self._charge = self.add_part(Timer(800))
        self._needle = self.add_part(Follower(self.target, Smooth(60)))

    def target(self):
        return self._charge.progress

    @property
    def angle(self):
        return 90 * self._needle.value


@breaks("frame_rate_independent", "moving source")
def game_with_a_needle():
    return Game(Needle)


@mends(Needle)
class NeedleWithASteadyTarget(Needle):
    def target(self):
        return float(self._charge.is_expired)


@mends(game_with_a_needle)
def game_with_a_needle_that_is_worked_out():
    class WorkedOut(Needle):
        angle = property(lambda self: 90 * self._charge.progress)

        def target(self):
            return 0.0

    return Game(WorkedOut)


@breaks("frame_rate_independent", "moving source")
class LampThatLightsHalfWay(ViewModel):
    def __init__(self):
        super().__init__()
        charge = self._charge = self.add_part(Timer(800))
        self.lamp = self.add_part(BooleanTween(lambda: charge.progress > 0.5, duration_ms=300))


@breaks("frame_rate_independent", "whole frames")
class PlainBlinker:
    def __init__(self):
        self._timer, self.flash = Timer(250), EdgeTween(lambda: False, duration_ms=200)

    def update(self, delta_ms):
        self._timer.update(delta_ms)
        self.flash.update(delta_ms)
        if self._timer.is_expired:
            self._timer.restart()
            self.flash.trigger()


@mends(PlainBlinker)
class Blinker(ViewModel):
    def __init__(self):
        super().__init__()
        self._timer = self.add_part(Timer(250))
        self.flash = self.add_part(EdgeTween(lambda: False, duration_ms=200))

    def react(self):
        if self._timer.is_expired:
            self._timer.restart()
            self.flash.trigger()


POPUP_WAITS = {"the popup waits for the shake": lambda match: match.popup == 0 or match.shake == 1}


@sound(**SHOW, always=POPUP_WAITS)
class Match(ViewModel):
    POPUP_DELAY_MS = 200

    def __init__(self):
        super().__init__()
        self._timer = self.add_part(Timer(600))
        self.show = self._timer.restart

    @property
    def shake(self):
        return min(1.0, self._timer.elapsed_ms / 200)

    @property
    def popup(self):
        return max(0.0, self._timer.elapsed_ms - self.POPUP_DELAY_MS) / 400


@breaks("always", **SHOW, always=POPUP_WAITS)
class MatchWhosePopupIsEarly(Match):
    POPUP_DELAY_MS = 190
