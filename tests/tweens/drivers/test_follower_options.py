import copy
import math
import pickle

import numpy as np
import pytest
from scipy.integrate import solve_ivp

from easing import parse
from helpers import Source, chasing, play, sliced
from tweens import Decay, Follower, Smooth, Speed, Spring, Timed


@pytest.mark.parametrize("curve", ["ease-in-out", "linear", "expo.in", "steps(4)", "back.out"])
@pytest.mark.parametrize("fps", [30, 60, 144])
def test_timed_trails_a_gliding_target_by_half_its_duration_at_any_frame_rate(curve, fps):
    source = Source(0)
    follower = Follower(source, Timed(300, curve))
    for frame in range(1, 2 * fps + 1):
        source.value = 100 * frame / fps
        follower.update(1000 / fps)
    assert follower.value == pytest.approx(186, abs=2)


@pytest.mark.parametrize(
    ("curve", "gaps", "is_eased_out"),
    [
        ("linear", [49, 49], False),
        ("linear", [49, 49, 49], True),
        ("linear", [49, 49, 50], False),
        ("linear", [49, 49, 50, 49, 49], False),
        ("linear", [49, 0, 0, 49], False),
        ("linear", [49, 49, 49, 100], False),
        ("quad.in", [70, 70, 70], True),  # This curve is half-way at 70.7 ms.
        ("quad.in", [70, 70, 71], False),
        ("expo.out", [49, 49, 49], True),
    ],
)
def test_timed_eases_out_from_the_third_early_change_in_a_row(curve, gaps, is_eased_out):
    source = Source(0)
    follower = Follower(source, Timed(100, curve))
    for gap in gaps:
        source.value += 1
        play(follower, *sliced(gap, 7))
    source.value += 1
    start = follower.value
    share = 0.75 if is_eased_out else parse(curve)(0.5)
    assert play(follower, 50).value == pytest.approx(start + share * (source.value - start))


def test_quick_steps_from_rest_each_play_their_own_curve():
    tile = Source(0)
    walker = Follower(lambda: 48 * tile.value, Timed(140))
    half_steps = []
    for column in range(1, 5):
        tile.value = column
        start = walker.value
        half_steps.append(play(walker, 70).value - start)
        walker.update(70)
    assert half_steps == [24] * 4


def test_the_lag_of_timed_has_no_cliff_at_150_ms():
    def lag(gap_ms):
        source = Source(0)
        follower = Follower(source, Timed(500, "ease-in-out-cubic"))
        for target in range(1, 60):
            source.value = target
            follower.update(gap_ms)
        return source.value - follower.value

    assert lag(149) == pytest.approx(lag(151), rel=0.05)


@pytest.mark.parametrize("approach", [Smooth(50), Speed(90), Timed(200)])
def test_a_velocity_is_refused_where_it_would_be_ignored(approach):
    follower = Follower(lambda: 5, approach)
    with pytest.raises(ValueError, match=r"velocity.*use a Spring"):
        follower.jump_to(0, 1000)
    with pytest.raises(ValueError, match=r"velocity.*use a Spring"):
        approach.move(0, 5, velocity=1000)
    assert (follower.value, follower.is_active) == (5, False)
    follower.jump_to(0, 0)
    assert follower.value == 0


def test_the_tail_ends_soon_after_it_can_last_be_seen():
    for velocity in (None, 5, -40):
        assert 646 < Spring().move(1, 0, velocity=velocity).duration_ms <= 900
    assert 10 < Smooth(1).move(1, 0).duration_ms <= 13
    fling = Decay(0, 1000, half_life_ms=1)
    assert 10 < fling.duration_ms <= 13
    assert fling.end == pytest.approx(1 / math.log(2), 1e-15)


@pytest.mark.parametrize("row", [(170, 26), (100, 20), (300, 3), (300, 30), (50, 90), (900, 12)])
@pytest.mark.parametrize(("start", "velocity"), [(1, 0), (0, 9), (1, 30), (1, -25), (1, -60)])
def test_a_spring_is_exact_while_it_can_be_seen_and_then_lands_without_a_step(row, start, velocity):
    motion = Spring(*row).move(start, 0, velocity=velocity)
    times = np.linspace(0, motion.duration_ms, 1500)

    def slope(_, y):
        return y[1], -row[0] * y[0] - row[1] * y[1]

    span = (0, motion.duration_ms / 1000)
    true = solve_ivp(
        slope, span, (start, velocity), "DOP853", times / 1000, rtol=1e-10, atol=1e-12
    ).y[0]
    ours, swing = np.array([motion.at(ms) for ms in times]), abs(true).max()
    last_seen = np.flatnonzero(abs(true) > 1e-3 * swing)[-1]
    assert ours[: last_seen + 1] == pytest.approx(true[: last_seen + 1], abs=1e-8)
    assert (abs(ours) <= abs(true) + 1e-8).all()
    assert abs(ours[-2]) < 1e-6 * swing
    assert velocity or motion.duration_ms < 1.3 * times[last_seen]


@pytest.mark.parametrize("approach", [Spring(), Smooth(65)], ids=repr)
def test_the_velocity_is_the_slope_during_the_landing_too(approach):
    follower = play(chasing(1e6, 0, approach), 700)
    before, velocity = follower.value, follower.velocity
    assert velocity == pytest.approx((play(follower, 1e-4).value - before) * 1e7, rel=1e-4)


def test_it_starts_at_initial_and_chases_from_there():
    follower = Follower(lambda: {"y": 40, "alpha": 1}, Timed(100), initial={"alpha": 0, "y": 40})
    assert (follower.value, follower.is_active) == ({"y": 40, "alpha": 0}, True)
    assert play(follower, 25).value == {"y": 40, "alpha": 0.25}
    assert not Follower(lambda: 3, initial=3, delay_ms=50).is_active


@pytest.mark.parametrize("frames", [1, 7])
def test_a_delay_applies_on_leaving_rest_and_newer_targets_do_not_renew_it(frames):
    source = Source(0)
    follower = Follower(source, Timed(400), delay_ms=200)
    source.value = 4
    assert (play(follower, *sliced(160, frames)).value, follower.velocity) == (0, 0)
    source.value = 8
    assert play(follower, *sliced(240, frames)).value == pytest.approx(4)
    source.value = 0
    assert play(follower, *sliced(200, frames)).value == pytest.approx(2)


def test_a_target_that_returns_during_the_delay_cancels_the_move():
    source = Source(0)
    follower = Follower(source, delay_ms=200)
    source.value = 5
    assert play(follower, 50).is_active is True
    source.value = 0
    assert play(follower, 50).is_active is False


@pytest.mark.parametrize("approach", [Timed(0), Spring.perceptual(0), Smooth(0)], ids=repr)
def test_a_move_of_no_length_still_waits_and_then_ends_on_time(approach):
    follower = Follower(lambda: 1, approach, initial=0, delay_ms=100)
    assert [play(follower, 100 / 3).value for _ in range(3)] == [0, 0, 1]


def test_functions_are_called_when_a_move_starts():
    source, approach, delay = Source(0), Source(Speed(100)), Source(10)
    follower = Follower(source, approach, delay_ms=delay)
    assert (approach.calls, delay.calls) == (0, 0)
    source.value = 50
    assert play(follower, 60, 50).value == pytest.approx(10)
    source.value = -50
    approach.value = Spring()
    assert (play(follower, 0).velocity, approach.calls, delay.calls) == (100, 2, 1)


@pytest.mark.parametrize(("name", "bad"), [("approach", Spring), ("delay_ms", -1)])
def test_a_function_that_gives_nonsense_changes_nothing(name, bad):
    source, options = Source(0), {"approach": Source(Timed(100)), "delay_ms": Source(0)}
    follower = Follower(source, **options)
    source.value = 1
    good = options[name].value
    options[name].value = bad
    with pytest.raises((TypeError, ValueError), match=f"the result of {name}"):
        follower.update(50)
    assert (follower.value, follower.ms_until_event()) == (0, math.inf)
    options[name].value = good
    assert play(follower, 50).value == 0.5


def test_without_a_source_it_goes_where_it_is_sent_from_where_it_is():
    hero = Follower(initial=(0, 0), approach=Timed(100))
    assert (play(hero, 500).value, hero.is_active) == ((0, 0), False)
    assert hero.move_to((80, 0), Timed(400)) is hero
    assert play(hero, 100).value == (20, 0)
    assert play(hero.move_to((20, 40)), 50).value == (20, 20)  # By its own approach again.
    assert (play(hero, 50).value, hero.is_active) == ((20, 40), False)


def test_sending_it_to_the_same_place_again_restarts_it_only_by_another_approach():
    hero = play(Follower(initial=0).move_to(80, Timed(400)), 100)
    assert play(hero.move_to(80, Timed(400)).move_to(80), 100).value == 40
    assert play(hero.move_to(80, Timed(40)), 20).value == 60


def test_a_spring_that_is_sent_on_keeps_the_velocity():
    hero = play(Follower(initial=0).move_to(80, Speed(100)), 100)
    assert hero.move_to(0).velocity == pytest.approx(100)


def test_without_a_source_a_jump_stays_unless_it_has_a_velocity():
    hero = play(Follower(initial=0).move_to(80), 100)
    hero.jump_to(5)
    assert (play(hero, 100).value, hero.is_active) == (5, False)
    hero.jump_to(5, velocity=300)
    assert play(hero, 50).value > 5
    assert play(hero, 5000).value == 5


def test_a_copy_has_no_source_either():
    hero = Follower(initial=0, approach=Timed(100))
    for twin in (copy.deepcopy(hero), pickle.loads(pickle.dumps(hero))):
        assert (play(twin.move_to(8), 50).value, hero.value) == (4, 0)


@pytest.mark.parametrize(
    ("act", "error", "text"),
    [
        (lambda: Follower(), TypeError, "get_target.*initial="),
        (lambda: Follower(lambda: 0).move_to(1), ValueError, "no source"),
        (lambda: Follower(initial=0).move_to("far"), TypeError, "target"),
        (lambda: Follower(initial=0).move_to(1, 300), TypeError, "approach"),
    ],
)
def test_misuse_of_move_to_is_refused(act, error, text):
    with pytest.raises(error, match=text):
        act()
