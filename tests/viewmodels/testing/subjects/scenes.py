"""Scenes of the library's own parts, each sound one with a faulty twin."""

import math

from tweens import Phase, PhaseMachine, Ticker, Timer
from viewmodels import Model, ViewModel

from .verdicts import breaks, sound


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


@breaks("rests")
def game_with_a_glow_at_rest():
    return Game(Prompt)


@breaks("rests")
def busy_game_with_a_glow_at_rest():
    return Game(Prompt, fuse_ms=1e6)


@sound()
def game_with_a_glow_that_stays_awake():
    return Game(AwakePrompt)


@sound()
def game_with_a_view_of_its_fuse():
    return Game(FuseView)
