"""The one place where `easing` and `tweens` reach up to `viewmodels.plot`, which draws motions.

It is named in text and imported only when a picture is asked for. So the lower packages work
without it, and a freezer does not follow them into matplotlib.
"""

from importlib import import_module
from typing import Any

from .display import notebook_png

_PLOT = "viewmodels.plot"


def motion_png(subject: object) -> bytes | None:
    """The chart of a motion or an approach, or None without matplotlib."""
    return notebook_png(_PLOT, subject)


def motion_previews() -> Any:
    """The module that turns a motion into the rows of a preview."""
    return import_module(f"{_PLOT}._previews")
