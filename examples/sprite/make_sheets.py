"""Draw the example's sheets as Aseprite would export them: a PNG, trimmed, with its JSON.

Run `python examples/sprite/make_sheets.py` after changing a pose.
"""

import json
import math
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface, Vector2, draw

INK, SKIN, HAIR, BOOT = "#241b35", "#ffd2a6", "#7a3b2e", "#5a3a35"
TUNIC, SHADE, SCARF, STEEL, GOLD = "#3fb6a8", "#277a82", "#ee4b5a", "#eaf3ff", "#ffc857"

Point = tuple[float, float]
Tag = tuple[dict[str, str], list[tuple[Surface, int]]]  # Its options, and its timed pictures.


def hero(
    feet: tuple[Point, Point] = ((3, 0), (-3, 0)),
    *,
    bob: int = 0,
    lean: int = 0,
    sword: float = 25,
    wind: float = 0,
    slash: tuple[float, float] | None = None,
) -> Surface:
    """The hero, facing right. Feet are from the ground beneath it, and angles are degrees."""
    picture = Surface((64, 48), pygame.SRCALPHA)
    ground = Vector2(32, 45)
    hip, neck = ground + Vector2(0, bob - 8), ground + Vector2(lean, bob - 16)
    tail = [neck + Vector2(-3 - n * (1 + wind), n * (1.5 - 1.4 * wind) + n % 2) for n in range(5)]
    draw.lines(picture, SCARF, False, tail, 2)
    for foot, colour in zip(feet[::-1], ("#39345e", "#55508a"), strict=True):
        ankle = ground + foot
        knee = hip.lerp(ankle, 0.5) + Vector2(max(0, 8.5 - hip.distance_to(ankle)), 0)
        draw.lines(picture, colour, False, [hip, knee, ankle], 3)
        draw.rect(picture, BOOT, (ankle + Vector2(-1, -1), (4, 3)))
    shoulders = [neck + Vector2(-3, 0), neck + Vector2(3, 0)]
    draw.polygon(picture, TUNIC, [*shoulders, hip + Vector2(4, 1), hip + Vector2(-4, 1)])
    draw.line(picture, SHADE, shoulders[0], hip + Vector2(-4, 1), 2)
    for colour, corner, size, radius in (
        (BOOT, (-4 - lean, 6), (9, 1), 0),
        (GOLD, (1 - lean, 6), (2, 1), 0),
        (SKIN, (-4, -9), (10, 9), 2),
        (HAIR, (-5, -11), (12, 4), 2),
        (HAIR, (-5, -9), (4, 7), 1),
        (HAIR, (-2, -12), (4, 1), 0),
        (INK, (1, -5), (1, 2), 0),
        (INK, (4, -5), (1, 2), 0),
        (SCARF, (-4, -1), (9, 3), 1),
    ):
        draw.rect(picture, colour, (neck + corner, size), border_radius=radius)
    shoulder, blade = neck + Vector2(0, 3), Vector2(1, 0).rotate(sword)
    hand = shoulder + blade * 5
    draw.line(picture, SHADE, shoulder, hand, 2)
    draw.line(picture, STEEL, hand, hand + blade * 12, 2)
    draw.line(picture, GOLD, hand + blade.rotate(50) * 3, hand + blade.rotate(-50) * 3)
    draw.rect(picture, SKIN, (hand - Vector2(1, 1), (2, 2)))
    picture = outlined(picture)
    if slash is not None:
        ways = [Vector2(1, 0).rotate(pygame.math.lerp(*slash, n / 12)) for n in range(13)]
        inner = [shoulder + way * (22 - n / 2) for n, way in enumerate(ways)]
        draw.polygon(picture, "#fff6d8", [*(shoulder + way * 22 for way in ways), *inner[::-1]])
    return picture


def stride(step: int) -> Surface:
    """One of eight frames. A foot lands on the first and the fifth."""
    near, far = (
        (7 * math.cos(angle), min(0, 5 * math.sin(angle)))
        for angle in (math.tau * (step + lag) / 8 for lag in (0, 4))
    )
    bob, wind = (1, 1, -1, 0)[step % 4], (1, 0.8)[step // 2 % 2]
    return hero((near, far), bob=bob, lean=2, sword=12 + 2 * near[0], wind=wind)


def bird(wing: int) -> Surface:
    """The bird, facing right, with the tip of its wing `wing` pixels below its back."""
    picture = Surface((24, 24), pygame.SRCALPHA)
    draw.polygon(picture, "#8fa3d9", [(11, 11), (15, 11), (12, 11 + wing * 0.8)])
    draw.polygon(picture, "#8fa3d9", [(8, 11), (2, 9), (4, 12), (2, 14), (8, 13)])
    draw.ellipse(picture, STEEL, (6, 10, 12, 5))
    draw.rect(picture, STEEL, (15, 9, 5, 4), border_radius=1)
    draw.rect(picture, GOLD, (20, 11, 2, 1))
    draw.rect(picture, INK, (18, 10, 1, 1))
    draw.polygon(picture, "#b9c8f0", [(9, 12), (14, 12), (12, 12 + wing * 0.6), (7, 12 + wing)])
    return outlined(picture)


def outlined(picture: Surface) -> Surface:
    shadow = pygame.mask.from_surface(picture).to_surface(setcolor=INK, unsetcolor=(0, 0, 0, 0))
    result = Surface(picture.size, pygame.SRCALPHA)
    result.blits([(shadow, offset) for offset in ((1, 0), (-1, 0), (0, 1), (0, -1))])
    result.blit(picture)
    return result


def export(path: Path, tags: dict[str, Tag]) -> None:
    frames: list[dict[str, Any]] = []
    entries: list[dict[str, Any]] = []
    pieces, x = [], 0
    for name, (options, pictures) in tags.items():
        span = {"from": len(frames), "to": len(frames) + len(pictures) - 1}
        entries.append({"name": name, **span, "direction": "forward", **options})
        for picture, duration_ms in pictures:
            box = picture.get_bounding_rect()
            frames.append(
                {
                    "filename": f"{path.name} {len(frames)}.aseprite",
                    "frame": {"x": x, "y": 0, "w": box.w, "h": box.h},
                    "rotated": False,
                    "trimmed": True,
                    "spriteSourceSize": {"x": box.x, "y": box.y, "w": box.w, "h": box.h},
                    "sourceSize": {"w": picture.width, "h": picture.height},
                    "duration": duration_ms,
                }
            )
            pieces.append((picture, (x, 0), box))
            x += box.w
    image = Surface((x, max(box.h for _, _, box in pieces)), pygame.SRCALPHA)
    image.blits(pieces)
    pygame.image.save(image, path.with_suffix(".png"))
    size = {"w": image.width, "h": image.height}
    meta = {"image": f"{path.name}.png", "format": "RGBA8888", "size": size, "frameTags": entries}
    rows = ",\n  ".join(map(json.dumps, frames))
    text = f'{{"frames": [\n  {rows}\n ],\n "meta": {json.dumps(meta)}}}\n'
    path.with_suffix(".json").write_text(text, encoding="utf-8")


def make_sheets(folder: Path) -> None:
    lunge = (6, 0), (-6, 0)
    idle = [(hero(), 320), (hero(wind=0.2), 140), (hero(bob=1, wind=0.35), 320)]
    jump = [
        (hero(((1, 0), (-3, 0)), bob=-2, sword=50), 140),
        (hero(((4, -5), (-3, -3)), lean=1, sword=-10, wind=0.6), 260),
        (hero(((4, -1), (-4, -2)), bob=-1, sword=-35, wind=1.4), 200),
    ]
    attack = [
        (hero(bob=1, lean=-2, sword=-160), 110),
        (hero(lunge, bob=1, lean=2, sword=-20, wind=1, slash=(-110, -15)), 50),
        (hero(lunge, bob=2, lean=3, sword=25, wind=1, slash=(-50, 30)), 90),
        (hero(lunge, bob=1, lean=1, sword=30, wind=0.4), 150),
    ]
    once, to_and_fro = {"repeat": "1"}, {"direction": "pingpong"}
    run = [(stride(step), 70) for step in range(8)]
    export(
        folder / "hero",
        {
            "idle": (to_and_fro, idle),
            "run": ({}, run),
            "jump": (once, jump),
            "attack": (once, attack),
        },
    )
    export(folder / "bird", {"flap": (to_and_fro, [(bird(wing), 80) for wing in (-9, -5, 2, 7)])})


if __name__ == "__main__":
    make_sheets(Path(__file__).parent)
