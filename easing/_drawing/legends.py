"""Legends that hide nothing. It needs matplotlib."""

import math
from collections.abc import Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.gridspec import GridSpecFromSubplotSpec, SubplotSpec
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.patches import Patch
from matplotlib.transforms import ScaledTranslation

from .figures import AS_TYPED, Chart
from .labels import distinct_labels

_PLOT_INCHES = 6.4  # The width that one of our figures keeps for all but its legend.
# What a legend takes, in inches: a row, a character of a name, and the sample before a name.
_ROW, _CHARACTER, _SAMPLE = 0.2, 0.065, 0.6


def legend(
    ax: Axes,
    handles: Sequence[Artist],
    *,
    gap_inches: float = 0.08,
    rows: int = 14,
    width: int = 30,
) -> None:
    """A legend outside the plot, where it hides nothing. It counts what it cannot hold.

    It is on the right, after `gap_inches` for any scale there, in columns of `rows` names of up to
    `width` characters. Axes that a user has put side by side have it beneath them instead.
    """
    place = ax.get_subplotspec()
    if place is not None and isinstance(room := place.get_gridspec(), _Room):
        place = room.cell
    if place is not None and place.get_gridspec().ncols > 1 and not isinstance(ax.figure, Chart):
        _legend_beneath(ax, handles, place, gap_inches, width)
        return
    handles, names = _entries(handles, max(3 * rows, 12), width)
    columns = math.ceil(len(handles) / rows)
    _add_legend(ax, handles, names, columns, corner=(1.0, 1.0), inches=(gap_inches, 0.0))
    if isinstance(ax.figure, Chart):
        inches = columns * (_SAMPLE + _CHARACTER * max(map(len, names)))
        ax.figure.set_figwidth(max(ax.figure.get_figwidth(), _PLOT_INCHES + inches))
        tall = 0.5 + _ROW * math.ceil(len(names) / columns)
        ax.figure.set_figheight(max(ax.figure.get_figheight(), tall))


class _Room(GridSpecFromSubplotSpec):
    """A cell of a grid, less a share of it on the right and a share at the bottom."""

    def __init__(self, cell: SubplotSpec, right: float, bottom: float) -> None:
        ratios: Any = {"width_ratios": [1 - right, right], "height_ratios": [1 - bottom, bottom]}
        super().__init__(2, 2, cell, wspace=0.0, hspace=0.0, **ratios)
        self.cell = cell


def _legend_beneath(
    ax: Axes, handles: Sequence[Artist], cell: SubplotSpec, gap_inches: float, width: int
) -> None:
    """The axes shrink within their `cell` to make room, as they would for a colour bar."""
    figure: Any = ax.figure
    across, down = cell.get_position(figure).size * figure.bbox.size / figure.dpi
    characters = int((1.15 * across - _SAMPLE) / _CHARACTER)  # It may reach a little beyond.
    handles, names = _entries(
        handles, max(int(down / 2 / _ROW), 3), min(max(characters, 12), width)
    )
    label_inches = 0.3 + _ROW * len(ax.get_xlabel().splitlines())
    _add_legend(ax, handles, names, 1, corner=(0.0, 0.0), inches=(0.0, -label_inches))
    if isinstance(figure.get_layout_engine(), ConstrainedLayoutEngine):
        return  # This makes the room itself.
    bottom_inches = label_inches + _ROW * len(names)
    room = _Room(cell, min(gap_inches / across, 0.5), min(bottom_inches / down, 0.7))
    for twin in [other for other in figure.axes if other.get_subplotspec() == ax.get_subplotspec()]:
        twin.set_subplotspec(room[0, 0])


def _entries(handles: Sequence[Artist], most: int, width: int) -> tuple[list[Artist], list[str]]:
    names = distinct_labels((handle.get_label() for handle in handles), width)
    if len(handles) <= most:
        return list(handles), names
    rest = f"and {len(handles) - most + 1} more"
    return [*handles[: most - 1], Patch(visible=False)], [*names[: most - 1], rest]


def _add_legend(
    ax: Axes,
    handles: Sequence[Artist],
    names: list[str],
    columns: int,
    *,
    corner: tuple[float, float],
    inches: tuple[float, float],
) -> None:
    """Put its top left `inches` from a corner of the axes, so the gap is the same at any size."""
    # The texts are set afterwards, as matplotlib would drop a name that starts with "_".
    box = ax.legend(
        handles,
        ["-"] * len(handles),
        loc="upper left",
        bbox_to_anchor=corner,
        bbox_transform=ax.transAxes + ScaledTranslation(*inches, ax.figure.dpi_scale_trans),
        borderaxespad=0.0,
        frameon=False,
        fontsize="small",
        ncols=columns,
    )
    for text, name in zip(box.get_texts(), names, strict=True):
        text.set(text=name, **AS_TYPED)
