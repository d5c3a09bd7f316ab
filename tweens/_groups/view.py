"""`View`: a tree of things that draw."""

from collections.abc import Callable
from typing import TypeVar

from easing._checks import function, show

from .._checks import has_method
from .._objects.reprs import limited_repr
from .._objects.stateful import Stateful
from .._scene.adapter import as_part
from .._scene.part import Part
from .._scene.protocols import Refreshable, Updatable
from .parent import Parent

C = TypeVar("C", bound=Refreshable | Updatable)


class _UpdateFunction(Stateful):
    """A view's `update=` function, as its first child."""

    __slots__ = ("update",)

    def __init__(self, update: Callable[[float], object]) -> None:
        self.update = update


class View(Parent):
    """A node in a view tree. In both passes, a parent runs before its children.

    `update` takes the frame's milliseconds and advances presentation state. `refresh` takes nothing
    and draws. A child is another `View`, or any object with one of those two methods; a renderer's
    own widgets go inside a `refresh` function. An `update` function always counts as active, and
    is never finished or snapped.

    >>> hud = View(View(refresh=lambda: print("score")), refresh=lambda: print("panel"))
    >>> hud.refresh()
    panel
    score
    """

    __slots__ = ("_refresh",)

    def __init__(
        self,
        *children: Refreshable | Updatable,
        update: Callable[[float], object] | None = None,
        refresh: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self._refresh = refresh if refresh is None else function("refresh", refresh, "draw")
        if update is not None:
            self.add(_UpdateFunction(function("update", update, "tween.update")))
        for child in children:
            self.add(child)

    def add(self, child: C) -> C:
        """Put `child` last, and return it."""
        self._add_child(child, view_part("child", child))
        return child

    def refresh(self) -> None:
        """Draw the whole tree."""
        if self._refresh is not None:
            self._refresh()
        if self._to_refresh is None or self._to_refresh:  # Most views have no child that draws.
            super().refresh()

    @limited_repr
    def __repr__(self) -> str:
        children = [c for c, _ in self._children.values() if not isinstance(c, _UpdateFunction)]
        return f"View({', '.join(map(repr, children))})"


def view_part(name: str, view: object) -> Part | None:
    """The part for something in a view tree, or None if it only draws."""
    if has_method(name, view, "update"):
        return as_part(name, view)
    if not has_method(name, view, "refresh"):
        raise TypeError(
            f"{name} must have refresh() or update(delta_ms), which {show(view)} lacks; "
            "pass View(refresh=...) with a function that draws"
        )
    return None
