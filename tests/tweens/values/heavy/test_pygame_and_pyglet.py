import pytest

from tests.tweens.values.heavy.contract import (
    MutableContract,
    colour,
    quaternion,
    rectangle,
    vector,
)

pygame = pytest.importorskip("pygame")
math = pytest.importorskip("pyglet.math")


class TestTypes(MutableContract):
    cases = (
        *[vector(pygame.Vector2, 2), vector(pygame.Vector3, 3)],
        *[rectangle(pygame.Rect), rectangle(pygame.FRect), colour(pygame.Color)],
        *[vector(math.Vec2, 2), vector(math.Vec3, 3), vector(math.Vec4, 4)],
        quaternion(math.Quaternion),
    )
