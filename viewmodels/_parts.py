"""The parts of a `ViewModel`, and how a frame is cut at their events."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from tweens import Script, UpdateGroup

React = Callable[[], object]
Outlook = tuple[float, int, float]  # The earliest event, how many parts have one, and their sum.
Stale = list[tuple[Script, float]]  # Events that our time brings no nearer.

_MOST_EVENTS = 100_000
_MOST_ROUNDS = 1000

# An event is crossed in a step of twice this, so that what it starts gains no time to speak of,
# whichever part polls first. Steps lie on a binary grid, so that they add up to the frame exactly.
_MARGIN_MS = 2.0**-23
_GRID = 2.0**36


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
        "_gave_up",
        "_nested",
        "_parts",
        "_scripts",
        "_stale",
        "_steps",
        "_timed",
        "group",
    )

    def __init__(self) -> None:
        self.group = UpdateGroup()
        self._parts: tuple[Any, ...] = ()
        self._steps: tuple[Any, ...] = ()
        self._timed: tuple[Any, ...] = ()
        self._scripts: list[Script] = []
        self._nested: list[Parts] = []
        self._expected: tuple[int, float] | None = None  # If no source has changed since.
        self._stale: Stale = []
        self._gave_up = False

    def add(self, part: Any, its_parts: "Parts | None") -> None:
        """`its_parts` are those of a view model whose `update` is the usual one."""
        self.group.add(part)
        self._parts += (part,)
        self._steps += (part if its_parts is None else _Inline(part, its_parts),)
        if its_parts is not None:
            self._nested.append(its_parts)
        elif callable(getattr(part, "ms_until_event", None)):
            self._timed += (part,)
        if isinstance(part, Script):
            self._scripts.append(part)
        self._expected = None

    def scan(self, stale: Stale | None = None) -> Outlook:
        first, count, total, stale = math.inf, 0, 0.0, stale or self._stale
        for part in self._timed:
            ms = part.ms_until_event()
            if ms < math.inf and not (stale and (part, ms) in stale):
                count += 1
                total += ms
                if ms < first:
                    first = ms
        for parts in self._nested:
            ms, more, more_ms = parts.scan(stale)
            first, count, total = ms if ms < first else first, count + more, total + more_ms
        return first, count, total

    def update(self, react: React, delta_ms: float) -> None:
        # A script can take a step that leaves no trace in the events, so one is always looked at.
        expected, self._expected = None if self._scripts or self._nested else self._expected, None
        first, count, total = self._settle(react, expected)
        events = 0
        while first <= delta_ms > 0.0:
            events += 1
            if events > _MOST_EVENTS:
                raise _too_many()
            short = first - _MARGIN_MS
            short = max(math.floor(short * _GRID) / _GRID if short < _GRID else short, 0.0)
            across = min(max(2.0 * _MARGIN_MS, 4.0 * math.ulp(first)), delta_ms - short)
            # A script may wait for a driver that someone else advances. That owner cuts there.
            waits = [(script, script.ms_until_event()) for script in self._all_scripts()]
            self.run(react, short or across)
            self._stale = [(script, ms) for script, ms in waits if script.ms_until_event() == ms]
            if short:
                self.run(react, across)
            delta_ms = delta_ms - short - across
            first, count, total = self._settle(react, None)
        if delta_ms > 0.0:
            self.run(react, delta_ms)
        self._expected = count, total - count * delta_ms

    def finish(self, react: React) -> None:
        self._expected, self._gave_up = None, True
        endless: list[Script] = []
        for rounds in range(_MOST_ROUNDS):
            self._skip_scripts(react, endless)
            left = []
            for part in self._parts:
                if callable(getattr(part, "finish", None)) and not any(part is s for s in endless):
                    part.finish()
                left.append(_look(part))
            self._settle(react, None)
            if left == list(map(_look, self._parts)):
                self._gave_up = bool(endless)
                return
            is_hopeless = endless or any(parts._gave_up for parts in self._nested)
            if is_hopeless and rounds > len(self._parts):
                return

    def snap(self, react: React) -> None:
        """What a snap starts, through a cue or an awaited driver, is snapped too."""
        self._expected = None
        outlook = self._settle(react, None)
        for _ in range(self._size() + 1):
            self.group.snap()
            before, outlook = outlook, self._settle(react, None)
            if outlook == before:
                return
        self.group.snap()

    def run(self, react: React, delta_ms: float) -> None:
        react()
        for step in self._steps:
            step.update(delta_ms)

    def _settle(self, react: React, expected: tuple[int, float] | None) -> Outlook:
        """Let the parts react to each other until no event changes."""
        count, total = expected or self.scan()[1:]
        passes = 0
        while passes < _MOST_EVENTS:
            self.run(react, 0.0)
            first, now_count, now_total = outlook = self.scan()
            is_same = now_count == count and -1e-9 < now_total - total < 1e-9
            # A source that gives something new at every poll would never let them settle.
            if first > 0.0 and (is_same or passes > self._size()):
                return outlook
            count, total, passes = now_count, now_total, passes + 1
        raise _too_many()

    def _size(self) -> int:
        return len(self._parts) + sum(parts._size() for parts in self._nested)

    def _all_scripts(self) -> Iterator[Script]:
        yield from self._scripts
        for parts in self._nested:
            yield from parts._all_scripts()

    def _skip_scripts(self, react: React, endless: list[Script]) -> None:
        """Scripts go first: one may wait for a cue, which `snap` counts and `finish` does not."""
        for _ in range(_MOST_ROUNDS):
            self._settle(react, None)
            scripts = [script for script in self._all_scripts() if script not in endless]
            for script in scripts:
                script.finish()
                if script.is_playing and script.is_active:
                    endless.append(script)
            if not any(script.is_playing and script not in endless for script in scripts):
                return
            self._settle(react, None)
            if not any([_is_moved_by_snap(part) for part in self._parts]):  # noqa: C419
                return


def _is_moved_by_snap(part: Any) -> bool:
    before = _look(part)
    if callable(getattr(part, "snap", None)):
        part.snap()
    return _look(part) != before


def _look(part: Any) -> tuple[object, ...]:
    """Enough of a part to tell whether something has started it."""
    is_active = getattr(part, "is_active", None)
    return getattr(part, "ms_until_event", bool)(), is_active() if callable(
        is_active
    ) else is_active


def _too_many() -> RuntimeError:
    return RuntimeError(
        f"the view model met over {_MOST_EVENTS:,} events in one update; give its loop a longer "
        "duration or a way out, or pass a smaller delta_ms"
    )
