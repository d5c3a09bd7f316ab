"""The law `always`: the user's own predicates, asked at every step and in short frames."""

import math
from collections.abc import Iterator

from ..._tools.harness.paths import shown
from ..._tools.harness.player import Update
from ..._tools.harness.snapshot import ABSENT, Snapshot, are_close
from .._play.player import KitPlayer
from .._play.trial import Covers, Trial
from .findings import Findings, Violation, brief, when

_LONGEST_FRAME_MS = 9.7  # So that a frame ends within any window of 10 ms.
_MOST_FIELDS_SHOWN = 8


def always(trial: Trial, covers: Covers) -> Findings:
    unbroken = {name: ask for name, ask in trial.case.always.items() if covers(name)}
    for longest_ms in (_LONGEST_FRAME_MS, math.inf) if unbroken else ():
        player = trial.player()
        for moment, ms in _play(player, trial, longest_ms):
            for name, predicate in list(unbroken.items()):
                if not (answer := player.ask(predicate)):
                    del unbroken[name]
                    place = when(moment) if ms is None else f"{ms:.5g} ms into step {moment}"
                    state = _changes(trial.plain()[0], player.read())
                    reason = ", as it gives None" if answer is None else ""  # It may lack a return.
                    yield Violation(name, f"does not hold{reason} ({place}){state}")


def _play(player: KitPlayer, trial: Trial, longest_ms: float) -> Iterator[tuple[int, float | None]]:
    """Play the run, and pause after each frame and step, with the time into an unfinished step."""
    yield 0, None
    for moment, step in enumerate(trial.run.steps, 1):
        if isinstance(step, Update) and step.ms > longest_ms:
            count = math.ceil(step.ms / longest_ms)
            step = Update(step.ms / count)
            for frame in range(1, count):
                player.take(step)
                yield moment, frame * step.ms
        player.take(step)
        yield moment, None


def _changes(start: Snapshot, now: Snapshot) -> str:
    """The fields that have changed since construction, as the likeliest to matter."""
    changed = [path for path, leaf in now.items() if not are_close(start.get(path, ABSENT), leaf)]
    texts = [f"{shown(path)} is {brief(now[path])}" for path in changed[:_MOST_FIELDS_SHOWN]]
    return f", when {', '.join(texts)}" if texts else ""
