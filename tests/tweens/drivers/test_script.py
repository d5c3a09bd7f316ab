import copy
import math
import pickle
import warnings

import pytest

from helpers import Source, play, sliced
from tweens import BooleanTween, Playback, Ramp, Script, Timer, UpdateGroup


def logging(*waits, get_events=None):
    """A script that notes its argument, and then the number of each wait that it gets past."""
    log = []

    def perform(name="start"):
        log.append(name)
        try:
            for index, wait in enumerate(waits):
                yield wait
                log.append(index)
        except GeneratorExit:
            log.append("closed")
            raise

    return log, Script(perform, get_events)


def playing(*waits):
    log, script = logging(*waits)
    script.play()
    return log, script


def test_play_only_queues_and_leftover_time_carries_between_waits_and_performances():
    log, script = logging(30, 70)
    script.play("a")
    script.play("b")
    assert (log, script.is_playing, script.is_active) == ([], True, True)
    assert play(script, 140).ms_until_event() == pytest.approx(60)
    assert log == ["a", 0, 1, "b", 0]


@pytest.mark.parametrize("frames", [1, 60, 1441])
def test_a_hundred_performances_end_on_the_very_frame(frames):
    _, script = logging(100 / 3, 200 / 3)
    for _ in range(100):
        script.play()
    assert play(script, *sliced(10_000, frames)[1:]).is_playing
    assert not play(script, 10_000 / frames).is_playing


def test_it_plays_what_is_appended_and_not_what_was_there():
    events = ["past"]
    log, script = logging(get_events=lambda: events)
    assert not script.is_playing
    events += ["a", "a"]
    assert script.is_playing
    script.play("b")
    assert (play(script, 0).is_playing, log) == (False, ["a", "a", "b"])


def test_it_lets_a_driver_poll_but_never_advances_it():
    is_open = Source()
    door = BooleanTween(is_open, duration_ms=100)
    log, script = playing([door, Timer(0)])
    is_open.value = True
    assert (play(script, 500).is_playing, door.value) == (True, 0)
    assert script.ms_until_event() == door.ms_until_event()
    play(UpdateGroup(door, script), 100)
    assert log == ["start", 0]


def test_a_condition_and_a_script_that_waits_on_one_block_without_being_active():
    is_confirmed = Source()
    _, inner = playing(is_confirmed)
    log, outer = playing(inner)
    group = play(UpdateGroup(inner, outer), 5000)
    group.finish()
    assert (outer.is_playing, group.is_active, outer.ms_until_event()) == (True, False, math.inf)
    is_confirmed.value = True
    assert group.is_active
    assert (play(group, 0).is_active, log) == (False, ["start", 0])


def test_a_wait_on_what_nothing_updates_draws_one_warning():
    _, script = playing(Timer(100))
    with pytest.warns(RuntimeWarning, match="Timer.*nothing updates") as caught:
        play(script, *[16] * 500)
    assert len(caught) == 1


def test_a_long_wait_and_a_hit_stop_draw_none():
    timer = Timer(5000)
    group = UpdateGroup(timer)
    _, script = playing(timer)
    with warnings.catch_warnings(action="error"):
        for time_scale, frames in [(1, 100), (0, 30), (1, 100), (0, 50), (1, 200)]:
            group.time_scale = time_scale
            play(UpdateGroup(group, script), *[16] * frames)
    assert not script.is_playing


def test_finish_runs_every_step_and_finishes_the_awaited_drivers():
    move = Playback(Ramp(0, 9, 100))
    log, script = playing(50, move, lambda: True)
    script.play("again")
    script.finish()
    assert (log, move.value, script.is_playing) == (["start", 0, 1, 2, "again", 0, 1, 2], 9, False)


def test_finish_gives_up_on_an_endless_performance_and_leaves_it_running():
    log, script = playing(*[10] * 5000)
    with pytest.warns(RuntimeWarning, match="gave up"):
        script.finish()
    assert (len(log), script.is_playing) == (1000, True)
    script.update(30)
    assert len(log) == 1003


def test_cancel_drops_everything_and_closes_the_generator():
    events = []
    log, script = logging(50, get_events=lambda: events)
    script.play("a")
    script.play("b")
    script.update(10)
    events.append("c")
    script.cancel()
    assert (play(script, 500).is_playing, log) == (False, ["a", "closed"])


def test_a_step_may_cancel_its_own_script_and_queue_another():
    log = []

    def perform(name):
        log.append(name)
        if name == "a":
            script.cancel()
            script.play("c")
        yield 10
        log.append("end")

    script = Script(perform)
    script.play("a")
    script.play("b")
    assert (play(script, 10).is_playing, log) == (False, ["a", "c", "end"])


@pytest.mark.parametrize(
    ("bad", "error", "text"),
    [
        (True, TypeError, "lambda"),
        (None, TypeError, "milliseconds"),
        ("80", TypeError, "milliseconds"),
        ([10, "80"], TypeError, "milliseconds"),
        (Timer, TypeError, "driver"),
        (Ramp(0, 1, 10), TypeError, "Playback"),
        (-1, ValueError, "negative"),
        (math.inf, ValueError, "finite"),
        (Source(KeyError("broken")), KeyError, "broken"),
    ],
)
def test_a_bad_step_ends_that_performance_and_leaves_the_queue(bad, error, text):
    log, script = playing(bad)
    script.play("next")
    with pytest.raises(error, match=text):
        script.update(16)
    assert (log, script.is_playing) == (["start", "closed"], True)


def test_a_loop_that_never_spends_time_is_an_error():
    def spin():
        while True:
            yield 0

    def requeue():
        script.play()

    for perform in (spin, requeue):
        script = Script(perform)
        script.play()
        with pytest.raises(RuntimeError, match="100,000 steps"):
            script.update(16)
        assert script.is_playing == (perform is requeue)


def test_a_running_script_says_that_it_cannot_be_copied():
    _, script = playing(50)
    assert copy.deepcopy(script).is_playing
    script.update(0)
    for store in (copy.copy, copy.deepcopy, pickle.dumps):
        with pytest.raises(TypeError, match=r"running Script.*PhaseMachine"):
            store(script)


def test_a_copy_shares_what_is_queued():
    unit, seen = object(), []
    script = Script(lambda who: seen.append(who))
    script.play(unit)
    copy.copy(script).update(0)
    assert (seen, script.is_playing) == ([unit], True)
