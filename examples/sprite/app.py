"""The host: the window, the keys and the ticker."""

import pygame

from tweens import Ticker

from .art import ZOOM
from .model import HEIGHT, STEP_MS, WIDTH, Hero
from .view import scene_view


class App:
    def __init__(self) -> None:
        pygame.init()
        pygame.display.set_caption("tweens: sprites")
        self.screen = pygame.display.set_mode((WIDTH * ZOOM, HEIGHT * ZOOM))
        self.hero = Hero()
        view = scene_view(self.screen, self.hero, lambda: self.ticker.step_fraction)
        self.ticker: Ticker = Ticker(self.hero, view, fixed_step_ms=STEP_MS)
        self.is_running = True
        self._held: set[int] = set()

    def run(self, clock: pygame.Clock) -> None:
        while self.is_running:
            self.frame(clock.tick(60))

    def frame(self, delta_ms: float) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.is_running = False
            elif event.type == pygame.KEYDOWN:
                self._on_key(event.key)
            elif event.type == pygame.KEYUP:
                self._held.discard(event.key)
        self.hero.steering = (pygame.K_RIGHT in self._held) - (pygame.K_LEFT in self._held)
        self.ticker.tick(delta_ms)
        pygame.display.flip()

    def _on_key(self, key: int) -> None:
        self._held.add(key)
        if key == pygame.K_UP:
            self.hero.jump()
        elif key == pygame.K_SPACE:
            self.hero.attack()
        elif key == pygame.K_s:
            self.ticker.time_scale = 0.2 if self.ticker.time_scale == 1 else 1
        elif key == pygame.K_ESCAPE:
            self.is_running = False
