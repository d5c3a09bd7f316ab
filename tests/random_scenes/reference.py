"""A scene by brute force, under the library's names. It imports nothing of the library's.

Every duration is whole, so it needs no cuts: it settles, lets one millisecond pass, and repeats.
"""

from collections.abc import Generator
from typing import NamedTuple


class Timed(NamedTuple):
    duration_ms: int


class Node:
    """Something that does nothing."""

    members, time_scale, is_active = (), 1, False

    def react(self):
        pass

    def step(self, scene):
        """Take one step of a script, and return whether it did. `scene` has every node."""
        return False

    def advance(self, ms):
        pass


class Timer(Node):
    def __init__(self, duration_ms):
        self.restart(duration_ms)

    def restart(self, duration_ms):
        self.remaining_ms = duration_ms

    def advance(self, ms):
        self.remaining_ms = max(self.remaining_ms - ms, 0)

    @property
    def is_active(self):
        return self.remaining_ms > 0


class Follower(Timer):
    def __init__(self, get_target, approach):
        super().__init__(0)
        self._get_target, self._duration_ms = get_target, approach.duration_ms
        self._start = self._target = get_target()

    def react(self):
        if self._get_target() != self._target:
            self._start, self._target = self.value, self._get_target()
            self.restart(self._duration_ms)

    @property
    def value(self):
        return self._target + (self._start - self._target) * self.remaining_ms / self._duration_ms


class UpdateGroup(Node):
    def __init__(self, *members):
        self.members = list(members)

    def add(self, member):
        self.members.append(member)

    @property
    def is_active(self):
        return any(member.is_active for member in self.members)


View = UpdateGroup


class Box(UpdateGroup):
    def __init__(self, *members, react=None):
        self.members, self._background = list(members), []
        self.react = react or self.react

    def add_part(self, part, background=False):
        self.members.append(part)
        if background:
            self._background.append(part)

    @property
    def is_active(self):
        return any(part.is_active for part in self.members if part not in self._background)


class Keyed(UpdateGroup):
    """Its members are the items of its list, whatever `create` is."""

    def __init__(self, get_items, create):
        self._get_items = get_items

    @property
    def members(self):
        return self._get_items()


class Script(Node):
    def __init__(self, perform, get_events=tuple, overlap=False):
        self._perform, self._get_events, self._overlap = perform, get_events, overlap
        self._seen, self.members, self.queue = 0, [], []

    def play(self, event):
        self.queue.append(event)

    def react(self):
        events = self._get_events()
        self.queue += events[self._seen :]
        self._seen = len(events)

    def step(self, scene):
        self.members = [branch for branch in self.members if branch.is_active]
        if self.queue and (self._overlap or not self.members):
            self.members.append(Branch(self._perform(self.queue.pop(0))))
            return True
        return False

    @property
    def is_active(self):
        return bool(self.queue) or any(branch.is_active for branch in self.members)


class Branch(Node):
    """A generator. Its members are its pauses and the generators that it has yielded."""

    def __init__(self, steps):
        self._steps, self._awaited, self.is_active = steps, [], True

    def step(self, scene):
        waits = [*self.members, *self._awaited]
        if not self.is_active or not all(_is_over(wait, scene) for wait in waits):
            return False
        yielded = next(self._steps, None)
        self.is_active, self.members, self._awaited = yielded is not None, [], []
        for wait in yielded if isinstance(yielded, list) else [yielded or 0]:
            if isinstance(wait, int):
                self.members.append(Timer(wait))
            elif isinstance(wait, Generator):
                self.members.append(Branch(wait))
            else:
                self._awaited.append(wait)
        return True


def _is_over(wait, scene):
    if callable(wait):
        return wait()
    return not wait.is_active or (isinstance(wait, Node) and wait not in scene)


def watch(root, get_state):
    """Yield at each millisecond, from 0 on, once the scene has settled."""
    while True:
        _react(root, get_state)
        while _step(root):
            _react(root, get_state)
        yield
        for node, pace in _walk(root):
            node.advance(pace)


def _step(root):
    scene = dict(_walk(root))
    return any(node.step(scene) for node in scene)


def _react(root, get_state):
    """Let everything react, until `get_state` shows that nothing more happens."""
    while True:
        state = get_state()
        for node, _ in _walk(root):
            node.react()
        if get_state() == state:
            return


def _walk(node, pace=1):
    """Each node in tree order, with the speed of its time."""
    found = [(node, pace)]
    for member in node.members:
        found += _walk(member, pace * node.time_scale)
    return found
