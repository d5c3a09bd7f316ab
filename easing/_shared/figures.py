"""What every plot in the three packages shares. It needs matplotlib."""

import io
from collections.abc import Sequence
from typing import Any

from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .checks import show

# Users' text is drawn as typed, where matplotlib would read `$...$` as mathematics.
AS_TYPED: dict[str, Any] = {"parse_math": False, "usetex": False}


class _ShownOnce(Figure):
    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """Keep a notebook from showing a cell's result a second time as an open figure."""
        import matplotlib.pyplot as plt

        if "inline" in plt.get_backend():
            plt.close(self)
        return {}


def new_figure(width: float, height: float, *, pyplot: bool = True) -> Figure:
    """A figure of this size in inches, which `pyplot.show()` knows of unless told otherwise."""
    if not pyplot:
        return Figure(figsize=(width, height), layout="constrained")
    import matplotlib.pyplot as plt

    return plt.figure(figsize=(width, height), layout="constrained", FigureClass=_ShownOnce)


def axes_for(ax: Axes | None, width: float, height: float) -> Axes:
    if ax is None:
        return new_figure(width, height).add_subplot()
    if not isinstance(ax, Axes):
        raise TypeError(f"ax must be matplotlib Axes, not {show(ax)}; pass one, or leave it out")
    return ax


def png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=100, transparent=False, metadata={"Software": None})
    return buffer.getvalue()


def colour(index: int) -> Any:
    """A colour of the user's own cycle."""
    cycle = rcParams["axes.prop_cycle"].by_key().get("color", ["C0"])
    return cycle[index % len(cycle)]


def label(text: object, width: int = 44) -> str:
    """Text on one line of bounded length."""
    line = " ".join("".join(c if c.isprintable() else " " for c in str(text)).split())
    return line if len(line) <= width else line[: width - 1] + "\u2026"


def tidy(ax: Axes) -> None:
    ax.spines[["top", "right"]].set_visible(False)


def legend(ax: Axes, handles: Sequence[Artist], *, gap: float = 0.01, rows: int = 14) -> None:
    """A legend to the right of the plot, where it hides nothing."""
    # The texts are set afterwards, as matplotlib would drop a name that starts with "_".
    box = ax.legend(
        handles,
        ["-"] * len(handles),
        loc="upper left",
        bbox_to_anchor=(1.0 + gap, 1.0),
        borderaxespad=0.0,
        frameon=False,
        fontsize="small",
        ncols=1 + (len(handles) - 1) // rows,
    )
    for text, handle in zip(box.get_texts(), handles, strict=True):
        text.set(text=handle.get_label(), **AS_TYPED)
