"""Experiments for the causes that show only in a long update."""

import copy
import math
from itertools import groupby

from ..._tools.harness.player import Step, Update
from ..._tools.harness.snapshot import numbers_in
from .advice import ADVICE
from .bench import FRAME, Bench, are_alike, uncut

_INSTANT = Update(1e-12)
_MOST_FRAMES = 3000


def in_a_long_update(bench: Bench) -> str | None:
    """Look at the first update of the run that ends elsewhere than short frames do."""
    # The experiments give updates of their own lengths, so the player must not cut them up.
    case = copy.copy(bench.trial.case)
    steps = [piece for step in bench.trial.run.steps for piece in _within(step, case.max_delta_ms)]
    case.max_delta_ms = None
    bench = Bench(bench.trial.afresh(case=case), bench.path)

    found = bench.differences(steps, _in_short_frames, [])
    for moment in sorted({one.moment for one in found}):
        if moment and isinstance(wait := steps[moment - 1], Update):
            earlier = steps[: moment - 1]
            if advice := _cap(bench, earlier, wait) or _one_step(bench, earlier, wait):
                return advice
    return None


def _within(step: Step, longest_ms: float | None) -> list[Step]:
    if not isinstance(step, Update) or not longest_ms or step.ms <= longest_ms:
        return [step]
    count = min(math.ceil(step.ms / longest_ms), _MOST_FRAMES)
    return [Update(step.ms / count)] * count


def _in_short_frames(step: Step) -> list[Step]:
    return _within(step, FRAME.ms)


def _cap(bench: Bench, earlier: list[Step], wait: Update) -> str | None:
    """A number that short frames take further moves smoothly up to some delta, and then no more."""
    whole, framed = bench.state([*earlier, wait]), bench.state([*earlier, *_in_short_frames(wait)])

    def after(ms: float, path: str) -> object:
        return bench.state([*earlier, Update(ms)]).get(path)

    longer = bench.state([*earlier, Update(1.7 * wait.ms)])
    deaf = [path for path in bench.gaps(whole, framed) if whole.get(path) == longer.get(path)]
    for path in [path for path in deaf if numbers_in(whole.get(path))][:4]:
        short_ms, cap_ms = 0.0, wait.ms
        while cap_ms - short_ms > 1e-4:
            middle_ms = (short_ms + cap_ms) / 2
            if after(middle_ms, path) == whole[path]:
                cap_ms = middle_ms
            else:
                short_ms = middle_ms
        # A count that takes one step, or a timer that is set to 0, gets to its value by a jump.
        near, far = (_distance(after(ms, path), whole[path]) for ms in (short_ms, 0.9 * cap_ms))
        if cap_ms >= 1 and near < far / 10:
            return ADVICE["cap"].format(cap_ms=math.floor(cap_ms * 100) / 100)
    return None


def _distance(first: object, second: object) -> float:
    pairs = zip(numbers_in(first), numbers_in(second), strict=False)
    return max((abs(x - y) for x, y in pairs), default=0.0)


def _one_step(bench: Bench, earlier: list[Step], wait: Update) -> str | None:
    """Updates of no length catch the field up, or it has made the first of its several changes."""
    frames = _in_short_frames(wait)
    framed = [state.get(bench.path) for state in bench.states(frames, uncut, earlier)]
    whole = bench.states([wait], uncut, earlier)[-1].get(bench.path)
    if are_alike(whole, framed[-1]):
        return None
    caught_up = bench.states([_INSTANT] * len(frames), uncut, [*earlier, wait])
    catches_up = are_alike(caught_up[-1].get(bench.path), framed[-1])
    values = [value for value, _ in groupby(framed)]
    is_first_of_several = 2 < len(values) < len(framed) / 2 and are_alike(whole, values[1])
    return ADVICE["one step"] if catches_up or is_first_of_several else None
