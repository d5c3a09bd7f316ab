"""A curve editor for Jupyter, on anywidget. It needs the `notebooks` extra."""

from .._extras import needs_extra

with needs_extra(__name__, "notebooks"):
    import anywidget  # noqa: F401

from ._editor import BezierEditor

__all__ = ["BezierEditor"]
