import itertools
import math

import numpy as np
import pytest

from easing import CURVES, ease_out_quad, steps
from helpers import Source, play
from tweens import BooleanTween


def flipped(source, tween, *deltas):
    source.value = not source.value
    return play(tween, *deltas).value


@pytest.mark.parametrize(("state", "value"), [(False, 3), (True, 7), ([], 3), (np.True_, 7)])
def test_it_starts_at_rest_where_the_source_says(state, value):
    tween = BooleanTween(Source(state), off_value=3, on_value=7, duration_ms=100, on_delay_ms=50)
    assert (tween.value, tween.is_active) == (value, False)
    assert type(tween.value) is float


def test_a_reversal_plays_the_whole_curve_over_the_share_that_is_left():
    source = Source()
    door = BooleanTween(source, on_duration_ms=300, off_duration_ms=200, on_easing=ease_out_quad)
    assert flipped(source, door, 150) == 0.75
    assert flipped(source, door, 0) == 0.75
    assert play(door, 100).value == pytest.approx(0.25)
    assert flipped(source, door, 300 * 0.75 / 2) == pytest.approx(0.25 + 0.75 * 0.75)


def test_no_pair_of_named_curves_jumps_on_reversal():
    for (on, off), share in itertools.product(
        itertools.product(CURVES, repeat=2), (0.1, 0.4, 0.85)
    ):
        source = Source()
        tween = BooleanTween(source, duration_ms=100, on_easing=on, off_easing=off)
        shown = flipped(source, tween, 100 * share)
        assert flipped(source, tween, 0) == shown
        # The classic expo and elastic curves start with a step of 2**-10 of their own.
        assert play(tween, 1e-8).value == pytest.approx(shown, abs=2e-3)
        assert (play(tween, 100).value, tween.is_active) == (0, False)


def test_a_reversal_from_overshoot_takes_no_more_than_the_whole_duration():
    source = Source()
    tween = BooleanTween(source, duration_ms=100, on_easing="back.out")
    shown = flipped(source, tween, 60)
    assert shown > 1
    assert flipped(source, tween, 50) == pytest.approx(shown / 2)


def test_a_delay_applies_only_on_leaving_rest():
    source = Source()
    tween = BooleanTween(source, duration_ms=100, on_delay_ms=50, off_delay_ms=500)
    assert (flipped(source, tween, 50), tween.is_active) == (0, True)
    assert play(tween, 60).value == pytest.approx(0.6)
    assert flipped(source, tween, 10) == pytest.approx(0.5)


def test_flipping_back_during_a_delay_cancels_the_move():
    source = Source()
    tween = BooleanTween(source, duration_ms=100, on_delay_ms=50, off_delay_ms=50)
    flipped(source, tween, 40)
    assert (flipped(source, tween, 0), tween.is_active) == (0, False)
    assert flipped(source, tween, 60) == pytest.approx(0.1)


def test_a_delay_still_holds_when_the_duration_is_zero():
    source = Source()
    tween = BooleanTween(source, duration_ms=0, on_delay_ms=100)
    assert flipped(source, tween, *[1000 / 60] * 5) == 0
    assert play(tween, 1000 / 60).value == 1


def test_ends_win_over_a_curve_that_misses_them():
    source = Source()
    tween = BooleanTween(source, off_value=0.1, on_value=0.3, duration_ms=9, easing=lambda t: 0.5)
    assert flipped(source, tween, 0) == 0.1
    assert play(tween, 9).value == 0.3


def test_sprite_steps_change_on_their_frames():
    source = Source()
    tween = BooleanTween(source, on_value=12, duration_ms=200, easing=steps(12))
    source.value = True
    assert [round(play(tween, 1000 / 60).value) for _ in range(12)] == list(range(1, 13))


def test_a_curve_that_gives_nan_fails_and_leaves_the_value():
    source = Source()
    tween = BooleanTween(source, duration_ms=100, easing=lambda t: t if t < 0.7 else math.nan)
    flipped(source, tween, 50)
    with pytest.raises(ValueError, match=r"<lambda> at 0\.8"):
        tween.update(30)
    assert play(tween, 10).value == 0.6
