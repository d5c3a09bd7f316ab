"""Ordinary pygame sprites, dealt and turned over by `Moves`.

Click a card to turn it. D deals again, Space skips, and M is reduced motion.
"""

import random
from collections.abc import Generator

import pygame

from tweens import Moves, Ticker

SIZE, CARD_SIZE, DECK = (640, 400), (90, 126), (320, 90)
FELT, PAPER, BACK, INK = "#1d5c43", "#f6f1e4", "#a8323e", "#22222a"
RANKS = "A23456789JQK"

Steps = Generator[object, None, None]


def paint(colour: str, text: str = "") -> pygame.Surface:
    image = pygame.Surface(CARD_SIZE, pygame.SRCALPHA)
    pygame.draw.rect(image, PAPER, image.get_rect(), border_radius=8)
    pygame.draw.rect(image, colour, image.get_rect().inflate(-10, -10), border_radius=5)
    label = pygame.Font(None, 64).render(text, True, INK)
    image.blit(label, label.get_rect(center=image.get_rect().center))
    return image


class Card(pygame.sprite.Sprite):
    """It holds its own state, and knows nothing of the library."""

    def __init__(self, rank: str) -> None:
        super().__init__()
        self.face, self.back = paint(PAPER, rank), paint(BACK)
        self.pos, self.angle = pygame.Vector2(DECK), 0.0
        self.turn = 0.0  # It shows its back at 0, its edge at 0.5, and its face at 1.
        self.is_face_up = False
        self.update()

    def update(self) -> None:
        side = self.face if self.turn > 0.5 else self.back
        width = round(CARD_SIZE[0] * abs(2 * self.turn - 1))
        narrowed = pygame.transform.smoothscale(side, (max(width, 1), CARD_SIZE[1]))
        self.image = pygame.transform.rotozoom(narrowed, self.angle, 1)
        self.rect = self.image.get_rect(center=self.pos)


class Table:
    def __init__(self) -> None:
        pygame.init()
        self.screen = pygame.display.set_mode(SIZE)
        self.cards = [Card(rank) for rank in random.sample(RANKS, 5)]
        self.sprites = pygame.sprite.Group(self.cards[::-1])  # The first to be dealt is on top.
        self.moves = Moves()
        self.ticker = Ticker(view=self.moves)
        self.moves.run(self.deal())

    def deal(self) -> Steps:
        yield [self.deal_one(card, place) for place, card in enumerate(self.cards)]

    def deal_one(self, card: Card, place: int) -> Steps:
        spread = place - 2
        seat = (320 + 110 * spread, 280 + 5 * spread**2)
        yield 120 * place
        yield self.moves.to(card, pos=seat, angle=-5 * spread, duration_ms=400, easing="ease-out")
        self.turn_over(card)

    def turn_over(self, card: Card) -> None:
        card.is_face_up = not card.is_face_up
        self.moves.to(card, turn=float(card.is_face_up), duration_ms=300, easing="ease-in-out")

    def deal_again(self) -> Steps:
        yield [self.moves.to(card, pos=DECK, angle=0, turn=0) for card in self.cards]
        for card, rank in zip(self.cards, random.sample(RANKS, 5), strict=True):
            card.face, card.is_face_up = paint(PAPER, rank), False
        yield self.deal()

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_SPACE:
            self.moves.finish()
        elif key == pygame.K_m:
            self.ticker.reduced_motion = not self.ticker.reduced_motion
        elif self.moves.is_active:
            return  # The cards take no input while they move.
        elif key == pygame.K_d:
            self.moves.run(self.deal_again())
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for card in self.cards:
                if card.rect and card.rect.collidepoint(event.pos):
                    self.turn_over(card)

    def run_frame(self, dt: float) -> None:
        self.ticker.tick_seconds(dt)
        self.sprites.update()
        self.screen.fill(FELT)
        self.sprites.draw(self.screen)
        pygame.display.flip()


def main() -> None:
    table, clock = Table(), pygame.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            table.handle(event)
        table.run_frame(clock.tick(60) / 1000)


if __name__ == "__main__":
    main()
