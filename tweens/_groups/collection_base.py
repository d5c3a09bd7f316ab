"""What `UpdateGroup`, `View` and `Keyed` do when they are updated or finished directly."""

import math
from typing import Any

from easing._checks import finite

from .._checks import delta
from .._scene.flat_tree import FlatTree, checked_tree_of
from .._scene.group import ChangingGroup
from .._scene.loop import loop_of
from .._scene.skipping import skip


class CollectionBase(ChangingGroup):
    """A collection that is a scene while it holds a script, directly or through other collections.

    Otherwise it gives each member one update, in order.
    """

    __slots__ = ("_to_update",)

    def __init__(self) -> None:
        super().__init__()
        self._to_update: tuple[Any, ...] | None = None  # A cache, while it is no scene.

    def update(self, delta_ms: float) -> None:
        """Advance every member by `delta_ms` milliseconds."""
        if type(delta_ms) is not float or not 0.0 <= delta_ms < math.inf:
            delta_ms = delta(delta_ms)
        paced_ms = delta_ms
        if self._member_pace != 1.0:
            paced_ms = finite("delta_ms times time_scale", delta_ms * self._member_pace)
        if self._is_snapped:
            self._unsnap()
        to_update = self._to_update
        if to_update is None:
            tree: FlatTree | None = self._tree
            if tree is None or not tree.is_checked:
                tree = checked_tree_of(self)
            if tree.holds_script:
                loop_of(self).run_frame(delta_ms)
                return
            self._own_loop = None  # From its time as a scene, it would keep its members of then.
            to_update = self._to_update = tuple([member._subject for member in tree.members])
        for child in to_update:
            # A child may remove a later one, or this collection. Any change clears the cache.
            if self._to_update is to_update or (self._still_has(child) and not self._is_removed):
                child.update(paced_ms)

    def finish(self) -> None:
        """Finish every member that has `finish()`. If it holds a script, skip as a scene does."""
        if checked_tree_of(self).holds_script:
            skip(self)
        else:
            super().finish()

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_to_update": None}

    def _note_stale_tree(self) -> None:
        self._to_update = None
