"""Playing one run on new subjects, in the several ways that the laws compare."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from tweens._objects.equality import IMMUTABLE

from ..._tools.harness.paths import field_of
from ..._tools.harness.player import UNITS_MS, ZERO, Step, Update
from ..._tools.harness.snapshot import ABSENT, Snapshot, are_close, numbers_in
from .case import Case
from .clocks import watching_clocks
from .player import ALIVE, KitPlayer


@dataclass(frozen=True, slots=True)
class Run:
    """What the kit does to one subject: the values that it starts with, and then some steps."""

    start: dict[str, Any]  # The value of each input and attribute at construction.
    steps: list[Step]
    seed: int = 0  # For the global random generators, where each subject has its own.


@dataclass(frozen=True, slots=True)
class Read:
    """Take a snapshot."""

    backwards: bool = False


@dataclass(frozen=True, slots=True)
class NewOther:
    """Make a second subject, or make it again."""

    start: dict[str, Any]


@dataclass(frozen=True, slots=True)
class OnOther:
    """Give a step to the second subject."""

    step: Step


# A law makes a program of a run: its steps, perhaps cut up, with reads between them.
Program = list[Step | Read | NewOther | OnOther]

READ = Read()

# Lets a run's effects end, so that state which subjects share does not leak into the next run.
DRAIN: list[Step] = [Update(2500.0)] * 4


def with_reads(
    steps: Iterable[Step], expand: Callable[[Step], Iterable[Step | Read]] | None = None
) -> Program:
    """A program that reads at the start and after each step, so that moment n follows step n."""
    program: Program = [READ]
    for step in steps:
        program += [step] if expand is None else expand(step)
        program.append(READ)
    return program


def split_tail(steps: list[Step]) -> tuple[list[Step], list[Update]]:
    """The steps up to the last event, and the waits after it."""
    head, tail = list(steps), list[Update]()
    while head and isinstance(last := head[-1], Update):
        tail.insert(0, last)
        head.pop()
    return head, tail


def in_two(step: Step) -> list[Step]:
    """An update as two unequal ones, so that the cut is unlikely to fall on a round time."""
    if not isinstance(step, Update) or not step.ms:
        return [step]
    return [Update(step.ms * 0.37), Update(step.ms - step.ms * 0.37)]


def in_frames(step: Step) -> list[Step]:
    if not isinstance(step, Update) or not step.ms:
        return [step]
    count = min(max(math.ceil(step.ms / 7.0), 5), 23)
    return [Update(step.ms / count)] * count


Covers = Callable[[str], bool]  # Whether a law applies to a path.
Cut = Callable[[Step], list[Step]]

# Why a run was written. One of a single event has many short waits already, and so is never cut
# up. A glide is for the law `tracks` alone.
Purpose = Literal["random", "single event", "glide"]

CUTS: dict[str, Cut] = {"cut in two": in_two, "cut into frames": in_frames}
ROUNDING = 1e-11  # As a share of the largest number that a field has passed through.


class PlayedProgram(NamedTuple):
    """A program, and what its reads gave."""

    program: Program
    snapshots: list[Snapshot]


class Difference(NamedTuple):
    moment: int
    path: str
    first: Any
    second: Any


@dataclass(frozen=True)
class Trial:
    """One run, and each way in which it has been played, kept for the laws to share and repeat."""

    case: Case
    run: Run
    purpose: Purpose = "random"
    repeats: int = 0  # How often to repeat every playthrough, in search of a rare difference.
    # For `no_jumps`: the largest change that is no jump, given the ranges over all the runs.
    least_jumps: Mapping[str, float] = field(default_factory=dict)
    playthroughs: dict[str, PlayedProgram] = field(default_factory=dict)
    clocks: dict[str, str] = field(default_factory=dict)  # Those that were read, and where.

    @property
    def has_played(self) -> bool:
        """Whether the plain run has been made, and did not crash."""
        return "plain" in self.playthroughs

    def afresh(self, **changes: Any) -> "Trial":
        return replace(self, **changes, playthroughs={}, clocks={})

    def play_once(self, name: str, program: Program, *, watch: bool = False) -> list[Snapshot]:
        if name not in self.playthroughs:
            self.playthroughs[name] = PlayedProgram(program, self.play(program, watch=watch))
        return self.playthroughs[name].snapshots

    def plain(self) -> list[Snapshot]:
        if self.has_played:
            return self.playthroughs["plain"].snapshots
        return self.play_once("plain", with_reads(self.run.steps))

    def watched(self) -> list[Snapshot]:
        """The plain run again, noting the clocks that it reads."""
        return self.play_once("watched", [*with_reads(self.run.steps), *DRAIN], watch=True)

    def cut_up(self) -> dict[str, list[Snapshot]]:
        """The snapshots of the run with its updates cut up, for each of `CUTS`."""
        for how, cut in CUTS.items():
            if how not in self.playthroughs:
                self.play_once(how, with_reads(self.run.steps, cut))
        return {how: self.playthroughs[how].snapshots for how in CUTS}

    def with_zeros(self) -> list[Snapshot]:
        """Two snapshots for each moment, each after an `update(0)`."""
        twice: list[Step | Read] = [ZERO, READ, ZERO]
        steps = self.run.steps
        return self.play_once("zeros", [*twice, *with_reads(steps, lambda step: [step, *twice])])

    @cached_property
    def delta_fields(self) -> set[str]:
        """The fields that only hold the last delta, as `game.dt` does, and so must differ."""
        steps = [piece for step in [*self.run.steps, Update(23.7)] for piece in in_two(step)]
        holds, others = set[str](), set[str]()
        with suppress(Exception):  # The laws meet the crash again.
            for step, (before, after) in zip(
                steps, pairwise(self.play(with_reads(steps))), strict=True
            ):
                if not isinstance(step, Update):
                    continue
                deltas = [step.ms / self.case.updates_in(step.ms) / ms for ms in UNITS_MS.values()]
                for path, leaf in after.items():
                    if type(leaf) is not float or (was := before.get(path, leaf)) == leaf:
                        continue
                    if not any(math.isclose(leaf, delta, abs_tol=1e-8) for delta in deltas):
                        others.add(field_of(path))
                    elif was:  # From 0, a timer too takes the value of the delta.
                        holds.add(field_of(path))
        return holds - others

    def every_playthrough(self) -> list[PlayedProgram]:
        self.cut_up()
        if not self.case.least_ms:
            self.with_zeros()
        return list(self.playthroughs.values())

    def player(self, steps: Iterable[Step] = ()) -> KitPlayer:
        """A fresh subject that has taken `steps`."""
        return KitPlayer(self.case, self.run.start, self.run.seed).play(steps)

    def play(self, program: Program, *, watch: bool = False) -> list[Snapshot]:
        if watch and "no_wall_clock" not in self.case.skipped_laws:
            return watching_clocks(partial(self.play, program), self.clocks)
        seen = []
        player = other = self.player()
        for step in program:
            if type(step) is Update:
                player.take(step)
            elif isinstance(step, Read):
                seen.append(player.read(backwards=step.backwards))
            elif isinstance(step, NewOther):
                other = KitPlayer(self.case, step.start, self.run.seed)
            elif isinstance(step, OnOther):
                other.take(step.step)
            else:
                player.take(step)
        return seen

    def differences(
        self,
        covers: Covers,
        firsts: list[Snapshot],
        seconds: list[Snapshot],
        is_excused: Callable[[Difference], bool] | None = None,
    ) -> Iterator[Difference]:
        """Each field that differs by more than its tolerance, at the first moment that it does."""
        reported: set[str] = set()
        sizes: dict[str, float] = {}
        for moment, (first, second) in enumerate(zip(firsts, seconds, strict=True)):
            if first == second:
                continue
            for path in first | second:
                a, b = first.get(path, ABSENT), second.get(path, ABSENT)
                if (type(a) in IMMUTABLE and a == b) or path in reported:
                    continue
                if (a is ABSENT and _is_killed(path, first)) or (
                    b is ABSENT and _is_killed(path, second)
                ):
                    continue  # The sprite's `ALIVE` differs, which says it all.
                tolerance = self.case.tolerance_of(path)
                if are_close(a, b, tolerance) or not covers(path):
                    continue
                if path not in sizes:
                    sizes[path] = largest(seen.get(path) for seen in firsts)
                difference = Difference(moment, path, a, b)
                if not are_close(a, b, tolerance + ROUNDING * sizes[path]) and not (
                    is_excused and is_excused(difference)
                ):
                    reported.add(path)
                    yield difference


def _is_killed(path: str, seen: Snapshot) -> bool:
    """Whether `path` belongs to a sprite that has been killed."""
    return seen.get(ALIVE) is False or seen.get(f"{path.partition('.')[0]}.{ALIVE}") is False


def largest(leaves: Iterable[object]) -> float:
    """The size of the largest finite number in values from snapshots."""
    return max((abs(x) for leaf in leaves for x in numbers_in(leaf) if x - x == 0), default=0.0)


def moments_of(trials: Iterable[Trial]) -> Iterator[KitPlayer]:
    """Play each trial's run again, and give its player at the start and after each step."""
    for trial in trials:
        yield (player := trial.player())
        for step in trial.run.steps:
            yield player.play([step])
