"""The gems. A pure projection of phase and progress, with a cursor and a hint on top."""

from collections.abc import Callable

import pygame

from easing import ease_in_back, ease_in_out_cubic, ease_out_bounce
from tweens import BooleanTween, Follower, Playback, Ramp, Spring, View, Watch, lerp

from .art import BOARD, GOLD, INK, PANEL, SQUARE, TILE, centre, gem
from .board_model import BoardModel
from .rules import CELLS, Cell, good_swaps

Offset = Callable[[], tuple[float, float]]

_CURVES = {"settling": ease_out_bounce, "matching": ease_in_back}


def tiles_view(screen: pygame.Surface, board: BoardModel, offset: Offset, motion: float) -> View:
    def refresh() -> None:
        shift = offset()
        area = BOARD.move(shift)
        pygame.draw.rect(screen, PANEL, area.inflate(16, 16), border_radius=18)
        for row, col in CELLS[::2]:
            square = pygame.Rect(0, 0, TILE, TILE).move_to(center=centre(row, col) + shift)
            pygame.draw.rect(screen, SQUARE, square, border_radius=10)
        eased = _CURVES.get(board.phase, ease_in_out_cubic)(board.progress) if motion else 1.0
        screen.set_clip(area.inflate(16, 16))
        for tile in board.tiles:
            size = round(TILE * (1 - eased * tile.is_matched))
            at = lerp(centre(*tile.origin), centre(*tile.cell), eased) + shift
            if size > 0:
                image = gem(tile.kind, size)
                screen.blit(image, image.get_rect(center=at))
        screen.set_clip(None)

    return View(refresh=refresh)


def cursor_view(screen: pygame.Surface, selected: Callable[[], Cell | None], motion: float) -> View:
    last = [(3, 3)]
    shown = BooleanTween(selected, duration_ms=120 * motion)
    place = Follower(lambda: centre(*last[0]), Spring.perceptual(220 * motion, bounce=0.25))

    def update(delta_ms: float) -> None:
        last[0] = selected() or last[0]
        if not shown.value:
            place.finish()  # It appears on its gem, and slides only from one gem to another.

    def refresh() -> None:
        _ring(screen, place.value, INK, shown.value)

    return View(shown, place, update=update, refresh=refresh)


def hint_view(
    screen: pygame.Surface, board: BoardModel, is_due: Callable[[], bool], motion: float
) -> View:
    due = Watch(is_due)
    cells: list[Cell] = []
    pulse = Playback(Ramp(1.0, 1 - 0.8 * motion, 600, "ease-in-out").repeated(yoyo=True))
    shown = BooleanTween(is_due, on_duration_ms=400 * motion, off_duration_ms=0)

    def update(delta_ms: float) -> None:
        if due.poll() and due.value:
            cells[:] = next(good_swaps(board.grid))

    def refresh() -> None:
        for cell in cells:
            _ring(screen, centre(*cell), GOLD, shown.value * pulse.value)

    return View(pulse, shown, update=update, refresh=refresh)


def _ring(screen: pygame.Surface, at: pygame.Vector2, colour: str, alpha: float) -> None:
    ring = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    pygame.draw.rect(ring, colour, ring.get_rect(), width=3, border_radius=12)
    ring.set_alpha(round(255 * alpha))
    screen.blit(ring, ring.get_rect(center=at))
