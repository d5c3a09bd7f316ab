import pygame
import pytest
from match3 import art
from match3.app import Match3App
from match3.board_model import BoardModel, Clear
from match3.game_model import MOVES, GameModel
from match3.pause_menu import item_rect
from match3.rules import CELLS, good_swaps, matches
from match3.view_models import EffectsViewModel

from tweens import EventLog

SEED = 7


@pytest.fixture
def app():
    app = Match3App(SEED)
    pygame.event.clear()
    return app


def click(position):
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(map(int, position)), button=1))


def press(app, *keys, ms=0):
    for key in keys:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
    app.frame(ms)


def start_a_swap(app):
    pair = next(good_swaps(app.game.board.grid))
    for cell in pair:
        click(art.centre(*cell))
    app.frame(0)
    return pair


def swaps(game):
    """A swap that fails, then the first good one, again and again."""
    yield (0, 0), (0, 1)
    for _ in range(4):
        yield next(good_swaps(game.board.grid))


def outcome(game):
    return game.board.grid, game.score, game.moves_left, game.board.clears


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_a_scripted_game_ends_the_same_at_any_frame_rate_and_with_no_view(app, fps):
    blind = GameModel(SEED)
    for pair in swaps(blind):
        for cell in pair:
            blind.pick(cell)
        blind.update(60_000)
    for pair in swaps(app.game):
        for cell in pair:
            click(art.centre(*cell))
        app.frame(1000 / fps)
        while app.game.board.phase != "idle":
            app.frame(1000 / fps)
    assert outcome(app.game) == outcome(blind)
    assert max(clear.cascade for clear in blind.board.clears) > 1


def test_the_picture_is_the_same_at_any_frame_rate():
    def film(fps):
        app, pictures = Match3App(SEED), []
        for _ in range(4):
            start_a_swap(app)
            while app.game.board.phase != "idle":
                for _ in range(fps // 6):
                    app.frame(1000 / fps)
                pictures.append(hash(pygame.image.tobytes(app.screen, "RGB")))
        assert max(clear.cascade for clear in app.game.board.clears) > 1
        return pictures

    slow = film(12)
    assert len(set(slow)) > 20
    assert film(60) == slow
    assert film(144) == slow


def test_whole_games_leave_no_match_and_always_a_move():
    for seed in range(5):
        game = GameModel(seed)
        for _ in range(MOVES):
            for cell in next(good_swaps(game.board.grid)):
                game.pick(cell)
            game.finish()
            assert not matches(game.board.grid)
        assert game.is_over


def test_a_board_with_no_move_left_is_dealt_again():
    board = BoardModel(0)
    board.grid = {(row, col): 10 + index for index, (row, col) in enumerate(CELLS)}
    board.grid |= dict.fromkeys([(0, 0), (0, 1), (1, 2)], 9)
    board.swap((0, 2), (1, 2))
    board.finish()
    assert max(board.grid.values()) < 9


def test_gems_are_drawn_where_the_model_has_them(app):
    def colour_at(position):
        return "#" + bytes(app.screen.get_at(position + pygame.Vector2(4, 4))[:3]).hex()

    app.frame(0)
    grid = dict(app.game.board.grid)
    assert {cell: art.GEMS.index(colour_at(art.centre(*cell))) for cell in CELLS} == grid
    a, b = start_a_swap(app)
    app.frame(90)
    assert colour_at((art.centre(*a) + art.centre(*b)) / 2) == art.GEMS[grid[a]]


def test_the_menu_moves_while_the_game_stands_still(app):
    start_a_swap(app)
    press(app, pygame.K_p, ms=50)
    early = pygame.image.tobytes(app.screen, "RGB")
    app.frame(50)
    assert pygame.image.tobytes(app.screen, "RGB") != early
    assert (app.game.board.phase, app.game.board.progress) == ("swapping", 0)
    click(item_rect(0).center)
    app.frame(90)
    assert app.game.board.progress == 0.5
    press(app, pygame.K_ESCAPE, pygame.K_UP, pygame.K_RETURN)
    assert not app.is_running


def test_slow_motion_and_single_steps(app):
    start_a_swap(app)
    press(app, pygame.K_s, ms=90)
    assert app.game.board.progress == pytest.approx(18 / 180)
    press(app, pygame.K_n, pygame.K_n, ms=90)
    assert app.game.board.progress == pytest.approx((18 + 2000 / 60) / 180)


def test_with_reduced_motion_nothing_slides(app):
    press(app, pygame.K_m)
    start_a_swap(app)
    first = pygame.image.tobytes(app.screen, "RGB")
    app.frame(90)
    assert pygame.image.tobytes(app.screen, "RGB") == first


def test_with_reduced_motion_the_score_and_the_combo_appear_at_once(app):
    def in_a_combo():
        return app.game.board.clears and app.game.board.clears[-1].cascade > 1

    def hud():
        """Its pixels, but only the outline of the score, whose glow is a fade and plays on."""
        pixels = pygame.surfarray.array3d(app.screen)[:, :80]
        score, rest = pixels[:180, 40:].copy(), pixels
        rest[:180, 40:] = 0
        return (score[..., 0] > 128).tobytes(), rest.tobytes()

    press(app, pygame.K_m)
    while not in_a_combo():
        start_a_swap(app)
        while app.game.board.phase != "idle" and not in_a_combo():
            app.frame(20)
    first = hud()
    assert app.screen.get_at((art.WINDOW.centerx, 30)) == pygame.Color("#6a3df0")
    app.frame(100)
    assert hud() == first


def test_a_snapped_popup_stands_still_for_its_reading_time():
    log = EventLog()
    effects = EffectsViewModel(lambda: log)
    log.append(Clear((), 1))
    effects.update(450)
    effects.snap()
    (burst,) = effects.bursts.entries
    assert burst.value == {"dust": 1, "rise": 1, "scale": 0.9, "alpha": pytest.approx(7 / 8)}
    effects.update(450)
    assert not effects.is_active


def test_a_good_swap_is_hinted_after_five_idle_seconds(app):
    def ringed():
        edges = {cell: art.centre(*cell) + pygame.Vector2(0, 1 - art.TILE / 2) for cell in CELLS}
        return {c for c, at in edges.items() if app.screen.get_at(at) == pygame.Color(art.GOLD)}

    app.ticker.step(5000)
    assert ringed() == set()
    app.ticker.step(400)
    assert ringed() == set(next(good_swaps(app.game.board.grid)))
