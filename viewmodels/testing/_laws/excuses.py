"""Two harmless reasons for slicings to differ: a timer that overshoots its end, and rounding."""

import math
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from operator import is_
from types import FunctionType
from typing import Any

from tweens._objects.copies import set_attributes
from tweens._objects.equality import attributes

from ..._tools.harness.fields import is_state, kind_of
from ..._tools.harness.paths import field_of
from ..._tools.harness.player import UNITS_MS, ZERO, Step, Update
from ..._tools.harness.snapshot import DEEPEST, Snapshot, are_close, numbers_in
from .._play.trial import Cut, Difference, Trial

_TICK = Update(0.01)  # Long enough to see a timer move, and too short for much else to happen.


def timer_rate(before: float, after: float, ms: float) -> float:
    """How much a number moves in a millisecond, if that is 1 a millisecond or second. Or else 0."""
    rates = (1 / unit_ms for unit_ms in UNITS_MS.values())
    return next((r for r in rates if math.isclose(abs(after - before), r * ms, rel_tol=1e-6)), 0.0)


class Overshoots:
    """Says whether whole and cut `steps` differ only as a timer stopped in another frame.

    A timer such as `if t > 0: t -= dt` stops wherever its last frame took it. So does one that
    runs beside it, which then keeps that lead if it starts again. Ask in order of time.
    """

    def __init__(self, trial: Trial, steps: list[Step], cut: Cut) -> None:
        self._trial, self._steps, self._cut = trial, steps, cut
        # The values in the two slicings that have been excused, by field and not by path, as an
        # item may change its index.
        self._excused: dict[str, set[tuple[float, float]]] = {}

    def __call__(self, difference: Difference) -> bool:
        moment, path, first, second = difference
        xs, ys = numbers_in(first), numbers_in(second)
        if not 0 < len(xs) == len(ys):
            return False
        excused = self._excused.setdefault(field_of(path), set())
        moved = {
            index: (x, y)
            for index, (x, y) in enumerate(zip(xs, ys, strict=True))
            if not are_close(x, y) and (x, y) not in excused
        }
        if not moved:
            return True
        step = self._steps[moment - 1] if moment else None
        if not isinstance(step, Update):
            return False
        leads = [0.0, *(x - y for x, y in excused)]
        gains = {n: min(abs(x - y - lead) for lead in leads) for n, (x, y) in moved.items()}
        if gains := {index: gain for index, gain in gains.items() if gain > 1e-6}:
            if not self._has_stopped(moment, path, gains):
                return False
            frame_ms = step.ms / self._trial.case.updates_in(step.ms)
            rate = self._rate(field_of(path), self._steps[: moment - 1], step)
            if max(gains.values()) > rate * frame_ms * (1 + 1e-9):
                return False
        excused.update(moved.values())
        return True

    def _has_stopped(self, moment: int, path: str, indexes: Collection[int]) -> bool:
        """Whether these numbers of `path` are still at that moment, in both slicings."""
        whole = self._steps[:moment]
        for steps in (whole, [piece for one in whole for piece in self._cut(one)]):
            player = self._trial.player([*steps, ZERO])
            now = numbers_in(player.read().get(path))
            later = numbers_in(player.play([_TICK]).read().get(path))
            if any(now[n : n + 1] != later[n : n + 1] for n in indexes):
                return False
        return True

    def _rate(self, field: str, earlier: list[Step], step: Update) -> float:
        """The field's `timer_rate` where it first runs in `step`."""
        player = self._trial.player([*earlier, ZERO])
        frames = math.ceil(min(step.ms / 10, 1000)) + 1
        for _ in range(frames):
            before = player.read()
            middle, after = player.play([_TICK]).read(), player.play([_TICK]).read()
            moves = [*_moves(field, before, middle), *_moves(field, middle, after)]
            if moves:
                return min(timer_rate(x, y, _TICK.ms) for x, y in moves)
            player.take(Update(step.ms / frames))
        return 0.0


def _moves(field: str, before: Snapshot, after: Snapshot) -> Iterator[tuple[float, float]]:
    for path, leaf in before.items():
        if field_of(path) == field:
            pairs = zip(numbers_in(leaf), numbers_in(after.get(path)), strict=False)
            yield from ((x, y) for x, y in pairs if x != y)


def round_alike(first: object, second: object) -> None:
    """Give `first` the floats of `second`, private ones too, where only rounding parts them.

    If the two then show the same, rounding was the whole of their difference. That excuses
    `int(255 * x)`, which sticks at 254 in one slicing and reaches 255 in another.
    """
    met: dict[int, object] = {}

    def alike(ours: Any, theirs: Any, depth: int) -> Any:
        """What should stand in the place of `ours`. It changes in place whatever it can."""
        if ours is theirs or type(ours) is not type(theirs) or depth > 2 * DEEPEST:
            return ours
        if kind_of(ours) == "equipment" or id(ours) in met:
            return ours
        if isinstance(ours, float):
            return theirs if math.isclose(ours, theirs, rel_tol=1e-11, abs_tol=1e-11) else ours
        if kind_of(ours) == "numpy":
            return _round_array(ours, theirs)
        if isinstance(ours, tuple):
            if len(ours) != len(theirs):
                return ours
            items = [alike(a, b, depth + 1) for a, b in zip(ours, theirs, strict=True)]
            return ours if all(map(is_, items, ours)) else _tuple_like(ours, items)
        met[id(ours)] = ours
        if isinstance(ours, FunctionType):
            for a, b in zip(ours.__closure__ or (), theirs.__closure__ or (), strict=False):
                with suppress(ValueError):  # The variable is not set yet.
                    a.cell_contents = alike(a.cell_contents, b.cell_contents, depth + 1)
        elif isinstance(ours, list | deque) and len(ours) == len(theirs):
            for index, (a, b) in enumerate(zip(list(ours), theirs, strict=True)):
                ours[index] = alike(a, b, depth + 1)
        elif isinstance(ours, dict):
            for key in ours.keys() & theirs.keys():
                ours[key] = alike(ours[key], theirs[key], depth + 1)
        elif is_state(ours):
            held, other = attributes(ours), attributes(theirs)
            set_attributes(ours, {n: alike(x, other.get(n), depth + 1) for n, x in held.items()})
        return ours

    alike(first, second, 0)


def _tuple_like(original: tuple[Any, ...], items: list[Any]) -> tuple[Any, ...]:
    """A tuple of the class of `original`, whatever arguments its constructor takes."""
    try:
        twin = tuple.__new__(type(original), items)
    except TypeError:  # Its class is written in C, as `os.stat_result` is.
        return original
    set_attributes(twin, attributes(original))
    return twin


def _round_array(first: Any, second: Any) -> Any:
    import numpy as np

    if getattr(first, "dtype", np.dtype(int)).kind != "f" or first.shape != second.shape:
        return first
    # Single precision loses far more digits over the same steps.
    near = max(1e-11, 200 * float(np.finfo(first.dtype).eps))
    size = np.abs(second).max(initial=1.0)
    return np.where(np.abs(first - second) <= near * size, second, first)[()]
