"""The parts of a `ViewModel`, and how a frame is cut at their events."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import tweens
from tweens import Script, UpdateGroup

React = Callable[[], object]
Outlook = tuple[float, int, float]  # The earliest event, how many parts have one, and their sum.
Stale = list[tuple[int, float]]  # The ids of parts, and events that our time brings no nearer.

_MOST_EVENTS = 100_000

# An event is crossed in a step of twice the margin, so that what it starts gains no time to speak
# of, whichever part polls first. A small step comes before that, in case the event was reported a
# rounding late. Steps lie on a binary grid, so that they add up to the frame exactly.
_MARGIN_MS = 2.0**-23
_RUN_UP_MS = 2.0**-13
_GRID = 2.0**36

# These cannot change in a way that another part could read without changing their next event.
_PLAIN = frozenset(
    {
        *(tweens.BooleanTween, tweens.EdgeTween, tweens.Follower, tweens.Playback),
        *(tweens.Metronome, tweens.PhaseMachine, tweens.Timer, tweens.Transients),
    }
)


class _Inline:
    """A nested view model, stepped as more of its owner's parts so that one loop cuts for all."""

    __slots__ = ("owner", "parts")

    def __init__(self, owner: Any, parts: "Parts") -> None:
        self.owner, self.parts = owner, parts

    def update(self, delta_ms: float) -> None:
        self.parts.run(self.owner.react, delta_ms)


class Parts:
    __slots__ = (
        "_expected",
        "_groups",
        "_is_plain",
        "_stale",
        "_steps",
        "_timed",
        "direct",
        "group",
        "is_endless",
        "nested",
    )

    def __init__(self) -> None:
        self.group = UpdateGroup()
        self.direct: tuple[Any, ...] = ()
        self._steps: tuple[Any, ...] = ()
        self._timed: tuple[Any, ...] = ()
        self.nested: list[Parts] = []
        self._is_plain = True
        self.is_endless = False  # The last `finish` had to give up.
        self._expected: tuple[int, float] | None = None  # Of the outlook, if no source has changed.
        self._stale: Stale = []
        self._groups: list[UpdateGroup] = []

    def add(self, part: Any, its_parts: "Parts | None") -> None:
        """`its_parts` are those of a view model whose `update` is the usual one."""
        self.group.add(part)
        self.direct += (part,)
        self._steps += (part if its_parts is None else _Inline(part, its_parts),)
        if its_parts is not None:
            self.nested.append(its_parts)
        elif callable(getattr(part, "ms_until_event", None)):
            self._timed += (part,)
        if isinstance(part, UpdateGroup):
            self._groups.append(part)
        self._is_plain = self._is_plain and type(part) in _PLAIN

    def timed(self) -> Iterator[Any]:
        """The parts that have events, those of nested view models included."""
        yield from self._timed
        for parts in self.nested:
            yield from parts.timed()

    def scan(self, stale: Stale | None = None, pace: float = 1.0) -> Outlook:
        first, count, total = math.inf, 0, 0.0
        is_plain = self._is_plain
        if not is_plain and stale is None:
            stale, pace = self._stale, self._pace()
        for part in self._timed:
            ms = part.ms_until_event()
            if ms < math.inf and (is_plain or not stale or (id(part), ms) not in stale):
                if pace > 1.0 and isinstance(part, Script):
                    ms /= pace
                count += 1
                total += ms
                if ms < first:
                    first = ms
        for parts in self.nested:
            ms, more, more_ms = parts.scan(stale, pace)
            first, count, total = ms if ms < first else first, count + more, total + more_ms
        return first, count, total

    def update(self, react: React, delta_ms: float) -> None:
        expected, self._expected = self._expected, None
        if self._stale:
            self._stale = []
        first, count, total = self.settle(react, expected)
        events = 0
        while delta_ms > 0.0 and first <= delta_ms + 1e-8:  # It may be a rounding late.
            events += 1
            if events > _MOST_EVENTS:
                raise _too_many()
            delta_ms = self._cross(react, first, delta_ms)
            first, count, total = self.settle(react)
        if delta_ms > 0.0:
            self.run(react, delta_ms)
        if self._is_plain:
            self._expected = count, total - count * delta_ms

    def run(self, react: React, delta_ms: float) -> None:
        react()
        for step in self._steps:
            step.update(delta_ms)

    def settle(self, react: React, expected: tuple[int, float] | None = None) -> Outlook:
        """Let the parts react to each other until a pass changes no event."""
        count, total = expected or (-1, 0.0)
        passes = 0
        while passes < _MOST_EVENTS:
            self.run(react, 0.0)
            first, now_count, now_total = outlook = self.scan()
            is_same = now_count == count and -1e-9 < now_total - total < 1e-9
            # A source that gives something new at every poll would never let them settle.
            if first > 0.0 and (is_same or (passes > 1 and passes > self.size())):
                return outlook
            count, total, passes = now_count, now_total, passes + 1
        raise _too_many()

    def size(self) -> int:
        return len(self.direct) + sum(parts.size() for parts in self.nested)

    def _pace(self) -> float:
        """What a script waits for may be in a group that runs fast. Stopping soon is harmless."""
        pace = 1.0
        for group in self._groups:
            pace = max(pace, group.time_scale)
        for parts in self.nested:
            pace = pace if parts._is_plain else max(pace, parts._pace())
        return pace

    def _cross(self, react: React, event_ms: float, delta_ms: float) -> float:
        """Run to just past an event, and return what is left of the frame."""
        short = event_ms - _MARGIN_MS
        short = max(math.floor(short * _GRID) / _GRID if short < _GRID else short, 0.0)
        run_up = min(short, _RUN_UP_MS)
        across = min(max(2.0 * _MARGIN_MS, 4.0 * math.ulp(event_ms)), delta_ms - short)
        first, *steps = filter(None, (short - run_up, run_up, across))
        # A script may wait for a driver that is in a hit-stop, or that someone else advances. Its
        # event is then passed over until another, which may have changed that, has been crossed.
        before = [] if self._is_plain else [(part, part.ms_until_event()) for part in self.timed()]
        self.run(react, first)
        stale = [(id(part), ms) for part, ms in before if part.ms_until_event() == ms < math.inf]
        is_real = any(ms <= short + across and (id(part), ms) not in stale for part, ms in before)
        self._stale = [] if is_real else stale
        for step in steps:
            self.run(react, step)
        return delta_ms - short - across


def _too_many() -> RuntimeError:
    return RuntimeError(
        f"the view model met over {_MOST_EVENTS:,} events in one update; give its loop a longer "
        "duration or a way out, or pass a smaller delta_ms"
    )
