"""What a script is made of, and how `replay` spells it."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

from easing._shared.checks import non_negative, show, suggest


@dataclass(frozen=True, slots=True)
class Update:
    ms: float


@dataclass(frozen=True, slots=True)
class Set:
    name: str
    value: Any


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    arguments: tuple[Any, ...]


Event = Set | Call
Step = Update | Event


@dataclass(frozen=True, slots=True)
class Script:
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


# A law makes a program of a script: its steps, perhaps cut up, with reads between them.
Program = list[Step | Read | NewOther | OnOther]

READ, ZERO = Read(), Update(0.0)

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
    if not isinstance(step, Update) or not step.ms:
        return [step]
    return [Update(step.ms * 0.37), Update(step.ms - step.ms * 0.37)]


def in_frames(step: Step) -> list[Step]:
    if not isinstance(step, Update) or not step.ms:
        return [step]
    count = min(max(math.ceil(step.ms / 7.0), 5), 23)
    return [Update(step.ms / count)] * count


def spelt(step: Step) -> tuple[Any, ...]:
    if isinstance(step, Update):
        return "update", step.ms
    if isinstance(step, Set):
        return "set", step.name, step.value
    return "call", step.name, *step.arguments


def parsed(step: Any, inputs: Collection[str]) -> Step:
    match step:
        case ("update", ms):
            return Update(non_negative("the milliseconds of an update step", ms))
        case ("set", name, _) if name not in inputs:
            mend = suggest(name, inputs)
            raise ValueError(f"steps sets {show(name)}, an unknown input or attribute; {mend}")
        case ("set", name, value):
            return Set(name, value)
        case ("call", str(name), *arguments):
            return Call(name, tuple(arguments))
    raise ValueError(
        f"steps has {show(step)}; pass ('set', input, value), ('call', method) or ('update', ms)"
    )
