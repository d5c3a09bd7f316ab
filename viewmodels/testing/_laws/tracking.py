"""The law `tracks`: following an input that changes in every frame, at any frame rate."""

import math
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise
from typing import Any, NamedTuple

from easing._checks import is_number, show

from ..._tools.harness.paths import field_of, is_named, quantity_of
from ..._tools.harness.player import ZERO, SetInput, Step, Update
from ..._tools.harness.snapshot import Snapshot, numbers_in
from .._play.trial import Covers, Trial
from .excuses import timer_rate
from .findings import Findings, NumberRange, Violation, ranges

_WINDOW_S = 0.067
_HELD_FRAMES = 6  # A change can reach the slow run a slow frame and a fast one later.
_SHARE = 0.05


SLOW, FAST = 30, 144
SECONDS = 2  # One for the glide, and one for what it leaves behind.


class Glide:
    """One glide, played at both frame rates. Snapshot n follows frame n."""

    def __init__(self, trial: Trial, earlier: list[Step], start: Any, end: SetInput) -> None:
        self.trial, self._earlier = trial, [*earlier, ZERO]
        self._frames = {fps: list(glide_frames(start, end, fps)) for fps in (SLOW, FAST)}
        self.slow, self.fast = self._play(SLOW), self._play(FAST)
        self.fast_at = cache(self._fast_at)

    def _play(self, fps: int) -> list[Snapshot]:
        player = self.trial.player(self._earlier)
        return [player.read(), *(player.play(frame).read() for frame in self._frames[fps])]

    def _fast_at(self, ms: float, hold_ms: float) -> Snapshot:
        """What the fast run shows `ms` into the glide, if the input then holds still."""
        player = self.trial.player(self._earlier)
        for step in chain.from_iterable(self._frames[FAST]):
            if isinstance(step, Update) and step.ms >= ms - 1e-9:
                break
            player.take(step)
            ms -= step.ms if isinstance(step, Update) else 0.0
        return player.play([Update(max(ms, 0.0) + hold_ms)]).read()


def glide_frames(start: Any, end: SetInput, fps: int) -> Iterator[list[Step]]:
    """The steps of each frame, as an input glides from `start` for a second and then stays."""
    is_whole = isinstance(start, int) and isinstance(end.value, int)
    # Where both rates see every step of a count, they get each at the same moment. Otherwise they
    # would differ only in which frame first polled it, which is no fault of the subject.
    rate = SLOW if is_whole and abs(end.value - start) <= SLOW else fps
    changes, last = deque[tuple[float, SetInput]](), start
    for n in range(1, rate + 1):
        value = start + (end.value - start) * n / rate if n < rate else end.value
        if (value := round(value) if is_whole else value) != last:
            changes.append(((n - 1) * 1000 / rate, SetInput(end.name, last := value)))
    for frame in range(SECONDS * fps):
        steps, now, until = list[Step](), frame * 1000 / fps, (frame + 1) * 1000 / fps
        while changes and changes[0][0] < until:
            when, change = changes.popleft()
            steps += [Update(when - now), change] if when > now else [change]
            now = when
        yield [*steps, Update(until - now)]


def tracks(trial: Trial, covers: Covers) -> Findings:
    """Each change of a moving input is played as a glide, from the state that it finds."""
    case, values = trial.case, dict(trial.run.start)

    def is_compared(path: str) -> bool:
        if case.continuous:
            return is_named(path, case.continuous) and covers(path)
        return "velocity" not in field_of(path) and covers(path)

    for index, step in enumerate(trial.run.steps):
        if not isinstance(step, SetInput):
            continue
        start, values[step.name] = values.get(step.name), step.value
        if step.name in case.moving and is_number(start) and is_number(step.value):
            glide = Glide(trial, trial.run.steps[:index], start, step)
            during = f"as {step.name} glides from {show(start)} to {show(step.value)} in a second"
            for path, detail in _outliers(glide, is_compared):
                yield Violation(path, f"{detail}, {during} (step {index + 1})")


class _Outlier(NamedTuple):
    """A number at 30 fps that lies outside `low` to `high`, its values at 144 fps near then."""

    excess: float
    frame: int  # Of the slow run.
    axis: int
    number: float
    low: float
    high: float
    allowed: float


def _outliers(glide: Glide, covers: Covers) -> Iterator[tuple[str, str]]:
    """For each path, the frame at 30 fps that lies furthest outside what 144 fps shows near it."""
    slow, fast = glide.slow, glide.fast
    # A follower that stalls in the glide makes up for it afterwards, which would hide the stall.
    during = ranges([*slow[: SLOW + 1], *fast[: FAST + 1]], covers)
    overall = ranges([*slow, *fast], covers)
    for path in dict.fromkeys(path for seen in slow for path in seen if covers(path)):
        column = [numbers_in(seen.get(path)) for seen in fast]
        # A timer may stop a frame later.
        slack = glide.trial.case.tolerance_of(path) + 1000 / SLOW * _timer_rate(column)
        outliers = []
        for frame, seen in enumerate(slow):
            scale = (during if frame <= SLOW else overall).get(
                quantity_of(path), NumberRange(0, False)
            )
            allowed = _SHARE * scale.size + scale.is_whole + slack
            window = [column[n] for n in _window(frame)]
            for axis, x in enumerate(numbers_in(seen.get(path))):
                near = [numbers[axis] for numbers in window if axis < len(numbers)] or [x]
                low, high = min(near), max(near)
                if (excess := max(low - x, x - high) - allowed) > 0:
                    outliers.append(_Outlier(excess, frame, axis, x, low, high, allowed))
        for outlier in sorted(outliers, reverse=True):
            if not _is_sampling(glide, path, outlier):
                ends = f"{outlier.low:.5g}", f"{outlier.high:.5g}"
                span = ends[0] if ends[0] == ends[1] else "from {} to {}".format(*ends)
                when = f"around {outlier.frame * 1000 / SLOW:.0f} ms"
                yield (
                    path,
                    f"is {outlier.number:.5g} at {SLOW} fps, but {span} at {FAST} fps, {when}",
                )
                break


def _window(frame: int) -> range:
    """The frames of the fast run that are near one of the slow run."""
    first = math.ceil((frame / SLOW - _WINDOW_S) * FAST)
    last = math.floor((frame / SLOW + _WINDOW_S) * FAST)
    return range(max(first, 0), min(last, SECONDS * FAST) + 1)


def _is_sampling(glide: Glide, path: str, outlier: _Outlier) -> bool:
    """Whether the fast run gets there too, between its frames or after a single slow one.

    A flash that each change restarts has faded for a whole frame before it is seen. That is no
    fault, as it does not build up.
    """
    now_ms, fast_ms = outlier.frame * 1000 / SLOW, 1000 / FAST
    ends = [frame * fast_ms for frame in _window(outlier.frame)[:-_HELD_FRAMES]]
    ends.sort(key=lambda ms: abs(ms + 1000 / SLOW - now_ms))
    looks = [(now_ms - 1e-3, 0.0), (now_ms, 1e-3), *((ms, _HELD_FRAMES * fast_ms) for ms in ends)]
    low, high = outlier.low, outlier.high
    for look in looks:
        numbers = numbers_in(glide.fast_at(*look).get(path))[outlier.axis : outlier.axis + 1]
        low, high = min((low, *numbers)), max((high, *numbers))
        if low - outlier.allowed <= outlier.number <= high + outlier.allowed:
            return True
    return False


def _timer_rate(column: list[tuple[float, ...]]) -> float:
    """The rate of a number that mostly moves as a timer does, and 0 for any other."""
    moves = [(x, y) for xs, ys in pairwise(column) for x, y in zip(xs, ys, strict=False) if x != y]
    rates = sorted(timer_rate(x, y, 1000 / FAST) for x, y in moves)
    return rates[len(rates) // 2] if rates else 0.0
