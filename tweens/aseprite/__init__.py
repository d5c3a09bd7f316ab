"""Reading the sprite sheets that Aseprite exports, as clips for an `Animator`."""

from ._sheet import Sheet, SheetFrame, read_sheet

__all__ = ["Sheet", "SheetFrame", "read_sheet"]
