"""Experiments for the causes that show in an update of any length."""

import math
from collections.abc import Iterator
from itertools import pairwise

from ..._tools.harness.player import ZERO, Step, Update
from ..._tools.harness.snapshot import ABSENT, Snapshot, numbers_in
from .._laws.excuses import timer_rate
from .advice import ADVICE
from .bench import FRAME, Bench, are_alike, frame, in_pieces, uncut
from .parts import among_parts, do_parts_differ

_MOST_MOMENTS = 6
_TINY = Update(0.1)


def by_the_update(bench: Bench) -> str | None:
    """The field goes through the same values when each frame is half as long."""
    values, moves = _moves(bench)
    if not moves:
        return None
    # A timer may start or end the movement, so its first few frames are tried alone too.
    for first, end in ((moves[0], len(bench.frames)), (moves[0], moves[0] + 5)):
        steps, earlier = bench.frames[first:end], bench.frames[:first]
        halved = bench.states(steps, lambda step: [frame(0.5) if step is FRAME else step], earlier)
        is_same = values[first : end + 1] == [state.get(bench.path, ABSENT) for state in halved]
        if is_same and sum(first <= n < end for n in moves) > 2:
            if shares := _shares(bench.states([FRAME] * 4, uncut, earlier), bench.path):
                frame_at_60_fps = 1000 / 60 / bench.trial.case.unit_ms
                rate = -math.log(1 - next(iter(shares.values()))) / frame_at_60_fps
                return ADVICE["fixed share"].format(rate=rate)
            return ADVICE["by the update"]
    return None


def rounding(bench: Bench) -> str | None:
    """A wait of the run moves the field, but tiny updates that take longer in all never do."""
    steps = bench.trial.run.steps
    waits = [(n, step.ms) for n, step in enumerate(steps) if isinstance(step, Update) and step.ms]
    for index, ms in waits[-3:]:
        earlier, ms = [*steps[:index], ZERO], min(ms, 100.0)
        before, after = (s.get(bench.path) for s in bench.states([Update(ms)], uncut, earlier))
        if before != after:
            slices: list[Step] = [_TINY] * math.ceil(1.5 * ms / _TINY.ms / 10)
            states = bench.states(slices, lambda step: [step] * 10, earlier)
            if all(state.get(bench.path) == before for state in states):
                return ADVICE["rounding"]
    return None


def within_one_frame(bench: Bench) -> str | None:
    """Look closely at the first frames in which something differs once the frame is cut up."""
    found = bench.differences(bench.frames, in_pieces, [ZERO])
    own = [one.moment for one in found if one.path == bench.path]
    for moment in list(dict.fromkeys([*own, *(one.moment for one in found)]))[:_MOST_MOMENTS]:
        if not moment or bench.frames[moment - 1] is not FRAME:
            continue
        earlier = bench.frames[: moment - 1]
        if do_parts_differ(bench, earlier):
            return among_parts(bench, earlier)
        whole, pieces = (bench.state([*earlier, *cut(FRAME)]) for cut in (uncut, in_pieces))
        paths = sorted(bench.gaps(whole, pieces), key=lambda path: path != bench.path)
        for experiment in (_share_of_dt, _step_by_step, _dropped_time):
            if paths and (advice := experiment(bench, earlier, paths)):
                return advice
    return None


def late(bench: Bench) -> str | None:
    """The field differs in cut frames only until the next update, however long that one is."""
    plain, polled = (
        {one.path: one.moment for one in bench.differences(bench.frames, in_pieces, after)}
        for after in ([], [ZERO])
    )
    if bench.path not in plain or bench.path in polled:
        return None
    earlier = bench.frames[: plain[bench.path]]
    at_once, later = (
        bench.states([step], uncut, earlier)[-1].get(bench.path) for step in (ZERO, FRAME)
    )
    # A measure of the last frame, such as its mean speed, depends on the next one's length too.
    is_due = are_alike(at_once, later) or _counts_time(at_once, later)
    return ADVICE["late"] if is_due else None


def _counts_time(before: object, after_a_frame: object) -> bool:
    pairs = zip(numbers_in(before), numbers_in(after_a_frame), strict=False)
    return any(timer_rate(x, y, FRAME.ms) for x, y in pairs)


def _share_of_dt(bench: Bench, earlier: list[Step], paths: list[str]) -> str | None:
    """A number closes a fixed share of its gap in each frame, and just half in half a frame."""
    wholes, halves = (bench.states([frame(share)] * 4, uncut, earlier) for share in (1, 0.5))
    for path in paths:
        of_halves = _shares(halves, path)
        for axis, share in _shares(wholes, path).items():
            if math.isclose(share, 2 * of_halves.get(axis, 0.0), rel_tol=1e-4):
                rate = share / (FRAME.ms / bench.trial.case.unit_ms)
                return ADVICE["share of dt"].format(rate=rate)
    return None


def _shares(states: list[Snapshot], path: str) -> dict[int, float]:
    """For each number at `path` whose steps shrink by a fixed share, that share."""
    shares = {}
    for axis, column in enumerate(_columns(states, path)):
        moves = [after - before for before, after in pairwise(column)]
        ratios = [after / before for before, after in pairwise(moves) if before]
        if len(ratios) == 3 and 0 < ratios[0] < 0.9999 and max(ratios) - min(ratios) < 1e-5:
            shares[axis] = 1 - ratios[0]
    return shares


def _columns(states: list[Snapshot], path: str) -> Iterator[tuple[float, ...]]:
    return zip(*(numbers_in(state.get(path)) for state in states), strict=False)


def _step_by_step(bench: Bench, earlier: list[Step], paths: list[str]) -> str | None:
    """Halving a step leaves a quarter of its error or less, time after time."""
    pairs = [
        [bench.state([*earlier, *[frame(share / count)] * count]) for count in (1, 2)]
        for share in (1, 0.5, 0.25)
    ]
    for path in paths:
        errors = [max((abs(x - y) for x, y in _columns(pair, path)), default=0) for pair in pairs]
        if all(0 < 3 * smaller < error < 20 * smaller for error, smaller in pairwise(errors)):
            return ADVICE["step by step"]
    return None


def _dropped_time(bench: Bench, earlier: list[Step], paths: list[str]) -> str | None:
    """A longer frame takes a number no further in this frame, though it does in the next."""

    def moved_by_more_time(start: list[Step]) -> set[str]:
        return set(bench.gaps(*(bench.state([*start, frame(share)]) for share in (1, 1.3))))

    deaf = moved_by_more_time([*earlier, FRAME, ZERO]) - moved_by_more_time(earlier)
    # A whole number may hold still by rounding alone, so the running value must be a float.
    running = bench.state([*earlier, FRAME, ZERO, FRAME])
    is_shown = any(path in deaf and type(running.get(path)) is float for path in paths)
    return ADVICE["dropped time"] if is_shown else None


def ragged_end(bench: Bench) -> str | None:
    """A number is exact until the frame in which it stops, and stops elsewhere in a longer one."""
    values, moves = _moves(bench)
    if not moves or not numbers_in(values[moves[-1]]):
        return None
    last = moves[-1]
    first = next(n for n in range(max(last - 4, 0), last + 1) if _are_frames(bench.frames[n:last]))
    earlier = bench.frames[:first]

    def after(*steps: Step) -> object:
        return bench.state([*earlier, *steps]).get(bench.path)

    inside, beyond = last - first, last - first + 3
    ends: list[list[Step]] = [[frame(beyond)], [FRAME] * beyond]
    # Many a sound timer stops like this, and the law allows it.
    is_timer = _counts_time(after(), after(FRAME))
    is_exact = are_alike(after(frame(inside)), after(*[FRAME] * inside))
    has_stopped = all(are_alike(after(*end), after(*end, FRAME, frame(100))) for end in ends)
    is_ragged = not are_alike(after(*ends[0]), after(*ends[1]))
    return ADVICE["ragged end"] if is_exact and has_stopped and is_ragged and not is_timer else None


def _are_frames(steps: list[Step]) -> bool:
    return all(step is FRAME for step in steps)


def _moves(bench: Bench) -> tuple[list[object], list[int]]:
    """The field's value before each step of the run in frames, and the frames that change it."""
    values = [state.get(bench.path, ABSENT) for state in bench.states(bench.frames, uncut)]
    frames = (n for n, step in enumerate(bench.frames) if step is FRAME)
    return values, [n for n in frames if values[n] != values[n + 1]]
