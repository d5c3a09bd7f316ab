"""A live inspector for Jupyter, on anywidget. It needs the `notebooks` extra."""

from easing._extras import needs_extra

with needs_extra(__name__, "notebooks"):
    import anywidget  # noqa: F401

from ._inspector import Inspector

__all__ = ["Inspector"]
