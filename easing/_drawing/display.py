"""Showing the library's values as pictures in a notebook, without importing what draws them."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any


def notebook_png(module: str, subject: object) -> bytes | None:
    """The picture that a plotting module's `to_png` draws, or None without matplotlib.

    The module is named in text, so that a freezer does not follow it into matplotlib.
    """
    try:
        plot = import_module(module)
    except ImportError:
        return None
    png: bytes | None = plot.to_png(subject)
    return png


def running_shell() -> Any:
    """The IPython shell that runs this program, or None. A shell has already imported IPython."""
    return getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()


def show_functions_as_charts(curves: Iterable[Callable[..., object]]) -> None:
    """If IPython is running, have it show each of these functions as its chart.

    A named curve is a plain function, for speed, and a compiled one cannot be given a
    `_repr_png_`. So IPython gets a printer for their type, which passes other functions on.
    """
    shell = running_shell()
    if shell is None:
        return
    formatter = shell.display_formatter.formatters["image/png"]
    functions = {id(curve): curve for curve in curves}

    def to_png(function: object) -> object:
        if id(function) in functions:
            return notebook_png("easing.plot", function)
        if earlier_printer is not None:
            return earlier_printer(function)
        return getattr(function, "_repr_png_", lambda: None)()

    (kind,) = set(map(type, functions.values()))
    earlier_printer = formatter.for_type(kind, to_png)
