"""Work that an owner and its parts hand to each other loses no time."""

from itertools import cycle

import pytest

import tweens as tw
from helpers import Box, Source, play, sliced
from tweens import Follower, Timed, Timer, UpdateGroup
from viewmodels import Model


class Worker(Model):
    """It starts the job that it is given, and is free again when that is done."""

    def __init__(self):
        super().__init__()
        self.job_ms, self.is_working, self.jobs_done = None, False, 0
        self._timer = self.add_part(Timer(0))

    def react(self):
        if self.is_working and self._timer.is_expired:
            self.job_ms, self.is_working = None, False
            self.jobs_done += 1
        elif self.job_ms is not None and not self.is_working:
            self.is_working = True
            self._timer.restart(self.job_ms)


@pytest.mark.parametrize("frames", [1, 300])
@pytest.mark.parametrize("count", [1, 17])
@pytest.mark.parametrize("depth", [0, 3])
def test_a_part_starts_the_job_that_its_owner_gives_it_at_once(frames, count, depth):
    workers = [Worker() for _ in range(count)]

    def react():
        for worker in workers:
            worker.job_ms = worker.job_ms or 105

    crew = UpdateGroup(*workers)
    for _ in range(depth):
        crew = Box(crew, react=lambda: None)
    play(Box(crew, react=react), *sliced(10_000, frames))
    assert {worker.jobs_done for worker in workers} == {95}


@pytest.mark.parametrize("frames", [1, 300])
def test_a_child_starts_the_job_that_comes_in_its_item_at_once(frames):
    orders, done = [("Ada", 1)], []

    def create(entry):
        timer, started = Timer(0), []

        def work():
            if timer.is_expired:
                done[:] = started
                if entry.item not in started:
                    started.append(entry.item)
                    timer.restart(105)

        return Box(timer, react=work)

    def order():
        orders[0] = "Ada", len(done) + 1

    crew = tw.Keyed(lambda: orders, create, key=lambda item: item[0])
    play(Box(crew, react=order), *sliced(10_000, frames))
    assert len(done) == 95


def test_a_command_that_changes_nothing_does_not_end_a_skip():
    hero, stops = Follower(initial=0, approach=Timed(100)), [0, 10, 20]

    def react():
        if stops and not hero.is_active:
            hero.move_to(stops.pop(0))

    Box(hero, react=react).finish()
    assert (hero.value, hero.is_active) == (20, False)


def timer():
    part = Timer(0)
    return part, part.restart


def follower():
    part = Follower(initial=0)
    return part, lambda ms: part.move_to(part.value + 1, Timed(ms))


def playback():
    part = tw.Playback(tw.Ramp(0, 1, 0))
    return part, lambda ms: part.play(tw.Ramp(0, 1, ms))


def transients():
    part = tw.Transients()
    return part, lambda ms: part.spawn("job", tw.Ramp(0, 1, ms))


def phases():
    length = Source(0)
    part = tw.PhaseMachine({"idle": tw.Phase(), "job": tw.Phase(length, "idle")}, "idle")

    def start(ms):
        length.value = ms
        part.go("job")

    return part, start


@pytest.mark.parametrize("make", [timer, follower, playback, transients, phases])
@pytest.mark.parametrize("frames", [1, 30])
@pytest.mark.parametrize("instant_jobs", [2, 50])
def test_commands_of_no_length_lose_no_time(make, frames, instant_jobs):
    (part, start), lengths, started = make(), cycle([105, *[0] * instant_jobs]), []

    def react():
        if not part.is_active:
            started.append(next(lengths))
            start(started[-1])

    play(Box(part, react=react), *sliced(1000, frames))
    assert len(started) == 1 + 9 * (1 + instant_jobs)


@pytest.mark.parametrize("make", [timer, follower, playback, transients, phases])
def test_a_command_of_no_length_is_not_hidden_by_the_next(make):
    (part, start), gate, relay = make(), Timer(50), Timer(0)
    jobs, started = [105, 0], []

    def pass_on():
        if len(started) == 2 and not relay.duration_ms:
            relay.restart(1000)

    def work():
        if jobs and gate.is_expired and not part.is_active:
            started.append(jobs.pop())
            start(started[-1])

    Box(gate, Box(relay, react=pass_on), Box(part, react=work)).update(100)
    assert relay.elapsed_ms == pytest.approx(50)


def test_a_move_of_no_length_lands_at_once():
    hero = Follower(initial=0).move_to(100, Timed(0))
    assert (hero.value, hero.is_active) == (100, False)


def test_a_repeated_command_costs_no_pass():
    source, hero = Source(False), Follower(initial=0)
    scene = Box(hero, tw.BooleanTween(source, duration_ms=1))
    scene.add_part(Box(react=lambda: hero.move_to(5, Timed(0))))
    scene.update(16)
    source.calls = 0
    scene.update(16)
    assert source.calls == 1
