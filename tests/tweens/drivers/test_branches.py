"""A step that yields a generator or a list: waits that run side by side."""

import pytest

from helpers import Box, Source, play, playing, sliced, waiting_for
from tweens import (
    Edges,
    EventLog,
    Follower,
    Playback,
    Ramp,
    Script,
    Timed,
    Timeline,
    Timer,
    Transients,
    UpdateGroup,
)


def logged(log, name, *waits):
    """A generator that notes its name after each of its waits, and notes being closed."""
    try:
        for wait in waits:
            yield wait
            log.append(name)
    except GeneratorExit:
        log.append(f"{name} closed")
        raise


@pytest.mark.parametrize("frames", [1, 7, 60])
def test_branches_take_their_steps_in_time_order_at_any_depth(frames):
    log = []

    def pair():
        yield [logged(log, "b", 20, 50), logged(log, "c", 40)]
        log.append("pair")

    script = playing(lambda: logged(log, "all", [logged(log, "a", 30, 60), pair(), [80]], 10))
    play(script, *sliced(99, frames))
    assert log == ["b", "a", "c", "b", "pair", "a", "all"]
    assert script.ms_until_event() == pytest.approx(1)


def test_steps_of_one_moment_run_in_tree_order():
    log = []

    def nested():
        yield 5
        yield [logged(log, "b", 5), logged(log, "c", 5)]

    branches = [logged(log, "a", 10), nested(), logged(log, "d", 10)]
    play(playing(lambda: logged(log, "all", branches)), 10)
    assert log == ["a", "b", "c", "d", "all"]


def test_a_list_may_mix_every_kind_of_wait():
    log, timer, is_ready = [], Timer(100), Source(False)
    script = playing(lambda: logged(log, "all", [50, timer, is_ready, logged(log, "a", 10)]))
    scene = play(UpdateGroup(timer, script), 200)
    assert (log, script.is_active) == (["a"], False)
    is_ready.value = True
    scene.update(0)
    assert log == ["a", "all"]


def test_each_wait_in_a_list_ends_once():
    first, second = Timer(10), Timer(30)
    script = waiting_for([first, second])
    scene = play(UpdateGroup(first, second, script), 20)
    first.restart(1000)
    scene.update(10)
    assert not script.is_playing


def test_an_empty_list_is_no_wait():
    assert not play(waiting_for([]), 0).is_playing


def test_cancel_closes_every_branch_and_the_innermost_first():
    log = []
    script = playing(lambda: logged(log, "all", [logged(log, "a", logged(log, "b", 50)), 70]))
    play(script, 10).cancel()
    assert (log, script.is_playing) == (["b closed", "a closed", "all closed"], False)


def test_a_branch_may_cancel_its_own_script():
    log = []

    def saboteur():
        yield 10
        script.cancel()
        yield from logged(log, "after", 0)

    script = playing(lambda: logged(log, "all", [saboteur(), logged(log, "other", 50)]))
    play(script, 100)
    assert log == ["other closed", "all closed", "after closed"]


def test_an_exception_in_one_branch_closes_the_others_and_is_raised():
    log = []

    def broken():
        yield 10
        raise KeyError("broken")

    script = playing(lambda: logged(log, "all", [broken(), logged(log, "other", 50)]))
    with pytest.raises(KeyError, match="broken"):
        script.update(100)
    assert (log, script.is_playing) == (["other closed", "all closed"], False)


def test_every_branch_is_closed_even_if_closing_one_raises():
    log = []

    def stubborn():
        try:
            yield 50
        finally:
            raise KeyError("on closing")

    script = waiting_for([logged(log, "other", 50), stubborn()])
    with pytest.raises(KeyError, match="on closing"):
        play(script, 10).cancel()
    assert (log, script.is_playing) == (["other closed"], False)


def test_finish_skips_the_pauses_in_time_order_and_counts_the_cues_of_what_it_awaits():
    log, swing = [], Playback(Timeline({"x": Ramp(0, 1, 100)}, {"hit": 50}), wait=True)

    def perform():
        yield [logged(log, "late", 900), logged(log, "early", 100)]
        yield swing.play()

    playing(perform).finish()
    assert (log, swing.cue_count("hit"), swing.value) == (["early", "late"], 1, {"x": 1})


def test_the_limit_of_a_skip_is_for_each_generator():
    hero = Follower(initial=0, approach=Timed(10))

    def walk():
        for _ in range(600):
            yield hero.move_to(hero.value + 1)

    def perform():
        yield walk()
        yield walk()

    script = playing(perform)
    script.finish()
    assert (hero.value, script.is_playing) == (1200, False)


def test_play_passes_on_keywords():
    seen = []
    script = Script(lambda damage, *, is_critical: seen.append((damage, is_critical)))
    script.play(3, is_critical=True)
    script.update(0)
    assert seen == [(3, True)]


def test_a_performance_may_be_a_command_which_is_not_waited_for():
    sparks = Transients(100)
    script = Script(sparks.spawn).play("a").play("b")
    assert (play(script, 0).is_playing, len(sparks.entries)) == (False, 2)


@pytest.mark.parametrize("frames", [1, 9])
def test_overlapping_performances_each_start_at_once(frames):
    log, events = [], EventLog()
    script = Script(lambda name: logged(log, name, 100, 100), lambda: events, overlap=True)
    events.append("a")
    script.update(50)
    events.append("b")
    script.play("c")
    play(script, *sliced(199, frames))
    assert (log, script.ms_until_event()) == (["a", "b", "c", "a"], pytest.approx(1))
    script.finish()
    assert (log[4:], script.is_playing) == (["b", "c"], False)


def test_an_exception_ends_only_its_own_overlapping_performance():
    log = []
    script = Script(lambda name, wait: logged(log, name, [50, logged(log, "", wait)]), overlap=True)
    script.play("good", 10).play("bad", "soon")
    with pytest.raises(TypeError, match="soon"):
        script.update(0)
    script.update(50)
    assert (log, script.is_playing) == ([" closed", "bad closed", "", "good"], False)


def test_a_new_overlapping_performance_is_active_beside_one_that_waits_for_an_answer():
    script = play(Script(lambda wait: logged([], "", wait), overlap=True).play(Source(False)), 0)
    assert not script.is_active
    assert script.play(10).is_active


def test_a_condition_that_is_true_only_once_is_not_lost_to_an_earlier_step():
    log, hits = [], Source(0)
    script = waiting_for([logged(log, "time", 10), logged(log, "hit", Edges(hits).poll)])
    script.update(5)
    hits.value += 1
    script.update(5)
    assert sorted(log) == ["hit", "time"]


def test_two_branches_that_wait_for_one_part_take_turns_with_it():
    lift, riders = Timer(100), []

    def ride(name):
        yield lift
        lift.restart()
        riders.append(name)

    scene = play(UpdateGroup(waiting_for([ride("a"), ride("b")]), lift), 150)
    assert riders == ["a"]
    scene.update(50)
    assert riders == ["a", "b"]


def test_the_steps_that_an_exception_has_held_up_are_due_at_once():
    def perform(divisor):
        yield 50
        yield 10 / divisor

    script = Script(perform, overlap=True).play(0).play(1)
    with pytest.raises(ZeroDivisionError):
        script.update(60)
    assert script.ms_until_event() == Box(script).ms_until_event() == 0
    assert play(script, 4).ms_until_event() == 6
