"""Pictures of curves, and previews of them, of approaches and of motions.

It needs the `plot` extra. Wherever these take curves, each is anything that an `easing=` option
takes, or an approach such as a `Spring`. Several may come in a list, or in a dict that gives them
names of your own. Nothing here calls `show()` or changes the global style.
"""

from .._extras import needs_extra

with needs_extra(__name__, "plot"):
    import matplotlib  # noqa: F401

from ._curves import plot_easing, plot_gallery
from ._curves import to_png as to_png
from ._preview import Preview, preview

__all__ = ["Preview", "plot_easing", "plot_gallery", "preview"]
