"""A scene is the same however many members a collection has, and whatever holds it."""

import numpy as np
import pytest

import tweens as tw
from helpers import Box, Source, play, playing, sliced
from tweens import Phase, Timer, UpdateGroup
from tweens.batch import EdgeTweenBatch

HOUR_MS = 3_600_000


@pytest.mark.parametrize("others", [15, 16, 600])
@pytest.mark.parametrize("frames", [1, 1800])
def test_a_timer_among_many_is_restarted_on_time(others, frames):
    shift, gold = Timer(1010), []

    def react():
        if shift.is_expired:
            gold.append(1)
            shift.restart()

    crops = UpdateGroup(shift, *(Timer(HOUR_MS) for _ in range(others)))
    minutes = 10 if frames == 1 else 1
    play(Box(crops, react=react), *sliced(minutes * 60_000, frames))
    assert len(gold) == {10: 594, 1: 59}[minutes]


@pytest.mark.parametrize("run", [Box.finish, lambda scene: scene.update(1000)])
def test_an_owner_sees_every_short_phase_of_seventeen_machines(run):
    def create(index):
        phases = {"wait": Phase(10 + 7 * index, "hit"), "hit": Phase(50, "done"), "done": Phase()}
        return tw.PhaseMachine(phases, "wait")

    machines, seen = [create(index) for index in range(17)], set()

    def react():
        seen.update(machine for machine in machines if machine.phase == "hit")

    run(Box(UpdateGroup(*machines), react=react))
    assert len(seen) == 17


def test_a_presence_sees_the_first_of_two_transients_leave():
    items = tw.Transients(3000)
    shown = tw.Presence(lambda: [entry.item for entry in items.entries], enter_ms=0, exit_ms=200)
    scene = Box(items, shown)
    items.spawn("first")
    scene.update(1000)
    items.spawn("second")
    scene.update(2100)
    assert [entry.value for entry in shown.entries] == [pytest.approx(0.5), 1]


def group_of_timers(ends):
    timers = [Timer(ms) for ms in ends]
    return UpdateGroup(*timers), lambda: sum(timer.is_expired for timer in timers)


def board_of_view_models(ends):
    timers = [Timer(ms) for ms in ends]
    rows = [UpdateGroup(*map(Box, timers[start::16])) for start in range(16)]
    return UpdateGroup(*rows), lambda: sum(timer.is_expired for timer in timers)


def transients(ends):
    part = tw.Transients()
    for ms in ends:
        part.spawn("spark", tw.Ramp(0, 1, ms))
    return part, lambda: len(ends) - len(part.entries)


def presence(ends):
    """Each item is given its time by being taken out that long before the last one's end."""
    items = list(ends)
    part = tw.Presence(lambda: items, enter_ms=0, exit_ms=ends[-1])
    for before, ms in zip([ends[0], *ends], ends, strict=False):
        part.update(ms - before)
        items.remove(ms)
    return part, lambda: len(ends) - len(part.entries)


def batch(ends):
    part = EdgeTweenBatch(lambda: np.zeros(len(ends)), duration_ms=ends[-1])
    for index, (before, ms) in enumerate(zip([ends[0], *ends], ends, strict=False)):
        part.update(ms - before)
        part.trigger(index)
    return part, lambda: int((part.value == 0).sum())


each_crowd = pytest.mark.parametrize(
    "make", [group_of_timers, board_of_view_models, transients, presence, batch]
)


def times_seen(make, ends, frames):
    """When an owner first sees each member's end, and at how many moments it was asked."""
    crowd, count_ended = make(ends)
    clock, seen, moments = tw.Metronome(1e9), [], set()

    def react():
        moments.add(clock.elapsed_ms)
        seen.extend([clock.elapsed_ms] * (count_ended() - len(seen)))

    play(Box(clock, crowd, react=react), *sliced(ends[-1] + 50, frames))
    return seen, len(moments)


@each_crowd
@pytest.mark.parametrize("frames", [1, 9])
@pytest.mark.parametrize(("count", "gap_ms"), [(30, 7), (300, 21)])
def test_a_crowd_stops_at_each_event_while_it_can_afford_to(make, frames, count, gap_ms):
    ends = [3 + gap_ms * index for index in range(count)]
    assert times_seen(make, ends, frames)[0] == pytest.approx(ends)


@each_crowd
@pytest.mark.parametrize("frames", [1, 9])
def test_thick_events_are_seen_within_20_ms_and_the_last_on_time(make, frames):
    ends = [3 + 0.7 * index for index in range(400)]
    seen, moments = times_seen(make, ends, frames)
    assert all(-1e-6 <= late - end <= 20 for late, end in zip(seen, ends, strict=True))
    assert seen[-1] == pytest.approx(ends[-1])
    assert moments < 80


@pytest.mark.parametrize("frames", [1, 7])
def test_each_member_of_a_thick_crowd_is_exact_within_itself(frames):
    def create(index):
        fuse = Timer(50 + 0.1 * index)
        flashes.append(tw.EdgeTween(lambda: fuse.is_expired, duration_ms=1000))
        return Box(fuse, flashes[-1])

    flashes = []
    crowd = UpdateGroup(*map(create, range(300)))
    crowd.time_scale = 2
    play(Box(crowd), *sliced(50, frames))
    expected = [1 - (50 - 0.1 * index) / 1000 for index in range(300)]
    assert [flash.value for flash in flashes] == pytest.approx(expected)


@pytest.mark.parametrize("is_inside", [False, True])
def test_a_wait_for_a_member_of_a_thick_crowd_ends_on_time(is_inside):
    timers, clock, times = [Timer(1 + 0.3 * index) for index in range(400)], Timer(1000), []

    def perform():
        for awaited in (timers[33], [timers[50], timers[101], timers[70]], timers[200]):
            yield awaited
            times.append(clock.elapsed_ms)

    crowd, scene = UpdateGroup(*timers), Box(clock)
    (crowd.add if is_inside else scene.add_part)(Box(playing(perform)))
    scene.add_part(crowd)
    scene.update(500)
    assert times == pytest.approx([10.9, 31.3, 61])


def test_the_steps_of_a_crowd_at_one_moment_keep_their_order_and_cost_few_polls():
    log, source = [], Source(False)

    def create(index):
        def perform():
            log.append((index, "first"))
            yield 0
            log.append((index, "second"))
            yield hero.move_to(1)
            log.append((index, "arrived"))

        hero = tw.Follower(initial=0, approach=tw.Timed(10))
        return Box(playing(perform), hero)

    scene = Box(UpdateGroup(*map(create, range(200))), tw.BooleanTween(source, duration_ms=1))
    scene.update(10)
    steps = [(index, name) for index in range(200) for name in ("first", "second")]
    assert log == steps + [(index, "arrived") for index in range(200)]
    assert source.calls < 20


def keyed(*parts):
    return tw.Keyed(lambda: range(len(parts)), lambda entry: parts[entry.key])


def nested(script, *others):
    return tw.View(UpdateGroup(keyed(script)), *others)


def walking():
    x = tw.Follower(initial=0, approach=tw.Timed(110))

    def perform():
        for _ in range(3):
            yield x.move_to(x.value + 100)

    return playing(perform), x


@pytest.mark.parametrize("hold", [UpdateGroup, tw.View, keyed, nested])
@pytest.mark.parametrize("frames", [1, 6, 43])
def test_a_collection_that_holds_a_script_is_a_scene(hold, frames):
    script, x = walking()
    scene = play(hold(script, x), *sliced(300, frames))
    assert x.value == pytest.approx(272.727272)
    scene.finish()
    assert (x.value, script.is_playing) == (300, False)


def test_a_collection_stops_being_a_scene_when_its_script_leaves():
    deltas, script = [], playing(lambda: None)
    view = tw.View(script, update=deltas.append)
    view.update(5)
    view.remove(script)
    deltas.clear()
    view.update(7)
    assert deltas == [7]


def test_a_script_in_a_view_model_does_not_make_a_scene_of_what_is_above():
    deltas = []
    tw.View(Box(*walking()), update=deltas.append).update(300)
    assert deltas == [300]


def fighter(attacks):
    """Each attack shows only if the sprite is polled between its end and the next one's start."""
    state = Source("idle")
    swing = tw.Frames(["raise", "strike"], 100, cues={"hit": [1]})
    sprite = tw.Animator(state, {"idle": tw.Frames(["idle"], 100).repeated(), "attack": swing})

    def attack():
        state.value = "attack"
        yield sprite
        yield 0
        state.value = "idle"

    return playing(attack, attacks), sprite


def test_every_step_is_seen_within_a_member_and_outside_however_many_step_at_once():
    fighters = [fighter(3) for _ in range(202)]
    crowd = UpdateGroup(*(Box(*parts) for parts in fighters[2:]))
    Box(crowd, *fighters[0], *fighters[1]).update(1000)
    assert {sprite.cue_count("hit") for _, sprite in fighters} == {3}


def test_every_step_of_a_script_is_seen_in_a_collection_that_also_holds_a_crowd():
    script, sprite = fighter(3)
    tw.View(script, sprite, UpdateGroup(*(Timer(1) for _ in range(600)))).update(1000)
    assert sprite.cue_count("hit") == 3


@pytest.mark.parametrize("count", [5, 40])
@pytest.mark.parametrize("scripts", [1, 2])
def test_a_member_waits_for_the_move_that_it_has_asked_its_owner_for(count, scripts):
    clock, asked, arrivals = Timer(1000), [], []

    def walker():
        def perform():
            yield 30
            asked.append(hero)
            yield hero
            arrivals.append(clock.elapsed_ms)

        hero = tw.Follower(initial=0, approach=tw.Timed(500))
        return Box(playing(perform), hero)

    def react():
        while asked:
            asked.pop().move_to(1)

    units = [Box(*(walker() for _ in range(scripts))) for _ in range(count)]
    Box(clock, UpdateGroup(*units), react=react).update(1000)
    assert arrivals == pytest.approx([530] * count * scripts)


@pytest.mark.parametrize("count", [5, 40])
def test_a_wait_for_a_crowd_goes_on_if_the_owner_answers_its_last_steps(count):
    clock, hero, done, arrivals = Timer(1000), tw.Follower(initial=0), [], []

    def report():
        yield 30
        done.append(True)

    def wait():
        yield crowd
        arrivals.append(clock.elapsed_ms)

    def react():
        if len(done) == count:
            hero.move_to(1, tw.Timed(500))

    crowd = UpdateGroup(hero, *(Box(playing(report)) for _ in range(count)))
    Box(clock, crowd, playing(wait), react=react).update(1000)
    assert arrivals == pytest.approx([530])
