import pytest

from helpers import chasing, play
from tests.tweens.moves.heavy.trips import (
    PURPLE,
    bounced,
    check_fade_out,
    check_refusal,
    check_trip,
)
from tweens import Moves, Smooth

pygame = pytest.importorskip("pygame")


@pytest.fixture
def sprite():
    sprite = pygame.sprite.Sprite()
    sprite.image, sprite.rect = pygame.Surface((10, 10)), pygame.Rect(0, 0, 10, 10)
    sprite.pos, sprite.color, sprite.tint = pygame.Vector2(), pygame.Color("red"), (255, 0, 0)
    return sprite


@pytest.mark.parametrize("kind", [pygame.Rect, pygame.FRect])
@pytest.mark.parametrize(
    ("targets", "half_way", "end"),
    [
        ({"x": 40, "bottom": 30}, (20, 10, 10, 10), (40, 20, 10, 10)),
        ({"center": (45, 25)}, (20, 10, 10, 10), (40, 20, 10, 10)),
        ({"topleft": pygame.Vector2(40, 20), "size": [2, 6]}, (20, 10, 6, 8), (40, 20, 2, 6)),
    ],
)
def test_a_rectangle_moves_in_place(kind, targets, half_way, end):
    rect = kind(0, 0, 10, 10)
    check_trip(rect, lambda: tuple(rect), half_way, end, **targets)


@pytest.mark.parametrize("kind", [pygame.Rect, pygame.FRect])
@pytest.mark.parametrize("name", ["x", "topleft"])
def test_a_rectangle_that_is_sent_on_in_every_frame_does_not_stall(kind, name):
    moves, rect, follower = Moves(), kind(0, 0, 10, 10), chasing(0, 10, Smooth(400))
    for _ in range(100):
        moves.to(rect, approach=Smooth(400), **{name: 10 if name == "x" else (10, 0)})
        play(moves, 10)
    assert rect.x == pytest.approx(kind(play(follower, 1000).value, 0, 1, 1).x)


def test_a_sprites_values_keep_their_classes(sprite):
    def read():
        return (*sprite.rect, *sprite.pos)

    targets = {"rect": (40, 20, 20, 10), "pos": (3, 5)}
    check_trip(sprite, read, (20, 10, 15, 10, 1.5, 2.5), (40, 20, 20, 10, 3, 5), **targets)
    assert (type(sprite.rect), type(sprite.pos)) == (pygame.Rect, pygame.Vector2)
    check_trip(sprite.pos, lambda: tuple(sprite.pos), (2, 5), (1, 5), x=1)


@pytest.mark.parametrize(
    "blue", [(0, 0, 255), [0, 0, 255, 255], "blue", "#0000ff", pygame.Color("blue")]
)
def test_a_colour_takes_what_its_class_takes(sprite, blue):
    check_trip(sprite, lambda: tuple(sprite.color), (*PURPLE, 255), (0, 0, 255, 255), color=blue)
    assert type(sprite.color) is pygame.Color


@pytest.mark.parametrize("blue", [(0, 0, 255), pygame.Color("blue")])
def test_a_tuple_that_is_named_as_a_colour_can_always_be_drawn(sprite, blue):
    check_trip(sprite, lambda: sprite.tint, PURPLE, (0, 0, 255), tint=blue)
    bounced(sprite, lambda: sprite.image.fill(sprite.tint), tint=(255, 255, 0))
    assert sprite.image.get_at((0, 0)) == (255, 255, 0)


def test_a_channel_takes_only_ints(sprite):
    check_trip(
        sprite.color, lambda: tuple(sprite.color), (155, 5, 0, 255), (55, 10, 0, 255), r=55, g=10
    )


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_a_surface_fades_from_opaque(flags):
    image = pygame.Surface((4, 4), flags)
    check_trip(image, image.get_alpha, 155, 55, alpha=55)
    check_fade_out(image, image.get_alpha, "alpha")


def test_mistakes_are_refused(sprite):
    check_refusal(sprite, AttributeError, "nothing named 'x'.*'rect'", x=5)
    check_refusal(sprite, TypeError, r"color cannot move from Color\(255", color="bleu")
    check_refusal(sprite, TypeError, r"rect cannot move from Rect\(0", rect=(5, 5))
