"""A curve that ends at 0 is played by a `Ramp`, and refused by whatever has to reach a target."""

import math
import pickle

import numpy as np
import pytest

import tweens as tw
from helpers import play
from tweens import Playback, Ramp
from tweens.batch import BooleanTweenBatch, EdgeTweenBatch

CURVES = {
    "css": "linear(0, 1, 0)",
    "arch": lambda t: math.sin(math.pi * t),
    "wiggle": lambda t: math.exp(-5 * t) * math.sin(20 * t),
}
TAKERS = {
    "Timed": lambda easing: tw.Timed(100, easing),
    "Keyframes": lambda easing: tw.Keyframes([(0, 0), (100, 1, easing)]),
    "MotionPath": lambda easing: tw.MotionPath([0, 1], 100, easing),
    "BooleanTween": lambda easing: tw.BooleanTween(bool, duration_ms=100, easing=easing),
    "off_easing": lambda easing: tw.BooleanTween(bool, duration_ms=100, off_easing=easing),
    "EdgeTween": lambda easing: tw.EdgeTween(bool, duration_ms=100, easing=easing),
    "Presence": lambda easing: tw.Presence(list, enter_ms=100, exit_ms=100, easing=easing),
    "BooleanTweenBatch": lambda easing: BooleanTweenBatch(flags, duration_ms=100, easing=easing),
    "EdgeTweenBatch": lambda easing: EdgeTweenBatch(flags, duration_ms=100, easing=easing),
}


def flags():
    return np.zeros(2, bool)


@pytest.mark.parametrize("curve", CURVES.values(), ids=CURVES)
def test_a_ramp_ends_exactly_where_it_began_without_a_jump(curve):
    ramp = Ramp(0.1, 100, 1000, curve)
    assert ramp.at(999) == pytest.approx(0.1, abs=1)
    assert ramp.at(1000) == ramp.reversed().at(0) == ramp.repeated(3).at(3000) == 0.1


def test_it_goes_there_and_back_as_in_a_browser():
    ramp = pickle.loads(pickle.dumps(Ramp((0, 0), (100, 8), 1000, "linear(0, 1, 0)")))
    assert [ramp.at(ms) for ms in (250, 500, 750, 1000)] == [(50, 4), (100, 8), (50, 4), (0, 0)]


def test_reduced_motion_and_a_skip_leave_it_where_it_began():
    playback = play(Playback(Ramp(0, 100, 1000, "linear(0, 1, 0)")), 500)
    playback.snap()
    assert playback.value == 0
    playback.finish()
    assert playback.value == 0


@pytest.mark.parametrize("curve", CURVES.values(), ids=CURVES)
@pytest.mark.parametrize("make", TAKERS.values(), ids=TAKERS)
def test_whatever_has_to_reach_a_target_refuses_it_and_names_ramp(make, curve):
    with pytest.raises(ValueError, match=r"easing.* ends at 0.*Ramp"):
        make(curve)


@pytest.mark.parametrize(
    "curve", ["step-end", lambda t: 0.9 * t, lambda t: [0, 0.5][int(2 * t)], lambda t: t / (t < 1)]
)
def test_a_curve_that_jumps_to_1_or_misses_it_or_fails_there_still_arrives(curve):
    assert Ramp(0, 8, 100, curve).at(100) == tw.Timed(100, curve).move(0, 8).at(100) == 8
