import arcade
import pyglet
import pytest

from tests.tweens.moves.heavy.trips import (
    PURPLE,
    bounced,
    check_fade_out,
    check_refusal,
    check_trip,
)
from tweens import Moves


@pytest.fixture(scope="module", autouse=True)
def _window():
    window = arcade.Window(64, 64, visible=False)
    yield
    window.close()


def pyglet_sprite():
    return pyglet.sprite.Sprite(pyglet.image.SolidColorImagePattern((255,) * 4).create_image(4, 4))


def arcade_sprite():
    return arcade.SpriteSolidColor(4, 4)


each_drawable = pytest.mark.parametrize(
    ("make", "x", "fade"),
    [
        (pyglet_sprite, "x", "opacity"),
        (lambda: pyglet.shapes.Circle(0, 0, 5), "x", "opacity"),
        (lambda: pyglet.text.Label("Hi"), "x", "opacity"),
        (arcade_sprite, "center_x", "alpha"),
    ],
)


@each_drawable
def test_it_moves_and_fades(make, x, fade):
    thing = make()

    def read():
        return getattr(thing, x), getattr(thing, fade)

    check_trip(thing, read, (2.5, 155), (5, 55), **{x: 5, fade: 55})
    check_fade_out(thing, lambda: getattr(thing, fade), fade)


@each_drawable
@pytest.mark.parametrize("blue", [(0, 0, 255), (0, 0, 255, 255), arcade.color.BLUE])
def test_it_changes_colour(make, x, fade, blue):
    thing = make()
    thing.color = (255, 0, 0)
    check_trip(thing, lambda: tuple(thing.color), (*PURPLE, 255), (0, 0, 255, 255), color=blue)
    for colour in bounced(thing, lambda: thing.color, color=(255, 255, 0)):
        assert 0 <= min(colour) <= max(colour) <= 255


@each_drawable
@pytest.mark.parametrize("order", [1, -1])
def test_three_channels_leave_the_alpha_to_its_own_move(make, x, fade, order):
    thing, targets = make(), dict([("color", (0, 0, 255)), (fade, 55)][::order])
    thing.color = (255, 0, 0)
    check_trip(thing, lambda: tuple(thing.color), (*PURPLE, 155), (0, 0, 255, 55), **targets)


@each_drawable
def test_a_move_of_no_length_suits_a_setter_of_ints(make, x, fade):
    thing = make()
    Moves().to(thing, color=(0, 0, 255), duration_ms=0, **{fade: 255 * 0.2})
    assert tuple(thing.color) == (0, 0, 255, 51)


def test_arcades_pairs_and_its_camera():
    sprite, camera = arcade_sprite(), arcade.Camera2D(position=(0, 0))

    def read():
        return (*sprite.position, *sprite.scale, sprite.angle)

    targets = {"position": (3, 5), "scale": (2, 3), "angle": 90}
    check_trip(sprite, read, (1.5, 2.5, 1.5, 2, 45), (3, 5, 2, 3, 90), **targets)
    check_trip(
        camera,
        lambda: (*camera.position, camera.zoom),
        (4, 2, 2),
        (8, 4, 3),
        position=(8, 4),
        zoom=3,
    )


def test_mistakes_are_refused():
    check_refusal(pyglet_sprite(), ValueError, r"cannot move from \(0, 0, 0\)", position=(3, 4))
    check_refusal(arcade_sprite(), ValueError, r"cannot move from \(1.0, 1.0\)", scale=2)
    check_refusal(arcade_sprite(), AttributeError, "did you mean 'alpha'", alhpa=0)
