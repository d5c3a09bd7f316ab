"""The view tree: it binds each focused view to the model."""

import pygame

from tweens import View
from viewmodels import create_screen_shake_view_model

from .art import NIGHT
from .board_view import cursor_view, hint_view, tiles_view
from .effects_view import dust_view, popups_view
from .game_model import MOVES, GameModel
from .hud_view import combo_view, game_over_view, moves_view, score_view


def game_view(screen: pygame.Surface, game: GameModel, motion: float) -> View:
    """`motion` scales every duration: 1 normally, and 0 for reduced motion."""
    board = game.board
    shake = create_screen_shake_view_model(
        lambda: sum(clear.cascade for clear in board.clears), amplitude=3, duration_ms=400 * motion
    )
    return View(
        shake,
        tiles_view(screen, board, lambda: shake.offset, motion),
        hint_view(screen, board, lambda: board.idle_ms > 5000 and not game.is_over, motion),
        cursor_view(screen, lambda: game.selected, motion),
        dust_view(screen, lambda: board.clears if motion else ()),
        popups_view(screen, lambda: board.clears, motion),
        score_view(screen, lambda: game.score, motion),
        moves_view(screen, lambda: game.moves_left, MOVES, motion),
        combo_view(screen, lambda: game.combo, lambda: game.combo_banner.openness, motion),
        game_over_view(screen, lambda: game.is_over, motion),
        refresh=lambda: screen.fill(NIGHT),
    )
