"""The law `tracks`: following an input that changes in every frame, at any frame rate."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise
from typing import Any, NamedTuple

from easing._shared.checks import is_number, show

from .._paths import field_of, is_named, quantity_of
from .._snapshot import Snapshot, numbers_in
from .._steps import ZERO, Set, Step, Update
from .._trial import Covers, Trial
from .findings import Findings, Violation
from .overshoot import timer_rate
from .ranges import Range, ranges

_SLOW, _FAST = 30, 144
_HELD_FRAMES = 4  # How many more fast frames a slow one lasts.
_WINDOW_S = 0.067
_SHARE = 0.05
_SECONDS = 2  # One for the glide, and one for what it leaves behind.


def tracks(trial: Trial, covers: Covers) -> Findings:
    """Each change of a moving input is played as a glide, from the state that it finds."""
    case, values = trial.case, dict(trial.script.start)

    def is_compared(path: str) -> bool:
        if case.continuous:
            return is_named(path, case.continuous) and covers(path)
        return "velocity" not in field_of(path) and covers(path)

    for index, step in enumerate(trial.script.steps):
        if not isinstance(step, Set):
            continue
        start, values[step.name] = values.get(step.name), step.value
        if step.name in case.moving and is_number(start) and is_number(step.value):
            glide = _Glide(trial, trial.script.steps[:index], start, step)
            during = f"as {step.name} glides from {show(start)} to {show(step.value)} in a second"
            for path, detail in _strays(glide, is_compared):
                yield Violation(path, f"{detail}, {during} (step {index + 1})")


class _Glide:
    """One glide, played at both frame rates. Snapshot n follows frame n."""

    def __init__(self, trial: Trial, earlier: list[Step], start: Any, end: Set) -> None:
        self.trial, self._earlier = trial, [*earlier, ZERO]
        self._frames = {fps: list(_frames(start, end, fps)) for fps in (_SLOW, _FAST)}
        self.slow, self.fast = self._play(_SLOW), self._play(_FAST)
        self.held = cache(self._held)

    def _play(self, fps: int) -> list[Snapshot]:
        player = self.trial.player(self._earlier)
        return [player.read(), *(player.play(frame).read() for frame in self._frames[fps])]

    def _held(self, frame: int) -> Snapshot:
        """What the fast run would show if this frame alone were as long as a slow one."""
        steps = [*self._earlier, *chain.from_iterable(self._frames[_FAST][:frame])]
        return self.trial.player([*steps, Update(1000 / _SLOW - 1000 / _FAST)]).read()


def _frames(start: Any, end: Set, fps: int) -> Iterator[list[Step]]:
    last = start
    for frame in range(1, _SECONDS * fps + 1):
        value = start + (end.value - start) * frame / fps if frame < fps else end.value
        if isinstance(start, int) and isinstance(end.value, int):
            value = round(value)
        yield [*([Set(end.name, value)] if value != last else []), Update(1000 / fps)]
        last = value


class _Stray(NamedTuple):
    excess: float
    frame: int  # Of the slow run.
    axis: int
    number: float
    low: float
    high: float
    allowed: float


def _strays(glide: _Glide, covers: Covers) -> Iterator[tuple[str, str]]:
    """For each path, the frame at 30 fps that lies furthest outside what 144 fps shows near it."""
    slow, fast = glide.slow, glide.fast
    # A follower that stalls in the glide makes up for it afterwards, which would hide the stall.
    during = ranges([*slow[: _SLOW + 1], *fast[: _FAST + 1]], covers)
    overall = ranges([*slow, *fast], covers)
    for path in dict.fromkeys(path for seen in slow for path in seen if covers(path)):
        column = [numbers_in(seen.get(path)) for seen in fast]
        # A timer may stop a frame later.
        slack = glide.trial.case.tolerance_of(path) + 1000 / _SLOW * _timer_rate(column)
        strays = []
        for frame, seen in enumerate(slow):
            scale = (during if frame <= _SLOW else overall).get(quantity_of(path), Range(0, False))
            allowed = _SHARE * scale.size + scale.is_whole + slack
            window = [column[n] for n in _window(frame)]
            for axis, x in enumerate(numbers_in(seen.get(path))):
                near = [numbers[axis] for numbers in window if axis < len(numbers)] or [x]
                low, high = min(near), max(near)
                if (excess := max(low - x, x - high) - allowed) > 0:
                    strays.append(_Stray(excess, frame, axis, x, low, high, allowed))
        for stray in sorted(strays, reverse=True):
            if not _is_one_long_frame(glide, path, stray):
                span = f"from {stray.low:.5g} to {stray.high:.5g} at {_FAST} fps"
                when = f"around {stray.frame * 1000 / _SLOW:.0f} ms"
                yield path, f"is {stray.number:.5g} at {_SLOW} fps, but {span}, {when}"
                break


def _window(frame: int) -> range:
    """The frames of the fast run that are near one of the slow run."""
    first = math.ceil((frame / _SLOW - _WINDOW_S) * _FAST)
    last = math.floor((frame / _SLOW + _WINDOW_S) * _FAST)
    return range(max(first, 0), min(last, _SECONDS * _FAST) + 1)


def _is_one_long_frame(glide: _Glide, path: str, stray: _Stray) -> bool:
    """Whether a single slow frame would take the fast run there too.

    A flash that each change restarts has faded for a whole frame before it is seen. That is no
    fault, as it does not build up.
    """
    low, high = stray.low, stray.high
    frames = _window(stray.frame)[:-_HELD_FRAMES]
    for frame in sorted(frames, key=lambda n: abs(n + _HELD_FRAMES - stray.frame * _FAST / _SLOW)):
        numbers = numbers_in(glide.held(frame).get(path))[stray.axis : stray.axis + 1]
        low, high = min((low, *numbers)), max((high, *numbers))
        if low - stray.allowed <= stray.number <= high + stray.allowed:
            return True
    return False


def _timer_rate(column: list[tuple[float, ...]]) -> float:
    """The rate of a number that mostly moves as a timer does, and 0 for any other."""
    moves = [(x, y) for xs, ys in pairwise(column) for x, y in zip(xs, ys, strict=False) if x != y]
    rates = sorted(timer_rate(x, y, 1000 / _FAST) for x, y in moves)
    return rates[len(rates) // 2] if rates else 0.0
