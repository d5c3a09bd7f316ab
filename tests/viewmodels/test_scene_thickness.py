"""Where events are too thick to be exact, what members pass on is off by 20 ms at most."""

import os
from random import Random

import pytest

from helpers import Box, play, sliced
from tweens import Metronome, Timer, UpdateGroup

SEEDS = range(int(os.environ.get("SCENES", "40")))
JOBS, BOUND_MS = 5, 20 + 1e-6


class Member(Box):
    """It starts a job for each that its source has done, and notes the times by its own clock."""

    def __init__(self, source, job_ms):
        self.source, self.job_ms, self.starts, self.ends = source, job_ms, [], []
        self._timer, self._clock = Timer(0), Metronome(1e9)
        super().__init__(self._timer, self._clock)

    def react(self):
        if self._timer.is_active:
            return
        if len(self.ends) < len(self.starts):
            self.ends.append(self._clock.elapsed_ms)
        if len(self.starts) < (len(self.source.ends) if self.source else JOBS):
            self.starts.append(self._clock.elapsed_ms)
            self._timer.restart(self.job_ms)


def thick_scene(seed):
    random, members = Random(seed), []
    for index in range(random.randint(25, 40)):
        source = random.choice(members) if index >= 15 else None
        members.append(Member(source, random.uniform(3, 40)))
    random.shuffle(members)
    return Box(UpdateGroup(*members)), members


@pytest.mark.parametrize("seed", SEEDS)
def test_work_is_passed_on_within_20_ms_and_each_job_is_exact(seed):
    scene, members = thick_scene(seed)
    play(scene, *sliced(400, [1, 7, 24][seed % 3])).finish()
    offsets = []
    for member in members:
        assert len(member.ends) == JOBS
        assert member.ends == pytest.approx([ms + member.job_ms for ms in member.starts])
        ordered = member.source.ends if member.source else [0] * JOBS
        due = map(max, ordered, [0, *member.ends])
        its_offsets = [abs(ms - due_ms) for ms, due_ms in zip(member.starts, due, strict=True)]
        assert max(its_offsets) <= (BOUND_MS if member.source else 1e-6)
        offsets += its_offsets
    assert max(offsets) > 1e-3, "the events were not thick"
