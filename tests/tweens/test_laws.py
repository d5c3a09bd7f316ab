"""The laws, for every driver. Those that need no inside knowledge are in `test_kit_laws.py`."""

import copy
import math
import pickle
import subprocess
import sys
import weakref

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import tweens
import viewmodels
from helpers import Source, play, sliced
from tweens import (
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
    Timer,
    Transients,
    UpdateGroup,
)
from viewmodels import record


def spawned(ms):
    transients = Transients(ms)
    transients.spawn("spark")
    return transients


# Each takes `ms` to come to rest, once its source has gone from 0 to 1.
TIMED = {
    "BooleanTween": lambda get, ms: BooleanTween(get, duration_ms=ms),
    "delayed": lambda get, ms: BooleanTween(get, duration_ms=ms / 3, on_delay_ms=ms * 2 / 3),
    "EdgeTween": lambda get, ms: EdgeTween(get, duration_ms=ms / 2, hold_ms=ms / 2),
    "Follower": lambda get, ms: Follower(get, Timed(ms)),
    "Playback": lambda get, ms: Playback(Ramp(0, 1, ms / 7).repeated(7), get),
    "Presence": lambda get, ms: Presence(lambda: range(get()), enter_ms=ms, exit_ms=ms),
    "Timer": lambda get, ms: Timer(ms),
    "Transients": lambda get, ms: spawned(ms),
    "PhaseMachine": lambda get, ms: PhaseMachine(
        {"a": Phase(ms * 0.999, then="b"), "b": Phase(ms * 0.001, then="c"), "c": Phase()}, "a"
    ),
}
POLLING = {
    **{name: TIMED[name] for name in ("BooleanTween", "EdgeTween", "Playback", "Presence")},
    "Spring": lambda get, ms: Follower(get, Spring.perceptual(ms)),
    "Smooth": lambda get, ms: Follower(get, Smooth(ms)),
    "Animator": lambda get, ms: tweens.Animator(get, {0: Ramp(5, 6, ms), 1: Ramp(0, 1, ms)}),
    "Keyed": lambda get, ms: tweens.Keyed(lambda: range(get()), lambda entry: Timer(ms)),
    "Speed": lambda get, ms: Follower(get, Speed(2)),
    "typewriter": lambda get, ms: viewmodels.create_typewriter_view_model(lambda: "text" * get()),
    **{
        name: lambda get, ms, name=name: getattr(viewmodels, f"create_{name}_view_model")(get)
        for name in (
            "damage_flash",
            "health_bar",
            "match_effects",
            "score_counter",
            "screen_shake",
            "status_icon",
        )
    },
}
EVERY = {
    **TIMED,
    **POLLING,
    "Metronome": lambda get, ms: Metronome(ms),
    "UpdateGroup": lambda get, ms: UpdateGroup(Timer(ms), BooleanTween(get, duration_ms=ms)),
    "drag": lambda get, ms: viewmodels.create_drag_view_model(get),
    "banner": lambda get, ms: viewmodels.create_banner_model(),
    "popups": lambda get, ms: viewmodels.create_popups_view_model(),
}


def each(table):
    return pytest.mark.parametrize("make", table.values(), ids=table)


def started(make, ms=300):
    source = Source(0)
    driver = make(source, ms)
    source.value = 1
    return source, driver


def future(driver):
    """Everything that the driver shows over the next 400 ms, as text to compare."""
    return repr(dict(record(driver, 400, fps=20)))


def read_all_but_is_active(driver):
    for name in dir(driver):
        if not name.startswith("_") and name != "is_active":
            getattr(driver, name)
    repr(driver)
    driver.ms_until_event()


# The capitalised names are drivers. The rest are view models, which may poll several times.
@each({name: make for name, make in POLLING.items() if name[0].isupper()})
@given(deltas=st.lists(st.floats(0, 1e4), max_size=4))
@settings(max_examples=10)
def test_each_update_polls_once_and_reads_never_do(make, deltas):
    source, driver = started(make)
    before = source.calls
    play(driver, *deltas)
    read_all_but_is_active(driver)
    assert source.calls == before + len(deltas)


@each(POLLING)
def test_reading_a_view_model_never_polls(make):
    source, driver = started(make)
    driver.update(50)
    before = source.calls
    read_all_but_is_active(driver)
    assert source.calls == before


@each(TIMED)
@given(ms=st.floats(1, 1e7), frames=st.integers(1, 300))
@example(ms=1000, frames=60)
@settings(max_examples=40)
def test_n_frames_finish_on_frame_n(make, ms, frames):
    _, driver = started(make, ms)
    assert play(driver, 0, *sliced(ms, frames)[1:]).is_active
    assert not play(driver, ms / frames).is_active


@each(TIMED)
def test_an_hour_at_60_fps_finishes_on_its_last_frame(make):
    _, driver = started(make, 3_600_000)
    assert play(driver, *[1000 / 60] * 215_999).is_active
    assert not play(driver, 1000 / 60).is_active


def test_loops_do_not_drift_in_an_hour():
    beat = Metronome(100)
    loop = Playback(tweens.Timeline({"x": Ramp(0, 1, 100)}, {"lap": 100}).repeated())
    machine = PhaseMachine({"a": Phase(70, then="b"), "b": Phase(30, then="a")}, "a")
    group = UpdateGroup(beat, loop, machine)
    for tenth in range(1, 36_001):
        play(group, *[1000 / 60] * 6)
        assert beat.count == machine.times_entered("a") - 1 == tenth
    assert (beat.progress, machine.progress, loop.value) == (0, 0, {"x": 0})
    assert loop.cue_count("lap") == 36_000


@each(TIMED | {name: POLLING[name] for name in ("Spring", "Smooth")})
def test_a_zero_duration_snaps(make):
    _, driver = started(make, 0)
    _, slow = started(make, 100)
    slow.finish()
    assert not play(driver, 0).is_active
    assert getattr(driver, "value", None) == getattr(slow, "value", None)


ends = st.floats(-1e12, 1e12) | st.integers(-(10**20), 10**20)


@given(ends, ends, st.sampled_from(["linear", "elastic.out", "linear(0.2, 0.7)"]))
def test_ends_are_exact(a, b, curve):
    flag, target = Source(), Source(a)
    drivers = [
        BooleanTween(flag, off_value=a, on_value=b, duration_ms=90, easing=curve),
        EdgeTween(flag, trigger_value=a, rest_value=b, duration_ms=90, easing=curve),
        Playback(Ramp(a, b, 90, curve)),
        *(Follower(target, way) for way in (Spring(), Smooth(9), Speed(1e21), Timed(90, curve))),
    ]
    flag.value = True
    target.value = b
    assert [play(driver, 33.3, 1e4).value for driver in drivers] == [b] * len(drivers)


@each(EVERY)
def test_state_is_read_only(make):
    _, driver = started(make)
    for field in set(record(driver, 0)) - {"paused", "time_scale", "period_ms"}:
        with pytest.raises(AttributeError):
            setattr(driver, field, 0)
    assert repr(driver).startswith(f"{type(driver).__name__}(")


@each(EVERY)
@pytest.mark.parametrize(
    ("bad", "error"),
    [
        *[(number, ValueError) for number in (math.nan, math.inf, -1, -1e-9, 10**400)],
        *[(other, TypeError) for other in ("16", None, True, np.ones(2))],
    ],
    ids=lambda value: repr(value)[:9],
)
def test_a_refused_delta_changes_nothing(make, bad, error):
    source, driver = started(make)
    other, twin = started(make)
    driver.update(100)
    twin.update(100)
    source.value = 0
    with pytest.raises(error, match=r"delta_ms.*pass"):
        driver.update(bad)
    source.value = 1
    assert source.calls == other.calls
    assert future(driver) == future(twin)


@each(POLLING)
@pytest.mark.parametrize("bad", [KeyError("broken"), math.nan])
def test_a_source_that_fails_changes_nothing(make, bad):
    source, driver = started(make)
    _, twin = started(make)
    driver.update(100)
    twin.update(100)
    source.value = bad
    with pytest.raises((KeyError, ValueError, TypeError)):
        driver.update(50)
    source.value = 1
    assert future(driver) == future(twin)


@each(EVERY)
def test_ints_and_numpy_scalars_are_numbers(make):
    _, driver = started(make, np.int32(300))
    _, twin = started(make, 300.0)
    play(driver, 16, np.float32(0.5), np.uint8(200))
    assert future(driver) == future(play(twin, 16.0, 0.5, 200.0))


@each(EVERY)
@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_has_its_own_state_and_the_same_source(make, copied):
    source, driver = started(make)
    twin = copied(play(driver, 100))
    source.value = 0
    assert future(driver) == future(twin)


@each(EVERY)
def test_a_toolkit_can_hold_update_weakly(make):
    _, driver = started(make)
    assert weakref.ref(driver)() is driver


def test_a_copied_model_calls_its_own_methods_and_a_copied_driver_the_originals():
    class Door:
        def __init__(self):
            self.state = False
            self.swing = BooleanTween(self.is_open, duration_ms=0)

        def is_open(self):
            return self.state

    door = Door()
    other_door, other_swing = copy.deepcopy(door), copy.deepcopy(door.swing)
    door.state = True
    assert (play(other_door.swing, 0).value, play(other_swing, 0).value) == (0, 1)


@pytest.mark.parametrize(
    "name",
    [
        "BooleanTween",
        "EdgeTween",
        "Playback",
        "PhaseMachine",
        "Spring",
        "Animator",
        "health_bar",
        "score_counter",
        "screen_shake",
        "drag",
    ],
)
def test_drivers_pickle_if_their_source_does(name):
    _, driver = started(EVERY[name])
    twin = pickle.loads(pickle.dumps(play(driver, 100)))
    assert future(driver) == future(twin)


@each({name: make for name, make in POLLING.items() if name != "match_effects"})
def test_finish_polls_then_jumps_to_rest(make):
    _, driver = started(make)
    _, twin = started(make)
    driver.finish()
    assert not driver.is_active
    assert future(driver) == future(play(twin, 1e6))


@pytest.mark.parametrize(
    ("build", "error", "text"),
    [
        (lambda: BooleanTween(True, duration_ms=1), TypeError, "get_source.*pass a function"),
        (lambda: BooleanTween(bool, on_duration_ms=1), TypeError, "off_duration_ms"),
        (lambda: BooleanTween(bool, duration_ms=-1), ValueError, "duration_ms"),
        (lambda: BooleanTween(bool, duration_ms=1, on_delay_ms="1"), TypeError, "on_delay_ms"),
        (lambda: BooleanTween(bool, duration_ms=1, on_value=math.inf), ValueError, "on_value"),
        (
            lambda: BooleanTween(bool, duration_ms=1, off_easing="eas"),
            ValueError,
            "off_easing.*'ease'",
        ),
        (lambda: EdgeTween(0, duration_ms=1), TypeError, "get_source"),
        (lambda: EdgeTween(bool, duration_ms=1, edge="rising"), ValueError, "edge.*'rise'"),
        (lambda: EdgeTween(bool, duration_ms=1, hold_ms=math.nan), ValueError, "hold_ms"),
        (lambda: Follower(3.0), TypeError, "get_target"),
        (lambda: Follower(float, Spring), TypeError, "approach"),
        (lambda: Metronome(0), ValueError, "period_ms"),
        (lambda: Timer(math.inf), ValueError, "duration_ms"),
        (lambda: Playback(3), TypeError, "motion"),
        (lambda: Presence([], enter_ms=1, exit_ms=1), TypeError, "get_items"),
        (lambda: Presence(list, enter_ms=1, exit_ms=-1), ValueError, "exit_ms"),
        (lambda: viewmodels.create_health_bar_view_model(1.0), TypeError, "get_fraction"),
        (lambda: viewmodels.create_banner_model(open_ms=-1), ValueError, "open_ms"),
    ],
)
def test_bad_options_fail_at_construction(build, error, text):
    with pytest.raises(error, match=text):
        build()


def test_the_core_imports_only_the_standard_library():
    code = """import sys
before = set(sys.modules)
import easing, tweens, viewmodels
tweens.lerp((0, 0), (1, 1), easing.parse("ease")(0.5))
print(*sorted({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
"""
    found = subprocess.check_output([sys.executable, "-I", "-c", code], text=True).split()
    ours = [name for name in found if "cython" not in name]  # A compiled build names its runtime.
    assert ours == ["easing", "tweens", "viewmodels"]
