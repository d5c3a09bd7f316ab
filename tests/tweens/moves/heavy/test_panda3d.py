import pytest

from tests.tweens.moves.heavy.trips import UNIT_PURPLE, check_refusal, check_trip
from tweens import DEGREES

core = pytest.importorskip("panda3d.core")


@pytest.fixture
def node():
    return core.NodePath("ship")


def test_a_node_moves_by_its_getters_and_setters(node):
    def read():
        return (*node.get_pos(), node.get_sx(), node.get_sa())

    check_trip(node, read, (1, 2, 3, 2, 0.5), (2, 4, 6, 3, 0), pos=(2, 4, 6), scale=(3, 3, 3), sa=0)
    check_trip(node, node.get_x, 1.05, 0.1, x=0.1)


def test_it_turns_by_a_heading_or_by_a_quaternion(node):
    check_trip(node, node.get_h, -5, 350, h=350, space=DEGREES)
    node.set_h(0)
    turned = core.Quat()
    turned.set_hpr((90, 0, 0))
    check_trip(node, lambda: round(node.get_h(), 3), 45, 90, quat=turned)


def test_a_light_has_a_colour_that_may_be_brighter_than_white():
    light = core.PointLight("lamp")
    light.color = (1, 0, 0, 1)
    check_trip(light, lambda: tuple(light.color), (*UNIT_PURPLE, 1), (0, 0, 1, 1), color=(0, 0, 1))
    check_trip(
        light, lambda: tuple(light.color), (1.5, 1.5, 2, 1), (3, 3, 3, 1), color=(3, 3, 3, 1)
    )


def test_mistakes_are_refused(node):
    check_refusal(node, ValueError, r"scale cannot move from LVecBase3f\(1, 1, 1\)", scale=2)
    check_refusal(node, AttributeError, "did you mean 'color_scale'", colorScale=(1, 0, 0, 1))
