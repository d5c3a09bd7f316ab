"""The rules of the grid, with no time in them."""

from collections.abc import Iterator, Mapping
from random import Random

SIZE, KINDS = 7, 5

Cell = tuple[int, int]  # Row, column.
Grid = Mapping[Cell, int]

CELLS = [(row, col) for row in range(SIZE) for col in range(SIZE)]


def matches(grid: Grid) -> set[Cell]:
    """Every cell in a line of three or more of one kind."""
    found: set[Cell] = set()
    for row, col in grid:
        for line in ([(row, col + n) for n in range(3)], [(row + n, col) for n in range(3)]):
            if all(grid.get(cell) == grid[row, col] for cell in line):
                found.update(line)
    return found


def are_neighbours(a: Cell, b: Cell) -> bool:
    return a in CELLS and b in CELLS and abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def good_swaps(grid: Grid) -> Iterator[tuple[Cell, Cell]]:
    for a in CELLS:
        for b in ((a[0], a[1] + 1), (a[0] + 1, a[1])):
            if b in grid and matches({**grid, a: grid[b], b: grid[a]}):
                yield a, b


def deal(random: Random) -> dict[Cell, int]:
    """A grid with a move to make, and no match yet."""
    grid: dict[Cell, int] = {}
    while not grid or not any(good_swaps(grid)):
        grid = {cell: random.randrange(KINDS) for cell in CELLS}
        while found := matches(grid):
            grid |= {cell: random.randrange(KINDS) for cell in sorted(found)}
    return grid
