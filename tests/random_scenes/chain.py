"""Random scenes of every kind of part, which are compared with themselves.

A scene is a chain reaction. Each link in it is a part that starts when an earlier link's counter
goes up, and that has a counter of its own. The links are placed anywhere in a tree of containers.
Durations are mostly round numbers, so that events often fall at the same moment.
"""

from random import Random

import numpy as np

import tweens as tw
from helpers import Box
from tweens.batch import EdgeTweenBatch
from viewmodels import ViewModel

from .own_parts import Countdown, OwnUpdate


class Chain:
    def __init__(self, seed):
        self._random = Random(seed)
        self.root = Box(react=self._note_what_react_sees)
        self.clock = self.root.add_part(tw.Metronome(1e9))
        self.steps = []  # Each step of a script, with its time.
        self.seen_by_react = []
        self._readers, self._awaitable = [], []
        self._containers = [self.root]

        starter = tw.Playback(self._cued().repeated(self._random.randint(1, 4)))
        beat = tw.Metronome(self._ms() * 2)
        dust = tw.EdgeTween(lambda: beat.count, duration_ms=500)
        self.root.add_part(Box(beat, dust), background=True)
        self._readers.append(lambda: dust.value)
        self._counters = [lambda: starter.cue_count("cue")]

        parts = [starter]
        for _ in range(self._random.randint(2, 7)):
            link = self._random.choice(LINKS)
            part, counter = link(self, self._random.choice(self._counters))
            parts.append(part)
            self._awaitable.append(part)
            if counter is not None:
                self._counters.append(counter)
        self._random.shuffle(parts)
        for part in parts:
            self._place(part)

    def read(self):
        """Every number that the scene shows or counts."""
        return list(_numbers([read() for read in self._readers + self._counters]))

    def _note_what_react_sees(self):
        self.seen_by_react.append(self.read())

    def _place(self, part):
        for _ in range(self._random.choice([0, 0, 1, 2])):
            kind = self._random.choice([Box, tw.View, tw.UpdateGroup, tw.UpdateGroup])
            container = kind()
            if kind is tw.UpdateGroup:
                container.time_scale = self._random.choice([0.5, 1, 2, 4])
            _add(self._random.choice(self._containers), container)
            self._containers.append(container)
        _add(self._random.choice(self._containers), part)

    def _ms(self):
        return self._random.choice([25, 50, 50, 100, 100, 200, 1000 / 6, 71.3])

    def _cued(self):
        ms = self._ms()
        cue_ms = self._random.choice([0, ms / 2, ms])
        return tw.Timeline({"x": tw.Ramp(0, 1, ms), "alpha": tw.Ramp(1, 0, ms)}, {"cue": cue_ms})

    def _approach(self):
        ms = self._ms()
        return self._random.choice([tw.Timed(ms, "ease-in"), tw.Smooth(ms / 8), tw.Timed(0)])

    # Each link takes a counter, and gives its part and its own counter or None.

    def flash(self, get_count):
        part = tw.EdgeTween(get_count, duration_ms=self._ms(), hold_ms=self._random.choice([0, 25]))
        self._readers.append(lambda: part.value)
        return _count_of_rests(part)

    def door(self, get_count):
        part = tw.BooleanTween(lambda: get_count() % 2, duration_ms=self._ms(), on_delay_ms=25)
        self._readers.append(lambda: part.value)
        return _count_of_rests(part)

    def follower(self, get_count):
        part = tw.Follower(get_count, self._approach(), delay_ms=self._random.choice([0, 25]))
        self._readers.append(lambda: part.value)
        return _count_of_rests(part)

    def playback(self, get_count):
        part = tw.Playback(self._cued().repeated(2, yoyo=True), get_count, blend_ms=25)
        self._readers.append(lambda: part.value)
        return part, lambda: part.cue_count("cue")

    def animator(self, get_count):
        idle = tw.Frames([0, 1], self._ms(), cues={"breath": [1]}).repeated()
        swings = [tw.Frames([2, 3], self._ms(), cues={"hit": [1]}).then(idle) for _ in range(2)]
        part = tw.Animator(lambda: get_count() % 3, dict(enumerate([idle, *swings])))
        self._readers.append(lambda: (part.value, part.cue_count("breath")))
        return part, lambda: part.cue_count("hit")

    def batch(self, get_count):
        def get_counts():
            return np.array([get_count(), get_count() // 2])

        part = EdgeTweenBatch(get_counts, duration_ms=self._ms())
        self._readers.append(lambda: part.value.tolist())
        return _count_of_rests(part)

    def presence(self, get_count):
        part = tw.Presence(lambda: [get_count() % 3], enter_ms=self._ms(), exit_ms=self._ms())
        self._readers.append(lambda: [(entry.item, entry.value) for entry in part.entries])
        return _count_of_rests(part)

    def phases(self, get_count):
        entered, edges = [], tw.Edges(get_count)
        phases = {
            "idle": tw.Phase(),
            "wind up": tw.Phase(self._ms(), "strike"),
            "strike": tw.Phase(self._random.choice([0, 25]), "idle"),
        }
        machine = tw.PhaseMachine(phases, "idle", self._random.choice([None, entered.append]))

        def react():
            if edges.poll():
                machine.go("wind up")

        self._readers.append(lambda: (machine.progress, len(entered)))
        return Box(machine, react=react), lambda: machine.times_entered("strike")

    def hit_stop(self, get_count):
        part, counter = self.playback(get_count)
        world, timer, edges = tw.UpdateGroup(part), tw.Timer(25, elapsed_ms=25), tw.Edges(counter)

        def react():
            if edges.poll():
                timer.restart()
            world.time_scale = 0 if timer.is_active else 1

        return Box(world, timer, react=react), counter

    def users_part(self, get_count):
        part = Countdown(get_count, self._ms())
        self._readers.append(lambda: part.left_ms / 100)
        return part, lambda: part.count

    def own_update(self, get_count):
        first, counter = self.playback(get_count)
        second, _ = self.flash(counter)
        return OwnUpdate(second, first), None

    def keyed(self, get_count):
        """Rows that arrive in turn, and leave after a timer of their own or a fade."""
        ms, approach, released = self._ms(), self._approach(), []
        exit_ms = self._random.choice([None, None, 50])

        def create(entry):
            fade = tw.Follower(
                lambda: float(entry.is_listed),
                approach,
                initial=0,
                delay_ms=lambda: 25 * entry.arrival,
            )
            life = tw.Timer(ms)
            row = Box(fade, life, tw.Playback(self._loop(ms)))
            row.read = lambda: (entry.key, entry.arrival, fade.value, life.progress)
            return row

        def get_keys():
            return range(2 * get_count(), 2 * get_count() + 3)

        part = tw.Keyed(get_keys, create, exit_ms=exit_ms, release=released.append)
        self._readers.append(lambda: [entry.child.read() for entry in part.entries])
        return part, lambda: len(released)

    def crowd(self, get_count):
        """A large group. Its events may be thick, so its members do not read each other."""
        members = []
        for index in range(17):
            if index % 4:
                member = tw.Follower(get_count, self._approach())
                self._readers.append(lambda member=member: member.value)
            else:
                first, counter = self.playback(get_count)
                member = Box(self.flash(counter)[0], first)
            members.append(member)
        self._awaitable += self._random.sample(members, 2)
        part = tw.UpdateGroup(*members)
        part.time_scale = self._random.choice([0.5, 1, 2])
        awaited, done = [*self._awaitable[-2:], part], []

        def perform(_):
            for index, each in enumerate(awaited):
                yield each
                self.steps.append((index, self.clock.elapsed_ms))
            done.append(True)

        return Box(part, tw.Script(perform, lambda: range(get_count()))), lambda: len(done)

    def script(self, get_count):
        hero = tw.Follower(initial=0)
        swing = tw.Playback(self._cued(), wait=True)
        arrows = tw.Transients()
        name, done = len(self._counters), []
        plan = self._plan(hero, swing, arrows, depth=2)

        def perform(_):
            yield from plan()
            done.append(name)

        self._readers.append(lambda: (hero.value, swing.value, [e.value for e in arrows.entries]))
        parts = [tw.Script(perform, lambda: range(get_count())), hero, swing, arrows]
        self._random.shuffle(parts)
        return Box(*parts), lambda: len(done)

    def _plan(self, hero, swing, arrows, depth):
        """A generator function of a few waits, which notes the time after each."""
        waits = [self._wait(hero, swing, arrows, depth) for _ in range(self._random.randint(1, 3))]
        name = self._random.random()

        def steps():
            for wait in waits:
                yield wait()
                self.steps.append((name, self.clock.elapsed_ms))

        return steps

    def _wait(self, hero, swing, arrows, depth):
        """A random function that starts something, and returns what a script should yield."""
        ms, approach, motion = self._ms(), self._approach(), self._cued()
        waits = [
            lambda: ms,
            lambda: 0,
            lambda: hero.move_to(round(hero.value + 0.123) + 1, approach),
            lambda: swing.play(motion),
            lambda: arrows.spawn("arrow", motion),
            lambda: _next_cue(swing.play(motion.delayed(ms))),
        ]
        if self._awaitable:
            other = self._random.choice(self._awaitable)
            waits += [lambda: other] * 2
        if depth:
            plans = [self._plan(hero, swing, arrows, depth - 1) for _ in range(2)]
            waits += [lambda: [plan() for plan in plans] + [ms], plans[0]]
        return self._random.choice(waits)

    @staticmethod
    def _loop(ms):
        return tw.Frames([0, 1], ms, cues={"step": [1]}).repeated()


LINKS = [
    Chain.flash,
    Chain.door,
    Chain.follower,
    Chain.playback,
    Chain.animator,
    Chain.batch,
    Chain.presence,
    Chain.phases,
    Chain.hit_stop,
    Chain.users_part,
    Chain.own_update,
    Chain.keyed,
    Chain.crowd,
    *[Chain.script] * 3,  # Scripts have the most cases, so they come up more often.
]


def _add(container, part):
    add = container.add_part if isinstance(container, ViewModel) else container.add
    add(part)


def _count_of_rests(part):
    """The part, with a script that counts each time that it comes to rest."""
    rests = []

    def count():
        while True:
            yield lambda: part.is_active
            yield part
            rests.append(part)

    box, script = Box(part), tw.Script(count)
    box.add_part(script, background=True).play()
    return box, lambda: len(rests)


def _next_cue(playback):
    """A condition that is met at the playback's next cue, or at its end."""
    count = playback.cue_count("cue")
    return lambda: playback.cue_count("cue") > count or not playback.is_active


def _numbers(value):
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _numbers(item)
    else:
        yield value
