"""Reading what a subject keeps in private, and writing the `observe` that would show it."""

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any

from tweens._objects.equality import attributes
from tweens._scene.adapter import HasPart

from ..._tools.harness.fields import is_state, kind_of
from ..._tools.harness.paths import split_at_items
from ..._tools.harness.snapshot import Members, Omissions, Reader

_OUR_PACKAGES = ("tweens.", "viewmodels.")


def is_ours(cls: type) -> bool:
    return str(cls.__module__).startswith(_OUR_PACKAGES)


class PrivateReader(Reader):
    """Takes a snapshot of what objects store, in place of their public fields."""

    def __init__(self, omissions: Omissions, ignored: Container[int]) -> None:
        super().__init__(omissions, ignored)
        self._met: dict[int, object] = {}  # Each object is read once, by the first path to it.

    def fields(
        self, prefix: str, owner: object, without: Container[str] = (), backwards: bool = False
    ) -> Members:
        if id(owner) in self._met:
            return
        self._met[id(owner)] = owner
        for name, value in self._stored_in(prefix, owner).items():
            if name in without or kind_of(value) == "equipment":
                continue
            # A bound method holds its object, and a closure its variables.
            inner = getattr(value, "__self__", value) if callable(value) else value
            if isinstance(inner, FunctionType):
                yield from self.fields(prefix, inner, without)
            else:
                yield name, inner

    def _stored_in(self, prefix: str, owner: object) -> dict[str, Any]:
        if isinstance(owner, FunctionType):
            return closure_of(owner)
        if is_ours(type(owner)):
            # Our own parts hide nothing that is drawn, and their progress only restates their time.
            held = dict(super().fields(prefix, owner))
            if "elapsed_ms" in held:
                held.pop("progress", None)
            return held
        return own_attributes(owner)


def own_attributes(owner: object) -> dict[str, Any]:
    """What an object stores, without what our base classes keep in it."""
    return {name: x for name, x in attributes(owner).items() if name not in HasPart.__slots__}


def closure_of(function: FunctionType) -> dict[str, Any]:
    variables = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The variable is not set yet.
            variables[name] = cell.cell_contents
    return variables


def how_to_observe(path: str | None, subjects: Callable[[], Iterable[object]]) -> str:
    """Advice on showing a private path. Any code in it has worked on all that `subjects` gives."""
    for name, expression in _ways_to_read(path) if path else ():
        with suppress(Exception):
            get = eval(f"lambda subject: {expression}")
            key = name.rpartition("__")[2].lstrip("_")
            works = False
            for subject in subjects():
                works |= is_state(get(subject))
                key = name if hasattr(type(subject), key) or key in attributes(subject) else key
            if works:
                return f"pass observe={{{key!r}: lambda subject: {expression}}}, or make it public"
    return "make it public, or have observe= give it"


def _ways_to_read(path: str) -> Iterator[tuple[str, str]]:
    """Expressions that may give the value at `path`, the narrowest first, each with a name."""
    head, *rest = split_at_items(path)
    outer = head.split(".")
    inner = rest[1].split(".")[1:] if rest else []
    if not all(name.isidentifier() for name in outer + inner):
        return
    if any(name.startswith("_") for name in inner):
        items = f"subject.{head}" if rest[0].startswith("[") else f"subject.{head}.values()"
        yield inner[-1], f"[item.{'.'.join(inner)} for item in {items}]"
    elif "._" not in "".join(rest):
        # What lies beyond the last private name is public, and so is read along with it.
        while any(name.startswith("_") for name in outer):
            yield outer[-1], f"subject.{'.'.join(outer)}"
            outer.pop()
