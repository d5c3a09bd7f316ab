"""The dust and the popup of each clear."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame

from tweens import Decay, View

from .art import GEMS, GOLD, INK, centre, write
from .board_model import Clear
from .view_models import DUST_MS, BurstViewModel, Clears, create_bursts


class Mote(NamedTuple):
    flight: Decay[pygame.Vector2]
    radius: float
    colour: str


def effects_view(screen: pygame.Surface, clears: Clears) -> View:
    bursts = create_bursts(clears)

    def refresh() -> None:
        shown = [(clears()[e.index], e.child) for e in bursts.entries if e.child.is_active]
        for clear, burst in shown:
            if 0 < burst.dust.value < 1:
                _draw_dust(screen, clear, burst.dust.value)
        for clear, burst in shown:
            _draw_popup(screen, clear, burst)

    return View(bursts, refresh=refresh)


@lru_cache(maxsize=8)
def _motes(clear: Clear) -> list[Mote]:
    random, motes = Random(repr(clear)), []
    for tile in clear.tiles * 9:
        velocity = pygame.Vector2(random.uniform(120, 560), 0).rotate(random.uniform(0, 360))
        flight = Decay(centre(*tile.cell), velocity, half_life_ms=110)
        motes.append(Mote(flight, random.uniform(3, 7), GEMS[tile.kind]))
    return motes


def _draw_dust(screen: pygame.Surface, clear: Clear, progress: float) -> None:
    for mote in _motes(clear):
        at = mote.flight.at(progress * DUST_MS) + pygame.Vector2(0, 40 * progress**2)
        pygame.draw.aacircle(screen, mote.colour, at, mote.radius * (1 - progress))


def _draw_popup(screen: pygame.Surface, clear: Clear, burst: BurstViewModel) -> None:
    at = centre(*clear.tiles[len(clear.tiles) // 2].cell)
    at.y -= 46 * burst.rise.value
    size = (40 + 6 * min(clear.cascade, 5)) * burst.scale.value
    write(screen, f"+{clear.points}", at, size, GOLD if clear.cascade > 1 else INK, burst.alpha)
