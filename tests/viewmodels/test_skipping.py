"""A view model's `finish()` ends as watching would."""

from types import SimpleNamespace

import pytest
from random_scenes import OwnUpdate

import tweens as tw
from helpers import Box, Source, cued, play, playing, waiting_for
from tweens import Follower, Frames, Metronome, Phase, PhaseMachine, Playback, Ramp, Timed, Timer


def skipped(*parts, **options):
    """Skip a view model of these parts, and return how many milliseconds that let run."""
    clock = Metronome(1e9)
    Box(clock, *parts, **options).finish()
    return clock.elapsed_ms


def test_every_staggered_coin_lands_and_adds_to_the_gold():
    coins = [Playback(cued(400, 400).delayed(150 * n)) for n in range(5)]
    landings, gold = tw.Edges(lambda: sum(coin.cue_count("cue") for coin in coins)), Source(0)

    def react():
        gold.value += landings.poll()

    scene = play(Box(*coins, react=react), 600)
    assert gold.value == 2
    scene.finish()
    assert gold.value == 5


def test_a_cooldown_expires_between_performances():
    cooldown, casts = Timer(500, elapsed_ms=500), []

    def cast():
        if cooldown.is_expired:
            casts.append(True)
            cooldown.restart()
        yield 600

    assert skipped(playing(cast, 3), cooldown) == 1800
    assert len(casts) == 3


def test_two_scripts_take_their_steps_in_time_order():
    texts = []

    def say(text, ms):
        yield ms
        texts.append(text)

    skipped(playing(lambda: say("first", 1000)), playing(lambda: say("second", 100)))
    assert texts == ["second", "first"]


@pytest.mark.parametrize("wrap", [Box, OwnUpdate])
def test_a_beat_can_meet_a_condition(wrap):
    beat = Metronome(700)
    script = waiting_for(lambda: beat.count >= 1)
    assert skipped(wrap(script), beat) == pytest.approx(700)
    assert not script.is_playing


def test_each_condition_has_ten_seconds_of_its_own():
    beat = Metronome(8000)

    def perform():
        for count in (1, 2, 3):
            yield lambda count=count: beat.count >= count

    assert skipped(playing(perform), beat) == 24_000


def test_a_condition_may_be_a_phase_that_passes_or_a_moving_value():
    phases = {"idle": Phase(), "lunge": Phase(90, "hit"), "hit": Phase(5, "idle")}
    machine, move = PhaseMachine(phases, "idle"), Playback(Ramp(0, 100, 400).repeated(2, yoyo=True))

    def perform():
        machine.go("lunge")
        yield lambda: machine.phase == "hit"
        yield lambda: move.value > 50

    script = playing(perform)
    skipped(script, machine, move)
    assert not script.is_playing


def test_it_stays_at_a_question_after_ten_seconds():
    def ask():
        yield 500
        yield Source(False)

    script = playing(ask)
    assert (skipped(script), script.is_playing) == (10_500, True)


def test_a_script_may_take_longer_than_ten_seconds():
    march = Follower(initial=0)

    def perform():
        yield march.move_to(1, Timed(60_000))

    assert skipped(playing(perform), march) == 60_000


def test_what_is_still_busy_after_ten_seconds_is_finished_with_its_cues():
    intro = Timer(100)
    credits_roll = Playback(cued(50_000, 60_000), lambda: intro.is_expired)
    chime = tw.EdgeTween(lambda: credits_roll.cue_count("cue"), duration_ms=100)
    assert skipped(intro, credits_roll, chime) == 10_100
    assert credits_roll.cue_count("cue") == 1
    assert (credits_roll.is_active, chime.is_active) == (False, False)


@pytest.mark.parametrize("then", ["second", lambda: "second"])
def test_a_chain_of_phases_gets_all_of_its_time(then):
    phases = {"first": Phase(8000, then), "second": Phase(4000, "third"), "third": Phase(4000)}
    machine, beat, seen = PhaseMachine(phases, "first"), Metronome(1000), set()
    skipped(machine, beat, react=lambda: seen.add(machine.phase))
    assert (seen, beat.count) == (set(phases), 16)


@pytest.mark.parametrize(
    "make",
    [Timer, lambda ms: Playback(Ramp(0, 1, ms)), lambda ms: tw.Animator(str, {"": Ramp(0, 1, ms)})],
)
@pytest.mark.parametrize("ms", [60_000, 86_400_000])
def test_a_long_part_gets_all_of_its_time_and_so_does_what_it_starts(make, ms):
    part = make(ms)
    chime = tw.EdgeTween(lambda: not part.is_active, duration_ms=300)
    assert skipped(part, chime) == pytest.approx(ms + 300, abs=1e-3)


def test_a_hit_stop_does_not_cost_a_long_part_its_time():
    world, beat = tw.UpdateGroup(Timer(30_000)), Metronome(5000)

    def react():
        world.time_scale = 0 if beat.count == 1 else 1

    assert skipped(world, beat, react=react) == pytest.approx(35_000)


def test_phases_that_come_round_again_get_one_lap_and_ten_seconds():
    phases = {"day": Phase(20_000, lambda: "night"), "night": Phase(20_000, lambda: "day")}
    assert skipped(PhaseMachine(phases, "day"), Metronome(7000)) == 50_000


def test_ambient_dust_cannot_keep_it_going():
    beat = Metronome(100)
    dust = tw.EdgeTween(lambda: beat.count, duration_ms=300)
    dust.trigger()
    assert (skipped(beat, dust), dust.is_active) == (10_000, False)


def test_the_background_runs_meanwhile_but_is_neither_waited_for_nor_finished():
    def fidget():
        while True:
            yield 10

    scene = Box(Timer(200))
    reading = scene.add_part(Timer(3000), background=True)
    scene.add_part(playing(fidget), background=True)
    scene.finish()
    assert reading.elapsed_ms == 200


def test_a_loop_runs_on_and_counts_its_cues():
    walk = Playback(Frames([0, 1], 100, cues={"step": [1]}).repeated())
    skipped(walk, Timer(1000))
    assert (walk.cue_count("step"), walk.is_active) == (5, True)


def paused_playback():
    playback = Playback(cued(50, 100))
    playback.paused = True
    return playback, playback


def frozen_playback():
    playback = Playback(cued(50, 100))
    group = tw.UpdateGroup(playback)
    group.time_scale = 0
    return playback, group


def playback_that_is_no_part():
    return Playback(cued(50, 100)), Box()


@pytest.mark.parametrize("make", [paused_playback, frozen_playback, playback_that_is_no_part])
def test_what_time_cannot_end_is_finished_and_then_time_runs_again(make):
    playback, part = make()

    def perform():
        yield playback
        yield 300

    script = playing(perform)
    assert skipped(script, part) == 10_300
    assert (playback.cue_count("cue"), script.is_playing) == (1, False)


def test_a_script_in_a_frozen_group_is_finished():
    script = waiting_for(300, times=3)
    group = tw.UpdateGroup(script)
    group.time_scale = 0
    skipped(group)
    assert not script.is_playing


def test_an_endless_script_is_left_playing_after_a_thousand_steps():
    y, steps = Follower(initial=0, approach=Timed(10)), []

    def bob():
        while True:
            steps.append(True)
            yield y.move_to(len(steps) % 2)

    script = playing(bob)
    scene = Box(script, y)
    with pytest.warns(RuntimeWarning, match=r"gave up on.*bob.*background=True") as caught:
        scene.finish()
    assert [warning.filename for warning in caught] == [__file__]
    assert (len(steps), script.is_playing) == (1000, True)
    scene.update(15)
    assert len(steps) == 1002


def test_after_ten_thousand_cuts_time_stops_and_the_rest_is_finished():
    script = waiting_for(60_000, times=3)
    assert (skipped(script, Metronome(1)), script.is_playing) == (10_000, False)


def test_it_gives_up_on_parts_that_keep_starting_each_other():
    blink = Timer(100)

    def react():
        if blink.is_expired:
            blink.restart()

    assert (skipped(blink, react=react), blink.is_active) == (10_100, True)


def test_a_finish_of_the_users_own_is_called_once():
    calls = []

    class Confetti(Box):
        def finish(self):
            calls.append("view model")
            super().finish()

    idle = SimpleNamespace(update=lambda delta_ms: None, finish=lambda: calls.append("idle"))
    busy = SimpleNamespace(update=lambda delta_ms: None, is_active=True)

    def stop():
        calls.append("busy")
        busy.is_active = False

    busy.finish = stop
    skipped(Confetti(Timer(10)), idle, busy)
    assert sorted(calls) == ["busy", "idle", "view model"]


def test_a_step_may_skip_another_part_or_its_own_scene():
    speech, move = Box(Timer(900)), Timer(500)

    def perform():
        speech.finish()
        yield 100
        scene.finish()
        yield 100

    script = playing(perform)
    scene = Box(script, speech, move)
    play(scene, 150)
    assert (speech.is_active, move.is_expired, script.is_playing) == (False, True, True)


def test_a_lone_driver_and_a_collection_still_jump_and_fire_no_cues():
    alone, member = Playback(cued(50, 100)), Playback(cued(50, 100))
    alone.finish()
    tw.UpdateGroup(member).finish()
    assert [(each.value, each.cue_count("cue")) for each in (alone, member)] == [({"x": 1}, 0)] * 2


def by_queuing_itself(script):
    yield 500
    script.play(script)


def by_yielding_itself(script):
    yield 500
    yield by_yielding_itself(script)


@pytest.mark.parametrize("perform", [by_queuing_itself, by_yielding_itself])
@pytest.mark.parametrize("is_alone", [False, True])
def test_a_script_that_repeats_itself_in_another_way_is_left_playing_too(perform, is_alone):
    script = tw.Script(perform)
    script.play(script)
    subject = script if is_alone else Box(script)
    with pytest.warns(RuntimeWarning, match=perform.__name__):
        subject.finish()
    assert script.is_playing


def test_what_waits_for_a_script_that_is_left_playing_goes_on_waiting():
    def count():
        for _ in range(1500):
            yield 2

    counter = tw.Script(count)

    def direct():
        yield counter.play()

    director = playing(direct)
    scene = Box(counter, director)
    with pytest.warns(RuntimeWarning, match="count,"):
        scene.finish()
    assert (counter.is_playing, director.is_playing) == (True, True)
    scene.finish()
    assert (counter.is_playing, director.is_playing) == (False, False)
