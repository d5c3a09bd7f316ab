"""`Moves` by brute force, for things that are dicts of numbers. See `reference`."""

from typing import NamedTuple

from .reference import Node, Script


class Spring(NamedTuple):
    stiffness: float
    damping: float

    def pull(self, gap, velocity, ms):
        """The gap and the velocity a little later, by the Taylor series of its equation."""
        terms = [gap, velocity]  # Each is a derivative of the one before.
        for _ in range(10):
            terms.append(-self.stiffness / 1e6 * terms[-2] - self.damping / 1e3 * terms[-1])
        return _series(terms, ms), _series(terms[1:], ms)


def _series(derivatives, ms):
    total = 0
    for order in reversed(range(len(derivatives))):
        total = derivatives[order] + total * ms / (order + 1)
    return total


class Move:
    """One call of `to`. A spring never ends here, and does not count as active."""

    def __init__(self, thing, targets, duration_ms, spring, delay_ms):
        self.thing, self.targets, self.spring = thing, targets, spring
        self.left_ms, self.delay_ms = duration_ms, delay_ms
        self.velocities = None  # For each attribute, in units a millisecond, once it has started.
        self.is_whole = True

    def start(self, earlier_moves):
        self.velocities = dict.fromkeys(self.targets, 0)
        for earlier in [move for move in earlier_moves if move.thing is self.thing]:
            for name in self.targets.keys() & earlier.targets:
                if earlier.velocities is not None:
                    self.velocities[name] = earlier.velocities[name]
                earlier.give_up(name)
        self.advance(0)

    def give_up(self, name):
        del self.targets[name]
        self.is_whole = False

    def advance(self, ms):
        if self.velocities is None:
            self.delay_ms -= ms
        elif self.spring:
            for name, target in self.targets.items():
                gap, velocity = self.thing[name] - target, self.velocities[name]
                gap, self.velocities[name] = self.spring.pull(gap, velocity, ms)
                self.thing[name] = target + gap
        elif self.left_ms > ms:
            for name, target in self.targets.items():
                self.velocities[name] = (target - self.thing[name]) / self.left_ms
                self.thing[name] += self.velocities[name] * ms
            self.left_ms -= ms
        else:
            self.thing.update(self.targets)
            self.targets = {}

    @property
    def is_active(self):
        return bool(self.targets) and not (self.spring and self.velocities)

    @property
    def has_arrived(self):
        return self.is_whole and not self.targets


class Moves(Node):
    def __init__(self):
        self._moves, self.members = [], [Script(lambda steps: steps, overlap=True)]

    def to(self, thing, *, duration_ms=None, approach=None, delay_ms=0, **targets):
        self._moves.append(Move(thing, targets, duration_ms, approach, delay_ms))
        self._start_due_moves()
        return self._moves[-1]

    def stop(self, thing, name):
        for move in self._moves:
            if move.thing is thing and name in move.targets:
                move.give_up(name)

    def run(self, steps):
        self.members[0].play(steps)

    def advance(self, ms):
        self._moves = [move for move in self._moves if move.targets]
        for move in self._moves:
            move.advance(ms)
        self._start_due_moves()

    def _start_due_moves(self):
        for index, move in enumerate(self._moves):
            if move.velocities is None and move.delay_ms <= 0:
                move.start(self._moves[:index])

    @property
    def is_active(self):
        return self.members[0].is_active or any(move.is_active for move in self._moves)
