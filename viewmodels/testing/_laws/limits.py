"""The laws that limit where a field may be, and when it may move."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

from easing._checks import show

from ..._tools.harness.paths import is_named, is_within
from ..._tools.harness.player import ZERO, CallAction, SetInput, Update
from ..._tools.harness.snapshot import Length, Snapshot, numbers_in
from .._play.trial import Covers, Trial, in_frames, split_tail, with_reads
from .findings import Findings, Violation, violations, when
from .items import Sighting, earlier_path


def finite(trial: Trial, covers: Covers) -> Findings:
    def is_wrong(path: str, number: float) -> bool:
        if number - number == 0 or (number == math.inf and path.endswith("remaining_ms")):
            return False  # A phase that waits has for ever to go.
        return covers(path)

    return _wrong_numbers(trial, is_wrong)


def bounds(trial: Trial, covers: Covers) -> Findings:
    case = trial.case

    @cache
    def limits(path: str) -> tuple[float, float]:
        pairs = [pair for name, pair in case.bounds.items() if is_within(path, name)]
        if not pairs or not covers(path):
            return -math.inf, math.inf
        lows, highs = zip(*pairs, strict=True)
        return max(lows), min(highs)

    def is_outside(path: str, number: float) -> bool:
        low, high = limits(path)
        if low <= number <= high or (low, high) == (-math.inf, math.inf):
            return False
        return not low - case.tolerance_of(path) <= number <= high + case.tolerance_of(path)

    for path, detail, _ in _wrong_numbers(trial, is_outside):
        yield Violation(path, "{}, outside {:g} to {:g}".format(detail, *limits(path)))


def _wrong_numbers(trial: Trial, is_wrong: Callable[[str, float], bool]) -> Iterator[Violation]:
    runs = {"": trial.plain()}
    if trial.purpose == "random":
        runs |= {f", with each update {how}": seen for how, seen in trial.cut_up().items()}
        if not trial.case.least_ms:
            runs[", with updates of 0 between the steps"] = trial.with_zeros()[1::2]
    for how, snapshots in runs.items():
        for moment, (last, seen) in enumerate(pairwise([Snapshot(), *snapshots])):
            for path, leaf in seen.items():
                for number in numbers_in(leaf) if leaf is not last.get(path) else ():
                    if is_wrong(path, number):
                        yield Violation(path, f"is {number} ({when(moment)}{how})")


def continuous(trial: Trial, covers: Covers) -> Findings:
    # With no inputs, its actions are all that can change it.
    change = SetInput if trial.case.inputs or trial.case.attributes else CallAction
    player, moments, befores, afters = trial.player(), [], [], []
    for moment, step in enumerate(trial.run.steps, 1):
        if isinstance(step, change):
            before, after = Sighting(player.play([ZERO])), Sighting(player.play([step, ZERO]))
            kept = _there_before_and_after(trial.case.continuous, before, after)
            moments.append(moment)
            befores.append({path: before.snapshot[old] for path, old in kept.items()})
            afters.append({path: after.snapshot[path] for path in kept})
        else:
            player.take(step)
    for jump in trial.differences(covers, befores, afters):
        at_step = jump._replace(moment=moments[jump.moment])
        yield from violations([at_step], "jumps from {first} to {second} in no time")


def _there_before_and_after(names: list[str], before: Sighting, after: Sighting) -> dict[str, str]:
    """The earlier path of each of these fields. An item that comes or goes is no jump."""
    kept = {}
    for path, leaf in after.snapshot.items():
        if is_named(path, names) and not isinstance(leaf, Length):
            old = earlier_path(path, before, after)
            if old is not None and old in before.snapshot:
                kept[path] = old
    return kept


def settles(trial: Trial, covers: Covers) -> Findings:
    steps, tail = split_tail(trial.run.steps)
    within_ms = trial.case.settles_within_ms or 0.0
    # It looks after each of the run's own last waits, then at growing ones for 13 seconds.
    later = [*tail, *(Update(9.7 * 1.5**n) for n in range(16))]
    wait = in_frames(Update(within_ms + 1e-3))  # The excess is for rounding.
    first, *rest = trial.play_once("rest", [*steps, ZERO, *wait, *with_reads(later)])
    for _, path, a, b in trial.differences(covers, [first] * len(rest), rest):
        detail = f"is {show(a)} at {within_ms:g} ms after the last event, but later {show(b)}"
        yield Violation(path, detail)
