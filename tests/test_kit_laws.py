"""Every driver and factory under `check_view_model`, with nothing skipped."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import viewmodels as vm
from helpers import motions
from tweens import (
    DEGREES,
    RGB255,
    BooleanTween,
    EdgeTween,
    Follower,
    Metronome,
    Phase,
    PhaseMachine,
    Playback,
    Presence,
    Ramp,
    Smooth,
    Speed,
    Spring,
    Timed,
    Timeline,
    Timer,
    Transients,
    UpdateGroup,
)
from viewmodels.testing import check_view_model, easings

OUTER = settings(suppress_health_check=[HealthCheck.nested_given, HealthCheck.too_slow])
FEW = settings(max_examples=4)
SOME = settings(max_examples=30)

flags, counts, numbers = st.booleans(), st.integers(0, 20), st.floats(-1000, 1000)
NOTHING, UNIT = st.just(()), (0, 1)
durations = st.sampled_from([1000 / 60, 100, 333.3])


def check(make, source=None, how=SOME, **options):
    inputs = {} if source is None else {"get": source}
    check_view_model(make, inputs=inputs, settings=how, **options)


@given(easings(), easings(), durations, st.sampled_from([0, 50]))
@settings(OUTER, max_examples=15)
def test_boolean_tween(on, off, ms, delay_ms):
    def make(get):
        return BooleanTween(get, duration_ms=ms, on_easing=on, off_easing=off, on_delay_ms=delay_ms)

    check(make, flags, FEW, continuous=["value"], settles_within_ms=ms + delay_ms)


def test_boolean_tween_of_a_colour():
    def make(get):
        ends = {"off_value": (0, 90, 0, 0), "on_value": (255, 0, 30, 255), "space": RGB255}
        return BooleanTween(get, duration_ms=200, easing="elastic.out", **ends)

    check(make, flags, continuous=["value"], bounds={"value": (0, 255)})


@pytest.mark.parametrize("edge", ["rise", "fall", "change"])
def test_edge_tween(edge):
    def make(get):
        return EdgeTween(get, duration_ms=150, hold_ms=30, easing="expoOut", edge=edge)

    check(make, flags | counts, actions=["trigger"], bounds={"value": UNIT}, settles_within_ms=180)


@pytest.mark.parametrize(
    "approach",
    [Spring(), Spring(300, 9), Smooth(80), Speed(1500), Timed(300, "back.out")],
    ids=repr,
)
@pytest.mark.parametrize(
    "targets",
    [numbers, st.tuples(numbers, numbers), st.tuples(numbers, numbers).map(np.array)],
    ids=["number", "tuple", "array"],
)
def test_follower(approach, targets):
    check(
        lambda get: Follower(get, approach),
        targets,
        settings(max_examples=10),
        actions={"jump_to": st.tuples(targets, st.none() | targets), "finish": NOTHING},
        continuous=["value"],
        settles_within_ms=4000,
    )


def test_follower_of_an_angle():
    angles = st.integers(0, 359).map(lambda degrees: degrees + 0.001 * degrees)
    check(lambda get: Follower(get, space=DEGREES), angles, continuous=["value", "velocity"])


@given(motions, st.booleans())
@settings(OUTER, max_examples=40)
def test_playback_of_nested_motions(motion, is_endless):
    motion = motion.then(Ramp(0, 1, 50))
    motion = motion.repeated(yoyo=True) if is_endless else motion
    actions = {"play": NOTHING, "seek": st.tuples(st.floats(0, 900)), "finish": NOTHING}
    check(
        lambda get: Playback(motion, get), counts, FEW, actions=actions, bounds={"progress": UNIT}
    )


def test_playback_at_any_pace():
    class Player:
        def __init__(self):
            self.playback = Playback(Timeline({"x": Ramp(0, 1, 300)}, {"cue": 100}).repeated(3))
            self.update, self.play = self.playback.update, self.playback.play

        @property
        def cues(self):
            return self.playback.cue_count("cue")

        def pace(self, time_scale):
            self.playback.time_scale = time_scale

    check(Player, actions={"play": NOTHING, "pace": st.tuples(st.sampled_from([-1.5, 0, 0.3, 2]))})


def test_presence():
    def make(get):
        return Presence(get, enter_ms=100, exit_ms=250, easing="ease")

    items = st.lists(st.integers(0, 4), unique=True)
    check(make, items, bounds={"entries.value": UNIT}, settles_within_ms=250)


def test_phase_machine():
    def make():
        phases = {"a": Phase(100, "b"), "b": Phase(0, "c"), "c": Phase(33.3, "a"), "d": Phase(9)}
        return PhaseMachine(phases, "a")

    check(make, actions={"go": st.tuples(st.sampled_from("abcd"), st.floats(0, 1))})


def test_timekeepers():
    check(lambda: Timer(250), actions=["restart", "finish"], settles_within_ms=250)
    check(lambda: Metronome(1000 / 60), bounds={"progress": UNIT})
    check(lambda: Transients(300), actions={"spawn": st.tuples(counts)}, settles_within_ms=300)
    check(lambda: UpdateGroup(Timer(90), Timer(400)), actions=["finish"], settles_within_ms=400)


FACTORIES = {
    vm.create_banner_model: {
        "actions": ["show", "hide"],
        "bounds": {"progress": UNIT, "openness": UNIT},
        "continuous": ["openness"],
        "settles_within_ms": 2500,
    },
    vm.create_match_effects_view_model: {
        "inputs": {"is_matching": flags | counts},
        "bounds": {"shake_progress": UNIT, "popup_progress": UNIT},
        "settles_within_ms": 550,
    },
    vm.create_score_counter_view_model: {
        "inputs": {"get_score": st.integers(-(10**6), 10**6)},
        "continuous": ["displayed_score"],
        "settles_within_ms": 500,
    },
    vm.create_damage_flash_view_model: {
        "inputs": {"get_health": numbers},
        "bounds": {"alpha": UNIT},
        "settles_within_ms": 290,
    },
    vm.create_status_icon_view_model: {
        "inputs": {"is_buffed": flags},
        "bounds": {"alpha": UNIT, "scale": (0.5, 1.1)},
        "continuous": ["alpha", "scale"],
        "settles_within_ms": 300,
    },
    vm.create_health_bar_view_model: {
        "inputs": {"get_fraction": st.floats(-0.2, 1.2)},
        "bounds": {"fill": UNIT, "trail": UNIT},
        "continuous": ["fill", "trail"],
        "settles_within_ms": 800,
    },
    vm.create_screen_shake_view_model: {
        "inputs": {"get_impact_count": counts},
        "bounds": {"offset": (-32, 32)},
        "continuous": ["offset"],
        "settles_within_ms": 500,
    },
    vm.create_typewriter_view_model: {
        "inputs": {"get_text": st.text(max_size=10) | st.text("a\u0301\u200d\r\n", max_size=4)},
        "actions": ["finish"],
        "settles_within_ms": 300,
    },
    vm.create_popups_view_model: {
        "actions": {"spawn": st.tuples(st.text(max_size=3))},
        "bounds": {"popups.progress": UNIT},
        "settles_within_ms": 800,
    },
}


@pytest.mark.parametrize("name", [name for name in vm.__all__ if name.startswith("create_")])
def test_factory(name):
    factory = getattr(vm, name)
    check_view_model(factory, **FACTORIES[factory])
