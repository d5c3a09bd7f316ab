"""The law `rests`, for the subject and for each model that it holds."""

from collections.abc import Iterator
from itertools import pairwise

from ..._model import Model
from ..._tools.harness.fit import can_take
from ..._tools.harness.paths import shown
from ..._tools.harness.player import Update
from ..._tools.harness.snapshot import ABSENT, Snapshot, are_close, numbers_in
from .._play.trial import Covers, Trial
from .excuses import timer_rate
from .findings import Findings, Violation, in_full

_FLAG = "is_active"


def rests(trial: Trial, covers: Covers) -> Findings:
    steps, seen = trial.run.steps, trial.plain()
    if not trial.case.models:
        return
    player, taken = None, 0
    for moment, (last, step) in enumerate(pairwise(steps), 2):
        # `is_active` speaks as of the last update, so it says nothing just after an event.
        if not isinstance(last, Update) or not isinstance(step, Update):
            continue
        before, after = seen[moment - 1], seen[moment]
        for prefix in _resting_models_that_change(trial.case.models, before, after):
            moves = list(_moves_at_rest(trial, covers, prefix, before, after, step.ms))
            if moves and prefix:
                # A view may rest and still show a model that moves, so ask it with all else still.
                player = (player or trial.player()).play(steps[taken : moment - 1])
                taken = moment - 1
                model = player.reading().objects.get(prefix[:-1])
                if not isinstance(model, Model) or not can_take(model.update, 0.0):
                    continue
                alone = [player.update_alone(model, ms).read() for ms in (0.0, step.ms)]
                moves = list(_moves_at_rest(trial, covers, prefix, alone[0], alone[1], step.ms))
            for path, change in moves:
                flag = shown(prefix + _FLAG)
                yield Violation(path, f"{change} in step {moment}, though {flag} was False")


def _resting_models_that_change(models: set[str], before: Snapshot, after: Snapshot) -> list[str]:
    resting = [prefix for prefix in models if before.get(prefix + _FLAG) is False]
    if not resting or before == after:
        return []
    changed = [p for p in before | after if not are_close(before.get(p), after.get(p), 0.0)]
    return sorted(prefix for prefix in resting if any(p.startswith(prefix) for p in changed))


def _moves_at_rest(
    trial: Trial, covers: Covers, prefix: str, before: Snapshot, after: Snapshot, ms: float
) -> Iterator[tuple[str, str]]:
    """Each field of the model at `prefix` that changes in an update, if it was not active."""
    for path in before | after if before.get(prefix + _FLAG) is False else ():
        was, now = before.get(path, ABSENT), after.get(path, ABSENT)
        is_still = are_close(was, now, trial.case.tolerance_of(path))
        is_its_own = path.startswith(prefix)
        if is_its_own and not is_still and not _is_clock(path, was, now, ms) and covers(path):
            yield path, f"goes from {in_full(was)} to {in_full(now)}"


def _is_clock(path: str, was: object, now: object, ms: float) -> bool:
    """Whether a number only counts time or holds the last delta. A name in `_ms` says so too."""
    pairs = list(zip(numbers_in(was), numbers_in(now), strict=False))
    counts_time = all(x == y or timer_rate(x, y, ms) or timer_rate(0, y, ms) for x, y in pairs)
    return bool(pairs) and (counts_time or path.endswith("_ms"))
