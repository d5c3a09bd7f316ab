"""What every renderer's type must do. A test module subclasses `Contract`, and lists its cases."""

import copy
import math
import pickle
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import pytest

from helpers import Source, play
from tests.tweens.values.movers import MOVERS, every_mover, swing
from tweens import (
    DEGREES,
    RGB255,
    RGB_UNIT,
    Decay,
    Follower,
    MotionPath,
    Playback,
    Ramp,
    Shake,
    Spring,
    lerp,
)


@dataclass
class Case:
    """A type, with its numbers at both ends and at shares of -0.5, 0.5 and 1.5."""

    kind: type
    a: tuple
    b: tuple
    way: list
    make: Callable[..., Any] | None = None
    numbers: Callable[[Any], Any] = tuple
    space: Any = None
    error: float = 1e-5
    is_vector: bool = False
    pickles: bool = True
    name: str = field(init=False)

    def __post_init__(self):
        self.make = self.make or self.kind
        self.name = f"{self.kind.__module__.partition('.')[0]}.{self.kind.__name__}"

    def ends(self):
        return self.make(*self.a), self.make(*self.b)

    def check(self, value, numbers):
        assert type(value) is self.kind
        assert list(self.numbers(value)) == pytest.approx(list(numbers), abs=self.error)


def vector(kind, size, **options):
    way = [(8, 14, 36, 20), (12, 26, 24, 60), (16, 38, 12, 100)]
    rows = [row[:size] for row in [(10, 20, 30, 40), (14, 32, 18, 80), *way]]
    return Case(kind, rows[0], rows[1], rows[2:], is_vector=True, **options)


def size(kind, **options):
    return Case(kind, (2, 40), (42, 0), [(0, 60), (22, 20), (62, 0)], **options)


def rectangle(kind, **options):
    way = [(-20, 0, 60, 6), (20, 8, 20, 14), (40, 16, 0, 22)]
    return Case(kind, (0, 4, 40, 10), (40, 12, 0, 18), way, **options)


def colour(kind, top=255, error=1e-4, **options):
    a, b = (0, 200, 30, 255), (255, 20, 100, 51)
    a, b = (a, b) if top == 255 else ([x / 255 for x in ends] for ends in (a, b))
    way = [lerp(a, b, t, space=RGB255 if top == 255 else RGB_UNIT) for t in (-0.5, 0.5, 1.5)]
    return Case(kind, a, b, way, error=error, **options)


def quaternion(kind, **options):
    def turned(degrees):
        half = math.radians(degrees) / 2
        return math.cos(half), 0.0, 0.6 * math.sin(half), 0.8 * math.sin(half)

    return Case(kind, turned(10), turned(130), [turned(x) for x in (-50, 70, 190)], **options)


@dataclass
class Pose:
    moving: Any
    still: Any
    angle: float


class Contract:
    cases: tuple[Case, ...]

    def pytest_generate_tests(self, metafunc):
        for name, suits in [
            ("case", lambda case: True),
            ("vector_case", lambda case: case.is_vector),
            ("mutable_case", lambda case: not issubclass(case.kind, tuple)),
        ]:
            if name in metafunc.fixturenames:
                metafunc.parametrize(name, [*filter(suits, self.cases)], ids=lambda case: case.name)

    def test_lerp(self, case):
        a, b = case.ends()
        for t, numbers in zip((-0.5, 0.5, 1.5), case.way, strict=True):
            case.check(lerp(a, b, t, space=case.space), numbers)
        assert [lerp(a, b, t, space=case.space) for t in (0, 1)] == [a, b]

    @every_mover
    def test_through_overshoot_to_rest(self, case, start):
        a, b = case.ends()
        mover = start(a, b, case.space, swing)
        assert play(mover, 0).value == a
        for numbers in case.way:
            case.check(play(mover, 25).value, numbers)
        assert play(mover, 25).value == b
        assert type(mover.value) is case.kind
        assert not mover.is_active
        assert isinstance(b, tuple) or mover.value is not b
        assert (a, b) == case.ends()

    @every_mover
    def test_inside_a_pose(self, case, start):
        a, b = case.ends()
        space = {"moving": case.space, "still": case.space, "angle": DEGREES}
        ends = {"poses": [Pose(a, b, 350)]}, {"poses": [Pose(b, b, 10)]}
        mover = start(*ends, {"poses": space}, swing)
        for numbers, angle in zip(case.way, (340, 360, 380), strict=True):
            (pose,) = play(mover, 25).value["poses"]
            case.check(pose.moving, numbers)
            assert (pose.still, pose.angle) == (b, pytest.approx(angle))
        assert play(mover, 25).value == ends[1]

    @every_mover
    @pytest.mark.parametrize("twin", [copy.copy, copy.deepcopy])
    def test_a_copy_carries_on_alone(self, case, start, twin):
        a, b = case.ends()
        mover = play(start(a, b, case.space), 25)
        other = twin(mover)
        case.check(play(other, 25).value, case.way[1])
        assert play(mover, 25).value == other.value
        assert play(other, 50).value == b

    def test_a_pickle_carries_on(self, case):
        # A motion pickles as the call that makes it, and so only if its values do.
        for start in MOVERS if case.pickles else MOVERS[:2]:
            other = pickle.loads(pickle.dumps(play(start(*case.ends(), case.space), 25)))
            case.check(play(other, 25).value, case.way[1])
            case.check(play(other, 50).value, case.numbers(case.ends()[1]))

    def test_a_spring_rings_and_takes_its_velocity_back(self, case):
        a, b = case.ends()
        spring = Spring(300, 4)
        follower = Follower(Source(b), spring, space=case.space, initial=a)
        motion = spring.move(a, b, space=case.space)
        for frame in range(1, 30):
            case.check(play(follower, 16).value, case.numbers(motion.at(16 * frame)))
        follower.jump_to(follower.value, follower.velocity)
        assert play(follower, 1e5).value == b

    def test_a_wild_overshoot_still_gives_a_valid_value(self, case):
        for t in (-1e300, -1e30, -300, 300, 1e30, 1e300):
            value = lerp(*case.ends(), t, space=case.space)
            assert all(map(math.isfinite, case.numbers(value)))
            assert lerp(value, value, 0.5, space=case.space) == value

    def test_a_blend_starts_from_the_value_on_show(self, case):
        a, b = case.ends()
        playback = Playback(Ramp(a, a, 10, space=case.space), blend_ms=100)
        playback.play(Ramp(b, b, 10, space=case.space))
        assert playback.value == a
        case.check(play(playback, 50).value, case.way[1])
        assert play(playback, 50).value == b

    def test_flings_paths_and_shakes_take_vectors(self, vector_case):
        case, (a, b) = vector_case, vector_case.ends()
        velocity = [(y - x) * math.log(2) for x, y in zip(case.a, case.b, strict=True)]
        case.check(Decay(a, velocity, half_life_ms=1000).end, case.b)
        case.check(MotionPath([a, b], 100).at(50), case.way[1])
        case.check(Shake(a, 100).at(100), [0] * len(case.a))
        shaken = case.numbers(Shake(a, 100).at(30))
        assert all(abs(x) <= most for x, most in zip(shaken, case.a, strict=True))

    def test_a_subclass_moves_as_its_base_does(self, case):
        subclass = type("Mine", (case.kind,), {})
        a, b = case.ends()
        arguments = a if isinstance(a, tuple) else case.a if case.make is case.kind else [a]
        mine = subclass(*arguments)
        moved = lerp(mine, b, 0.5, space=case.space)
        assert type(moved) is subclass
        assert list(case.numbers(moved)) == pytest.approx(case.way[1], abs=case.error)
        case.check(
            lerp(b, mine, 0.5, space=case.space), case.numbers(lerp(b, a, 0.5, space=case.space))
        )


class MutableContract(Contract):
    def test_a_change_in_place_is_seen_and_never_shared(self, mutable_case):
        case, (target, b) = mutable_case, mutable_case.ends()
        follower = Follower(Source(target), space=case.space)
        overwrite(follower.value, b)
        assert follower.value == target
        overwrite(target, b)
        assert follower.value == case.ends()[0]
        assert play(follower, 16).is_active
        assert play(follower, 5000).value == target != case.ends()[0]


def overwrite(value, other):
    if hasattr(value, "setRgba64"):
        value.setRgba64(other.rgba64())
    elif hasattr(value, "setLeft") and hasattr(value, "isNull") and not hasattr(value, "setX"):
        value.setLeft(other.left())
    elif hasattr(value, "setWidth"):
        value.setWidth(other.width())
    elif hasattr(value, "setY") and not hasattr(value, "__len__"):
        value.setY(other.y())
    else:
        for index in range(len(value)):
            value[index] = other[index]
