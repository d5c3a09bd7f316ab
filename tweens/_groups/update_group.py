"""`UpdateGroup`: many things advanced as one."""

from typing import TypeVar

from .._checks import non_negative
from .._objects.reprs import limited_repr
from .._scene.adapter import as_part
from .._scene.part import RESTING
from .._scene.protocols import Updatable
from .parent import Parent

U = TypeVar("U", bound=Updatable)


class UpdateGroup(Parent):
    """Updates its children in order. A child is anything with `update(delta_ms)`.

    A child that is removed during an update gets no more. A child that is added during an update
    gets its first in the next one, but within a scene it joins at the scene's next poll. A group
    that holds a `Script` is a scene itself.

    >>> from tweens import Timer
    >>> group = UpdateGroup(Timer(100))
    >>> slow = group.add(Timer(400))
    >>> group.update(100)
    >>> slow.progress, group.is_active
    (0.25, True)
    """

    __slots__ = ("_member_pace",)

    def __init__(self, *children: Updatable) -> None:
        super().__init__()
        self._member_pace = 1.0
        for child in children:
            self.add(child)

    def add(self, child: U) -> U:
        """Put `child` last, and return it."""
        self._add_child(child, as_part("child", child))
        return child

    @property
    def time_scale(self) -> float:
        """Set it to pace the children. At 0 they hold still, as in a hit-stop."""
        return self._member_pace

    @time_scale.setter
    def time_scale(self, time_scale: float) -> None:
        self._member_pace = non_negative("time_scale", time_scale)

    @limited_repr
    def __repr__(self) -> str:
        return f"UpdateGroup({', '.join(repr(child) for child, _ in self._children.values())})"

    def _poll(self) -> int:
        # Report a new pace here, and not in the setter. A `react()` may set the pace to 1 and then
        # back to 0 on every call, and the loop would rebuild its tree each time.
        if self._tree is not None and self._tree.pace != self._member_pace:
            self._note_change()
        return RESTING
