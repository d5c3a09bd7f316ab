"""What the charts of `easing` and of `viewmodels` share. It needs matplotlib."""

import io
from collections.abc import Sequence
from typing import Any

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import same_color
from matplotlib.figure import Figure
from matplotlib.text import Text

from .._checks import show

# Users' text is drawn as typed, where matplotlib would read `$...$` as mathematics.
AS_TYPED: dict[str, Any] = {"parse_math": False, "usetex": False}

INK = "#787878"  # Its contrast is over 4 to 1 both on white and on the near-black of dark themes.
# Behind a picture that has clear parts. Black art and white art both show on it, on any page.
BACKDROP = "#b4b4b4"

APPROACH_DISTANCE = 100.0  # An approach is drawn as a move of this many units, from rest.
CURVE_MS = 1000.0  # How long a curve takes, if nothing says otherwise.

_MARKERS = "osD^vP*X"


class Chart(Figure):
    """A figure that can do without a background, since a kernel cannot know its page's theme."""

    def draw(self, renderer: RendererBase) -> None:
        # The grey is applied only when drawing, so that it reaches a title that a user has added.
        if not self.get_frameon():
            for ax in self.findobj(Axes):
                if same_color(ax.get_facecolor(), "white"):
                    ax.patch.set_visible(False)
                ax.tick_params(which="both", color=INK)
                for spine in ax.spines.values():
                    spine.set_edgecolor(INK)
                if (box := ax.get_legend()) is not None:
                    box.set_frame_on(False)
            for text in self.findobj(Text):
                if same_color(text.get_color(), "black"):
                    text.set_color(INK)
        super().draw(renderer)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """Close a figure that is a cell's result, or the notebook would show it a second time."""
        import matplotlib.pyplot as plt

        if is_inline():
            plt.close(self)
        return {}


def is_inline() -> bool:
    """Whether pyplot's figures end up as pictures in a notebook."""
    import matplotlib.pyplot as plt

    return "inline" in plt.get_backend()


def new_figure(width: float, height: float, *, pyplot: bool = True) -> Figure:
    """A figure of this size in inches, which `pyplot.show()` knows of unless told otherwise.

    One that is bound for a page has no background, unless the user has chosen a style with its own.
    """
    is_plain = same_color(rcParams["figure.facecolor"], "white")
    options: dict[str, Any] = {"figsize": (width, height), "layout": "constrained"}
    if not pyplot:
        return Chart(frameon=not is_plain, **options)
    import matplotlib.pyplot as plt

    return plt.figure(FigureClass=Chart, frameon=not (is_plain and is_inline()), **options)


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
    return _colours()[index % len(_colours())]


def lap(index: int) -> int:
    """How many times the colours have run out before the one of this index."""
    return index // len(_colours())


def markers(index: int) -> dict[str, Any]:
    """The options that tell the line of this index from earlier ones of the same colour."""
    if not lap(index):
        return {}
    return {"marker": _MARKERS[(lap(index) - 1) % len(_MARKERS)], "markevery": 0.1, "ms": 5}


def _colours() -> Sequence[Any]:
    return list(rcParams["axes.prop_cycle"].by_key().get("color", ["C0"]))


def hide_frame(ax: Axes) -> None:
    """Leave only the left and bottom edges of the axes."""
    ax.spines[["top", "right"]].set_visible(False)
