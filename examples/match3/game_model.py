"""The root model. It advances its children, then handles what concerns more than one of them."""

from tweens import UpdateGroup
from viewmodels import create_banner_model

from .board_model import BoardModel, Clear
from .rules import Cell, are_neighbours

MOVES = 20


def points(clear: Clear) -> int:
    return 10 * len(clear.tiles) * clear.cascade


class GameModel:
    def __init__(self, seed: int) -> None:
        self.board = BoardModel(seed)
        self.combo_banner = create_banner_model(display_ms=700)
        self._children = UpdateGroup(self.board, self.combo_banner)
        self.score, self.moves_left, self.combo = 0, MOVES, 0
        self.selected: Cell | None = None
        self._scored = 0

    @property
    def is_over(self) -> bool:
        return self.moves_left == 0 and self.board.phase == "idle"

    def pick(self, cell: Cell) -> None:
        """Select a gem, or swap it with the selected one if they are neighbours."""
        if self.board.phase != "idle" or self.is_over:
            return
        if self.selected is not None and are_neighbours(self.selected, cell):
            self.board.swap(self.selected, cell)
            self.selected = None
        else:
            self.selected = None if cell == self.selected else cell

    def update(self, delta_ms: float) -> None:
        self._children.update(delta_ms)
        for clear in self.board.clears[self._scored :]:
            self._scored += 1
            self.score += points(clear)
            if clear.cascade == 1:
                self.moves_left -= 1
            else:
                self.combo = clear.cascade
                self.combo_banner.show()
