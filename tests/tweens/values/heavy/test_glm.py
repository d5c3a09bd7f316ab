import pytest

from tests.tweens.values.heavy.contract import MutableContract, colour, quaternion, vector
from tweens import RGB255, RGB_UNIT, lerp

glm = pytest.importorskip("pyglm.glm")


class TestTypes(MutableContract):
    cases = (
        *[vector(glm.vec1, 1), vector(glm.vec2, 2), vector(glm.vec3, 3), vector(glm.dvec4, 4)],
        *[
            vector(glm.ivec2, 2),
            vector(glm.i8vec3, 3),
            vector(glm.u8vec4, 4),
            vector(glm.u64vec2, 2),
        ],
        *[colour(glm.vec4, top=1, space=RGB_UNIT), colour(glm.u8vec4, space=RGB255)],
        *[quaternion(glm.quat), quaternion(glm.dquat)],
    )


def test_ints_round_and_never_wrap():
    assert lerp(glm.ivec2(0), glm.ivec2(10, -10), 0.27) == glm.ivec2(3, -3)
    assert lerp(glm.u8vec2(0, 255), glm.u8vec2(255, 0), 1.1) == glm.u8vec2(255, 0)
    assert lerp(glm.i64vec1(10**18 + 1), glm.i64vec1(10**18 + 101), 0.5).x == 10**18 + 51


def test_quaternions_agree_with_its_own_slerp():
    a, b = glm.quat(glm.vec3(0.1, 0.5, 2.0)), glm.quat(glm.vec3(-1.0, 0.2, -2.0))
    assert abs(glm.dot(lerp(a, b, 0.3), glm.slerp(a, b, 0.3))) == pytest.approx(1)


def test_a_matrixs_column_moves_as_a_vector_and_the_matrix_is_refused():
    matrix = glm.mat2()
    assert repr(lerp(matrix[0], matrix[1], 0.5)) == repr(glm.vec2(0.5))
    for value in (matrix, glm.bvec2()):
        with pytest.raises(TypeError, match=type(value).__name__):
            lerp(value, value, 0.5)
