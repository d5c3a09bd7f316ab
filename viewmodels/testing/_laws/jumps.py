"""The law `no_jumps`.

It plays the run in short frames, and picks those in which a field moves unlike it does in their
neighbours. It cuts these up and plays again, until the change has spread out or takes no time.
"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..._tools.harness.paths import is_named, quantity_of
from ..._tools.harness.player import ZERO, Event, Update
from ..._tools.harness.snapshot import Snapshot, are_close, numbers_in
from .._play.case import Case
from .._play.trial import Covers, Trial
from .findings import Findings, Violation, brief, ranges
from .items import Sighting, earlier_path, seems_replaced

_SHARE = 0.02
_NO_TIME_MS = 1e-5
_PIECES = 10
_MOST_SUSPECTS = 16


class _GridFrame(NamedTuple):
    moment: int  # The step that it is a part of.
    start_ms: float  # Within that step.
    ms: float


class _PlayedFrame(NamedTuple):
    frame: _GridFrame
    earlier: Sighting  # The read before `before`.
    before: Sighting
    after: Sighting

    def was(self, path: str) -> object:
        """What `path` held before the frame, wherever its item was then."""
        return self.before.snapshot.get(earlier_path(path, self.before, self.after) or "")


def least_jumps(case: Case, snapshots: Iterable[Snapshot]) -> dict[str, float]:
    """For each quantity in `no_jumps`, the largest change that is not a jump."""
    found = ranges(snapshots, lambda path: is_named(path, case.no_jumps))
    return {name: max(_SHARE * size, float(is_whole)) for name, (size, is_whole) in found.items()}


def no_jumps(trial: Trial, covers: Covers) -> Findings:
    case, grid = trial.case, list(_first_grid(trial))
    played = _play(trial, grid, {item for item in grid if isinstance(item, _GridFrame)})
    own = least_jumps(case, [*trial.plain(), *(one.after.snapshot for one in played)])

    @cache
    def limit(path: str) -> float:
        name = quantity_of(path)
        if name not in own or not is_named(path, case.no_jumps) or not covers(path):
            return math.inf
        return max(own[name], trial.least_jumps.get(name, 0.0), case.tolerance_of(path))

    while played:
        scores: dict[_GridFrame, float] = {}
        for index, one in enumerate(played):
            for path in _far_moves(one, limit):
                if one.frame.ms <= _NO_TIME_MS:
                    yield _jump(path, one, limit(path))
                elif (score := _excess_move(path, played, index) / limit(path)) > 0.5:
                    scores[one.frame] = max(score, scores.get(one.frame, 0.0))
        suspects = sorted(scores, key=scores.__getitem__)[-_MOST_SUSPECTS:]
        pieces = {frame: _cut(frame, _PIECES) for frame in suspects}
        grid = [
            piece
            for item in grid
            for piece in (pieces.get(item, [item]) if isinstance(item, _GridFrame) else [item])
        ]
        played = _play(trial, grid, {piece for cut in pieces.values() for piece in cut})


def _first_grid(trial: Trial) -> Iterator[_GridFrame | Event]:
    """Frames are shortest just after an event, and few where nothing seems to move."""
    seen, since_ms = trial.plain(), 0.0
    for moment, step in enumerate(trial.run.steps, 1):
        if not isinstance(step, Update):
            since_ms = 0.0
            yield step
        elif step.ms:
            count = math.ceil(step.ms / min(5.0 + (since_ms + step.ms / 2) / 40, 60.0))
            is_still = seen[moment] == seen[moment - 1]
            since_ms += step.ms
            yield from _cut(_GridFrame(moment, 0.0, step.ms), min(count, 7 if is_still else 200))


def _cut(frame: _GridFrame, count: int) -> list[_GridFrame]:
    ms = frame.ms / count
    return [_GridFrame(frame.moment, frame.start_ms + n * ms, ms) for n in range(count)]


def _play(
    trial: Trial, grid: list[_GridFrame | Event], wanted: Collection[_GridFrame]
) -> list[_PlayedFrame]:
    player, played = trial.player(), list[_PlayedFrame]()
    is_after_event, last = True, None
    for item in grid:
        if len(played) == len(wanted):
            break
        if not isinstance(item, _GridFrame):
            player.take(item)
            is_after_event, last = True, None
            continue
        if is_after_event:  # What the event itself changes is for `continuous` to judge.
            player.play([ZERO, Update(_NO_TIME_MS)])
            is_after_event = False
        if item not in wanted:
            player.take(Update(item.ms))
            last = None
            continue
        if last is None:
            earlier = Sighting(player)
            last = Sighting(player.play([ZERO]))
        after = Sighting(player.play([Update(item.ms)]))
        played.append(_PlayedFrame(item, earlier, last, after))
        earlier, last = last, after
    return played


def _far_moves(one: _PlayedFrame, limit: Callable[[str], float]) -> Iterator[str]:
    """The paths that move by more than their limit in this frame."""
    is_still = (one.before.snapshot, one.before.keys) == (one.after.snapshot, one.after.keys)
    for path, leaf in () if is_still else one.after.snapshot.items():
        if limit(path) < math.inf:
            xs, ys = numbers_in(one.was(path)), numbers_in(leaf)
            is_far = 0 < len(xs) == len(ys) and not are_close(xs, ys, limit(path))
            if is_far and not seems_replaced(path, one.earlier, one.before, one.after):
                yield path


def _excess_move(path: str, played: list[_PlayedFrame], index: int) -> float:
    """How much further a number moves in a frame than it would at its neighbours' speeds."""
    one = played[index]
    neighbours = [
        other
        for other in played[max(index - 1, 0) : index + 2]
        if other.after is one.before or other.before is one.after
    ]
    speeds = _speeds(path, one)
    theirs = [found for other in neighbours if len(found := _speeds(path, other)) == len(speeds)]
    gaps = [math.dist(speeds, other) for other in theirs or [[0.0] * len(speeds)]]
    return sum(gaps) / len(gaps) * one.frame.ms


def _speeds(path: str, one: _PlayedFrame) -> list[float]:
    xs, ys = numbers_in(one.was(path)), numbers_in(one.after.snapshot.get(path))
    return [(y - x) / one.frame.ms for x, y in zip(xs, ys, strict=False)]


def _jump(path: str, one: _PlayedFrame, limit: float) -> Violation:
    was, now = brief(one.was(path)), brief(one.after.snapshot[path])
    place = f"{round(one.frame.start_ms, 3):g} ms into step {one.frame.moment}"
    # One run shows less of the range than all of them did, so a replay is told the limit.
    name = quantity_of(path)
    options = {"no_jumps": [name], "tolerance": {name: float(f"{limit:.3g}")}}
    return Violation(path, f"jumps from {was} to {now} in no time ({place})", options)
