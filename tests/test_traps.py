"""Faults that users have reported in other tween libraries, each with the right result."""

import math

import pytest

import easing
from helpers import Source, chasing, play, sliced
from tweens import (
    DEGREES,
    INTEGER,
    RGB255,
    RGB_UNIT,
    BooleanTween,
    Metronome,
    Phase,
    PhaseMachine,
    Playback,
    Ramp,
    Smooth,
    Spring,
    lerp,
)


def chased(start, end, approach, *deltas):
    return play(chasing(start, end, approach), *deltas)


def test_end_values_are_exact():
    assert {(curve(0), curve(1)) for curve in easing.CURVES.values()} == {(0, 1)}


def test_overshoot_is_not_clamped_away():
    assert Ramp(0, 100, 10, easing.ease_out_back).at(6) == pytest.approx(109.935, abs=5e-4)


def test_summed_progress_past_one_gives_the_end_colour():
    amount = 1.0000000000000007
    assert lerp("#123456", "#fedcba", amount) == "#fedcba"
    assert lerp((0, 0, 0), (0.2, 0.4, 1.0), amount, space=RGB_UNIT) == (0.2, 0.4, 1.0)


def test_newtons_method_finds_the_right_root():
    assert easing.ease_out(0.8964) == pytest.approx(0.981788, abs=5e-7)
    assert max(easing.ease_out(n / 10_000) for n in range(10_001)) == 1


def test_zero_duration_is_not_nan():
    source = Source()
    tween = BooleanTween(source, off_value=3, on_value=7, duration_ms=0)
    source.value = True
    for driver in (tween, Playback(Ramp(3, 7, 0))):
        assert (play(driver, 0).value, driver.is_active) == (7, False)


def test_only_a_loop_of_zero_length_is_refused():
    with pytest.raises(ValueError, match="zero length"):
        Ramp(0, 1, 0).repeated()
    with pytest.raises(ValueError, match="zero length"):
        PhaseMachine({"a": Phase(0, then="a")}, "a")
    machine = PhaseMachine({"a": Phase(100, then="b"), "b": Phase(0, then="a")}, "a")
    assert (play(machine, 250).phase, machine.progress) == ("a", 0.5)


@pytest.mark.parametrize("frames", [1, 41])
def test_a_large_delta_keeps_the_loops_phase(frames):
    assert play(Playback(Ramp(0, 100, 100).repeated()), *sliced(1025, frames)).value == 25
    assert play(Metronome(100), *sliced(1025, frames)).count == 10


def test_the_gap_between_yoyo_legs_is_kept():
    motion = Ramp(0, 100, 100).repeated(yoyo=True, gap_ms=50)
    assert [motion.at(ms) for ms in (125, 200, 275)] == [100, 50, 0]


@pytest.mark.parametrize("frames", [1, 3, 100])
def test_a_spring_survives_a_long_frame(frames):
    spring = Spring(170, 26, 1)
    assert chased(0, 1, spring, *sliced(100, frames)).value == pytest.approx(0.375129, abs=5e-7)
    rested = chased(0, 1, spring, 5000)
    assert (rested.value, rested.is_active) == (1, False)


def test_a_gap_of_float_noise_settles():
    follower = chased(0.3, 0.1 + 0.2, Spring(), *sliced(2000, 120))
    assert (follower.value, follower.is_active) == (0.1 + 0.2, False)


@pytest.mark.parametrize(("seconds", "value"), [(5, 43.488), (10, 68.117), (30, 96.770)])
def test_a_slow_spring_does_not_snap(seconds, value):
    follower = chased(0, 100, Spring(4, 35, 0.5), *[1000] * seconds)
    assert follower.value == pytest.approx(value, abs=5e-4)


def test_critical_damping_and_either_side_of_it():
    below, at, above = (chased(0, 1, Spring(100, c), 100).value for c in (19.999, 20, 20.001))
    assert at == pytest.approx(0.264241, abs=5e-7)
    assert below == pytest.approx(above, abs=1e-4)


@pytest.mark.parametrize("frames", [1, 4, 100])
def test_smoothing_is_the_same_at_every_frame_rate(frames):
    smooth = Smooth(half_life_ms=100 * math.log(2))
    assert chased(0, 100, smooth, *sliced(100, frames)).value == pytest.approx(63.212, abs=5e-4)
    assert chased(0, 100, smooth, 690).value == pytest.approx(99.899, abs=5e-4)


def test_a_fade_from_transparent_is_never_grey():
    assert lerp((0, 0, 0, 0), (255, 255, 255, 255), 0.5, space=RGB255) == (255, 255, 255, 128)


def test_ints_do_not_stall_at_zero():
    ramp = Ramp(-2, 2, 400, space=INTEGER)
    assert (ramp.at(130), ramp.at(270)) == (-1, 1)


def test_half_a_turn_has_a_direction():
    assert lerp(0, 180, 0.5, space=DEGREES) == 90


def test_the_callers_target_is_left_alone():
    end = [4, 8]
    playbacks = (Playback(Ramp([0, 0], end, 100)) for _ in range(2))
    first, second = ([play(run, 50).value for _ in range(2)] for run in playbacks)
    assert (first, end) == (second, [4, 8])


def test_one_sequence_plays_in_full_on_two_targets():
    sequence = Ramp(0, 1, 100).then(Ramp(1, 5, 100))
    a, b = play(Playback(sequence), 50), Playback(sequence)
    seen = [(play(a, 50).value, play(b, 50).value) for _ in range(4)]
    assert seen == [(1, 0.5), (3, 1), (5, 3), (5, 5)]


def test_later_steps_do_not_show_early():
    playback = Playback(Ramp(0, 1, 100).delayed(100).then(Ramp(1, 0, 100)))
    assert [playback.value] + [play(playback, 25).value for _ in range(5)] == [0] * 5 + [0.25]


def test_a_reversal_midway_changes_curve_without_a_jump():
    source = Source()
    tween = BooleanTween(source, duration_ms=100, on_easing="cubicOut", off_easing="expoIn")
    source.value = True
    before = play(tween, 40).value
    source.value = False
    assert play(tween, 0).value == before
    assert play(tween, 100).value == 0
