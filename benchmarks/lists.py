"""What poses and lists cost, against the same parts on their own."""

import math
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import product
from typing import Any

from timing import FRAME_MS, LONG_MS, Contest, Work, looped

import tweens as tw

FIELDS = ("x", "y", "angle", "scale", "alpha")
SLOW = tw.Spring.perceptual(LONG_MS, bounce=0.3)


def updated(subjects: list[Any], read: str = "pass") -> Work:
    return looped(f"x.update(ms); {read}", subjects, ms=FRAME_MS)


def row_of(entry: Any) -> tw.Follower[float]:
    return tw.Follower(lambda: entry.index)


def staggered(size: int) -> Work:
    """Making the children of a list that arrives at once, and playing them for ten frames."""

    def create(entry: Any) -> tw.Follower[float]:
        return tw.Follower(lambda: entry.index, initial=-1, delay_ms=lambda: entry.arrival)

    def run() -> None:
        items: list[int] = []
        keyed = tw.Keyed(lambda: items, create)
        items += range(size)
        updated([keyed] * 10).run()

    return Work(run, 1)


@dataclass
class FiveFields:
    x: float
    y: float
    angle: float
    scale: float
    alpha: float


def poses(kind: type, is_moving: bool) -> tuple[Work, Work]:
    fields = dict.fromkeys(FIELDS, 0.0)
    pose = kind(**fields)
    whole = [tw.Follower(lambda: pose, SLOW) for _ in range(500)]
    apart = [tw.Follower(lambda name=name: fields[name], SLOW) for _ in whole for name in FIELDS]
    fields.update(dict.fromkeys(FIELDS, float(is_moving)))
    pose = kind(**fields)
    return updated(whole, "x.value"), updated(apart, "x.value")._replace(count=len(whole))


def watch_rows() -> Iterator[Contest]:
    units = [{"id": index, "hp": 100} for index in range(500)]
    watch, kept = tw.Watch(lambda: units), deepcopy(units)
    ours, theirs = looped("x.poll()", [watch] * 5), looped("x != kept", [units] * 5, kept=kept)
    yield Contest("a `Watch` of 500 unchanged dicts", "`!=`", ours, theirs, 8)
    hit = "units[250]['hp'] += 1; "
    ours = looped(hit + "x.poll()", [watch] * 2, units=units)
    theirs = looped(
        hit + "x != kept; [dict(unit) for unit in x]", [units] * 2, units=units, kept=kept
    )
    yield Contest("a `Watch` of 500 dicts, one changed", "`!=` and a copy", ours, theirs, 20)


def rows() -> Iterator[Contest]:
    for (kind, name), state in product(
        ((dict, "dict"), (FiveFields, "dataclass")), ("moving", "at rest")
    ):
        works = poses(kind, state == "moving")
        limit = 1.15 if (name, state) == ("dict", "at rest") else 1.0
        # Only a follower of a number is compiled throughout, so that build's ratio has no limit.
        yield Contest(f"a five-field {name}, {state}", "five followers", *works, limit, math.inf)
    yield from watch_rows()
    items = list(range(1000))
    keyed = tw.Keyed(lambda: items, row_of)
    group = tw.UpdateGroup(*(entry.child for entry in keyed.entries))
    yield Contest(
        "a `Keyed` of 1,000 resting followers",
        "an `UpdateGroup`",
        updated([keyed] * 5),
        updated([group] * 5),
        1.2,
    )
    yield Contest(
        "10,000 staggered children", "1,000", staggered(10_000), staggered(1000), 12, rounds=5
    )
