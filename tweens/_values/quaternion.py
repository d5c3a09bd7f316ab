"""Quaternions, as points on the unit sphere in four dimensions, whatever their order.

Their coordinates are a pair: a point on the sphere, and a step from it along the surface. With
the goal as that point, scaling the step runs along the shortest arc at an even speed.
"""

import cmath
import math
from operator import mul
from typing import Any

from easing._checks import show

from .codec import Codec, OuterCodec, Point
from .coords import Coords, Vec, exported, length, shaped_like
from .geometry import Endpoints, Geometry

_ZERO = Vec((0.0,) * 4)


def unit(name: str, numbers: Any) -> Vec:
    largest = max(map(abs, numbers))
    if largest == 0.0:
        raise ValueError(f"{name} is {show(tuple(numbers))}, which is no rotation; pass another")
    scaled = Vec([x / largest for x in numbers])
    return scaled * (1.0 / length(scaled))


def dot(a: Any, b: Any) -> float:
    return math.fsum(map(mul, a, b))


def nearest_rotation(coords: Any, reference: Any) -> Any:
    return tuple(coords if dot(coords, reference) >= 0.0 else (-x for x in coords))


def _rotation(coords: Vec) -> Vec:
    anchor, step = coords
    angle = length(step)
    if not angle:
        return Vec(anchor)
    return unit("", anchor * math.cos(angle) + step * (math.sin(angle) / angle))


def _rescaled(coords: Vec, velocity: Vec, *, to_step: bool) -> Vec:
    """Turn how fast the rotation changes into how fast the step does, or back."""
    anchor, step = coords
    angle = length(step)
    if not angle:
        return velocity
    outward = step * (1.0 / angle)
    onward = outward * math.cos(angle) - anchor * math.sin(angle)
    squeeze = math.sin(angle) / angle  # How much the sphere shrinks a step across the arc.
    before, after, scale = (onward, outward, 1 / squeeze) if to_step else (outward, onward, squeeze)
    speed = dot(velocity, before)
    return Vec(after * speed + (velocity - before * speed) * scale)


class _Sphere(Geometry):
    __slots__ = ()

    is_flat = False

    def align(self, start: Vec, goal: Vec, velocity: Vec | None) -> Endpoints:
        here, there = _rotation(start), _rotation(goal)
        if dot(here, there) < 0.0:
            there = there * -1.0  # The same rotation, by the short way round.
        across = _ZERO if here == there else here - there * dot(here, there)
        sine = length(across)
        step = across * (math.atan2(sine, dot(here, there)) / sine) if sine else _ZERO
        aligned = Vec((there, step))
        if velocity is not None:
            spin = _rescaled(start, velocity[1], to_step=False)
            velocity = Vec((_ZERO, _rescaled(aligned, spin, to_step=True)))
        return aligned, Vec((there, _ZERO)), velocity

    def shifted(self, coords: Vec, gap: Vec, share: float, origin: Vec) -> Vec:
        # The whole sphere turns, in the plane of the gap, so either sign gives the same rotation.
        here, anchor, angle = _rotation(coords), origin[0], length(gap[1])
        outward = gap[1] * (1.0 / angle) if angle else _ZERO
        before = complex(dot(here, anchor), dot(here, outward))
        change = before * cmath.rect(1.0, angle * share) - before
        return Vec((here + anchor * change.real + outward * change.imag, _ZERO))

    def distance(self, gap: Vec) -> float:
        return math.degrees(2.0 * length(gap[1]))

    def velocity_between(self, before: Vec, after: Vec, before_ms: float, after_ms: float) -> Vec:
        raise ValueError(
            "smooth=True cannot pass through quaternions; give them Keyframes of their own, "
            "without smooth, as a track of a Timeline"
        )

    def velocity_out(self, coords: Vec, velocity: Vec) -> Any:
        return exported(_rescaled(coords, velocity[1], to_step=False))

    def velocity_in(self, name: str, given: Any, coords: Vec) -> Coords:
        spin, here = shaped_like(name, given, _ZERO), coords[0]
        return Vec((_ZERO, spin - here * dot(spin, here)))


class Quaternion(OuterCodec[Vec]):
    __slots__ = ()

    def __init__(self, inner: Codec[Any]) -> None:
        super().__init__(inner, _Sphere())

    def read(self, name: str, value: Any) -> Point[Vec]:
        point = self._inner.read(name, value)
        return Vec((unit(name, list(map(float, point[0]))), _ZERO)), point

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        return self._rebuild(_rotation(coords), end)
