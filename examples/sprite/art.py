"""Pictures: the scenery, and a sheet's frames cut out and enlarged."""

import math
import random

import pygame
from pygame import Color, Surface, draw

from tweens import lerp
from tweens.aseprite import Sheet

from .model import GROUND, HEIGHT, WIDTH

ZOOM = 3


def cut(sheet: Sheet) -> list[Surface]:
    """Each frame at its size before trimming, so that it flips and turns about one centre."""
    assert sheet.image is not None
    image, pictures = pygame.image.load(sheet.image), []
    for frame in sheet.frames:
        picture = Surface(frame.source_size, pygame.SRCALPHA)
        picture.blit(image, frame.offset, frame.rect)
        pictures.append(pygame.transform.scale_by(picture, ZOOM))
    return pictures


def scenery() -> Surface:
    picture, chance = Surface((WIDTH, HEIGHT)), random.Random(4)
    for y in range(0, GROUND, 5):
        high, low, share = (
            ("#27235c", "#a8528c", y / 70) if y < 70 else ("#a8528c", "#ffc27a", y / 60 - 7 / 6)
        )
        picture.fill(lerp(Color(high), Color(low), min(share, 1)), (0, y, WIDTH, 5))
    for _ in range(45):
        picture.set_at((chance.randrange(WIDTH), int(55 * chance.random() ** 1.5)), "#cdbff0")
    draw.circle(picture, "#ffd9a0", (228, 104), 21)
    draw.circle(picture, "#fff3cf", (228, 104), 18)
    for colour, level, rise, phase in (("#b56689", 112, 11, 4.2), ("#7d4a80", 126, 8, 2.0)):
        for x in range(WIDTH):
            top = level + rise * (math.sin(x / 37 + phase) + 0.35 * math.sin(x / 13 + 3 * phase))
            draw.line(picture, colour, (x, top), (x, GROUND))
    for x in (8, 24, 37, 128, 141, 268, 287, 299, 314):
        tall = chance.randint(26, 44)
        for tier in range(4):
            top, half = GROUND - tall + tier * tall / 5, 4 + 2 * tier
            base = top + tall * 0.4
            draw.polygon(picture, "#553a6e", [(x, top), (x - half, base), (x + half, base)])
    picture.fill("#33264a", (0, GROUND, WIDTH, HEIGHT))
    for x in range(WIDTH):
        draw.line(picture, "#2f6b62", (x, GROUND), (x, GROUND + chance.randint(3, 6)))
        draw.line(picture, "#63b077", (x, GROUND - (chance.random() < 0.2)), (x, GROUND + 1))
    for _ in range(30):
        picture.fill("#453560", (chance.randrange(WIDTH), GROUND + chance.randint(8, 14), 3, 1))
    return pygame.transform.scale_by(picture, ZOOM)
