"""The install hint that every opt-in module gives."""

from collections.abc import Iterator
from contextlib import contextmanager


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
