"""What the kit saw of a subject. A pass means little if it saw nothing move."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

from ..._tools.harness.paths import field_of, is_named, items_around, quantity_of
from ..._tools.harness.player import ZERO, Step, Update
from ..._tools.harness.probe import WAITS, Probed, probe, rest_times
from ..._tools.harness.snapshot import ABSENT, Length, Snapshot, are_close, numbers_in
from .._laws.excuses import timer_rate
from .._laws.slicing import nudged
from .._laws.table import DETERMINISTIC, FRAME_RATE_INDEPENDENT
from .._play.case import Case
from .._play.player import ALIVE, KitPlayer
from .._play.private import how_to_observe
from .._play.trial import Covers, Cut, Trial, in_frames, largest, moments_of, split_tail

_PROBED_RUNS = 4
_PRIVATELY_SLICED_RUNS = 10


class FieldMove(NamedTuple):
    """A change in an update that had no event to react to."""

    before: Any
    after: Any
    ms: float


Moves = dict[str, list[FieldMove]]  # By field.


class Coverage:
    """Follows the subject closely after a few of the runs, to learn what moves and how."""

    def __init__(self, case: Case, trials: list[Trial]) -> None:
        self._case = case
        self._played = [trial for trial in trials if trial.has_played]
        runs = [trial for trial in trials if trial.purpose == "random"]
        probed = [t for t in trials if t.purpose == "single event"] + runs[:_PROBED_RUNS]
        self._sample = [trial for trial in probed if trial.has_played]
        self._probed = [partial(t.player, split_tail(t.run.steps)[0]) for t in probed]

    def rest_times(self) -> list[float]:
        covers = DETERMINISTIC.covers(self._case)
        return rest_times(self._probed, [one for one in self._probed_fields if covers(one[0])])

    def is_too_quick_for_runs(self) -> bool:
        """Whether it moves only in updates far shorter than a frame, as a loop in seconds can."""
        return bool(self._probed_fields) and not self._moved_in_runs

    def doubt(self) -> str | None:
        """A warning if no field moves smoothly. It raises if something moves only in private."""
        moving = self._moved_in_runs
        if not any(map(_is_drawable, moving.values())):
            moving = moving | moves_in([s for s in self._probed_fields if "[" not in s[0]])
        if any(map(_is_drawable, moving.values())):
            return None
        moving = {name: moves for name, moves in moving.items() if not name.endswith(ALIVE)}
        numbers = self.private_names(with_timers=False)
        private = numbers or ([] if moving else self.private_names())
        moves = (
            f"{', '.join(private[:6])} {'move' if private[1:] else 'moves'} with time in private"
        )
        mend = self.how_to_observe(private)
        if numbers and moving:
            seen = f"only flags, lengths or timers do in public ({', '.join(moving)})"
            return f"{moves}, while {seen}; if it is drawn, {mend}"
        if numbers:
            raise ValueError(f"{moves}, while no field does, so little could fail; {mend}")
        if not moving and not self._has_changed():
            return (
                "no readable field changed in any run, so the laws were barely tested; pass "
                f"the inputs, attributes or actions that set it going; for what moves, {mend}"
            )
        return f"{moves}, while no field does; if the picture uses it, {mend}" if private else None

    def private_names(self, *, with_timers: bool = True) -> list[str]:
        """The private numbers that move with time, with those that only count it last."""
        timers = [name for name, moves in self._private.items() if is_timer(moves)]
        others = [name for name in self._private if name not in timers]
        return others + timers if with_timers else others

    def how_to_observe(self, names: list[str]) -> str:
        """Advice on showing the first of these private names."""
        paths = (path for path, _ in self._probed_private if field_of(path) in names[:1])
        return how_to_observe(next(paths, None) if names else None, self._subjects)

    def private_frame_rate_faults(self) -> dict[str, str]:
        """The names of the private numbers that depend on the frame rate, each with a path."""
        found: dict[str, str] = {}
        if FRAME_RATE_INDEPENDENT.name in self._case.skipped_laws:
            return found
        covers = FRAME_RATE_INDEPENDENT.covers(self._case)
        randoms = [trial for trial in self._played if trial.purpose == "random"]
        for trial in randoms[:_PRIVATELY_SLICED_RUNS]:
            for path in _private_differences(trial, covers, self._is_private_clock):
                found.setdefault(field_of(path), path)
        return found

    def private_frame_rate_doubt(self) -> str | None:
        """A warning that names the private numbers that depend on the frame rate."""
        found = self.private_frame_rate_faults()
        names = list(found)
        if not names:
            return None
        waiver = self._case.skip_with({FRAME_RATE_INDEPENDENT.name: names})
        return (
            f"{', '.join(names[:6])} {'depend' if names[1:] else 'depends'} on the frame rate, in "
            f"private; if it is drawn, {how_to_observe(found[names[0]], self._subjects)}; if it is "
            f"not, pass skip={waiver!r}"
        )

    def _is_private_clock(self, path: str) -> bool:
        return quantity_of(path) in self._private_clocks

    @cached_property
    def _private_clocks(self) -> set[str]:
        # By quantity, as a row such as [y, age] may hold a clock beside what is drawn.
        moves = moves_in(self._probed_private, quantity_of)
        return {name for name in moves if is_timer(moves[name])}

    def _subjects(self) -> Iterator[object]:
        return (player.subject for player in moments_of(self._sample))

    @cached_property
    def _probed_private(self) -> list[Probed]:
        return probe(self._probed, KitPlayer.read_private)

    @cached_property
    def _probed_fields(self) -> list[Probed]:
        return probe(self._probed)

    @cached_property
    def _private(self) -> Moves:
        public = moves_in(self._probed_fields)
        found = moves_in(self._probed_private)
        return {
            name: moves
            for name, moves in found.items()
            if name not in public and any(numbers_in(move.after) for move in moves)
        }

    @cached_property
    def _moved_in_runs(self) -> Moves:
        moves: Moves = {}
        for trial in self._played:
            steps, seen = pairwise(trial.run.steps), pairwise(trial.plain()[1:])
            for (last, step), (before, after) in zip(steps, seen, strict=True):
                if isinstance(last, Update) and last.ms and isinstance(step, Update):
                    for path in _changed(before, after):
                        move = FieldMove(before[path], after[path], step.ms)
                        moves.setdefault(field_of(path), []).append(move)
        return moves

    def _has_changed(self) -> bool:
        """Whether any field has, other than by being set."""
        return any(
            not are_close(leaf, trial.plain()[0].get(path))
            for trial in self._played
            for snapshot in trial.plain()
            for path, leaf in snapshot.items()
            if not is_named(path, self._case.attributes)
        )


def _private_differences(
    trial: Trial, covers: Covers, is_clock: Callable[[str], bool]
) -> list[str]:
    """The private numbers that differ when the updates are cut up, however the waits are nudged."""

    def differing(steps: list[Step], cut: Cut) -> dict[str, None]:
        whole, pieces = trial.player(), trial.player()
        paths: dict[str, None] = {}
        for step in steps:
            # After `update(0)`, a note of the last delta or the last value is the same in both.
            whole.play([step, ZERO])
            pieces.play([*cut(step), ZERO])
            ours, theirs = whole.read_private(), pieces.read_private()
            if gaps := _gaps(ours, theirs):
                # The laws have judged whatever a field shows, under any name.
                shown = _gaps(whole.read(), pieces.read()).values()
                paths |= dict.fromkeys(path for path, pair in gaps.items() if pair not in shown)
        return paths

    def is_suspect(path: str) -> bool:
        is_public = any(path in snapshot for snapshot in trial.plain())
        return covers(path) and not is_public and not is_clock(path)

    steps = trial.run.steps
    found = [path for path in differing(steps, in_frames) if is_suspect(path)]
    for attempt in (1, 2, 3):  # Rounding can land on either side of a boundary, but not each time.
        again = differing(nudged(steps, attempt), in_frames) if found else {}
        found = [path for path in found if path in again]
    by_chance = differing(steps, lambda step: [step]) if found else {}
    return [path for path in found if path not in by_chance]


def _gaps(first: Snapshot, second: Snapshot) -> dict[str, tuple[Any, Any]]:
    """Both values of each number that differs by more than rounding."""
    gaps = {}
    for path, a in first.items() if first != second else ():
        b = second.get(path)
        if numbers_in(a) and numbers_in(b) and not are_close(a, b, 1e-6 + 1e-6 * largest([a])):
            gaps[path] = a, b
    return gaps


def _changed(before: Snapshot, after: Snapshot) -> Iterator[str]:
    """The paths whose values differ, other than in a list whose items may have changed index."""
    for path, leaf in after.items() if before != after else ():
        if not are_close(before.get(path, leaf), leaf) and all(
            before.get(owner) == after.get(owner) for owner, _ in items_around(path)
        ):
            yield path


def _is_drawable(moves: list[FieldMove]) -> bool:
    return not is_flag(moves) and not is_timer(moves)


def moves_in(moving: list[Probed], name_of: Callable[[str], str] = field_of) -> Moves:
    moves: Moves = {}
    for path, values in moving:
        for (before, after), ms in zip(pairwise(values), WAITS[1:], strict=False):
            if ABSENT is not before and ABSENT is not after and not are_close(before, after, 1e-9):
                moves.setdefault(name_of(path), []).append(FieldMove(before, after, ms))
    return moves


def is_timer(moves: list[FieldMove]) -> bool:
    """Whether a number mostly counts time or holds the last delta, or else counts updates."""
    votes = Counter(
        bool(timer_rate(x, y, ms) or timer_rate(0, y, ms))
        for before, after, ms in moves
        for x, y in zip(numbers_in(before), numbers_in(after), strict=False)
        if x != y
    )
    counts_updates = len(moves) % (len(WAITS) - 1) == 0 and all(
        type(before) is type(after) is int and after == before + 1 for before, after, _ in moves
    )
    return counts_updates or votes[True] > votes[False]


def is_flag(moves: list[FieldMove]) -> bool:
    """Whether a field only says which state the subject is in, or how many items it has."""
    values = [value for move in moves for value in move[:2]]
    if any(map(numbers_in, values)):
        return False
    return all(isinstance(v, Enum | Length) for v in values) or len(set(map(repr, values))) <= 2
