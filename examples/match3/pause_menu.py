"""The pause menu. It has a ticker of its own, so it moves while the game stands still."""

import pygame

from tweens import BooleanTween, Follower, Spring, View, lerp

from .art import GOLD, INK, NIGHT, WINDOW, dim, write

ITEMS = ("Resume", "Restart", "Quit")


class Menu:
    def __init__(self) -> None:
        self.is_open, self.index = False, 0


def item_rect(index: float) -> pygame.Rect:
    return pygame.Rect(0, 0, 220, 52).move_to(center=(WINDOW.centerx, 290 + 60 * index))


def menu_view(screen: pygame.Surface, menu: Menu) -> View:
    shown = BooleanTween(lambda: menu.is_open, duration_ms=220, easing="ease-out")
    highlight = Follower(lambda: menu.index, Spring.perceptual(280, bounce=0.3))

    def refresh() -> None:
        if alpha := shown.value:
            dim(screen, WINDOW, 0.88 * alpha)
            write(screen, "Paused", (WINDOW.centerx, lerp(160, 200, alpha)), 68, GOLD, alpha)
            pill = item_rect(highlight.value).scale_by(alpha, 1)
            pygame.draw.rect(screen, lerp(NIGHT, "#6a3df0", alpha), pill, border_radius=26)
            for index, item in enumerate(ITEMS):
                write(screen, item, item_rect(index).center, 38, INK, alpha)

    return View(shown, highlight, refresh=refresh)
