"""Random scenes in which work is passed around, built from the library or from the reference.

A workshop is a set of stations. Each does one job for each that an earlier station has done, and
is placed anywhere in a tree of containers. Counts only go up, so the right result does not depend
on the order of reactions within a moment.
"""

from random import Random
from types import SimpleNamespace

import tweens
from helpers import Box

from . import reference, reference_moves
from .stations import STATIONS

LIBRARY = SimpleNamespace(**vars(tweens), Box=Box)
REFERENCE = SimpleNamespace(**vars(reference) | vars(reference_moves))
CLOCK_MS = 1_000_000


class Workshop:
    def __init__(self, seed, kit=LIBRARY):
        self.random, self.kit = Random(seed), kit
        self.log = []  # What has happened, as the name of each thing and its time.
        self.readers = []  # Functions that give exact numbers.
        self.counts = []  # Functions that give what reactions change, for the reference to settle.
        self.things = []  # What `Moves` writes to.
        self.has_springs = False

        self.root = self.random.choice([kit.Box, kit.UpdateGroup, kit.View])()
        self._clock, orders = kit.Timer(CLOCK_MS), []
        self._containers = [self.root]
        self._parts = [self._starter(orders)]
        counters = [orders.__len__]
        for station in self.random.choices(STATIONS, k=self.random.randint(2, 4)):
            counters += station(self, self.random.choice(counters))
        self.readers += counters

        # A script in the root itself makes a scene even of a bare collection.
        _add(self.root, self._parts.pop(0))
        backdrop = kit.Box()
        backdrop.add_part(self._clock, background=True)
        _add(self.root, backdrop)
        self.random.shuffle(self._parts)
        for part in self._parts:
            self._place(part)

    def add(self, *parts):
        """Have each of these parts placed somewhere."""
        self._parts += parts

    def ms(self):
        """A random duration. They are multiples of 10 ms, so that events are never thick."""
        return self.random.choice([10, 10, 20, 30, 50, 70])

    def jobs(self):
        """The durations of a few jobs, some of which have no length."""
        return [self.random.choice([0, self.ms()]) for _ in range(self.random.randint(1, 4))]

    def note(self, name):
        self.log.append((name, round(self.now_ms, 4)))

    def read(self):
        return [read() for read in self.readers]

    def read_things(self):
        return [value for thing in self.things for value in thing.values()]

    def watch(self):
        """Run a workshop of the reference's parts, and yield at each millisecond."""
        return reference.watch(self.root, lambda: [count() for count in self.counts])

    @property
    def now_ms(self):
        return CLOCK_MS - self._clock.remaining_ms

    def _starter(self, orders):
        """A script that places the first orders."""

        def place_orders(pauses):
            for ms in pauses:
                yield ms
                orders.append(ms)

        pauses = [*self.jobs(), self.ms()]
        if self.random.random() < 0.3:
            moves = self.kit.Moves()
            moves.run(place_orders(pauses))
            return moves
        script = self.kit.Script(place_orders)
        script.play(pauses)
        return script

    def _place(self, part):
        kit, random = self.kit, self.random
        for _ in range(random.choice([0, 0, 1, 2])):
            kind = random.choice(["Box", "View", "UpdateGroup"])
            container, outer = getattr(kit, kind)(), random.choice(self._containers)
            if kind == "UpdateGroup" and outer is self.root:
                container.time_scale = random.choice([0.5, 1])  # Faster would split milliseconds.
            _add(outer, container)
            self._containers.append(container)
        _add(random.choice(self._containers), part)


def _add(container, part):
    add = container.add_part if hasattr(container, "add_part") else container.add
    add(part)
