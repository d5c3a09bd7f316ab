"""What a whole scene costs, against a plain loop that updates each of the same drivers once."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from timing import FRAME_MS, LONG_MS, Contest, Work, looped

import tweens as tw
from viewmodels import Model, ViewModel

Scene = tuple[Any, list[Any]]  # What to update, and its drivers.

WALK = tw.Frames(range(4), 100, cues={"step": [1, 3]}).repeated()


class Parts(ViewModel):
    def __init__(self, parts: list[Any]) -> None:
        super().__init__()
        self.parts = [self.add_part(part) for part in parts]


class Reacting(Parts):
    def react(self) -> None:
        pass


def three_parts(kind: type[Parts] = Parts, first_phase: str = "a") -> Scene:
    """A machine and two tweens that read it. From phase "b" they are all at rest."""
    phases = tw.PhaseMachine({"a": tw.Phase(LONG_MS, then="b"), "b": tw.Phase()}, first_phase)
    flash = tw.EdgeTween(lambda: phases.times_entered("b"), duration_ms=LONG_MS)
    if first_phase == "a":
        flash.trigger()
    parts = [phases, flash, tw.BooleanTween(lambda: phases.phase == "b", duration_ms=200)]
    return kind(parts), parts


def listed(size: int, create: Callable[[Any], Scene]) -> Scene:
    """A view model that holds a `Keyed`, whose items have just arrived."""
    items: list[int] = []
    drivers: list[Any] = []

    def create_child(entry: Any) -> Any:
        child, its_drivers = create(entry)
        drivers.extend(its_drivers)
        return child

    scene = Parts([tw.Keyed(lambda: items, create_child)])
    items += range(size)
    scene.update(0)
    return scene, drivers


def resting(entry: Any) -> Scene:
    return three_parts(first_phase="b")


def walking(entry: Any) -> Scene:
    """A script, a follower, an animator with cues and a puff of dust. Each keeps its own time."""
    tile = [0]
    x = tw.Follower(lambda: tile[0], tw.Timed(300 + 7 * entry.index))
    sprite = tw.Animator(str, {"": WALK.delayed(13 * entry.index)})
    dust = tw.EdgeTween(lambda: sprite.cue_count("step"), duration_ms=250)

    def walk() -> Iterator[object]:
        while True:
            tile[0] += 1
            yield x

    script = tw.Script(walk)
    script.play()
    return Parts([script, x, sprite, dust]), [script, x, sprite, dust]


def staggered(entry: Any) -> Scene:
    follower = tw.Follower(lambda: entry.index, initial=-1, delay_ms=lambda: entry.arrival)
    return follower, [follower]


def eight_deep() -> Scene:
    scene, drivers = three_parts()
    for _ in range(8):
        scene = Parts([tw.UpdateGroup(scene)])
    return scene, drivers


def board(*, has_rows: bool) -> Scene:
    """256 cells that each blink at a pace of their own, in 16 rows or in one group."""

    def cell(index: int) -> Parts:
        ms = 150 + 0.7 * index
        phases = tw.PhaseMachine({"on": tw.Phase(ms, "off"), "off": tw.Phase(ms, "on")}, "on")
        return Parts([phases, tw.BooleanTween(lambda: phases.phase == "on", duration_ms=90)])

    members: list[Any] = [cell(index) for index in range(256)]
    if has_rows:
        members = [tw.UpdateGroup(*members[first : first + 16]) for first in range(0, 256, 16)]
    return Parts([tw.UpdateGroup(*members)]), []


def coins() -> Scene:
    """500 branches that each wait and then fly a coin, against 500 timers."""
    flying = tw.Transients[int](motion=tw.Ramp((0, 0), (400, 30), 600))

    def fly(index: int) -> Iterator[object]:
        yield 4 * index
        yield flying.spawn(index)

    def perform() -> Iterator[object]:
        yield [fly(index) for index in range(500)]

    script = tw.Script(perform)
    script.play()
    return Parts([script, flying]), [tw.Timer(LONG_MS) for _ in range(500)]


def waiting_for(ms: float, others: list[Any]) -> Parts:
    """A script that waits this long, beside other parts."""

    def perform() -> Iterator[object]:
        for _ in range(10):
            yield ms / 10

    script = tw.Script(perform)
    script.play()
    return Parts([script, *others])


def beside_an_idle_script() -> Scene:
    def fidget() -> Iterator[object]:
        while True:
            yield 500

    drivers: list[Any] = [tw.BooleanTween(bool, duration_ms=100) for _ in range(50)]
    scene = waiting_for(2000, drivers)
    scene.add_part(tw.Script(fidget), background=True).play()
    return scene, scene.parts


def beside_dusty_units() -> Scene:
    """The units' dust is not in the background, so a skip runs on for all of its ten seconds."""

    def unit(entry: Any) -> Scene:
        parts = walking(entry)[1][2:]
        return Parts(parts), parts

    units, drivers = listed(16, unit)
    return waiting_for(2000, [units]), drivers


def frames(make: Callable[[], Scene], count: int, first: int = 5) -> tuple[Work, Work]:
    """`count` frames of a new scene, after its `first` few; and the same for its drivers alone."""

    def prepare(pick: Callable[[Scene], list[Any]]) -> Work:
        parts: list[Any] = []

        def set_up() -> None:
            parts[:] = pick(make())
            looped("x.update(ms)", parts * first, ms=FRAME_MS).run()

        each_part = looped(
            "for part in parts: part.update(ms)", [0] * count, parts=parts, ms=FRAME_MS
        )
        return Work(each_part.run, count, set_up)

    return prepare(lambda scene: [scene[0]]), prepare(lambda scene: scene[1])


def skips(make: Callable[[], Scene], watched_ms: float) -> tuple[Work, Work]:
    """One skip of a new scene; and the frames that its drivers take to play as long."""
    scene = [make()[0]]

    def set_up() -> None:
        scene[0] = make()[0]

    plain = frames(make, round(watched_ms / FRAME_MS), first=0)[1]
    return Work(lambda: scene[0].finish(), 1, set_up), plain._replace(count=1)


def ticks(model: Any, size: int) -> tuple[Work, Work]:
    drivers: list[Any] = [tw.BooleanTween(bool, duration_ms=100) for _ in range(size)]
    ticker = tw.Ticker(model, tw.View(*drivers))
    plain = looped("x.update(ms)", [model, *drivers], ms=FRAME_MS)
    return looped("x.tick(ms)", [ticker] * 3, ms=FRAME_MS), plain._replace(count=1)


def model_of(part: Any) -> Model:
    model = Model()
    model.add_part(part)
    return model


def keyed_frames(size: int, create: Callable[[Any], Scene], *counts: int) -> tuple[Work, Work]:
    return frames(lambda: listed(size, create), *counts)


def works() -> Iterator[tuple[str, tuple[Work, Work], float | None]]:
    """Each work's name, its two sides, and the most that ours may cost."""
    yield "a three-part `ViewModel`, no event due", frames(three_parts, 500), 3.1
    yield (
        "a three-part `ViewModel` with a `react()`",
        frames(lambda: three_parts(Reacting), 500),
        4.4,
    )
    yield "a `Keyed` of 1,000 resting view models", keyed_frames(1000, resting, 3), 2.0
    yield "a `Keyed` of 16 walking units", keyed_frames(16, walking, 60), 5.0
    yield "a `Keyed` of 60 walking units", keyed_frames(60, walking, 30), 3.0
    yield "1,000 staggered followers", keyed_frames(1000, staggered, 110, 0), 3.8
    yield "10,000 staggered followers", keyed_frames(10_000, staggered, 5, 60), 6.9
    yield "view models eight deep through groups", frames(eight_deep, 20), 5.0
    yield "a ticker over 10,000 resting tweens", ticks(tw.Timer(LONG_MS), 10_000), 1.3
    beat = model_of(tw.Metronome(0.999 * FRAME_MS))
    yield "a ticker over 1,000, with an event in each frame", ticks(beat, 1000), None
    yield "skipping a 2 s script beside 50 parts", skips(beside_an_idle_script, 2000), 1.5
    yield "skipping it beside 16 units that raise dust", skips(beside_dusty_units, 12_000), None
    yield "500 coins that wait and fly, in a mean frame", frames(coins, 155, 1), 40
    yield "500 coins, in the frame that starts them", frames(coins, 1, 0), 150


def rows() -> Iterator[Contest]:
    for work, sides, limit in works():
        # The compiled build speeds up the drivers and not the loop, so its ratios have no limit.
        yield Contest(work, "a plain loop", *sides, limit, math.inf, rounds=7)
    in_rows, in_one = (frames(partial(board, has_rows=x), 30, 30)[0] for x in (True, False))
    yield Contest(
        "a board of 16 rows of 16", "the same in one group", in_rows, in_one, 2.5, rounds=5
    )
