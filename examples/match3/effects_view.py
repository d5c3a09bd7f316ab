"""Dust and popups: presentation state that the model knows nothing of."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import pygame

from easing import ease_in_cubic, ease_out_cubic
from tweens import Decay, Edges, Keyframes, Transients, View
from viewmodels import create_match_effects_view_model, create_popups_view_model

from .art import GEMS, GOLD, INK, centre, write
from .board_model import Clear
from .game_model import points

Clears = Callable[[], Sequence[Clear]]

_DUST_MS = 650
_POP = Keyframes([(0, 0.3), (0.25, 1.0, "back.out(3)"), (1, 0.9)])


class Mote(NamedTuple):
    flight: Decay[pygame.Vector2]
    radius: float
    colour: str


def dust_view(screen: pygame.Surface, clears: Clears) -> View:
    effects = create_match_effects_view_model(lambda: len(clears()), dust_delay_ms=170)
    waiting: list[Clear] = []
    arrivals, bursts = Edges(lambda: len(clears())), Edges(lambda: effects.dust_bursts)
    dust, random = Transients[Mote](_DUST_MS), Random(0)

    def update(delta_ms: float) -> None:
        waiting.extend(clears()[len(clears()) - arrivals.poll() :])
        effects.update(delta_ms)
        for _ in range(bursts.poll()):
            for tile in waiting.pop(0).tiles * 9:
                velocity = pygame.Vector2(random.uniform(120, 560), 0).rotate(
                    random.uniform(0, 360)
                )
                flight = Decay(centre(*tile.cell), velocity, half_life_ms=110)
                dust.spawn(Mote(flight, random.uniform(3, 7), GEMS[tile.kind]))

    def refresh() -> None:
        for mote, progress in dust.entries:
            at = mote.flight.at(progress * _DUST_MS) + pygame.Vector2(0, 40 * progress**2)
            pygame.draw.aacircle(screen, mote.colour, at, mote.radius * (1 - progress))

    return View(dust, update=update, refresh=refresh)


def popups_view(screen: pygame.Surface, clears: Clears, motion: float) -> View:
    popups, arrivals = create_popups_view_model(duration_ms=900), Edges(lambda: len(clears()))

    def update(delta_ms: float) -> None:
        for clear in clears()[len(clears()) - arrivals.poll() :]:
            popups.spawn(clear)

    def refresh() -> None:
        for clear, progress in popups.popups:
            at = centre(*clear.tiles[len(clear.tiles) // 2].cell)
            at.y -= 46 * motion * ease_out_cubic(progress)
            size = (40 + 6 * min(clear.cascade, 5)) * (_POP.at(progress) if motion else 1)
            colour = GOLD if clear.cascade > 1 else INK
            write(screen, f"+{points(clear)}", at, size, colour, 1 - ease_in_cubic(progress))

    return View(popups, update=update, refresh=refresh)
