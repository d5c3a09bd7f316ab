"""Pictures of curves, and previews of them, of approaches and of motions.

It needs the `plot` extra. Wherever these take curves, each is a function, text that `parse` reads,
or a dict from names of your own to those. Nothing here calls `show()` or changes the global style.
"""

from .._shared.extras import needs_extra

with needs_extra(__name__, "plot"):
    import matplotlib  # noqa: F401

from ._curves import plot_easing, plot_gallery
from ._preview import Preview, preview

__all__ = ["Preview", "plot_easing", "plot_gallery", "preview"]
