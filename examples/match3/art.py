"""Pixels: the layout, the palette, and gems and text drawn from shapes."""

import math
from functools import lru_cache

import pygame
from pygame.typing import Point

from tweens import lerp

from .rules import SIZE, Cell

TILE = 64
BOARD = pygame.Rect(28, 116, SIZE * TILE, SIZE * TILE)
WINDOW = pygame.Rect(0, 0, BOARD.right + 28, BOARD.bottom + 52)

NIGHT, PANEL, SQUARE = "#15122b", "#221d45", "#2a2454"
INK, FAINT, GOLD = "#f6f3ff", "#9a92c9", "#ffd45e"
GEMS = ("#ff5470", "#ffc233", "#3ddc97", "#38b6ff", "#c07bff")

# For each kind: its corners, its turn in degrees, and its radius as a share of the tile.
_SHAPES = ((6, 30, 0.42), (4, 0, 0.45), (4, 45, 0.47), (48, 0, 0.39), (5, 0, 0.44))


def centre(row: float, col: float) -> pygame.Vector2:
    return pygame.Vector2(BOARD.x + (col + 0.5) * TILE, BOARD.y + (row + 0.5) * TILE)


def cell_at(position: tuple[int, int]) -> Cell | None:
    row, col = (position[1] - BOARD.y) // TILE, (position[0] - BOARD.x) // TILE
    return (row, col) if BOARD.collidepoint(position) else None


@lru_cache(maxsize=512)
def gem(kind: int, size: int) -> pygame.Surface:
    """A faceted gem, lit from the top left. It is drawn large and scaled down, to be smooth."""
    corners, turn, radius = _SHAPES[kind]
    colour, canvas = GEMS[kind], pygame.Surface((256, 256), pygame.SRCALPHA)
    canvas.fill((*pygame.Color(colour)[:3], 0))
    rim = [
        pygame.Vector2(0, -256 * radius).rotate(turn + 360 * n / corners) for n in range(corners)
    ]
    middle = pygame.Vector2(128, 134 if corners == 5 else 128)
    for a, b in zip(rim, rim[1:] + rim[:1], strict=True):
        light = math.cos(math.radians((a + b).angle_to((-0.5, -1))))
        shade = lerp(colour, "#ffffff" if light > 0 else NIGHT, 0.45 * abs(light))
        pygame.draw.polygon(canvas, shade, [middle, middle + a, middle + b])
    pygame.draw.polygon(canvas, colour, [middle + corner * 0.62 for corner in rim])
    pygame.draw.circle(canvas, lerp(colour, "#ffffff", 0.8), middle + (-20, -24), 10)  # noqa: RUF005
    return pygame.transform.smoothscale(canvas, (size, size))


@lru_cache(maxsize=128)
def _font(size: int) -> pygame.Font:
    return pygame.Font(None, size)


@lru_cache(maxsize=256)
def _outlined(text: str, size: int, colour: str) -> pygame.Surface:
    edge = _font(size).render(text, True, NIGHT)
    image = pygame.Surface(edge.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    image.blits([(edge, (x, y)) for x in (0, 2, 4) for y in (0, 2, 4)])
    image.blit(_font(size).render(text, True, colour), (2, 2))
    return image


def write(
    screen: pygame.Surface, text: str, at: Point, size: float, colour: str = INK, alpha: float = 1.0
) -> None:
    """Draw centred text."""
    image = _outlined(text, max(1, round(size)), colour)
    image.set_alpha(round(255 * alpha))
    screen.blit(image, image.get_rect(center=at))


def dim(screen: pygame.Surface, area: pygame.Rect, alpha: float) -> None:
    veil = pygame.Surface(area.size)
    veil.fill(NIGHT)
    veil.set_alpha(round(255 * alpha))
    screen.blit(veil, area)
