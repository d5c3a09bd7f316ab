"""The install hint that every opt-in module gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def needs_extra(module: str, extra: str) -> Iterator[None]:
    """Wrap the import of an optional dependency, so that its absence names the extra."""
    try:
        yield
    except ImportError as error:
        raise ImportError(
            f"{module} needs the {extra!r} extra, tweens[{extra}] ({error}); "
            f'in a clone of the project, run: pip install ".[{extra}]"',
            name=error.name,
        ) from error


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
